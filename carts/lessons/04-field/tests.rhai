// The checks for this lesson. Each one starts with a fresh game.

// Step 4
fn test_the_field_is_a_list_of_empty_cells() {
    let cells = empty_field();
    assert(type_of(cells) == "array", `Expected an array from empty_field(), but got ${shown(cells)}.`);
    assert(cells.len() == WIDTH * HEIGHT,
        `Expected ${WIDTH * HEIGHT} cells from empty_field(), but got ${cells.len()}.`);
    for cell in cells {
        assert(cell == "", `Expected "" in every cell of a new field, but one holds ${shown(cell)}.`);
    }
}

// Step 6
fn test_set_cell_stores_a_colour() {
    for example in [[3, 2], [0, 0], [WIDTH - 1, HEIGHT - 1]] {
        let x = example[0];
        let y = example[1];
        wipe_field();
        set_cell(x, y, "green");
        assert(field.len() == WIDTH * HEIGHT,
            `After set_cell, expected the field to keep its ${WIDTH * HEIGHT} cells, but it has ${field.len()}.`);
        let index = field.index_of(|cell| cell == "green");
        let found = if index < 0 { "it is not in the array" } else { `it is at index ${index}` };
        assert(index == y * WIDTH + x,
            `After set_cell(${x}, ${y}, "green"), expected "green" at index ${y * WIDTH + x}, but ${found}.`);
    }
}

// Step 7
fn test_get_cell_reads_it_back() {
    wipe_field();
    let index = 2 * WIDTH + 3;
    field[index] = "green";
    let got = get_cell(3, 2);
    assert(got == "green",
        `With "green" at index ${index}, expected "green" from get_cell(3, 2), but got ${shown(got)}.`);
    got = get_cell(2, 3);
    assert(got == "", `Expected "" from get_cell(2, 3), an empty cell, but got ${shown(got)}.`);
}

// Step 9
fn test_filled_cells_are_drawn() {
    let places = [[2, 7], [0, 0], [WIDTH - 1, HEIGHT - 1], [6, 12]];
    wipe_field();
    step(2);
    // What the sandbox draws may hide a cell.
    let free = places.filter(|place| color_of_cell(place[0], place[1]) == "#000000");
    for place in if free.is_empty() { places } else { free } {
        let x = place[0];
        let y = place[1];
        wipe_field();
        field[y * WIDTH + x] = "#00fe01";
        field[WIDTH + 1] = "red";
        step(1);
        assert(cell_shows(x, y, "#00fe01"),
            `With a green cell in column ${x}, row ${y}, expected to see it, but that place is not green.`);
    }
    wipe_field();
    field[WIDTH * HEIGHT - 1] = "#00fe01";
    step(1);
    assert(color_of_cell(-1, 0) != "#00fe01" && color_of_cell(WIDTH - 1, -1) != "#00fe01",
        "Expected blocks only inside the well, but one is drawn outside it. Do both loops start at 0?");
}

// Step 10
fn test_a_landed_block_stays_in_the_field() {
    wipe_field();
    piece_x = 7;
    piece_y = HEIGHT - 1;
    fall();
    expect_filled(7, HEIGHT - 1, "After a landing on the floor");
    step(1);
}

// Step 11
fn test_blocks_pile_up() {
    wipe_field();
    field[(HEIGHT - 1) * WIDTH + 7] = "green";
    piece_x = 7;
    field[(HEIGHT - 2) * WIDTH + 6] = "green";
    field[(HEIGHT - 2) * WIDTH + 8] = "green";
    piece_y = HEIGHT - 3;
    fall();
    assert(piece_y == HEIGHT - 2, "Expected the block to fall while the cell below it is empty, but it stopped.");
    fall();
    expect_filled(7, HEIGHT - 2, "After a block fell on to another");
    play_for_a_while();
}

fn expect_filled(x, y, when) {
    assert(field[y * WIDTH + x] != "",
        `${when}, expected a filled cell in column ${x}, row ${y}, but it is empty.`);
}

fn wipe_field() {
    field = [];
    field.pad(WIDTH * HEIGHT, "");
}

// A block may be round or only an outline, so any pixel of its cell counts.
fn cell_shows(x, y, color) {
    for down in 0..CELL {
        for across in 0..CELL {
            if pixel_at(LEFT + x * CELL + across, TOP + y * CELL + down) == color { return true; }
        }
    }
    false
}

fn color_of_cell(x, y) {
    pixel_at(LEFT + x * CELL + CELL / 2, TOP + y * CELL + CELL / 2)
}

fn shown(value) {
    if value == () { return "no value"; }
    if type_of(value) == "string" { return `"${value}"`; }
    `${value}`
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..14 {
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..HEIGHT { tap("down"); }
    }
}
