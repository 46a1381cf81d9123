//! Typing, selecting and undoing in the Code tab, and its files.

use super::*;
use crate::studio::text::Buffer;
use egui::{Event, ImeEvent, TouchDeviceId, TouchId, TouchPhase};

impl User {
    pub(super) fn buffer(&self) -> &Buffer {
        &self.project().current().unwrap().buffer
    }

    /// The file that is showing, and the cursor's line.
    pub(super) fn cursor(&self) -> (&str, usize) {
        let buffer = self.buffer();
        (&self.project().current().unwrap().name, buffer.line_number(buffer.cursor()))
    }

    /// Where `part` of a row of code is on the screen.
    #[track_caller]
    pub(super) fn letters(&self, row: &str, part: &str) -> Rect {
        let place = self.place(row);
        let cell = place.width() / row.len() as f32;
        let left = place.left() + row.find(part).unwrap() as f32 * cell;
        Rect::from_x_y_ranges(left..=left + part.len() as f32 * cell, place.y_range())
    }

    /// One frame.
    pub(super) fn events(&mut self, events: Vec<Event>) {
        self.send(events, Vec::new(), Vec::new());
    }

    fn saved_main(&mut self) -> String {
        self.press("ctrl+s");
        self.read("cart/main.rhai")
    }

    fn finger(&mut self, path: &[Pos2]) {
        let touch = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        let button = |pressed, pos| {
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            Event::PointerButton { pos, button, pressed, modifiers }
        };
        let (first, last) = (path[0], path[path.len() - 1]);
        self.events(vec![
            touch(TouchPhase::Start, first),
            Event::PointerMoved(first),
            button(true, first),
        ]);
        for point in path {
            self.events(vec![touch(TouchPhase::Move, *point), Event::PointerMoved(*point)]);
        }
        self.events(vec![touch(TouchPhase::End, last), button(false, last), Event::PointerGone]);
        self.wait(2);
    }
}

fn numbered(lines: usize) -> String {
    (1..=lines).map(|line| format!("// line {line}\n")).collect()
}

#[test]
fn typing_on_a_blank_line_indents_it() {
    let mut user = User::editing(&[("main.rhai", "fn draw() {\n    // here\n\n}")]);
    user.press("down down");
    user.type_text("1;");
    assert_eq!(user.saved_main(), "fn draw() {\n    // here\n    1;\n}");
}

#[test]
fn altgr_types_and_is_no_shortcut() {
    let mut user = User::editing(&[("main.rhai", "// ")]);
    user.press("end ctrl+alt+a");
    user.type_text("ąЖëλ");
    user.press("left backspace");
    assert_eq!(user.saved_main(), "// ąЖλ");
}

#[test]
fn an_input_methods_text_goes_in_only_when_it_is_finished() {
    let mut user = User::editing(&[("main.rhai", "// ")]);
    user.press("end");
    user.events(vec![Event::Ime(ImeEvent::Preedit {
        text: "ni".into(),
        active_range_chars: None,
    })]);
    user.press("backspace");
    assert_eq!(user.text("main.rhai"), "// ");
    user.events(vec![Event::Ime(ImeEvent::Commit("日本".into()))]);
    user.events(vec![Event::Ime(ImeEvent::DeleteSurrounding { before_chars: 1, after_chars: 0 })]);
    assert_eq!(user.saved_main(), "// 日");
}

#[test]
fn text_is_selected_cut_pasted_undone_and_redone() {
    let mut user = User::editing(&[("main.rhai", "// one two\n// three")]);
    let word = user.letters("// one two", "one ");
    user.drag(&[word.left_center(), word.center(), word.right_center()]);
    user.events(vec![Event::Cut]);
    user.press("down home ctrl+right ctrl+shift+left");
    user.paste(&user.copied.clone());
    assert_eq!(user.saved_main(), "// two\n// one ");
    user.press("ctrl+z ctrl+z");
    assert_eq!(user.saved_main(), "// one two\n// three");
    user.press("ctrl+y");
    assert_eq!(user.saved_main(), "// two\n// three");
}

#[test]
fn a_double_click_selects_a_word_and_the_menu_works_on_it() {
    let mut user = User::editing(&[("main.rhai", "let first_of_all = 1;\nlet b = 2;")]);
    user.double_click("let first_of_all = 1;");
    assert_eq!(user.buffer().selected(), "first_of_all");
    user.click("More");
    user.screenshot("code-menu");
    user.click("Comment out, or back in");
    assert_eq!(user.text("main.rhai"), "// let first_of_all = 1;\nlet b = 2;");
    user.press("ctrl+slash");
    assert_eq!(user.text("main.rhai"), "let first_of_all = 1;\nlet b = 2;");
}

#[test]
fn undo_survives_another_file_and_a_change_from_outside() {
    let mut user = User::editing(&[("main.rhai", "// a\n"), ("rules.rhai", "")]);
    user.type_text("// mine\n");
    user.press("ctrl+s");
    user.click("rules.rhai");
    user.type_text("// rule");
    user.write("cart/main.rhai", "// mine\n// a\n// theirs\n");
    user.wait_until("their change", |user| user.text("main.rhai").contains("theirs"));
    user.click("main.rhai");
    user.press("ctrl+z");
    assert_eq!(user.text("main.rhai"), "// mine\n// a\n");
    user.press("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(user.text("main.rhai"), "// a\n");
    assert_eq!(user.text("rules.rhai"), "// rule");
}

#[test]
fn tab_indents_until_escape_lets_it_leave() {
    let mut user = User::editing(&[("main.rhai", "")]);
    let focused = |user: &User| user.studio.context().memory(|memory| memory.focused());
    user.press("tab");
    let code = focused(&user);
    user.press("escape shift+tab");
    assert_eq!(user.text("main.rhai"), "    ");
    assert!(focused(&user).is_some() && focused(&user) != code);
    user.press("tab tab");
    assert_eq!((focused(&user), &*user.text("main.rhai")), (code, "        "));
}

#[test]
fn a_finger_scrolls_the_text_and_a_tap_places_the_cursor() {
    let mut user = User::editing(&[("main.rhai", &numbered(200))]);
    let start = user.place("// line 20").center();
    user.finger(&Vec::from_iter((0..12).map(|step| start - vec2(0.0, 20.0 * step as f32))));
    assert!(!user.has("// line 5"));
    assert_eq!(user.buffer().selection(), 0..0);
    user.finger(&[user.place("// line 30").center()]);
    assert_eq!(user.cursor().1, 30);
}

#[test]
fn a_key_shows_in_the_frame_that_it_came_in_wherever_the_text_was_scrolled() {
    let mut user = User::editing(&[("main.rhai", &numbered(2000))]);
    user.press("ctrl+end up end");
    user.scroll(user.place("// line 2000").center(), vec2(0.0, 5000.0));
    user.wait(30);
    assert!(!user.has("// line 2000"));
    user.events(vec![Event::Text("!".into())]);
    assert!(user.has("// line 2000!"));
}

#[test]
fn a_lesson_on_a_school_laptop_shows_60_columns_by_28_lines() {
    let line = |number: usize| format!("// {number:x>57}");
    let text: String = (1..=200).map(|number| line(number) + "\n").collect();
    let user = User::editing(&[("main.rhai", &text), ("lesson.md", "# A lesson\n\nRead this.")]);
    let (pane, last) = (user.place("Text of main.rhai"), user.place(&line(28)));
    assert!(pane.contains_rect(last), "{pane:?} {last:?}");
    assert!(pane.contains(pos2(last.right(), user.place(&line(1)).top() + 1.0)));
}

#[test]
fn a_file_is_made_renamed_deleted_and_brought_back() {
    let mut user = User::editing(&[("main.rhai", "")]);
    let choose = |user: &mut User, item: &str| {
        user.click("File");
        user.click(item);
    };
    choose(&mut user, "New file");
    user.answer("../up");
    user.wait_to_read("cannot be the name of a file");
    user.press("ctrl+a");
    user.answer("extra");
    user.type_text("let lives = 3;");
    user.press("ctrl+s");
    assert_eq!(user.variable("lives"), 3);

    choose(&mut user, "Rename extra.rhai");
    user.answer("lives");
    choose(&mut user, "Delete lives.rhai");
    assert!(!user.path("cart/extra.rhai").exists() && !user.path("cart/lives.rhai").exists());
    choose(&mut user, "Bring back lives.rhai");
    assert_eq!(user.read("cart/lives.rhai"), "let lives = 3;");
}

#[test]
fn a_main_file_is_not_offered_back_once_there_is_one_in_other_capitals() {
    assert!(!User::editing(&[("Main.rhai", "let a = 1;")]).has("Bring back main.rhai"));

    let mut user = User::editing(&[("main.rhai", "let a = 1;"), ("extra.rhai", "")]);
    user.run(Command::DeleteFile("main.rhai".into()));
    assert!(user.has("Bring back main.rhai"));
    user.write("cart/Main.rhai", "let a = 2;");
    user.wait_until("the offer to go", |user| !user.has("Bring back main.rhai"));
}

#[test]
fn a_deleted_main_file_is_offered_back() {
    let mut user = User::editing(&[("main.rhai", "let a = 1;"), ("extra.rhai", "")]);
    user.run(Command::DeleteFile("main.rhai".into()));
    user.click("Bring back main.rhai");
    assert!(user.has("main.rhai is back.") && !user.has("Bring back main.rhai"));
    assert_eq!(user.session().problem(), None);
}
