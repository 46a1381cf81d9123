// The title, the well and the panels. The screen is 320 pixels wide and 240 high.

const MIDDLE = 160;
const BLOCK_STYLE = "tile";     // try "shaded" or "flat"
const PANEL_WIDTH = 72;
const LEFT_PANEL = 28;
const RIGHT_PANEL = 220;
const PREVIEW_HEIGHT = 26;
const DANGER_ROWS = 4;          // the walls turn red when the stack is this near the top
const CENTER = #{ align: "center" };
const RIGHT = #{ align: "right" };

fn draw_title() {
    fill_rect(0, 176, 320, 64, "near_city");
    sprite("logo", 28, 7, 4);
    draw_panel(18, 46, 76, 146);
    draw_bot(22, 50, CELL * 7 / 10);

    draw_panel(102, 46, 200, 146);
    draw_tab("marathon", "MARATHON", 102);
    draw_tab("sprint", `SPRINT ${SPRINT_LINES}`, 202);
    high_scores_draw_table(mode, 113, 68);

    draw_legend(196, "sun", [["start", "play"], ["change_mode", "mode"], ["options", "options"]]);
    draw_legend(208, "label", [["left", "left"], ["right", "right"], ["soft_drop", "soft"], ["hard_drop", "hard drop"]]);
    draw_legend(218, "label", [["turn", "turn"], ["turn_back", "back"], ["half_turn", "half turn"]]);
    let for_inventions = if use_is_needed() { [["use", "use"]] } else { [] };
    draw_legend(228, "label", [["hold", "hold"], ["retry", "retry"], ["pause", "pause"]] + for_inventions);
}

// Each pair is an action and what it does. `key_label` names the key or button that the player uses for it.
fn draw_legend(y, color, pairs) {
    let words = "";
    for pair in pairs { words += `  ${key_label(pair[0])} ${pair[1]}  `; }
    text(words, MIDDLE, y, color, CENTER);
}

fn draw_bot(x, y, size) {
    let look = #{ style: BLOCK_STYLE, first_row: 0 };
    draw_field(demo.field, x, y, size, look);
    if demo.falling != () { draw_piece(demo.falling, x, y, size, look); }
}

fn draw_tab(tab_mode, words, x) {
    let chosen = tab_mode == mode;
    fill_rect(x, 46, 100, 16, if chosen { "sun" } else { "slate" });
    text(words, x + 50, 50, if chosen { "well" } else { "label" }, CENTER);
}

// The mode whose tab is at that point, or "".
fn mode_under(point) {
    if point.y !in 46..62 || point.x !in 102..302 { return ""; }
    if point.x < 202 { "marathon" } else { "sprint" }
}

fn draw_game() {
    draw_runner();
    draw_well();
    if screen == "play" || screen == "paused" { draw_falling(); }
    draw_hold();
    draw_previews();
    draw_numbers();
    draw_pace();
    if screen == "play" && has_hint(falling.name) { draw_piece_hint(); }
    draw_effects();
}

fn draw_well() {
    let in_danger = field.row_count(TOP_ROW + DANGER_ROWS - 1) > 0;
    fill_rect(WELL_X - 3, WELL_Y, WELL_WIDTH + 5, WELL_HEIGHT + 2, if in_danger { "red" } else { "sun" });
    fill_rect(WELL_X - 1, WELL_Y, WELL_WIDTH + 1, WELL_HEIGHT, "well");
    for column in 1..WIDTH {
        fill_rect(WELL_X + column * CELL - 1, WELL_Y, 1, WELL_HEIGHT, "grid");
    }
    let look = #{ style: BLOCK_STYLE, first_row: TOP_ROW };
    if screen == "over" && !sprint_is_won() { look.color = "slate"; }
    draw_field(field, WELL_X, WELL_Y, CELL, look);
}

fn draw_falling() {
    run_draw_cell_hooks();
    let ghost = field.dropped(falling);
    draw_in_well(ghost, #{ style: "tile", color: "grid" });
    draw_in_well(ghost, #{ ghost: true });
    draw_in_well(falling, #{ style: BLOCK_STYLE });
    run_hook("on_draw");
}

// The piece_hooks library asks these four where the well is.
fn well_x() { WELL_X }
fn well_y() { WELL_Y }
fn cell_size() { CELL }
fn top_row() { TOP_ROW }

// A piece is drawn whole, even while it sticks out of the top of the well.
fn draw_in_well(p, look) {
    draw_piece(p, WELL_X, WELL_Y - TOP_ROW * CELL, CELL, look);
}

fn draw_hold() {
    draw_box("HOLD", LEFT_PANEL, 48);
    if on_hold == "" { return; }
    let look = #{ style: BLOCK_STYLE };
    if !can_hold { look.color = "gray"; }
    draw_preview(on_hold, LEFT_PANEL + 4, WELL_Y + 14, PANEL_WIDTH - 8, 32, 9, look);
}

fn draw_previews() {
    draw_box("NEXT", RIGHT_PANEL, 17 + PREVIEWS * PREVIEW_HEIGHT);
    for (name, i) in bag.peek(PREVIEWS) {
        let y = WELL_Y + 15 + i * PREVIEW_HEIGHT;
        draw_preview(name, RIGHT_PANEL + 4, y, PANEL_WIDTH - 8, PREVIEW_HEIGHT - 2, 9, #{ style: BLOCK_STYLE });
    }
}

fn draw_numbers() {
    draw_panel(LEFT_PANEL, 146, PANEL_WIDTH, 74);
    if mode == "sprint" {
        draw_number("TIME", time_text(play_frames), LEFT_PANEL, 149);
        draw_number("LINES LEFT", max(0, SPRINT_LINES - lines), LEFT_PANEL, 173);
        draw_number("SCORE", score, LEFT_PANEL, 197);
    } else {
        draw_number("SCORE", score, LEFT_PANEL, 149);
        draw_number("LEVEL", level, LEFT_PANEL, 173);
        draw_number("LINES", lines, LEFT_PANEL, 197);
    }
}

// What an invented piece does, and who made it.
fn draw_piece_hint() {
    draw_panel(2, 73, 102, 71);
    draw_hint(falling.name, 5, 74, 96, 70);
}

fn draw_pace() {
    draw_panel(RIGHT_PANEL, 171, PANEL_WIDTH, 49);
    draw_number("PIECES/SEC", ratio_text(pieces * 60, play_frames), RIGHT_PANEL, 173);
    draw_number("KEYS/PIECE", ratio_text(key_presses, pieces), RIGHT_PANEL, 197);
}

fn draw_number(label, value, x, y) {
    text(label, x + 5, y + 1, "label");
    text(value, x + PANEL_WIDTH - 4, y + 11, "white", RIGHT);
}

fn draw_countdown() {
    shadow_text(min(countdown, READY_FRAMES - 1) / 30 + 1, MIDDLE + 2, 90, "sun", 4);
}

fn draw_pause_menu() {
    draw_panel(107, 80, 105, 84);
    rect(107, 80, 105, 84, "sun");
    text("PAUSED", MIDDLE, 86, "sun", #{ size: 2, align: "center" });
    for (action, i) in ["pause", "retry", "options", "quit"] {
        text(key_label(action), 114, 112 + i * 12, "label");
        text(if action == "pause" { "go on" } else { action }, 206, 112 + i * 12, "white", RIGHT);
    }
}

// The high-score library asks for this, to draw its own panels.
fn high_scores_color() {
    "sun"
}

fn draw_panel(x, y, width, height) {
    fill_rect(x, y, width, height, "well");
    rect(x, y, width, height, "slate");
}

fn draw_box(heading, x, height) {
    draw_panel(x, WELL_Y, PANEL_WIDTH, height);
    fill_rect(x, WELL_Y, PANEL_WIDTH, 12, "sun");
    text(heading, x + PANEL_WIDTH / 2, WELL_Y + 2, "well", CENTER);
}

fn shadow_text(words, x, y, color, size) {
    let look = #{ size: size, align: "center" };
    text(words, x + 1, y + 1, "well", look);
    text(words, x, y, color, look);
}

// 4530 frames is "1:15.50".
fn time_text(frames) {
    let seconds = frames / 60;
    `${seconds / 60}:${two_digits(seconds % 60)}.${two_digits(frames % 60 * 100 / 60)}`
}

// 7 to 2 is "3.50".
fn ratio_text(amount, per) {
    if per == 0 { return "-"; }
    `${amount / per}.${two_digits(amount * 100 / per % 100)}`
}

fn two_digits(number) {
    if number < 10 { `0${number}` } else { `${number}` }
}
