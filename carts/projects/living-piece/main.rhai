// Project: A living piece
// This game is for trying your piece. Your work goes into mine.piece.rhai.

const FALL_FRAMES = 30;   // smaller is faster

let field = new_field(10, 20);
let bag = new_bag();
let falling = ();         // the first piece comes in init()
let score = 0;
let lines = 0;
let level = 1;

// Each call with "hook" in its name gives your piece a chance to act.
check_hooks();

fn init() {
    start_game();
}

// One question decides everything: does the piece fit there?
fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    falling = moved;
    true
}

fn turn() {
    let turned = field.kicked(falling, 1);
    if turned == falling { return; }
    falling = turned;
    run_hook("on_turn");
}

fn fall() {
    if !try_move(0, 1) { return false; }
    run_hook("on_fall");
    true
}

fn land() {
    field.lock(falling);
    run_hook("on_land");
    play("land");
    clear_rows(field.full_rows());
    clear_rows(run_tick_hooks());   // settled cells may act, and fill more rows
    next_piece();
    if field.collides(falling) { start_game(); }
}

fn clear_rows(rows) {
    if rows.is_empty() { return; }
    run_clear_hooks(rows);
    remove_cleared_rows(rows);
    play("clear");
    score += multiplied_points(rows.len() * 100);
    lines += rows.len();
    if lines >= level * 10 {
        level += 1;
        run_level_hooks();
    }
}

fn next_piece() {
    remove_broken_pieces();
    falling = field.new_piece(bag.next());
    if !field.collides(falling) { run_hook("on_spawn"); }
}

fn start_game() {
    field = new_field(field.width, field.height);
    score = 0;
    lines = 0;
    level = 1;
    start_hooks(bag.peek(1)[0]);
    next_piece();
}

// The console calls update() and then draw(), 60 times a second.
fn update() {
    run_hook("on_frame");
    if pressed("use") { run_hook("on_action"); }
    if repeated("left", 10, 3) { try_move(-1, 0); }
    if repeated("right", 10, 3) { try_move(1, 0); }
    if repeated("down", 2, 2) { fall(); }
    if pressed("turn") { turn(); }

    if pressed("drop") {
        falling = field.dropped(falling);
        land();
    } else if frame() % FALL_FRAMES == 0 && !fall() {
        land();
    }
}

fn draw() {
    clear_screen("navy");
    fill_rect(110, 20, field.width * 10, field.height * 10, "black");
    draw_field(field, 110, 20, 10);
    run_draw_cell_hooks();
    draw_piece(falling, 110, 20, 10);
    run_hook("on_draw");
    draw_blasts();
    draw_score_and_keys();
    draw_invention();
}

fn draw_score_and_keys() {
    text(`Score ${score}`, 20, 20, "white");
    text(`Level ${level}`, 20, 30, "white");
    text(`${key_label("left")} ${key_label("right")} move`, 20, 50, "silver");
    text(`${key_label("turn")} turn`, 20, 60, "silver");
    text(`${key_label("drop")} drop`, 20, 70, "silver");
    if use_is_needed() { text(`${key_label("use")} use`, 20, 80, "silver"); }
}

// Your piece is the last of all, and it comes from a piece file.
fn draw_invention() {
    let name = piece_names()[-1];
    if piece(name).file == "" { return; }
    draw_preview(name, 220, 20, 90, 60, 16);
    draw_hint(name, 220, 90, 96, 130);
}
