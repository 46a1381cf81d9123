//! Each visual editor changes what was asked in cart.yaml, and not a byte more.

use super::*;
use crate::messages::old_studio as say;

fn in_tab(tab: &str, yaml: &str) -> User {
    let mut user = User::editing(&[("main.rhai", "let bag = new_bag();"), ("cart.yaml", yaml)]);
    user.click(tab);
    user
}

fn yaml(user: &User) -> String {
    user.read("cart/cart.yaml")
}

#[test]
fn a_piece_gets_cells_colour_kicks_and_copies_with_comments_and_line_ends_kept() {
    let before = "# mine\r\npieces:\r\n  V:   # small\r\n    shape:\r\n      - X.   # top\r\n      - XX\r\ntitle: Hi";
    let mut user = in_tab("Pieces", before);
    user.click("V");
    user.paint(say::GRID_TIP, 8, &[(4, 3)]);
    user.click("swatch red");
    user.click("simple");
    user.click("In each bag +");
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
    let pieces = |user: &User| user.session().cart().unwrap().settings.pieces.clone();
    assert_eq!(pieces(&user).get("T2").unwrap().shapes, pieces(&user).get("T").unwrap().shapes);
    user.click("Delete");
    assert!(pieces(&user).get("T2").is_none());
    user.click("O");
    user.click("Delete");
    assert_eq!(pieces(&user).get("O").unwrap().copies, 0);
    user.click("New");
    user.answer("T");
    user.wait_to_read("there is already one called `T`");
}

#[test]
fn an_empty_grid_is_not_saved_and_a_quick_drag_has_no_gaps() {
    let before = "standard_pieces: false\npieces:\n  dot: {shape: [X]}\n";
    let mut user = in_tab("Pieces", before);
    user.paint(say::GRID_TIP, 8, &[(3, 3)]);
    user.wait_to_read("at least one cell");
    assert_eq!(yaml(&user), before);
    user.paint(say::GRID_TIP, 8, &[(0, 7), (7, 7)]);
    assert_eq!(yaml(&user), before.replace("[X]", "[XXXXXXXX]"));
}

#[test]
fn one_picture_of_a_piece_with_rotations_is_edited_in_its_box() {
    let before = "pieces:\n  I:\n    rotations:\n      - [.., XX]\n      - [.X, .X]\n";
    let mut user = in_tab("Pieces", before);
    user.click("turn 1");
    user.paint(say::GRID_TIP, 2, &[(0, 0)]);
    assert_eq!(yaml(&user), before.replace("[.X, .X]", "[XX, .X]"));
}

#[test]
fn a_sprite_is_made_painted_erased_and_resized() {
    let mut user = in_tab(
        "Sprites",
        "sprites:\n  dot:\n    colors: {w: white}\n    rows: |\n      w.\n      ..\n",
    );
    user.click("swatch red");
    user.paint(say::PAINT_TIP, 2, &[(0, 1), (1, 1)]);
    user.click("Eraser");
    user.paint(say::PAINT_TIP, 2, &[(0, 0)]);
    user.click("Width +");
    assert_eq!(
        yaml(&user),
        "sprites:\n  dot:\n    colors: {w: white, r: red}\n    rows: |\n      ...\n      rr.\n"
    );
    user.click("New");
    user.answer("ship");
    user.click("swatch cyan");
    user.paint(say::PAINT_TIP, 8, &[(0, 7), (3, 0), (7, 7)]);
    let sprites = &user.session().cart().unwrap().settings.sprites;
    assert_eq!(sprites["ship"].get(3, 0).unwrap().0, 0x3ccfe0);
    user.screenshot("sprites");
}

#[test]
fn notes_are_heard_as_they_are_added_held_and_taken_away() {
    let before =
        "music:\n  theme:\n    pulse:\n      notes: |\n        C4 - | E4 .\n        G4 .  | .  .\n";
    let mut user = in_tab("Sounds", before);
    let at = |user: &User, note: &str, step: i64| {
        let row = user.place(&format!("row {note}"));
        (row.x + step * 8 + 4, row.y + 4)
    };
    assert!(user.studio.samples().iter().all(|sample| *sample == 0));
    user.drag(&[at(&user, "A4", 5), at(&user, "A4", 6)]);
    assert!(user.studio.samples().iter().any(|sample| *sample > 1000));
    user.drag(&[at(&user, "C4", 0)]);
    user.drag(&[at(&user, "F#4", 9)]);
    assert_eq!(
        yaml(&user),
        before.replace("C4 -", ". .").replace("G4 .  | .  .", "G4 A4  | -  . . F#4")
    );
    user.click("Listen");
    user.wait(20);
    user.screenshot("sounds");
}

#[test]
fn a_bare_line_of_notes_grows_a_second_channel() {
    let mut user = in_tab("Sounds", "sounds:\n  beep: C5 G5\n");
    user.click("Steps -");
    assert_eq!(yaml(&user), "sounds:\n  beep: C5\n");
    user.click("noise");
    user.click("row D4");
    let settings = &user.session().cart().unwrap().settings;
    assert_eq!(
        settings.sounds["beep"].tracks.each_ref().map(Option::is_some),
        [true, false, false, true]
    );
}

#[test]
fn a_broken_cart_yaml_is_explained_and_left_alone() {
    let mut user = in_tab("Colours", "palette:\n  sky: bleu\n");
    user.wait_to_read("cart.yaml has a mistake");
    user.click("Show me");
    user.press("end backspace backspace");
    user.type_text("ue");
    user.press("ctrl+s");
    assert_eq!(yaml(&user), "palette:\n  sky: blue\n");
}
