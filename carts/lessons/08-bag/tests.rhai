// The checks for this lesson. Each one starts with a fresh game.

// Step 2
fn test_a_full_bag_has_one_of_each_piece() {
    bag = [];
    refill_bag();
    assert(one_of_each(bag), `After refill_bag(), expected one each of ${SHAPES.keys()}, but the bag is ${bag}.`);
}

// Step 3
fn test_deal_takes_a_name_out_of_the_bag() {
    let names = ["T", "S", "L"];
    bag = names;
    let got = deal();
    assert(names.contains(got), `Expected deal() to give one of the bag's ${names}, but got ${shown(got)}.`);
    assert(bag.len() == 2 && !bag.contains(got),
        `After "${got}" was dealt from ${names}, expected the other two to be left, but the bag is ${bag}.`);
}

// Step 4
fn test_an_empty_bag_fills_itself() {
    bag = [];
    for round in 0..3 {
        let names = deal_a_bag();
        assert(one_of_each(names), `Starting with an empty bag, expected one of each piece, but got ${names}.`);
    }
}

// Step 4
fn test_the_order_changes_from_bag_to_bag() {
    bag = [];
    let first = deal_a_bag();
    let never_first = SHAPES.keys();
    let has_changed = false;
    for round in 0..200 {
        let names = deal_a_bag();
        if names != first { has_changed = true; }
        never_first = never_first.filter(|name| name != names[0]);
        if never_first.is_empty() { return; }
    }
    assert(has_changed, `Expected a new order for each bag, but it was always ${first}.`);
    assert(false, `Expected that any piece can come first, but in 200 bags these never did: ${never_first}.`);
}

// Step 5
fn test_the_game_takes_its_pieces_from_the_bag() {
    let size = SHAPES.len();
    let names = [];
    for i in 0..size * 5 {
        piece_turn = 2;
        piece_x = 0;
        piece_y = 9;
        next_piece();
        assert(piece_turn == 0 && piece_x > 0 && piece_y < 9,
            `Expected a new piece to start at the top in turn 0, but it is at ${piece_x}, ${piece_y} in turn ${piece_turn}.`);
        names.push(piece_name);
    }
    // Some of the first bag has been dealt already, so a new one may start anywhere.
    for start in 0..size {
        if [0, 1, 2, 3].all(|round| one_of_each(names.extract(start + round * size, size))) { return; }
    }
    assert(false, `Expected next_piece() to bring every piece once before any comes again, but it brought ${names.extract(0, size * 2)}.`);
}

// Step 6
fn test_the_piece_that_is_shown_comes_next() {
    let first = piece_name;
    let was_dealt = next_name != first && !bag.contains(first);
    for i in 0..10 {
        let promised = next_name;
        assert(SHAPES.keys().contains(promised),
            `Expected the name of a piece in next_name, but it holds ${shown(promised)}.`);
        next_piece();
        assert(piece_name == promised, `Expected the ${promised} that was shown, but ${shown(piece_name)} came.`);
    }
    assert(was_dealt,
        `Expected the first piece to come out of the bag, but the ${first} was never taken out. Use deal() in init.`);
    play_for_a_while();
}

fn deal_a_bag() {
    let names = [];
    for i in 0..SHAPES.len() { names.push(deal()); }
    names
}

fn one_of_each(names) {
    type_of(names) == "array" && names.len() == SHAPES.len() && SHAPES.keys().all(|name| names.contains(name))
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
