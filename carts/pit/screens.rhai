// The pit on the left, and two signs on the right. The screen is 320 by 240 pixels.

const PIT_X = 28;
const PIT_Y = 22;
const SIGN_X = 170;
const SIGN_WIDTH = 146;
const SIGN_MIDDLE = SIGN_X + SIGN_WIDTH / 2;
const SIGN_LEFT = SIGN_X + 7;
const SIGN_RIGHT = SIGN_X + SIGN_WIDTH - 7;
const CENTER = #{ align: "center" };
const RIGHT = #{ align: "right" };

// Each letter is the block whose colour it takes.
const LOGO = field_from([
    "OOO..III.ZZZZZ",
    "O..O..I....Z..",
    "OOO...I....Z..",
    "O.....I....Z..",
    "O....III...Z..",
]);

// Cells shrink if you make the pit bigger, so that it still fits.
fn cell_size() {
    max(1, min(112 / field.width, 210 / field.height))
}

fn draw_title() {
    draw_pit(demo.field);
    draw_demo(demo, PIT_X, PIT_Y, cell_size());
    draw_miner(if demo.falling == () { 0 } else { centre_of(demo.falling).y });
    draw_sign(4, 62);
    draw_field(LOGO, SIGN_MIDDLE - 49, 11, 7);
    text(`Press ${key_label("start")} to dig`, SIGN_MIDDLE, 51, if frame() % 60 < 40 { "white" } else { "sand" }, CENTER);
}

fn draw_game() {
    draw_pit(field);
    draw_field(field, PIT_X, PIT_Y, cell_size());
    run_draw_cell_hooks();
    if state == "place" || state == "advance" { draw_piece(block(), PIT_X, PIT_Y, cell_size()); }
    if state == "advance" { run_block_hook("on_draw"); }
    if state == "clear_lines" { draw_vanishing_rows(); }
    draw_blasts();
    draw_miner(centre.y);
    draw_upper_sign();
    if paused {
        shout("PAUSED", 100);
    } else if news.frames_left > 0 {
        shout(news.words, 60 + news.frames_left / 3);
    }
}

fn draw_pit(pit) {
    let cell = cell_size();
    let width = pit.width * cell;
    let height = pit.height * cell;
    fill_rect(PIT_X, PIT_Y - 2, width, height + 2, "shaft");
    for y in 1..pit.height { fill_rect(PIT_X, PIT_Y + y * cell, width, 1, "seam"); }
    for x in 1..pit.width { fill_rect(PIT_X + x * cell, PIT_Y, 1, height, "seam"); }
    draw_timbers(width, height);
    draw_counters(pit, PIT_X + width + 5, cell);
}

// How many cells each row holds. A counter lights up as its row gets close to full.
fn draw_counters(pit, x, cell) {
    fill_rect(x, PIT_Y, 15, pit.height * cell, "board");
    for y in 0..pit.height {
        let count = pit.row_count(y);
        let color = if count == 0 { "slate" } else if count < pit.width - 1 { "sand" } else { "lamp" };
        text(count, x + 8, PIT_Y + y * cell + 2, color, CENTER);
    }
}

// A light in each gap, which shrinks to nothing.
fn draw_vanishing_rows() {
    let cell = cell_size();
    let width = field.width * cell;
    let gone = width / 2 * state_frames / max(1, VANISH_FRAMES);
    for y in full_rows { fill_rect(PIT_X + gone, PIT_Y + y * cell + 1, width - 2 * gone, cell - 2, "lamp"); }
}

fn shout(words, y) {
    let x = PIT_X + field.width * cell_size() / 2;
    for shift in [-1, 1, 2] { text(words, x + shift, y + shift, "black", #{ size: 2, align: "center" }); }
    text(words, x, y, "white", #{ size: 2, align: "center" });
}

fn draw_upper_sign() {
    draw_sign(4, 62);
    text("NEXT", SIGN_X + 28, 8, "sand", CENTER);
    fill_rect(SIGN_X + 6, 19, 44, 42, "shaft");
    draw_preview(bag.peek(1)[0], SIGN_X + 8, 20, 40, 40, 10);
    draw_number("SCORE", score, 12, "lamp");
    draw_number("LINES", lines, 30, "white");
    draw_number("LEVEL", level, 48, "white");
}

fn draw_number(label, number, y, color) {
    text(label, SIGN_X + 57, y, "sand");
    text(number, SIGN_RIGHT, y, color, RIGHT);
}

fn draw_lower_sign() {
    draw_sign(69, 167);
    if show_states {
        draw_diagram();
    } else if state == "waiting" {
        draw_best_scores();
    } else {
        draw_help();
    }
    fill_rect(SIGN_X, 223, SIGN_WIDTH, 13, "timber");
    let verb = if show_states { "hide" } else { "show" };
    text(`${key_label("show_states")}: ${verb} the states`, SIGN_MIDDLE, 225, "shaft", CENTER);
}

fn draw_best_scores() {
    let best = high_scores_list("pit");
    text("BEST DIGGERS", SIGN_MIDDLE, 77, "lamp", CENTER);
    for i in 0..10 {
        let row = if i < best.len() { best[i] } else { #{ name: "-", score: "-" } };
        let color = if i < best.len() { "white" } else { "slate" };
        text(row.name, SIGN_LEFT, 93 + i * 13, color);
        text(row.score, SIGN_RIGHT, 93 + i * 13, color, RIGHT);
    }
}

// `key_label` names the keys or the pad's buttons, whichever the player is using.
fn help_rows() {
    let rows = [
        [`${key_label("left")} ${key_label("right")}`, "move"],
        [key_label("turn", 2), "turn"],
        [key_label("turn_back", 2), "turn back"],
        [key_label("soft_drop"), "fall"],
        [key_label("hard_drop"), "drop"],
        [key_label("pause"), "pause"],
    ];
    if use_is_needed() { rows.push([key_label("use"), "use"]); }
    rows
}

fn draw_help() {
    let rows = help_rows();
    if playing() && !paused && block_name != "" && has_hint(block_name) {
        draw_hint(block_name, SIGN_LEFT, 81, SIGN_WIDTH - 14, 100);
        rows = [];      // an invented block's hint takes the place of the keys
    }
    for (row, i) in rows {
        let y = 81 + i * (96 / rows.len());
        text(row[0], SIGN_LEFT + 10, y, "white");
        text(row[1], SIGN_LEFT + 60, y, "sand");
    }
    fill_rect(SIGN_LEFT, 182, SIGN_WIDTH - 14, 1, "slate");
    text("Empty the pit for", SIGN_MIDDLE, 191, "lamp", CENTER);
    text(`${PIT_BONUS * level} bonus points`, SIGN_MIDDLE, 203, "lamp", CENTER);
}

fn draw_game_over() {
    high_scores_draw();
    if high_scores_stage() != "banner" { return; }
    fill_rect(55, 128, 210, 16, "lamp");
    text(`${score} points`, 160, 131, "shaft", CENTER);
}

// These three replace the high_scores library's own.
fn high_scores_banner() { "THE PIT IS FULL" }
fn high_scores_color() { "lamp" }
fn high_scores_action() { "start" }
