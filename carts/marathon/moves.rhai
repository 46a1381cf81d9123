// The life of a piece: it enters, moves, falls and locks.

const TURN_ACTIONS = ["turn", "turn_back", "half_turn"];

let on_hold = "";       // the name of the piece in the hold box
let hold_data = #{};    // and its data, which it keeps
let can_hold = true;
let sliding = "left";   // the direction that was pressed last
let fall_timer = 0.0;   // frames saved up towards the next row
let lock_timer = 0;     // frames that the piece has lain on the ground
let resets = 0;         // times that a move has restarted the lock timer
let lifts = 0;          // turns that have kicked the piece upwards
let lowest_row = 0;     // the lowest that it has been
let guard_timer = 0;    // frames left in which a hard drop is ignored

fn next_piece() {
    remove_broken_pieces();
    can_hold = true;
    let name = bag.next();
    if is_early("hold") { swap_with_hold(piece(name)); } else { enter(name); }
    turn_early();
}

// A key that is already down as a piece appears works on it at once. A new press has its own job.
fn is_early(action) {
    held(action) && !pressed(action) && option("early_keys")
}

fn turn_early() {
    if screen != "play" { return; }
    if is_early("turn") {
        turn(1);
    } else if is_early("turn_back") {
        turn(-1);
    } else if is_early("half_turn") {
        turn(2);
    }
}

fn enter(name) {
    enter(name, #{});
}

// A piece of any size starts just above the shown rows, and steps into view if it can.
fn enter(name, data) {
    falling = field.new_piece(name);
    falling.data += data;
    falling.y += TOP_ROW - 1 - bottom_row(falling);
    fall_timer = 0.0;
    lock_timer = 0;
    resets = 0;
    lifts = 0;
    lowest_row = bottom_row(falling);
    if field.collides(falling) { return end_game(); }
    try_move(0, 1);
    run_hook("on_spawn");
}

// Cells come in reading order, so the last one is in the bottom row.
fn bottom_row(p) {
    p.cells()[-1].y
}

fn on_ground() {
    field.collides(falling.moved(0, 1))
}

// One frame in the life of the falling piece.
fn move_piece() {
    if pressed("hold") && can_hold {
        swap_with_hold(falling);
        if !TURN_ACTIONS.some(|action| pressed(action)) { turn_early(); }
    } else if field.collides(falling) {
        enter(falling.name, falling.data);      // you edited its shape, and it no longer fits where it was
    }
    if screen == "play" { run_hook("on_frame"); }
    if screen == "play" && pressed("use") { run_hook("on_action"); }
    if screen != "play" { return; }

    slide();
    if pressed("turn") {
        turn(1);
    } else if pressed("turn_back") {
        turn(-1);
    } else if pressed("half_turn") {
        turn(2);
    }
    let is_guarded = guard_timer > 0;
    if is_guarded { guard_timer -= 1; }
    if pressed("hard_drop") && !is_guarded {
        hard_drop();
    } else {
        fall();
        wait_to_lock();
    }
}

fn swap_with_hold(leaving) {
    let coming = if on_hold == "" { bag.next() } else { on_hold };
    let data = hold_data;
    on_hold = leaving.name;
    hold_data = leaving.data;
    can_hold = false;
    play("hold");
    enter(coming, data);
}

// With both keys down the newer one wins. When it is let go, the other takes over.
fn slide() {
    if pressed("left") || !held("right") { sliding = "left"; }
    if pressed("right") || !held("left") { sliding = "right"; }
    if !held(sliding) && !pressed(sliding) { return; }
    let frames = option("slide_frames");
    if !repeated(sliding, option("slide_delay"), max(1, frames)) { return; }

    let step = if sliding == "left" { -1 } else { 1 };
    let dx = if frames == 0 && !pressed(sliding) { free_run(step) } else { step };
    if dx != 0 && try_move(dx, 0) { play("move"); }
}

// How far the piece can slide before something stops it.
fn free_run(step) {
    let dx = 0;
    while !field.collides(falling.moved(dx + step, 0)) { dx += step; }
    dx
}

fn turn(turns) {
    let turned = field.kicked(falling, turns);
    if turned.kick == -1 { return; }
    // Some kick tables could climb for ever, so there is a limit, and a ceiling.
    if turned.y < falling.y {
        if lifts >= MAX_LIFTS || turned.y < 0 { return; }
        lifts += 1;
    }
    move_to(turned);
    play(if spin_kind(field, falling) == "none" { "turn" } else { "twist" });
    run_hook("on_turn");
}

fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    move_to(moved);
    true
}

// Moving on the ground buys more time, but only so often. Getting lower earns it all back.
fn move_to(moved) {
    if on_ground() && resets < MAX_RESETS {
        resets += 1;
        lock_timer = 0;
    }
    falling = moved;
    if bottom_row(falling) > lowest_row {
        lowest_row = bottom_row(falling);
        resets = 0;
        lock_timer = 0;
    }
}

// At high levels a row takes less than a frame, so a piece can fall many rows at once.
fn fall() {
    let soft = held("soft_drop");
    let row_frames = frames_per_row();
    fall_timer += if soft { soft_drop_speed(row_frames) } else { 1 };
    let rows = min((fall_timer / row_frames).to_int(), MAX_ROWS_A_FRAME);
    fall_timer %= row_frames;
    for row in 0..rows {
        if !try_move(0, 1) { break; }
        if soft { score += SOFT_DROP_POINTS; }
        run_hook("on_fall");
    }
}

// Times as fast as gravity. "instant" is enough to pay for the whole field.
fn soft_drop_speed(row_frames) {
    let speed = option("soft_drop");
    if speed == "instant" { HEIGHT * row_frames } else { speed }
}

// A row takes one second at level 1, and about a sixteenth of that at level 10.
fn frames_per_row() {
    let steps = min(level, FASTEST_LEVEL) - 1;
    let seconds = 1.0;
    for i in 0..steps { seconds *= 0.8 - 0.007 * steps; }
    seconds * 60
}

fn wait_to_lock() {
    if !on_ground() { return; }
    fall_timer = 0.0;
    lock_timer += 1;
    if lock_timer >= LOCK_FRAMES {
        play("lock");
        guard_timer = GUARD_FRAMES;
        lock_piece();
    }
}

fn hard_drop() {
    let landed = field.dropped(falling);
    score += (landed.y - falling.y) * HARD_DROP_POINTS;
    falling = landed;
    play("slam");
    lock_piece();
}

fn lock_piece() {
    let spin = spin_kind(field, falling);
    let out_of_sight = bottom_row(falling) < TOP_ROW;
    field.lock(falling);
    pieces += 1;
    run_hook("on_land");
    clear_rows(field.full_rows(), spin);
    let filled = run_tick_hooks();      // settled cells may act, and fill more rows
    if !filled.is_empty() { clear_rows(filled, "none"); }
    if out_of_sight || sprint_is_won() { end_game(); } else { next_piece(); }
}

fn clear_rows(rows, spin) {
    run_clear_hooks(rows);
    flash(falling, rows);
    remove_cleared_rows(rows);
    score_piece(rows.len(), spin);
}
