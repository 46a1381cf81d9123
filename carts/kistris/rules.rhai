// The rules: how a piece moves, lands and scores.
// Each call with `hook` in its name gives a piece that you invent its chance to do something.
// The plain seven do nothing.

let fall_timer = 0;     // frames since the piece last fell a row
let rest_timer = 0;     // frames that it has lain on something
let lifts = 0;          // turns that have pushed it up
let sliding = "left";   // the direction that was pressed last

fn start_game() {
    field = new_field(WIDTH, HEIGHT);
    bag = new_bag();
    score = 0;
    lines = 0;
    level = 1;
    newest_score = -1;
    clear_effects();
    music("theme");
    show("play");
    start_hooks(bag.peek(1)[0]);
    next_piece();
}

fn next_piece() {
    remove_broken_pieces();
    falling = field.new_piece(bag.next());
    fall_timer = 0;
    rest_timer = 0;
    lifts = 0;
    if field.collides(falling) { end_game(); } else { run_hook("on_spawn"); }
}

fn end_game() {
    stop_music();
    play("over");
    show("over");
}

// One frame in the life of the falling piece.
fn move_piece() {
    run_hook("on_frame");
    if pressed("use") { run_hook("on_action"); }
    if screen != "play" { return; }
    slide();
    if pressed("turn") {
        turn(1);
    } else if pressed("turn_back") {
        turn(-1);
    }
    if pressed("hard_drop") { hard_drop(); } else { fall(); }
}

// One question decides everything: does the piece fit there?
fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    falling = moved;
    true
}

// With both keys down the newer one wins. When it is let go, the other takes over.
fn slide() {
    if pressed("left") || !held("right") { sliding = "left"; }
    if pressed("right") || !held("left") { sliding = "right"; }
    let dx = if sliding == "left" { -1 } else { 1 };
    if repeated(sliding, SLIDE_DELAY, SLIDE_FRAMES) && try_move(dx, 0) { play("move"); }
}

// If the turned piece does not fit, `kicked` asks again a few cells over.
fn turn(turns) {
    let turned = field.kicked(falling, turns);
    if turned == falling { return; }
    if turned.y < falling.y {
        if lifts >= MAX_LIFTS { return; }
        lifts += 1;
    }
    falling = turned;
    play("turn");
    run_hook("on_turn");
}

fn fall() {
    fall_timer += 1;
    if fall_timer >= frames_per_row() && try_move(0, 1) {
        fall_timer = 0;
        rest_timer = 0;
        run_hook("on_fall");
    }
    if field.collides(falling.moved(0, 1)) {
        rest_timer += 1;
        if rest_timer >= LOCK_FRAMES { land(); }
    }
}

fn frames_per_row() {
    if held("soft_drop") { return SOFT_DROP_FRAMES; }
    FALL_FRAMES[min(level, FALL_FRAMES.len()) - 1]
}

fn hard_drop() {
    while try_move(0, 1) { score += DROP_POINTS; }
    land();
}

fn land() {
    let inside = field.lock(falling);
    play("land");
    flash_piece(falling);
    run_hook("on_land");
    let rows = field.full_rows();
    clear_rows(rows);
    clear_rows(run_tick_hooks());   // settled cells may act, and fill more rows
    if inside || bring_in_overhang(rows.len()) { next_piece(); } else { end_game(); }
}

fn clear_rows(rows) {
    if rows.is_empty() { return; }
    run_clear_hooks(rows);
    let points = multiplied_points(points_for(rows.len()) * level);
    burst_rows(rows, points);
    play(if rows.len() >= 4 { "four" } else { "clear" });

    remove_cleared_rows(rows);
    score += points;
    lines += rows.len();
    if lines >= level * LINES_PER_LEVEL {
        level += 1;
        play("level");
        run_level_hooks();
    }
}

// A piece that you invent can clear more than four rows at once.
fn points_for(rows) {
    if rows <= 4 { return ROW_POINTS[rows]; }
    ROW_POINTS[4] + (rows - 4) * EXTRA_ROW_POINTS
}
