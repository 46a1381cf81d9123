// The checks for this lesson. Each one starts with a fresh game.

const STANDARD = ["I", "O", "T", "S", "Z", "J", "L"];

// Step 2
fn test_there_is_a_piece_with_a_new_shape() {
    let names = piece_names().filter(|name| !STANDARD.contains(name) && name != the_bomb());
    assert(!names.is_empty(),
        `Expected a new piece that is not a bomb, but the pieces are ${piece_names()}.`);
    let known = [];
    for name in piece_names().filter(|name| STANDARD.contains(name)) {
        for turns in 0..4 { known.push(outline(piece(name).rotated(turns))); }
    }
    assert(names.some(|name| !known.contains(outline(piece(name)))),
        `Expected a new shape, but "${names[0]}" has the shape of one of the usual seven.`);
    for example in [
        [[0, 0], [0, 1], [1, 1]], [[0, 0], [1, 0], [0, 1]], [[0, 0], [1, 0], [1, 1]], [[0, 0], [-1, 1], [0, 1]],
    ] {
        known.push(example);
    }
    assert(names.some(|name| !known.contains(outline(piece(name)))),
        "Expected a shape of your own, but this is still the corner from the example. Change its rows.");
    names = names.filter(|name| !known.contains(outline(piece(name))));
    start_game();
    let dealt = bag.peek(1000);
    assert(names.some(|name| dealt.contains(name)),
        `Expected the bag to deal "${names[0]}", but it never does. Is copies 0?`);
}

// Step 3
fn test_there_is_a_bomb_in_the_bag() {
    let bomb = find_bomb();
    start_game();
    assert(bag.peek(1000).contains(bomb),
        `Expected the bag to deal "${bomb}", but it never does. Is copies 0?`);
}

// Step 4
fn test_a_blast_empties_nine_cells() {
    fill_rows(0);
    blast(4, 10);
    expect_hole(4, 10);
}

// Step 5
fn test_a_blast_is_safe_in_the_corners() {
    for example in [[0, HEIGHT - 1], [WIDTH - 1, 0]] {
        let x = example[0];
        let y = example[1];
        fill_rows(0);
        let stopped = false;
        try { blast(x, y); } catch { stopped = true; }
        assert(!stopped, `Expected blast(${x}, ${y}) to skip the cells outside the field, but it stopped with an error. Ask field.inside about each cell.`);
        expect_hole(x, y);
    }
}

// Step 6
fn test_only_a_bomb_explodes_when_it_lands() {
    let bomb = find_bomb();
    let change = drop_on_a_pile(bomb);
    assert(change < 0, `Expected "${bomb}" to blow a hole in the pile, but the pile lost no blocks.`);
    for y in 0..HEIGHT - 4 {
        assert(field.row_count(y) == 0,
            `Expected "${bomb}" to go up in its own blast, but it is still there. Blast its cells after it is locked.`);
    }
    let plain = piece_names().find(|name| !explodes(name));
    if plain == () { return; }
    change = drop_on_a_pile(plain);
    assert(change > 0, `Expected "${plain}" to add to the pile, but the pile did not grow.`);
    play_for_a_while();
}

fn explodes(name) {
    "explodes" in piece(name).data
}

// The pupil's own shape may explode too.
fn the_bomb() {
    if "bomb" in piece_names() && explodes("bomb") { return "bomb"; }
    let bomb = ();
    for name in piece_names().filter(|name| explodes(name)) {
        if bomb == () || piece(name).cells().len() < piece(bomb).cells().len() { bomb = name; }
    }
    bomb
}

fn find_bomb() {
    let bomb = the_bomb();
    assert(bomb != (), `Expected a piece with explodes in its data, but none of ${piece_names()} has it.`);
    bomb
}

// The cells as seen from the first one, so that the place does not matter.
fn outline(p) {
    let cells = p.cells();
    let first = cells[0];
    cells.map(|cell| [cell.x - first.x, cell.y - first.y])
}

fn fill_rows(top) {
    field = new_field(WIDTH, HEIGHT);
    for y in top..HEIGHT {
        for x in 0..WIDTH { field.set(x, y, "gray"); }
    }
}

fn expect_hole(at_x, at_y) {
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let near = abs(x - at_x) <= 1 && abs(y - at_y) <= 1;
            if near == (field.get(x, y) == "") { continue; }
            let words = if near { "be empty, but it is filled" } else { "stay filled, but it is empty" };
            assert(false, `After blast(${at_x}, ${at_y}), expected column ${x}, row ${y} to ${words}.`);
        }
    }
}

// Gives how many blocks the field gained. The pile has a gap, so that no row clears.
fn drop_on_a_pile(name) {
    start_game();
    fill_rows(HEIGHT - 4);
    for y in 0..HEIGHT { field.set(0, y, ""); }
    let before = filled_cells();
    falling = field.dropped(field.new_piece(name));
    land();
    filled_cells() - before
}

fn filled_cells() {
    let count = 0;
    for y in 0..HEIGHT { count += field.row_count(y); }
    count
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..42 {
        tap("enter");
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..3 { tap("down"); }
    }
}
