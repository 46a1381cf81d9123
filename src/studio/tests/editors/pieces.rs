use super::*;

const GRID: &str = "The piece's cells";
const TRIES: &str = "The tries of this turn";

#[test]
fn a_piece_gets_cells_colour_kicks_and_copies_with_comments_and_line_ends_kept() {
    let before = "# mine\r\npieces:\r\n  V:   # small\r\n    shape:\r\n      - X.   # top\r\n      - XX\r\ntitle: Hi";
    let mut user = in_tab("Pieces", before);
    user.click("V");
    user.paint(GRID, 8, &[(4, 3)]);
    user.click("Colour red");
    user.click("Kicks");
    user.click("simple");
    user.click("In each bag: more");
    let added = "- XX\r\n    color: red\r\n    kicks: simple\r\n    copies: 2\r\ntitle";
    assert_eq!(yaml(&user), before.replace("X. ", "XX ").replace("- XX\r\ntitle", added));
    user.press("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(yaml(&user), before);
}

#[test]
fn pieces_are_copied_and_deleted_and_a_standard_one_leaves_the_bag() {
    let mut user = in_tab("Pieces", "title: Hi\n");
    user.click("T");
    user.click("Copy");
    let pieces = settings(&user).pieces.clone();
    let [old, new] = ["T", "T2"].map(|name| pieces.get(name).unwrap());
    assert_eq!((&new.shapes, &new.kicks, &new.color), (&old.shapes, &old.kicks, &old.color));
    user.click("Delete");
    assert!(settings(&user).pieces.get("T2").is_none());
    user.click("O");
    user.click("Delete");
    assert_eq!(settings(&user).pieces.get("O").unwrap().copies, 0);
}

#[test]
fn an_empty_grid_is_not_saved_and_a_quick_drag_has_no_gaps() {
    let before = "standard_pieces: false\npieces:\n  dot: {shape: [X]}\n";
    let mut user = in_tab("Pieces", before);
    user.paint(GRID, 8, &[(3, 3)]);
    user.wait_to_read("at least one cell");
    assert_eq!(yaml(&user), before);
    user.paint(GRID, 8, &[(0, 7), (7, 7)]);
    assert_eq!(yaml(&user), before.replace("[X]", "[XXXXXXXX]"));
    assert!(!user.screen_text().contains("at least one cell"));
}

#[test]
fn one_picture_of_a_piece_with_rotations_is_edited_in_its_box() {
    let before = "pieces:\n  I:\n    rotations:\n      - [.., XX]\n      - [.X, .X]\n";
    let mut user = in_tab("Pieces", before);
    user.click("Rotation 1");
    user.paint(GRID, 2, &[(0, 0)]);
    assert_eq!(yaml(&user), before.replace("[.X, .X]", "[XX, .X]"));
}

#[test]
fn a_piece_is_drawn_with_the_keyboard_alone() {
    let before = "standard_pieces: false\npieces:\n  dot: {shape: [X]}\n";
    let mut user = in_tab("Pieces", before);
    tab_to(&mut user, GRID);
    user.press("down down down right right space down shift+right");
    assert_eq!(yaml(&user), before.replace("[X]", "[XX, XX]"));
}

#[test]
fn single_cells_take_colours_and_a_colour_that_no_cell_has_goes() {
    let before = "standard_pieces: false\npieces:\n  pair: {shape: [XX]}\n";
    let mut user = in_tab("Pieces", before);
    user.click("Single cells");
    for (color, x) in [("red", 3), ("blue", 4), ("brown", 5)] {
        user.click(&format!("Colour {color}"));
        user.paint(GRID, 8, &[(x, 3)]);
    }
    assert_eq!(yaml(&user), before.replace("[XX]", "[RBO], colors: {R: red, B: blue, O: brown}"));
    user.screenshot("editors-coloured-cells");
    user.click("Whole piece");
    user.paint(GRID, 8, &[(3, 3), (5, 3)]);
    assert_eq!(yaml(&user), before.replace("[XX]", "[XXX]"));
}

#[test]
fn one_turns_kicks_are_edited_on_a_picture_and_the_others_stay() {
    for kicks in
        ["", "kicks: mine", "kicks: [[0, 0], [2, 0]]", "kicks: {\"1 -> 2\": [[0, 0], [1, 1]]}"]
    {
        let mut user = in_tab(
            "Pieces",
            &format!("kicks: {{mine: [[0, 0], [0, 1]]}}\npieces:\n  I: {{{kicks}}}\n"),
        );
        let mut wanted = settings(&user).pieces.get("I").unwrap().kicks.clone();
        user.click("Kicks");
        user.click("1>2");
        user.paint(TRIES, 7, &[(3, 0)]);
        user.paint(TRIES, 7, &[(3, 3)]);
        wanted[1][2].remove(0);
        wanted[1][2].push((0, -3));
        assert_eq!(settings(&user).pieces.get("I").unwrap().kicks, wanted, "{kicks}");
        user.screenshot("editors-kicks");
        user.click("Use for every turn");
        assert_eq!(settings(&user).pieces.get("I").unwrap().kicks[3][0], wanted[1][2]);
    }
}

fn falling(user: &User) -> String {
    user.variable("falling")["name"].as_str().unwrap().to_owned()
}

#[test]
fn the_piece_that_is_dealt_or_drawn_comes_next_even_from_the_title_screen() {
    let mut user = in_copy("kistris", "Pieces");
    for name in ["first", "second"] {
        user.click("New piece");
        user.answer(name);
    }
    user.paint(GRID, 8, &[(4, 3)]);
    user.wait(10);
    user.press("enter");
    assert_eq!(falling(&user), "second");
    user.click("New piece");
    user.answer("third");
    user.click("O");
    user.click("Deal it");
    let dealt = [(); 2].map(|()| {
        user.press("space");
        falling(&user)
    });
    assert_eq!(dealt, ["O", "third"]);
}

#[test]
fn the_verdict_follows_the_pieces_or_says_why_there_is_none() {
    let mut user = in_tab("Pieces", "pieces:\n  I: {shape: [XXX, X.X, XXX]}\n");
    user.wait_to_read("These pieces are harder");
    user.write("cart/main.rhai", "throw \"not today\";");
    user.wait_to_read("the cart does not start");
    assert!(!user.screen_text().contains("harder"));
}
