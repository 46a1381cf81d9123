use super::*;
use crate::blocks::tests::seeded;
use crate::old_studio::buffer::Buffer;
use proptest::prelude::*;

fn saved(user: &mut User) -> String {
    user.press("ctrl+s");
    user.read("cart/main.rhai")
}

#[test]
fn code_is_indented_and_completed_with_help() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.type_text("fn draw() {\nclear_sc");
    user.wait_to_read("clear_screen(c");
    user.screenshot("completion");
    user.press("tab");
    user.type_text("(\"red\");\n}");
    assert_eq!(saved(&mut user), "fn draw() {\n    clear_screen(\"red\");\n}");
    assert!(user.shows_color(0xe8424f));
}

#[test]
fn typing_on_a_blank_line_indents_it() {
    let mut user = User::editing(&[("main.rhai", "fn draw() {\n    // here\n\n}")]);
    user.press("down down");
    user.type_text("1;");
    assert_eq!(saved(&mut user), "fn draw() {\n    // here\n    1;\n}");
}

#[test]
fn altgr_types_and_is_no_shortcut() {
    let mut user = User::editing(&[("main.rhai", "// ")]);
    user.press("end");
    let [ctrl, alt, a] = ["ctrl", "alt", "a"].map(|name| Key::named(name).unwrap());
    user.send(&[Event::Down(ctrl), Event::Down(alt), Event::Down(a), Event::Text("ą".into())], &[]);
    user.send(&[a, alt, ctrl].map(Event::Up), &[]);
    user.type_text("Жëλ");
    user.press("left backspace");
    assert_eq!(saved(&mut user), "// ąЖλ");
}

#[test]
fn text_is_selected_cut_pasted_undone_and_redone() {
    let mut user = User::editing(&[("main.rhai", "// one two\n// three")]);
    let line = user.place("// one two");
    user.drag(&[(line.x + 3 * 6, line.y + 4), (line.x + 7 * 6, line.y + 4)]);
    user.press("ctrl+x down home ctrl+right ctrl+shift+left ctrl+v");
    assert_eq!(saved(&mut user), "// two\n// one ");
    user.press("ctrl+z ctrl+z");
    assert_eq!(saved(&mut user), "// one two\n// three");
    user.press("ctrl+y");
    assert_eq!(saved(&mut user), "// two\n// three");
}

#[test]
fn a_mistake_is_marked_before_it_is_saved() {
    let mut user = User::editing(&[("main.rhai", "let score = 0;\n")]);
    user.press("ctrl+end");
    user.type_text("fn bonus() { socre += 1; } ");
    user.wait_to_read("main.rhai:2: there is no variable called `socre`");
}

#[test]
fn a_new_file_joins_the_program() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.click("+");
    user.answer("../up");
    user.wait_to_read("cannot be the name of a file");
    user.click("+");
    user.answer("extra");
    user.type_text("let lives = 3;");
    user.press("ctrl+s");
    assert_eq!(user.variable("lives"), 3);
}

#[test]
fn the_letters_grow_for_a_projector() {
    let mut user = User::editing(&[("main.rhai", "// big\n")]);
    user.send(&[], &[Signal::Resized(1920, 1080)]);
    let height_shown = |user: &User| user.place("// big").h * 1080 / user.studio.picture().height();
    assert_eq!(height_shown(&user), 22);
    user.press("ctrl+equals ctrl+equals");
    assert_eq!(height_shown(&user), 66);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_edit_can_be_undone_and_redone(edits in prop::collection::vec((0..40_usize, 0..40_usize, "[aé \n]{0,3}", 0..3), 0..30)) {
        let first = "één\ntwee";
        let mut buffer = Buffer::new(first.into());
        for (from, to, text, how) in &edits {
            match how {
                0 => buffer.select(*from..*to),
                1 => buffer.set_text(text),
                _ => {}
            }
            buffer.insert(text);
        }
        let last = buffer.text().to_owned();
        (0..2 * edits.len()).for_each(|_| buffer.undo());
        prop_assert_eq!(buffer.text(), first);
        (0..2 * edits.len()).for_each(|_| buffer.redo());
        prop_assert_eq!(buffer.text(), last);
    }
}
