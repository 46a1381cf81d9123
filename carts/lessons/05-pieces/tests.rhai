// The checks for this lesson. Each one starts with a fresh game.

// Step 4
fn test_the_table_has_an_O() {
    let square = [[0, 0], [1, 0], [0, 1], [1, 1]];
    expect_shape("O", [square, square, square, square]);
    for turn in 1..4 {
        assert(same_cells(SHAPES.O[turn], SHAPES.O[0]),
            `Expected the O to stay in its place as it turns, but turn ${turn} has other cells than turn 0.`);
    }
}

// Step 5
fn test_the_table_has_a_T() {
    let turns = [
        [[1, 0], [0, 1], [1, 1], [2, 1]],
        [[0, 0], [0, 1], [1, 1], [0, 2]],
        [[0, 0], [1, 0], [2, 0], [1, 1]],
        [[1, 0], [0, 1], [1, 1], [1, 2]],
    ];
    expect_shape("T", turns);
}

// Step 7
fn test_piece_cells_gives_the_four_cells() {
    for example in [["L", 5, 10, 0], ["S", 2, 7, 1]] {
        let name = example[0];
        let x = example[1];
        let y = example[2];
        let turn = example[3];
        put_piece(name, 0, 0, 0);
        let wanted = SHAPES[name][turn].map(|cell| [cell[0] + x, cell[1] + y]);
        let got = piece_cells(x, y, turn);
        assert(same_cells(got, wanted),
            `For the ${name}, expected ${wanted} from piece_cells(${x}, ${y}, ${turn}), but got ${shown(got)}.`);
    }
}

// Step 8
fn test_the_whole_piece_is_drawn() {
    for example in [["J", 0], ["S", 1], ["L", 2]] {
        let name = example[0];
        let turn = example[1];
        pixel(0, 0, COLORS[name]);
        let color = pixel_at(0, 0);
        // What the sandbox draws may hide a cell.
        put_piece(name, 6, 14, turn);
        step(1);
        let before = [0, 1, 2].map(|y| [0, 1, 2].map(|x| color_of_cell(2 + x, 6 + y)));
        put_piece(name, 2, 6, turn);
        step(1);
        for cell in SHAPES[name][turn] {
            let x = piece_x + cell[0];
            let y = piece_y + cell[1];
            let is_hidden = before[cell[1]][cell[0]] != "#000000" && before[cell[1]][cell[0]] == color_of_cell(x, y);
            assert(is_hidden || cell_shows(x, y, color),
                `Expected a ${COLORS[name]} block of the ${name} in column ${x}, row ${y}, but that place is not ${COLORS[name]}.`);
        }
        assert(SHAPES[name][turn].contains([0, 0]) || color_of_cell(2, 6) == before[0][0],
            "Expected only the piece's own cells, but the old block is still drawn in the corner of its box.");
    }
}

// Step 9
fn test_up_turns_the_piece_round_and_round() {
    put_piece("L", 3, 5, 0);
    for wanted in [1, 2, 3, 0] {
        let before = piece_turn;
        turn_piece();
        assert(piece_turn == wanted,
            `After turn ${before}, expected piece_turn to be ${wanted}, but it is ${piece_turn}.`);
    }
}

// Step 10
fn test_every_piece_comes_sooner_or_later() {
    let missing = ["I", "O", "T", "S", "Z", "J", "L"];
    for i in 0..200 {
        next_piece();
        missing = missing.filter(|name| name != piece_name);
    }
    assert(missing.is_empty(), `Expected all seven among 200 new pieces, but these never came: ${missing}.`);
    play_for_a_while();
}

fn expect_shape(name, turns) {
    assert(name in SHAPES, `Expected ${name} in SHAPES, but it has only ${SHAPES.keys()}.`);
    let entry = SHAPES[name];
    assert(type_of(entry) == "array" && entry.len() == 4,
        `Expected an array of four turns for ${name}, but it has ${entry}.`);
    for turn in 0..4 {
        let cells = entry[turn];
        assert(is_cell_list(cells) && cells.all(|cell| cell[0] in 0..4 && cell[1] in 0..4),
            `Expected four [x, y] cells, with numbers from 0 to 3, in turn ${turn} of ${name}, but it has ${cells}.`);
        assert(same_cells(in_the_corner(cells), turns[turn]),
            `Expected turn ${turn} of ${name} to look as the lesson says, but ${cells} does not. Draw it on paper.`);
    }
}

fn is_cell_list(cells) {
    type_of(cells) == "array" && cells.all(|cell| type_of(cell) == "array" && cell.len() == 2)
}

fn same_cells(got, wanted) {
    is_cell_list(got) && got.len() == wanted.len() && wanted.all(|cell| got.contains(cell))
}

// A shape may lie anywhere in its box, so slide it to the top left before comparing.
fn in_the_corner(cells) {
    let left = 3;
    let top = 3;
    for cell in cells {
        left = min(left, cell[0]);
        top = min(top, cell[1]);
    }
    cells.map(|cell| [cell[0] - left, cell[1] - top])
}

fn put_piece(name, x, y, turn) {
    piece_name = name;
    piece_x = x;
    piece_y = y;
    piece_turn = turn;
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
