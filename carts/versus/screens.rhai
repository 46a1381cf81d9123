// All the drawing. The screen is 320 pixels wide and 240 high.

const CELL = 10;
const WELL_Y = 22;
const CENTER = #{ align: "center" };
const BLOCKS = #{ first_row: 0 };

// Where the left and the right player's things are.
const SIDES = [
    #{ color: "fire", well_x: 6, meter_x: 109, next_x: 116, keys_x: 115, align: "left" },
    #{ color: "ice", well_x: 214, meter_x: 207, next_x: 162, keys_x: 206, align: "right" },
];
const HELP = [["move", ["left", "right"]], ["turn", ["turn", "turn_back"]], ["fall", ["soft_drop"]], ["drop", ["hard_drop"]]];

const LOGO = field_from([
    "f...f.fff.fff...iii.i..i..iii",
    "f...f.f...f..f.i....i..i.i...",
    "f...f.ff..fff...ii..i..i..ii.",
    ".f.f..f...f.f.....i.i..i....i",
    "..f...fff.f..f.iii...ii..iii.",
], #{ f: "fire", i: "ice" });

fn draw() {
    draw_arena();
    if screen == "title" { return draw_title(); }
    fill_rect(114, WELL_Y - 1, 92, 202, "navy");
    for i in 0..2 { players[i].draw_player(SIDES[i]); }
    draw_blasts();
    big_text(`${wins[0]}:${wins[1]}`, 160, 1, "white");
    draw_help();
    if screen == "paused" { draw_message("PAUSED", `${key_label("pause")} go on   ${key_label("quit")} quit`); }
    if screen == "over" && opponent().bot == () { draw_result(); }
    high_scores_draw();
}

// Two halves that bite into each other.
fn draw_arena() {
    clear_screen("cold");
    for y in range(0, 240, 4) { fill_rect(0, y, 148 + abs(y % 48 - 24), 4, "warm"); }
}

fn big_text(words, x, y, color) {
    text(words, x + 1, y + 1, "black", #{ size: 2, align: "center" });
    text(words, x, y, color, #{ size: 2, align: "center" });
}

fn draw_panel(x, y, width, height, color) {
    fill_rect(x, y, width, height, "navy");
    rect(x - 1, y - 1, width + 2, height + 2, color);
}

fn choice_box(number) {
    #{ x: 15, y: 78 + number * 35, width: 90, height: 25 }
}

fn draw_title() {
    draw_field(LOGO, 17, 14, 10, #{ style: "flat", color: "black" });
    draw_field(LOGO, 15, 12, 10);
    for (choice, i) in OPPONENTS {
        let box = choice_box(i);
        draw_panel(box.x, box.y, box.width, box.height, if i == chosen { "yellow" } else { "slate" });
        text(choice.name, 60, box.y + 8, if i == chosen { "yellow" } else { "silver" }, CENTER);
    }
    draw_panel(115, 78, 190, 130, "slate");
    if opponent().bot == () {
        text("Share the keyboard,\nor take a pad each.\n\nClear 2, 3 or 4 rows\nto send 1, 2 or 4.\n\nWhat you send first cancels\nwhat is waiting for you.", 210, 102, "white", CENTER);
    } else {
        high_scores_draw_table(opponent().name, 121, 84);
    }
    text(`${key_label("previous")} ${key_label("next")} choose    ${key_label("start")} play`, 160, 220, "white", CENTER);
}

fn draw_player(side) {
    let x = side.well_x;
    text(this.name, x + 50, 8, side.color, CENTER);
    draw_panel(x, WELL_Y, WIDTH * CELL, HEIGHT * CELL, side.color);
    // An invented piece's hint stands behind the blocks.
    if screen != "over" && has_hint(this.falling.name) {
        this.with_hooks(|| draw_hint(falling.name, x + 3, WELL_Y + 30, WIDTH * CELL - 4, 80));
    }
    draw_field(this.field, x, WELL_Y, CELL, if this.lost { #{ color: "slate" } } else { BLOCKS });
    if screen != "over" {
        if !pieces_with("on_draw_cell").is_empty() { this.with_hooks(|| run_draw_cell_hooks()); }
        draw_piece(this.field.dropped(this.falling), x, WELL_Y, CELL, #{ ghost: true, first_row: 0 });
        draw_piece(this.falling, x, WELL_Y, CELL, BLOCKS);
        this.run_own_hook("on_draw");
        let flash = this.flash.frames * CELL / 12;
        for row in this.flash.rows { fill_rect(x, WELL_Y + row * CELL, WIDTH * CELL, flash, "white"); }
    }
    if screen == "ready" { big_text(3 - screen_frames * 3 / READY_FRAMES, x + 50, 100, side.color); }

    // The meter shows how high the garbage will rise.
    let garbage = min(this.waiting.len(), HEIGHT) * CELL;
    fill_rect(side.meter_x, WELL_Y + HEIGHT * CELL - garbage, 4, garbage, if frame() % 20 < 10 { "yellow" } else { "red" });
    for (name, i) in this.bag.peek(4) { draw_preview(name, side.next_x, WELL_Y + 4 + i * 26, 42, 22, 8); }
    text(`Sent ${this.sent}`, x, 227, side.color);
    text(this.score, x + WIDTH * CELL, 227, "white", #{ align: "right" });
}

// `key_label` names the keys or the pad's buttons, whichever each player is using.
fn draw_help() {
    let rows = if use_is_needed() { HELP + [["use", ["use"]]] } else { HELP };
    for (row, i) in rows {
        let y = 148 + i * (72 / rows.len());
        text(row[0], 160, y, "gray", CENTER);
        for (player, number) in players {
            if player.bot != () { continue; }
            let side = SIDES[number];
            let keys = "";
            for what in row[1] { keys += " " + key_label(player.action(what)); }
            keys.trim();
            text(keys, side.keys_x, y, side.color, #{ align: side.align });
        }
    }
}

fn draw_message(heading, advice) {
    draw_panel(75, 92, 170, 50, "yellow");
    big_text(heading, 160, 99, "yellow");
    text(advice, 160, 124, "white", CENTER);
}

fn draw_result() {
    let winner = players.find(|player| !player.lost);
    let heading = if winner == () { "A DRAW" } else { `${winner.name.to_upper()} WINS!` };
    draw_message(heading, if screen_frames < RESULT_FRAMES { "" } else { `Press ${key_label("start")}` });
}
