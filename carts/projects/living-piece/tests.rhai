// The checks for this project. Each one starts with a fresh game.

const STANDARD = ["I", "O", "T", "S", "Z", "J", "L"];
const LANDINGS = 60;    // how long a check waits for a cell to act

// Step 1
fn test_your_piece_is_in_the_bag() {
    let names = own_pieces();
    let dealt = bag.peek(1000);
    assert(names.some(|name| name in dealt),
        `Expected the bag to deal "${names[0]}", but it never does. Is copies 0?`);
}

// Step 2
fn test_it_has_an_inventor_and_a_hint() {
    let signed = own_pieces().filter(|name| is_filled_in(piece(name).by));
    assert(!signed.is_empty(), "Expected your name after by, in the map of your piece.");
    assert(signed.some(|name| is_filled_in(piece(name).data?.hint ?? "")),
        "Expected a sentence after hint, in the data of your piece.");
}

// Step 3
fn test_it_has_a_hook_for_its_settled_cells() {
    living_pieces();
}

// Step 4
fn test_its_cells_remember_something() {
    let lives = living_pieces().map(|name| watch(name));
    assert(lives.some(|life| life.has_data),
        "Expected the settled cells of your piece to hold data, but they hold none. Give the piece cell_data.");
    assert(lives.some(|life| life.has_data && (life.counted || life.acted)),
        "Expected the data of a cell to change as later pieces land, but it stayed the same. Store it with field.set_cell_data.");
}

// Step 5
fn test_it_changes_the_game_after_it_has_landed() {
    assert(living_pieces().some(|name| watch(name).acted),
        `Expected your settled cells to change the field or the score, but ${LANDINGS} pieces later they had not.`);
}

// Step 6
fn test_it_has_a_look_of_its_own() {
    assert(own_pieces().some(|name| has_a_look(name)),
        "Expected your piece to have a look of its own, but its cells are plain blocks. Name your sprite after tile.");
    play_for_a_while();
}

fn own_pieces() {
    let names = piece_names().filter(|name| name !in STANDARD);
    assert(!names.is_empty(), "Expected a piece with a name of its own, but there are only the usual seven.");
    names
}

fn living_pieces() {
    let names = own_pieces().filter(|name| "on_tick" in piece(name).data || "on_clear" in piece(name).data);
    assert(!names.is_empty(), "Expected on_tick in the data of your piece, with the name of your function.");
    names
}

fn is_filled_in(words) {
    words != "" && words != "..."
}

// Drops the piece on a pile and on the bare floor, and notes what its cells do afterwards.
fn watch(name) {
    let life = #{ has_data: false, counted: false, acted: false };
    for pile in [["TTT.TTTT.T", "TT.TT.TTTT", "T.TTTTT.TT"], []] {
        set_scene(pile, #{}, [name]);
        falling = field.dropped(falling);
        land();
        for round in 0..=LANDINGS {
            let before = data_of(name);
            if round == LANDINGS { fill_rows_of(name); }
            if land_another(round % (field.width - 1)) { life.acted = true; }
            let after = data_of(name);
            if (before + after).some(|data| !data.is_empty()) { life.has_data = true; }
            if after.some(|data| data !in before) { life.counted = true; }
        }
    }
    life
}

fn data_of(name) {
    field.cells_of(name).map(|cell| field.cell_data(cell.x, cell.y))
}

fn fill_rows_of(name) {
    for cell in field.cells_of(name) {
        for x in 0..field.width { fill_cell(x, cell.y, "T"); }
    }
}

// Lands an O and takes it away again. True if more happened than the usual rules say.
fn land_another(column) {
    bag.put_first(["O"]);
    falling = field.dropped(piece("O").moved(column, 0));
    let usual = field;
    usual.lock(falling);
    let rows = usual.clear_full_rows();
    let expected = [usual.rows(), score + rows * 100, lines + rows, level, "O"];
    land();
    let acted = [field.rows(), score, lines, level, falling.name] != expected;
    for cell in field.cells_of("O") { field.set(cell.x, cell.y, ""); }
    acted
}

fn has_a_look(name) {
    let own = piece(name);
    if "on_draw" in own.data || "on_draw_cell" in own.data { return true; }
    let colors = own.cells().map(|cell| cell.get("color"));
    for color in colors {
        if color != colors[0] { return true; }
    }
    define_piece("plain_block", #{ shape: ["X"], color: own.color, copies: 0 });
    picture_of(name) != picture_of("plain_block")
}

fn picture_of(name) {
    let one = new_field(1, 1);
    one.set_piece(0, 0, name);
    clear_screen("black");
    draw_field(one, 0, 0, 10);
    let pixels = [];
    for i in 0..100 { pixels.push(pixel_at(i % 10, i / 10)); }
    pixels
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..80 {
        for i in 0..round % 4 { tap("turn"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("down");
        tap("use");
        tap("drop");
    }
}
