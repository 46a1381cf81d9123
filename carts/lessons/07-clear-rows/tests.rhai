// The checks for this lesson. Each one starts with a fresh game.

// Step 2
fn test_a_row_is_full_only_with_no_gap() {
    wipe_field();
    fill_row(12, -1);
    let got = row_is_full(12);
    assert(got == true, `Expected true from row_is_full for a row with no gap, but got ${shown(got)}.`);
    for gap in [0, 4, WIDTH - 1] {
        fill_row(12, gap);
        got = row_is_full(12);
        assert(got == false,
            `Expected false from row_is_full for a row with a gap in column ${gap}, but got ${shown(got)}.`);
    }
}

// Step 4
fn test_cut_row_takes_the_row_away() {
    wipe_field();
    fill_row(12, -1);
    cut_row(12);
    let left = field.filter(|cell| cell != "").len();
    assert(left == 0, `After cut_row(12), expected that row's blocks to be gone, but ${left} are left.`);
}

// Step 4
fn test_the_rows_above_slide_down() {
    wipe_field();
    field[0] = "red";
    field[12 * WIDTH - 1] = "green";
    fill_row(12, -1);
    field[13 * WIDTH] = "blue";
    cut_row(12);
    assert(field.len() == WIDTH * HEIGHT,
        `After cut_row, expected the field to have ${WIDTH * HEIGHT} cells again, but it has ${field.len()}.`);
    expect_block("red", 0, 1, "After cut_row(12)");
    expect_block("green", WIDTH - 1, 12, "After cut_row(12)");
    expect_block("blue", 0, 13, "After cut_row(12)");
    assert(field.extract(0, WIDTH).all(|cell| cell == ""),
        `After cut_row, expected "" in every cell of the top row, but it has ${field.extract(0, WIDTH)}.`);
}

// Step 5
fn test_clear_rows_cuts_every_full_row() {
    wipe_field();
    for up in [1, 2, 4] { fill_row(HEIGHT - up, -1); }
    field[(HEIGHT - 3) * WIDTH + 2] = "red";
    field[(HEIGHT - 5) * WIDTH + 6] = "green";
    let got = clear_rows();
    assert(got == 3, `With three full rows, expected 3 from clear_rows(), but got ${shown(got)}.`);
    expect_block("red", 2, HEIGHT - 1, "After three rows went");
    expect_block("green", 6, HEIGHT - 2, "After three rows went");
    fill_row(0, -1);
    assert(clear_rows() == 1, "Expected clear_rows() to cut a full row at the very top too, but it did not.");
}

// Step 6
fn test_a_landing_clears_the_rows_it_fills() {
    land_an_I(4);
    let left = field.filter(|cell| cell != "").len();
    assert(left == 0, `After an I filled four rows, expected an empty field, but ${left} blocks are left.`);
}

// Step 7
fn test_more_rows_give_more_points() {
    for rows in [1, 4, 0, 2] {
        let before = score;
        land_an_I(rows);
        assert(score == before + ROW_POINTS[rows],
            `After a ${rows}-row clear, expected the score to go from ${before} to ${before + ROW_POINTS[rows]}, but it is ${score}.`);
    }
    play_for_a_while();
}

// Stands an I in column 0, where it completes this many rows.
fn land_an_I(rows) {
    wipe_field();
    for y in HEIGHT - rows..HEIGHT { fill_row(y, 0); }
    put_piece("I", -2, HEIGHT - 4, 1);
    fall();
}

// A gap of -1 means no gap.
fn fill_row(y, gap) {
    for x in 0..WIDTH {
        field[y * WIDTH + x] = if x == gap { "" } else { "gray" };
    }
}

fn expect_block(color, x, y, when) {
    let index = field.index_of(|cell| cell == color);
    let found = if index < 0 { "no longer there" } else { `in column ${index % WIDTH}, row ${index / WIDTH}` };
    assert(index == y * WIDTH + x,
        `${when}, expected the ${color} block in column ${x}, row ${y}, but it is ${found}.`);
}

fn wipe_field() {
    field = [];
    field.pad(WIDTH * HEIGHT, "");
}

fn put_piece(name, x, y, turn) {
    piece_name = name;
    piece_x = x;
    piece_y = y;
    piece_turn = turn;
}

fn shown(value) {
    if value == () { return "no value"; }
    if type_of(value) == "string" { return `"${value}"`; }
    `${value}`
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..42 {
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..3 { tap("down"); }
    }
}
