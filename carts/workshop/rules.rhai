// The rules: how a piece moves, lands and scores. No rule knows about any one piece.

let fall_timer = 0;     // frames since the piece last fell a row
let rest_timer = 0;     // frames that it has lain on something
let stall_timer = 0;    // frames since it was lower than ever before
let lowest_y = 0;
let sliding = "left";   // the direction that was pressed last

fn start_game() {
    field = new_field(WIDTH, HEIGHT);
    bag = new_bag();
    score = 0;
    lines = 0;
    level = 1;
    best = best_score();
    screen = "play";
    clear_effects();
    music("theme");
    start_hooks(bag.peek(1)[0]);
    next_piece();
}

fn best_score() {
    let table = high_scores_list(BOARD);
    if table.is_empty() { 0 } else { table[0].score }
}

fn next_piece() {
    remove_broken_pieces();
    falling = field.new_piece(bag.next());
    fall_timer = 0;
    rest_timer = 0;
    stall_timer = 0;
    lowest_y = falling.y;
    if field.collides(falling) { end_game(); } else { run_hook("on_spawn"); }
}

fn end_game() {
    stop_music();
    play("over");
    screen = "over";
    high_scores_submit(BOARD, score);
}

// One frame in the life of the falling piece.
fn move_piece() {
    make_room();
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

fn turn(turns) {
    let turned = field.kicked(falling, turns);
    if turned == falling { return; }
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
    if field.collides(falling.moved(0, 1)) { rest_timer += 1; }
    stall_timer = if falling.y > lowest_y { 0 } else { stall_timer + 1 };
    lowest_y = max(lowest_y, falling.y);
    // Kicks and hooks can lift a piece again and again, but they cannot keep it up for ever.
    if rest_timer >= LOCK_FRAMES || stall_timer >= STALL_FRAMES { land(); }
}

fn frames_per_row() {
    if held("soft_drop") { return SOFT_DROP_FRAMES; }
    FALL_FRAMES[min(level, FALL_FRAMES.len()) - 1]
}

fn hard_drop() {
    score += (field.dropped(falling).y - falling.y) * DROP_POINTS;
    land();
}

fn land() {
    falling = field.dropped(falling);
    play("land");
    let inside = settle();
    let rows = field.full_rows();
    clear_rows(rows);
    clear_rows(run_tick_hooks());   // settled cells may act, and fill more rows
    if inside || bring_in_overhang(rows.len()) { next_piece(); } else { end_game(); }
}

// False if part of the piece stuck out above the top.
fn settle() {
    let inside = field.lock(falling);
    flash_piece(falling);
    run_hook("on_land");
    inside
}

fn clear_rows(rows) {
    if rows.is_empty() { return; }
    run_clear_hooks(rows);
    let points = multiplied_points(points_for(rows.len()) * level);
    saw_rows(rows, points);
    play(if rows.len() >= 4 { "big" } else { "clear" });

    remove_cleared_rows(rows);
    score += points;
    lines += rows.len();
    while lines >= level * LINES_PER_LEVEL {
        play("level");
        level += 1;
        run_level_hooks();
    }
}

// A piece that you invent can clear more than four rows at once.
fn points_for(rows) {
    if rows <= 4 { return ROW_POINTS[rows]; }
    ROW_POINTS[4] + (rows - 4) * EXTRA_ROW_POINTS
}
