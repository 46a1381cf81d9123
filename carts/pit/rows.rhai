// Full rows: finding them, scoring them, and letting the rest settle.

let full_rows = [];     // the rows that the last block filled
let news = #{ words: "", frames_left: 0 };

// Only a row that the block touched can have become full.
fn full_rows_touched_by(landed) {
    let rows = [];
    for cell in landed.cells() {
        if field.row_count(cell.y) == field.width && cell.y !in rows { rows.push(cell.y); }
    }
    rows
}

// The cells of invented blocks get their turn. True if there are full rows after that.
fn settled_cells_fill_rows() {
    full_rows = if any_hooks() { run_tick_hooks() } else { [] };
    !full_rows.is_empty()
}

fn empty_row(y) {
    for x in 0..field.width {
        if !is_kept(x, y) { field.set(x, y, ""); }
    }
}

// From the bottom up, so that each row makes room for the one above. False if none could move.
fn drop_one_notch() {
    let moved = false;
    for y in range(field.height - 2, -1, -1) {
        if field.row_count(y) > 0 && field.row_count(y + 1) == 0 {
            for x in 0..field.width { field.swap_cells(x, y, x, y + 1); }
            moved = true;
        }
    }
    moved
}

// A formula instead of a table, because a block that you invent can clear more than four rows.
fn score_rows(count) {
    let points = multiplied_points(ROW_POINTS * count * count * level);
    score += points;
    lines += count;
    announce(`+${points}`, "clear");
}

fn score_empty_pit() {
    let points = PIT_BONUS * level;
    score += points;
    announce("PIT\nBONUS\n+" + points, "bonus");
}

fn level_up() {
    let earned = 1 + lines / LINES_PER_LEVEL;
    if earned <= level { return; }
    level = earned;
    play("level");
    run_level_hooks();
}

fn announce(words, sound) {
    news = #{ words: words, frames_left: NEWS_FRAMES };
    play(sound);
}
