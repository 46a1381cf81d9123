// The drawing. The screen is 320 pixels wide and 240 high.

const WELL_Y = 10;
const CARD_X = 130;
const CARD_WIDTH = 182;
const HINT_LETTERS = 20;        // how many fit on one line of a card
const CENTER = #{ align: "center" };
const RIGHT = #{ align: "right" };
const BLOCKS = #{ style: "tile", first_row: 0 };

// Cells shrink if you make the field bigger, so that it still fits beside the cards.
fn cell_size() {
    max(1, min(110 / WIDTH, 220 / HEIGHT))
}

fn well_x() {
    65 - WIDTH * cell_size() / 2
}

fn well_y() {
    WELL_Y
}

// Dark stripes, mostly painted over, leave a grid of holes. That is far quicker than drawing each hole.
fn draw_pegboard() {
    clear_screen("board");
    for y in range(3, 240, 21) { fill_rect(0, y, 320, 2, "hole"); }
    for x in range(-16, 320, 22) { fill_rect(x, 0, 20, 240, "board"); }
}

fn draw_blueprint(x, y, width, height) {
    fill_rect(x - 1, y - 1, width + 6, height + 6, "shadow");
    fill_rect(x - 3, y - 3, width + 6, height + 6, "wood");
    fill_rect(x, y, width, height, "blueprint");
}

fn draw_paper(y, height) {
    fill_rect(CARD_X + 2, y + 2, CARD_WIDTH, height, "shadow");
    fill_rect(CARD_X, y, CARD_WIDTH, height, "paper");
    fill_rect(CARD_X + CARD_WIDTH / 2 - 14, y - 3, 28, 6, "tape");
}

fn big_text(words, x, y, color) {
    text(words, x + 1, y + 1, "black", #{ size: 2, align: "center" });
    text(words, x, y, color, #{ size: 2, align: "center" });
}

fn draw_well(stack) {
    let x = well_x();
    let cell = cell_size();
    let width = WIDTH * cell;
    let height = HEIGHT * cell;
    draw_blueprint(x, WELL_Y, width, height);
    for across in range(cell, width, cell) { fill_rect(x + across, WELL_Y, 1, height, "grid"); }
    for down in range(cell, height, cell) { fill_rect(x, WELL_Y + down, width, 1, "grid"); }
    draw_field(stack, x, WELL_Y, cell, BLOCKS);
}

fn draw_game() {
    draw_well(field);
    if screen != "over" { draw_falling(); }
    draw_numbers();
    draw_card("NOW", falling.name, 66);
    draw_card("NEXT", bag.peek(1)[0], 134);
    draw_help();
}

// `key_label` names the keys or the pad's buttons, whichever the player is using.
fn draw_help() {
    let middle = CARD_X + CARD_WIDTH / 2;
    let move_keys = `${key_label("left")} ${key_label("right")}`;
    fill_rect(CARD_X, 203, CARD_WIDTH, 30, "wood");
    text(`${move_keys} move  ${key_label("turn", 2)} turn  ${key_label("turn_back")} back`, middle, 207, "tape", CENTER);
    let first = if use_is_needed() { `${key_label("use")} use` } else { `${key_label("soft_drop")} fall` };
    text(`${first}  ${key_label("hard_drop")} drop  ${key_label("pause")} pause`, middle, 219, "tape", CENTER);
}

fn draw_falling() {
    run_draw_cell_hooks();
    draw_piece(field.dropped(falling), well_x(), WELL_Y, cell_size(), #{ ghost: true, first_row: 0 });
    draw_piece(falling, well_x(), WELL_Y, cell_size(), BLOCKS);
    run_hook("on_draw");
}

fn draw_numbers() {
    draw_paper(8, 50);
    text("SCORE", CARD_X + 7, 15, "pencil");
    text(score, CARD_X + 7, 31, "ink", #{ size: 2 });
    for (row, i) in [["LEVEL", level], ["LINES", lines], ["BEST", max(best, score)]] {
        text(row[0], CARD_X + 98, 15 + i * 13, "pencil");
        text(row[1], CARD_X + CARD_WIDTH - 7, 15 + i * 13, "ink", RIGHT);
    }
}

// A piece's picture and name, and what it does.
fn draw_card(label, name, y) {
    let hint = piece(name).data.get("hint");
    draw_paper(y, 60);
    fill_rect(CARD_X + 5, y + 6, 48, 48, "blueprint");
    draw_preview(name, CARD_X + 8, y + 9, 42, 42, 11, BLOCKS);
    text(label, CARD_X + 59, y + 5, "pencil");
    text(name.to_upper().sub_string(0, 15), CARD_X + 89, y + 5, if hint == () { "ink" } else { "stamp" });
    if piece(name).by != "" { text(`by ${piece(name).by}`.sub_string(0, HINT_LETTERS), CARD_X + 59, y + 15, "pencil"); }
    if hint != () {
        text(wrapped(hint, HINT_LETTERS, 3), CARD_X + 59, y + 27, "ink");
    } else {
        text(if has_hooks(name) { "It has a secret." } else { "A plain piece." }, CARD_X + 59, y + 27, "pencil");
    }
}

// Breaks text into lines between its words. What does not fit is left out.
fn wrapped(words, letters, most_lines) {
    let rows = [];
    for word in `${words}`.split() {
        if !rows.is_empty() && rows[-1].len() + word.len() < letters {
            rows[-1] += " " + word;
        } else {
            rows.push(word.sub_string(0, letters));
        }
    }
    let joined = "";
    for row in rows.extract(0, most_lines) { joined += row + "\n"; }
    joined
}

fn draw_pause() {
    fill_rect(19, 92, 92, 46, "navy");
    rect(19, 92, 92, 46, "yellow");
    big_text("PAUSED", 65, 98, "yellow");
    text(`${key_label("pause")} to go on`, 65, 122, "chalk", CENTER);
}
