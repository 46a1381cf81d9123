// The title screen: the bot plays, and the inventions take turns with the high scores.

const PAGE_FRAMES = 420;
const LISTED_INVENTIONS = 4;

fn update_title() {
    if pressed("start") || pressed("mouse_left") { start_game(); } else { demo.update_demo(); }
}

// This replaces the library's function of the same name, so that the bot's bombs go off too.
fn update_demo() {
    if frame() % 3 != 0 { return; }
    if this.falling == () {
        this.demo_take_piece();
    } else if !this.demo_steer() {
        this.field = demo_land(this.field, this.target);
        this.falling = ();
    }
}

// Hooks work on the game's own variables, so the bot borrows them and then puts them back.
fn demo_land(stack, landed) {
    let kept = [field, falling, score, lines, level];
    field = stack;
    falling = landed;
    settle();
    demo_clear(field.full_rows());
    demo_clear(run_tick_hooks());
    let after = field;
    field = kept[0];
    falling = kept[1];
    score = kept[2];
    lines = kept[3];
    level = kept[4];
    after
}

fn demo_clear(rows) {
    if rows.is_empty() { return; }
    run_clear_hooks(rows);
    saw_rows(rows, 0);
    remove_cleared_rows(rows);
}

fn draw_title() {
    let middle = CARD_X + CARD_WIDTH / 2;
    draw_well(demo.field);
    if demo.falling != () { draw_piece(demo.falling, well_x(), WELL_Y, cell_size(), BLOCKS); }

    fill_rect(CARD_X + 2, 9, CARD_WIDTH, 44, "shadow");
    fill_rect(CARD_X, 7, CARD_WIDTH, 44, "wood");
    sprite("hammer", CARD_X + 6, 19, 2);
    text("WORKSHOP", CARD_X + 34, 16, "black", #{ size: 3 });
    text("WORKSHOP", CARD_X + 33, 14, "yellow", #{ size: 3 });

    if frame() / PAGE_FRAMES % 2 == 0 { draw_inventions(); } else { draw_high_scores(); }

    fill_rect(CARD_X, 213, CARD_WIDTH, 20, "wood");
    text(`Press ${key_label("start")} to play`, middle, 218, if frame() % 60 < 40 { "white" } else { "board" }, CENTER);
}

// The pieces that have a hint. Those with the same hint are one invention.
fn inventions() {
    let names = [];
    let hints = [];
    for name in piece_names() {
        let hint = piece(name).data.get("hint");
        if hint == () || hint in hints { continue; }
        names.push(name);
        hints.push(hint);
    }
    names
}

// If there are too many for the page, the next page goes on where this one stops.
fn draw_inventions() {
    let names = inventions();
    let first = frame() / (2 * PAGE_FRAMES) * LISTED_INVENTIONS;
    draw_paper(59, 147);
    for i in 0..min(names.len(), LISTED_INVENTIONS) {
        let name = names[(first + i) % names.len()];
        let y = 65 + i * 35;
        fill_rect(CARD_X + 5, y, 31, 31, "blueprint");
        draw_preview(name, CARD_X + 7, y + 2, 27, 27, 8, BLOCKS);
        text(name.to_upper().sub_string(0, 22), CARD_X + 42, y, "stamp");
        text(wrapped(piece(name).data.hint, 22, 2), CARD_X + 42, y + 11, "ink");
    }
}

fn draw_high_scores() {
    draw_blueprint(CARD_X + 2, 62, CARD_WIDTH - 4, 141);
    text("HIGH SCORES", CARD_X + CARD_WIDTH / 2, 66, "yellow", CENTER);
    high_scores_draw_table(BOARD, CARD_X + 3, 81);
}
