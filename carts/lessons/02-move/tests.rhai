// The checks for this lesson. Each one starts with a fresh game.

// Step 2
fn test_the_block_follows_its_variables() {
    start_at(7, 5);
    expect_block(7, 5, `With piece_x = ${piece_x} and piece_y = ${piece_y}`);
    assert(color_of_cell(4, 0) != color_of_cell(7, 5),
        "Expected one block, but there is still one at the top. Change the old fill_rect, and do not add a second.");
    start_at(0, HEIGHT - 1);
    expect_block(0, HEIGHT - 1, `With piece_x = ${piece_x} and piece_y = ${piece_y}`);
}

// Step 3
fn test_right_moves_the_block_one_column() {
    start_at(4, 0);
    press("right");
    expect_block(5, 0, "After one short press of Right from column 4");
}

// Step 4
fn test_left_moves_the_block_one_column() {
    start_at(4, 0);
    press("left");
    expect_block(3, 0, "After one short press of Left from column 4");
}

// Step 5
fn test_the_walls_stop_the_block() {
    start_at(2, 0);
    for i in 0..3 { press("left"); }
    expect_block(0, 0, "After Left three times from column 2");
    start_at(WIDTH - 3, 0);
    for i in 0..3 { press("right"); }
    expect_block(WIDTH - 1, 0, `After Right three times from column ${WIDTH - 3}`);
}

// Step 6
fn test_down_moves_it_as_far_as_the_floor() {
    start_at(4, HEIGHT - 3);
    press("down");
    expect_block(4, HEIGHT - 2, `After one short press of Down from row ${HEIGHT - 3}`);
    for i in 0..2 { press("down"); }
    expect_block(4, HEIGHT - 1, `After Down three times from row ${HEIGHT - 3}`);
    play_for_a_while();
}

fn start_at(x, y) {
    piece_x = x;
    piece_y = y;
    step(1);
}

// Even a quick finger holds a key for a few frames.
fn press(key) {
    hold(key);
    step(3);
    release(key);
    step(1);
}

fn expect_block(x, y, when) {
    let empty = color_of_cell(WIDTH / 2, HEIGHT / 2);
    if color_of_cell(x, y) != empty { return; }
    let found = "it is not in the well";
    for row in 0..HEIGHT {
        for column in 0..WIDTH {
            if color_of_cell(column, row) != empty { found = `it is in column ${column}, row ${row}`; }
        }
    }
    assert(false, `${when}, expected to see the block in column ${x}, row ${y}, but ${found}.`);
}

fn color_of_cell(x, y) {
    pixel_at(LEFT + x * CELL + CELL / 2, TOP + y * CELL + CELL / 2)
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..7 {
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..HEIGHT { tap("down"); }
    }
}
