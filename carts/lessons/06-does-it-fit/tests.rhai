// The checks for this lesson. Each one starts with a fresh game.

// Step 4
fn test_walls_floor_and_blocks_are_blocked() {
    wipe_field();
    fill(3, 8);
    fill(5, 0);
    fill(WIDTH - 1, HEIGHT - 1);
    for example in [
        [-1, 5, true, "the left wall"],
        [WIDTH, 5, true, "the right wall"],
        [4, HEIGHT, true, "the floor"],
        [3, 8, true, "a filled cell"],
        [5, 0, true, "a filled cell"],
        [0, 0, false, "an empty cell"],
        [WIDTH - 1, 5, false, "an empty cell"],
        [0, HEIGHT - 1, false, "an empty cell"],
        [WIDTH - 1, -1, false, "above the top"],
    ] {
        let x = example[0];
        let y = example[1];
        let wanted = example[2];
        let what = example[3];
        let got = blocked(x, y);
        assert(got == wanted, `Expected ${wanted} from blocked(${x}, ${y}), ${what}, but got ${shown(got)}.`);
    }
}

// Step 5
fn test_a_piece_fits_only_if_every_cell_does() {
    wipe_field();
    fill(5, 11);
    put_piece("T", 3, 0, 0);
    for example in [
        [3, 5, 0, true, "in the open"],
        [-1, 5, 0, false, "with one cell in the wall"],
        [-1, 5, 1, true, "flat against the wall"],
        [3, 10, 0, false, "with one cell on a block"],
        [3, HEIGHT - 1, 0, false, "in the floor"],
    ] {
        let x = example[0];
        let y = example[1];
        let turn = example[2];
        let wanted = example[3];
        let what = example[4];
        let got = fits(x, y, turn);
        assert(got == wanted,
            `Expected ${wanted} from fits(${x}, ${y}, ${turn}), a T ${what}, but got ${shown(got)}.`);
    }
}

// Step 7
fn test_moves_stop_at_walls_and_blocks() {
    wipe_field();
    put_piece("T", WIDTH - 4, 5, 0);
    for i in 0..2 { tap("right"); }
    expect_x(WIDTH - 3, "the right wall");
    put_piece("T", 0, 5, 1);
    for i in 0..2 { tap("left"); }
    expect_x(-1, "the left wall");
    for y in 4..HEIGHT { fill(1, y); }
    put_piece("T", 3, 5, 0);
    for i in 0..2 { tap("left"); }
    expect_x(2, "a tower of blocks");

    for example in [["left", 4], ["right", 6]] {
        put_piece("T", 5, 5, 0);
        timer = 0;
        tap(example[0]);
        assert(piece_x == example[1] && piece_y == 5,
            `After one press of "${example[0]}" at 5, 5, expected the T at ${example[1]}, 5, but it is at ${piece_x}, ${piece_y}.`);
    }

    put_piece("T", 4, HEIGHT - 3, 0);
    for wanted in [true, false] {
        let got = try_move(0, 1);
        let place = if wanted { "one row above the floor" } else { "on the floor" };
        assert(got == wanted, `Expected ${wanted} from try_move(0, 1) ${place}, but got ${shown(got)}.`);
        assert(piece_y == HEIGHT - 2,
            `After try_move(0, 1) ${place}, expected piece_y to be ${HEIGHT - 2}, but it is ${piece_y}.`);
    }

    wipe_field();
    put_piece("T", 4, HEIGHT - 3, 0);
    fall();
    assert(piece_x == 4 && piece_y == HEIGHT - 2 && filled_cells() == 0,
        "Expected fall() to move the piece one row straight down while it fits there, but it did not.");
    // A stretch may let a piece rest on the floor for a moment.
    for i in 0..60 {
        if filled_cells() == 0 { fall(); }
    }
    assert(filled_cells() == 4,
        `Expected fall() to land a piece that is on the floor, but ${filled_cells()} cells are filled.`);
}

// Step 8
fn test_a_piece_turns_only_if_there_is_room() {
    wipe_field();
    put_piece("T", 3, 5, 0);
    turn_piece();
    assert(piece_turn == 1 && piece_x == 3,
        `In the open, expected turn 1 with piece_x still 3, but got turn ${piece_turn} with piece_x ${piece_x}.`);

    for y in 8..HEIGHT {
        for x in 0..WIDTH {
            if x != 5 { fill(x, y); }
        }
    }
    put_piece("I", 3, 12, 1);
    turn_piece();
    assert(piece_turn == 1 && piece_x == 3,
        `In a narrow shaft, expected the I to stay in turn 1 with piece_x 3, but got turn ${piece_turn} with piece_x ${piece_x}.`);
}

// Step 9
fn test_a_turn_kicks_away_from_the_wall() {
    wipe_field();
    for example in [
        ["T", -1, 1, 0, "the left wall"],
        ["T", WIDTH - 2, 3, WIDTH - 3, "the right wall"],
        ["I", -2, 1, 0, "the left wall"],
        ["I", WIDTH - 2, 3, WIDTH - 4, "the right wall"],
    ] {
        let name = example[0];
        let x = example[1];
        let turn = example[2];
        let wanted = example[3];
        let side = example[4];
        put_piece(name, x, 5, turn);
        turn_piece();
        assert(piece_turn == (turn + 1) % 4,
            `Expected the ${name} to turn at ${side}, but it is in turn ${piece_turn}.`);
        assert(piece_x == wanted,
            `Expected ${side} to kick the ${name} to piece_x ${wanted}, but it is at ${piece_x}.`);
    }
}

// Step 10
fn test_a_full_well_starts_again() {
    wipe_field();
    fill(0, HEIGHT - 1);
    next_piece();
    assert(filled_cells() == 1,
        "While new pieces fit, expected the field to keep its blocks, but it changed.");
    for y in 0..HEIGHT {
        for x in 1..WIDTH { fill(x, y); }
    }
    next_piece();
    assert(filled_cells() == 0,
        `When a new piece does not fit, expected an empty field, but ${filled_cells()} cells are filled.`);

    for x in 4..7 {
        fill(x, 0);
        fill(x, 1);
    }
    next_piece();
    assert(filled_cells() == 0,
        `When a new piece does not fit, expected an empty field, but ${filled_cells()} cells are filled.`);
    for x in 1..WIDTH { fill(x, 3); }
    next_piece();
    assert(filled_cells() > 0, "While new pieces fit, expected the field to keep its blocks, but it changed.");
    play_for_a_while();
}

fn expect_x(wanted, what) {
    assert(piece_x == wanted,
        `Expected the keys to move the T up to ${what}, at piece_x ${wanted}, but it is at ${piece_x}.`);
}

fn fill(x, y) {
    field[y * WIDTH + x] = "gray";
}

fn filled_cells() {
    field.filter(|cell| cell != "").len()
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
    for round in 0..14 {
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..HEIGHT { tap("down"); }
    }
}
