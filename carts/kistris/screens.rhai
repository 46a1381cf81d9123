// All the drawing. The screen is 320 pixels wide and 240 high.

const MIDDLE = 160;
const WELL_Y = 10;
const PANEL_WIDTH = 84;
const LEFT_PANEL = 11;
const RIGHT_PANEL = 225;
const CENTER = #{ align: "center" };
const RIGHT = #{ align: "right" };

// The name of the game is a field too. Each letter is the piece whose colour it takes.
const LOGO = field_from([
    "Z..Z.LLL..OOO.SSS.III..JJJ..TTT",
    "Z.Z...L..O.....S..I..I..J..T...",
    "ZZ....L...OO...S..III...J...TT.",
    "Z.Z...L.....O..S..I.I...J.....T",
    "Z..Z.LLL.OOO...S..I..I.JJJ.TTT.",
]);

// Cells shrink if you make the field bigger, so that it still fits between the panels.
fn cell_size() {
    max(1, min(110 / field.width, 220 / field.height))
}

fn well_x() {
    MIDDLE - field.width * cell_size() / 2
}

fn well_y() {
    WELL_Y
}

fn blinking() {
    frame() % 60 < 40
}

fn draw_wall() {
    clear_screen("wall");
    for x in range(-240, 320, 16) { line(x, 240, x + 240, 0, "wall_pattern"); }
}

fn draw_panel(x, y, width, height) {
    fill_rect(x, y, width + 4, height + 4, "black");
    fill_rect(x - 2, y - 2, width + 4, height + 4, "edge");
    fill_rect(x - 1, y - 1, width + 2, height + 2, "well");
}

fn big_text(words, x, y, color) {
    text(words, x + 1, y + 1, "black", #{ size: 2, align: "center" });
    text(words, x, y, color, #{ size: 2, align: "center" });
}

fn draw_title() {
    draw_field(LOGO, 23, 13, 9, #{ style: "flat", color: "black" });
    draw_field(LOGO, 21, 11, 9);

    let cell = max(1, min(70 / demo.field.width, 140 / demo.field.height));
    draw_panel(23, 70, 70, 140);
    draw_demo(demo, 23, 70, cell);

    draw_panel(107, 70, 191, 140);
    text("HIGH SCORES", 202, 73, "yellow", CENTER);
    for i in 0..MAX_SCORES { draw_score_row(i, 88 + i * 12); }

    if blinking() { text(`Press ${key_label("start")} to play`, MIDDLE, 222, "white", CENTER); }
}

fn draw_score_row(i, y) {
    text(i + 1, 127, y, "label", RIGHT);
    if i >= high_scores.len() { return text("-", 137, y, "edge"); }
    let color = if i == newest_score { "lime" } else { "white" };
    text(high_scores[i].name, 137, y, color);
    text(high_scores[i].score, 290, y, color, RIGHT);
}

fn draw_game() {
    let best = if high_scores.is_empty() { 0 } else { high_scores[0].score };
    draw_number("SCORE", score, 10, "yellow");
    draw_number("LEVEL", level, 68, "white");
    draw_number("LINES", lines, 126, "white");
    draw_number("BEST", max(best, score), 184, "white");
    draw_next_piece();
    draw_help();
    draw_well();
    draw_effects();
}

fn draw_number(label, number, y, color) {
    let x = LEFT_PANEL + PANEL_WIDTH / 2;
    draw_panel(LEFT_PANEL, y, PANEL_WIDTH, 46);
    text(label, x, y + 5, "label", CENTER);
    big_text(number, x, y + 20, color);
}

fn draw_next_piece() {
    draw_panel(RIGHT_PANEL, 10, PANEL_WIDTH, 104);
    text("NEXT", RIGHT_PANEL + PANEL_WIDTH / 2, 15, "label", CENTER);
    draw_preview(bag.peek(1)[0], RIGHT_PANEL + 6, 30, PANEL_WIDTH - 12, 74, 15);
}

// `key_label` names the keys or the pad's buttons, whichever the player is using.
fn help_rows() {
    let rows = [
        [`${key_label("left")} ${key_label("right")}`, "move"],
        [key_label("turn", 2), "turn"],
        [key_label("turn_back", 2), "back"],
        [key_label("soft_drop"), "fall"],
        [key_label("hard_drop"), "drop"],
        [key_label("pause"), "pause"],
    ];
    if use_is_needed() { rows.push([key_label("use"), "use"]); }
    rows
}

// While an invented piece falls, its hint takes the place of the keys.
fn draw_help() {
    draw_panel(RIGHT_PANEL, 126, PANEL_WIDTH, 104);
    if screen == "play" && has_hint(falling.name) {
        return draw_hint(falling.name, RIGHT_PANEL + 3, 128, PANEL_WIDTH - 6, 100);
    }
    let rows = help_rows();
    for (row, i) in rows {
        let y = 136 + i * (90 / rows.len());
        text(row[0], RIGHT_PANEL + 7, y, "white");
        text(row[1], RIGHT_PANEL + 47, y, "label");
    }
}

fn draw_well() {
    let x = well_x();
    let cell = cell_size();
    let height = field.height * cell;
    draw_panel(x, WELL_Y, field.width * cell, height);
    for column in 1..field.width { fill_rect(x + column * cell, WELL_Y, 1, height, "grid"); }

    draw_field(field, x, WELL_Y, cell);
    if screen == "play" || screen == "paused" {
        run_draw_cell_hooks();
        draw_piece(field.dropped(falling), x, WELL_Y, cell, #{ ghost: true, first_row: 0 });
        draw_piece(falling, x, WELL_Y, cell, #{ first_row: 0 });
        run_hook("on_draw");
    } else {
        // The stack turns to stone, from the floor up.
        let stone = if screen == "over" { max(0, field.height - screen_frames / 2) } else { 0 };
        draw_field(field, x, WELL_Y + stone * cell, cell, #{ color: "slate", first_row: stone });
    }
}

fn draw_message(heading, advice) {
    draw_panel(95, 92, 130, 50);
    big_text(heading, MIDDLE, 99, "white");
    text(advice, MIDDLE, 124, "label", CENTER);
}

fn draw_game_over() {
    let advice = if screen_frames < GAME_OVER_FRAMES { `${score} points` } else { `Press ${key_label("start")}` };
    draw_message("GAME OVER", advice);
}

fn draw_name_entry() {
    draw_panel(55, 58, 210, 120);
    big_text("HIGH SCORE!", MIDDLE, 65, "yellow");
    text(`${score} points, number ${rank() + 1}`, MIDDLE, 90, "white", CENTER);

    let x = MIDDLE - MAX_NAME * 6;
    text(name, x, 110, "lime", #{ size: 2 });
    for i in 0..MAX_NAME {
        let is_cursor = i == name.len() && listening && blinking();
        fill_rect(x + i * 12, 131, 10, 2, if is_cursor { "white" } else { "edge" });
    }
    text(`Give your name, then press ${key_label("save_name")}`, MIDDLE, 146, "white", CENTER);
    text("Pad: ↑ ↓ letter, → add, ← delete", MIDDLE, 160, "label", CENTER);
}
