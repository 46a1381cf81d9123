// The checks for this lesson. Each one starts with a fresh game.

// Step 3
fn test_the_block_falls_by_itself() {
    piece_y = 0;
    wait_for_a_fall();
    assert(piece_y == 1, `Expected the block to fall from row 0 to row 1, but it went to row ${piece_y}.`);
}

// Step 4
fn test_it_waits_between_one_row_and_the_next() {
    piece_y = 0;
    wait_for_a_fall();
    for i in 0..3 {
        let frames = wait_for_a_fall();
        assert(abs(frames - FALL_FRAMES) <= 1,
            `Expected ${FALL_FRAMES} frames between two falls, but counted ${frames}. Does the timer go back to 0?`);
    }
}

// Step 5
fn test_next_piece_goes_back_to_the_top() {
    piece_x = 8;
    piece_y = 12;
    next_piece();
    assert(piece_x == 4 && piece_y == 0,
        `After next_piece(), expected the block in column 4, row 0, but it is in column ${piece_x}, row ${piece_y}.`);
}

// Step 6
fn test_a_new_block_comes_after_the_floor() {
    piece_x = 8;
    piece_y = HEIGHT - 2;
    wait_for_a_fall();
    assert(piece_y == HEIGHT - 1,
        `Expected the block to reach the bottom row, ${HEIGHT - 1}, but it went to row ${piece_y}.`);
    wait_for_a_fall();
    assert(piece_y == 0,
        `After the bottom row, expected a new block in row 0, but it is in row ${piece_y}.`);
    assert(piece_x == 4, `Expected the new block in column 4, but it is in column ${piece_x}. Call next_piece.`);
    play_for_a_while();
}

// Gives the number of frames until the block changes row.
fn wait_for_a_fall() {
    let row = piece_y;
    let patience = FALL_FRAMES * 2 + 2;
    for frames in 1..=patience {
        step(1);
        if piece_y != row { return frames; }
    }
    assert(false, `Expected the block to leave row ${row} by itself, but it was still there after ${patience} frames.`);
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
