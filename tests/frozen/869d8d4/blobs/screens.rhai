// All the drawing. The screen is 320 pixels wide and 240 high.

const CELL = 16;
const WELL_X = 112;
const WELL_Y = 30;
const CENTER = #{ align: "center" };

// Each colour has a face of its own, for players who cannot tell the colours apart.
// `join` is the bridge that is drawn between two blobs of a colour.
const LOOK = #{ tiles: #{
    red: #{ sprite: "cross", join: "bridge", colors: #{ b: "red", s: "dark_red" } },
    green: #{ sprite: "happy", join: "bridge", colors: #{ b: "green", s: "dark_green" } },
    blue: #{ sprite: "sleepy", join: "bridge", colors: #{ b: "blue", s: "dark_blue" } },
    yellow: #{ sprite: "cyclops", join: "bridge", colors: #{ b: "yellow", s: "dark_yellow" } },
} };

const LOGO = field_from([
    "r...g..bbb.y...rrr",
    "r...g..b.b.y...r..",
    "rrr.g..b.b.yyy.rrr",
    "r.r.g..b.b.y.y...r",
    "rrr.gg.bbb.yyy.rrr",
], #{ r: "red", g: "green", b: "blue", y: "yellow" });

fn draw() {
    draw_sea();
    if screen == "title" { return draw_title(); }
    draw_well();
    draw_numbers();
    draw_coming();
    draw_help(224, 126);
    if screen == "paused" { draw_pause(); }
    high_scores_draw();
}

fn draw_sea() {
    for (color, i) in ["sea1", "sea2", "sea3", "sea4"] { fill_rect(0, i * 60, 320, 60, color); }
    for i in 0..12 {
        let y = 250 - (frame() * (2 + i % 3) / 8 + i * 97) % 260;
        circle(i * 28 + 6 + 3 * sin(y / 12.0), y, 2 + i % 4, "slate");
    }
}

fn draw_panel(x, y, width, height) {
    fill_rect(x - 2, y - 2, width + 4, height + 4, "slate");
    fill_rect(x, y, width, height, "navy");
}

fn draw_title() {
    draw_field(LOGO, 16, 6, CELL, LOOK);
    draw_panel(12, 94, 196, 126);
    high_scores_draw_table("blobs", 20, 98);
    draw_help(222, 94);
    text(`${GROUP_SIZE} alike pop!`, 265, 204, "foam", CENTER);
    if frame() % 60 < 40 { text(`Press ${key_label("start")} to play`, 160, 227, "white", CENTER); }
}

fn draw_well() {
    draw_panel(WELL_X, WELL_Y, WIDTH * CELL, HEIGHT * CELL);
    // The game ends when a blob stays where the pairs come in.
    text("X", WELL_X + coming[0].cells()[0].x * CELL + 5, WELL_Y + 3, "dark_red");
    draw_field(field, WELL_X, WELL_Y, CELL, LOOK);
    if falling != () {
        draw_landing_spots();
        draw_piece(falling, WELL_X, WELL_Y, CELL, LOOK);
    }
    if phase == "pop" { draw_popping(); }
    if chain > 1 && screen == "play" {
        text(`CHAIN ${chain}  +${chain_points}`, 160, 5, "yellow", #{ size: 2, align: "center" });
    }
}

// A dot where each blob would come to rest. Cells come top first, and the lower one lands first.
fn draw_landing_spots() {
    let heights = field.heights();
    let cells = falling.cells();
    cells.reverse();
    for cell in cells {
        heights[cell.x] += 1;
        let y = HEIGHT - heights[cell.x];
        if y >= 0 { fill_circle(WELL_X + cell.x * CELL + 8, WELL_Y + y * CELL + 8, 2, cell.color); }
    }
}

// Each blob swells into a bubble.
fn draw_popping() {
    let radius = 2 + 9 * timer / POP_FRAMES;
    for cell in popping {
        let x = WELL_X + cell.x * CELL + 8;
        let y = WELL_Y + cell.y * CELL + 8;
        fill_circle(x, y, radius - 2, "foam");
        circle(x, y, radius, "white");
    }
}

fn draw_pause() {
    fill_rect(WELL_X, 56, WIDTH * CELL, 36, "navy");
    text("PAUSED", 160, 58, "foam", #{ size: 2, align: "center" });
    text(`${key_label("pause")} to go on`, 160, 80, "white", CENTER);
}

fn draw_numbers() {
    for (row, i) in [["SCORE", score], ["LEVEL", level], ["POPPED", popped], ["BEST CHAIN", best_chain]] {
        let y = WELL_Y + i * 50;
        draw_panel(10, y, 86, 42);
        text(row[0], 53, y + 4, "foam", CENTER);
        text(row[1], 53, y + 18, "white", #{ size: 2, align: "center" });
    }
}

fn draw_coming() {
    draw_panel(224, WELL_Y, 86, 88);
    text("NEXT", 267, WELL_Y + 4, "foam", CENTER);
    for (pair, i) in coming { draw_preview(pair, 234 + i * 34, WELL_Y + 20 + i * 14, 32, 48, CELL, LOOK); }
}

// `key_label` names the keys or the pad's buttons, whichever the player is using.
fn draw_help(x, y) {
    let rows = [
        [`${key_label("left")} ${key_label("right")}`, "move"],
        [key_label("turn", 2), "turn"],
        [key_label("turn_back", 2), "back"],
        [key_label("soft_drop"), "fall"],
        [key_label("hard_drop"), "drop"],
        [key_label("pause"), "pause"],
    ];
    draw_panel(x, y, 86, 96);
    for (row, i) in rows {
        text(row[0], x + 7, y + 6 + i * 15, "white");
        text(row[1], x + 49, y + 6 + i * 15, "foam");
    }
}
