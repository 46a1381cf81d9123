// The life of a piece: it enters, moves, falls and locks.

let on_hold = "";       // the name of the piece in the hold box
let can_hold = true;
let sliding = "left";   // the direction that was pressed last
let fall_timer = 0.0;   // frames saved up towards the next row
let lock_timer = 0;     // frames that the piece has lain on the ground
let resets = 0;         // times that a move has restarted the lock timer
let lifts = 0;          // turns that have kicked the piece upwards
let lowest_row = 0;     // the lowest that it has been

fn next_piece() {
    can_hold = true;
    enter(bag.next());
}

// A piece of any size starts just above the shown rows, and steps into view if it can.
fn enter(name) {
    falling = field.new_piece(name);
    falling.y += TOP_ROW - 1 - bottom_row(falling);
    fall_timer = 0.0;
    lock_timer = 0;
    resets = 0;
    lifts = 0;
    lowest_row = bottom_row(falling);
    if field.collides(falling) { end_game(); } else { try_move(0, 1); }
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
        swap_with_hold();
    } else if field.collides(falling) {
        enter(falling.name);    // you edited its shape, and it no longer fits where it was
    }
    if screen != "play" { return; }

    slide();
    if pressed("turn") {
        turn(1);
    } else if pressed("turn_back") {
        turn(-1);
    }
    if pressed("hard_drop") {
        hard_drop();
    } else {
        fall();
        wait_to_lock();
    }
}

fn swap_with_hold() {
    let coming = if on_hold == "" { bag.next() } else { on_hold };
    on_hold = falling.name;
    can_hold = false;
    play("hold");
    enter(coming);
}

// With both keys down the newer one wins. When it is let go, the other takes over.
fn slide() {
    if pressed("left") || !held("right") { sliding = "left"; }
    if pressed("right") || !held("left") { sliding = "right"; }
    let dx = if sliding == "left" { -1 } else { 1 };
    if repeated(sliding, SLIDE_DELAY, SLIDE_FRAMES) && try_move(dx, 0) { play("move"); }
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
    fall_timer += if soft { SOFT_DROP_SPEED } else { 1 };
    let rows = min((fall_timer / row_frames).to_int(), MAX_ROWS_A_FRAME);
    fall_timer %= row_frames;
    for row in 0..rows {
        if !try_move(0, 1) { break; }
        if soft { score += SOFT_DROP_POINTS; }
    }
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
    flash(falling, field.full_rows());
    score_piece(field.clear_full_rows(), spin);
    if out_of_sight || sprint_is_won() { end_game(); } else { next_piece(); }
}
