//! What the Code tab knows about the code: names, mistakes, and values that can be dragged.

use super::*;
use crate::studio::theme::USUAL;
use egui::Event;

impl User {
    fn offered(&self) -> Vec<&str> {
        let offers = self.open().code.offers(self.buffer());
        offers.iter().flat_map(|offers| &offers.entries).map(|entry| &*entry.name).collect()
    }

    /// The leftmost and the rightmost pixel of a colour in `area`, at a density of 1.
    pub(super) fn extent_of(&mut self, color: egui::Color32, area: Rect) -> Option<(f32, f32)> {
        let picture = self.picture();
        let is_near = |pixel: crate::gfx::Color| {
            pixel.rgb().into_iter().zip(color.to_array()).all(|(a, b)| a.abs_diff(b) < 40)
        };
        let mut columns = (area.left() as i64..area.right() as i64).filter(|x| {
            (area.top() as i64..area.bottom() as i64)
                .any(|y| picture.get(*x, y).is_some_and(is_near))
        });
        let first = columns.next()?;
        Some((first as f32, columns.next_back().unwrap_or(first) as f32))
    }
}

#[test]
fn code_is_indented_and_completed_with_help() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.type_text("fn draw() {\nclear_sc");
    user.wait_to_read("clear_screen(c");
    user.press("tab");
    user.type_text("(\"red\");\n}");
    user.press("ctrl+s");
    assert_eq!(user.read("cart/main.rhai"), "fn draw() {\n    clear_screen(\"red\");\n}");
    assert!(user.shows_color(0xe8424f));
}

#[test]
fn what_is_in_scope_is_offered_and_nothing_else() {
    let script = "let hero = #{ speed: 1 };\nlet list = [];\nfn other() { let private_one = 1; }\nfn update() {\n    let price = 2;\n";
    let settings = "use: [high_scores]\n";
    let mut user = User::editing(&[("main.rhai", script), ("cart.yaml", settings)]);
    user.press("ctrl+end");
    let offers = [
        ("pri", "print"),
        ("pri", "price"),
        ("mi", "min"),
        ("list.le", "len"),
        ("list.pu", "push"),
        ("hero.", "speed"),
    ];
    for (typed, name) in offers {
        user.type_text(typed);
        assert!(user.offered().contains(&name), "{typed}: {:?}", user.offered());
        assert!(!user.offered().contains(&"private_one"));
        user.press("shift+home backspace");
    }
    user.press("ctrl+i");
    user.screenshot("code-offers");
    assert!(user.offered().contains(&"high_scores_submit"));
}

#[test]
fn an_offer_is_taken_by_keys_or_a_click_and_enter_alone_breaks_the_line() {
    let mut user = User::editing(&[("main.rhai", "let zebra = 1; let zenith = 2;\n")]);
    user.press("ctrl+end");
    user.type_text("ze\nze");
    let second = user.offered()[1].to_owned();
    user.press("down enter enter");
    user.type_text("ze");
    user.click("Write zenith");
    user.type_text("\n// ze");
    assert!(user.offered().is_empty());
    assert!(user.text("main.rhai").ends_with(&format!("\nze\n{second}\nzenith\n// ze")));
}

#[test]
fn keys_that_come_in_one_slow_frame_do_what_they_would_one_by_one() {
    let mut user = User::editing(&[("main.rhai", "")]);
    let modifiers = egui::Modifiers::NONE;
    let tab = Event::Key {
        key: egui::Key::Tab,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    user.events(vec![Event::Text("clear_sc".into()), tab, Event::Text("(".into())]);
    assert_eq!(user.text("main.rhai"), "clear_screen(");
}

#[test]
fn the_cursor_goes_to_a_definition_and_back_and_to_a_bracket() {
    let rules = "\n// Doubles it.\nfn twice(n) {\n    n * 2\n}\n";
    let mut user = User::editing(&[("main.rhai", "\nprint(twice(2));"), ("rules.rhai", rules)]);
    user.click_at(user.letters("print(twice(2));", "wi").center());
    user.wait_to_read("Doubles it.");
    user.press("ctrl+b");
    assert_eq!(user.cursor(), ("rules.rhai", 3));
    user.press("end ctrl+m");
    assert_eq!(user.cursor(), ("rules.rhai", 5));
    user.press("ctrl+shift+b");
    assert_eq!(user.cursor(), ("main.rhai", 2));
    user.press("home ctrl+b");
    user.wait_to_read("`print` is not defined in this cart's scripts");
}

#[test]
fn a_mistake_is_underlined_before_it_is_saved_and_moves_with_its_line() {
    let mut user = User::editing(&[("main.rhai", "let score = 0;\n")]);
    let row = "fn bonus() { socre += 1; }";
    user.press("ctrl+end");
    user.type_text(row);
    user.wait_to_read("main.rhai:2: there is no variable called `socre`");
    user.press("ctrl+home enter");
    assert!(user.screen_text().contains("main.rhai:3: there is no variable"));
    let word = user.letters(row, "socre");
    let under_row = user.place(row).with_min_y(word.bottom() - 3.0);
    let (left, right) = user.extent_of(USUAL.bad, under_row).unwrap();
    assert!(
        (left - word.left()).abs() < 4.0 && (right - word.right()).abs() < 4.0,
        "{left} {right} {word:?}"
    );
    user.screenshot("code-mistake");
}

#[test]
fn a_half_typed_call_keeps_its_help_when_typing_stops() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.type_text("fill_rect(1, ");
    user.wait_until("the check", |user| user.open().code.is_idle());
    assert!(
        user.screen_text().contains("fill_rect(x, y")
            && !user.screen_text().contains("main.rhai:1:")
    );
    user.press("home");
    user.wait_to_read("main.rhai:1:");
}

#[test]
fn a_definition_in_a_library_is_shown() {
    let mut user =
        User::editing(&[("main.rhai", "high_scores_open();"), ("cart.yaml", "use: [high_scores]")]);
    user.press("ctrl+b");
    user.wait_to_read("fn high_scores_open() {");
    user.click("Close");
    user.type_text("// ");
    assert_eq!(user.text("main.rhai"), "// high_scores_open();");
}

#[test]
fn a_slip_is_mended_with_a_click() {
    let mut user = User::editing(&[("main.rhai", "let score = 0;\nfn bonus() { socre += 1; }")]);
    user.wait_until("the offer", |user| user.has("Mend it"));
    user.click("Mend it");
    assert_eq!(user.read("cart/main.rhai"), "let score = 0;\nfn bonus() { score += 1; }");
}

#[test]
fn a_mistake_goes_when_it_is_no_longer_true() {
    let mut user = User::editing(&[("main.rhai", "fn update() { lives -= 1; }\n")]);
    let is_marked = |user: &User| !user.open().code.mistakes.current(user.project()).is_empty();
    user.wait_to_read("main.rhai:1: there is no variable called `lives`");
    user.press("ctrl+end");
    user.type_text("let lives = 3;");
    user.wait_until("the mark to go", |user| !is_marked(user));
    user.press("ctrl+s ctrl+6 ctrl+1");
    assert!(!user.screen_text().contains("no variable"));
}

const BOX: &str = "const LEFT = 10;\nfn draw() {\n    clear_screen(\"red\");\n    pixel(LEFT, 0, \"#123456\");\n}\n";

#[test]
fn a_dragged_number_moves_the_game_at_once_and_is_saved_and_undone_in_one_go() {
    let mut user = User::editing(&[("main.rhai", BOX)]);
    let dot = |user: &User| user.session().screen().pixels().iter().position(|it| it.0 == 0x123456);
    let number = user.letters("const LEFT = 10;", "10").center();
    user.click_at(number);
    user.wait(40);
    user.hold_through(&[number, number + vec2(20.0, 0.0), number + vec2(52.0, 3.0)]);
    user.wait(2);
    assert_eq!((dot(&user), &*user.read("cart/main.rhai")), (Some(20), BOX));
    user.let_go();
    assert_eq!(user.read("cart/main.rhai"), BOX.replace("= 10", "= 20"));
    user.press("alt+down");
    assert_eq!(dot(&user), Some(19));
    user.press("ctrl+z ctrl+z");
    assert_eq!(user.text("main.rhai"), BOX);
}

#[test]
fn a_drag_from_a_number_that_was_not_clicked_selects() {
    let mut user = User::editing(&[("main.rhai", BOX)]);
    let number = user.letters("const LEFT = 10;", "10");
    user.drag(&[number.left_center() + vec2(1.0, 0.0), number.center(), number.right_center()]);
    assert_eq!((user.buffer().selected(), &*user.text("main.rhai")), ("10", BOX));
}

#[test]
fn a_number_keeps_its_decimals_and_stays_valid_below_zero() {
    let mut user = User::editing(&[("main.rhai", "let a = 1.0-0.10")]);
    user.press("end alt+down");
    assert_eq!(user.text("main.rhai"), "let a = 1.0-0.09");
    user.press("alt+shift+down");
    assert_eq!(user.text("main.rhai"), "let a = 1.0- -0.01");
    assert!(user.session().problem().is_none());
}

#[test]
fn numbers_and_colours_in_cart_yaml_are_changed_as_in_a_script() {
    let yaml = "palette: {sky: red}  # sky: blue\nsounds:\n  beep: {volume: 25, saw: A4}\n";
    let main = "fn draw() { clear_screen(\"sky\"); }";
    let mut user = User::editing(&[("main.rhai", main), ("cart.yaml", yaml)]);
    user.click("cart.yaml");
    assert!(!user.has("Change the colour blue"));
    user.click("Change the colour red");
    user.click(&crate::messages::editors::rainbow().to_string());
    user.click("Done");
    let mixed = user.session().screen().get(5, 5).unwrap();
    user.click(&format!("Change the colour {mixed}"));
    user.click("sky");
    user.click("Done");
    let yaml = yaml.replace("red", &format!("\"{mixed}\""));
    assert_eq!(user.read("cart/cart.yaml"), yaml);
    assert!(user.has(&format!("Change the colour {mixed}")));

    let number = user.letters("beep: {volume: 25, saw: A4}", "25").center();
    user.click_at(number);
    user.drag(&[number, number + vec2(20.0, 0.0), number + vec2(52.0, 3.0)]);
    assert_eq!(user.read("cart/cart.yaml"), yaml.replace(": 25", ": 35"));
}

#[test]
fn a_picked_colour_shows_in_the_game_at_once() {
    let mut user = User::editing(&[("main.rhai", BOX)]);
    user.click("Change the colour red");
    user.click("white");
    user.screenshot("code-colour");
    assert!(user.shows_color(0xffffff) && !user.shows_color(0xe8424f));
    assert_eq!(user.unnamed_controls(), Vec::<String>::new());
    let rainbow = user.place(&crate::messages::editors::rainbow().to_string());
    user.hold_through(&[rainbow.center(), rainbow.center() + vec2(30.0, 0.0)]);
    user.wait(2);
    let mixed = user.session().screen().get(5, 5).unwrap();
    assert_eq!(user.text("main.rhai"), BOX.replace("red", &mixed.to_string()));
    user.let_go();
    user.click("black");
    user.click("Done");
    assert_eq!(user.read("cart/main.rhai"), BOX.replace("red", "black"));
    user.press("ctrl+z");
    assert_eq!(user.text("main.rhai"), BOX);
}

#[test]
fn tab_keeps_a_whole_word_and_a_long_list_of_offers_says_that_it_goes_on() {
    let code = "let screen_frames = 0;\nlet screen = 0;\nlet field = new_field(9, 9);\n";
    let mut user = User::editing(&[("main.rhai", code), ("cart.yaml", "use: [demo]")]);
    user.press("ctrl+end");
    user.type_text("screen");
    user.press("tab");
    user.type_text(" = field.");
    user.screenshot("code-offers-more");
    let offer = |name: &str| crate::messages::code::take_offer(name).to_string();
    assert!(user.has(&offer("rows")) && !user.has(&offer("update_demo")));
    assert!(!user.has(&offer("collides")));
    user.click("Show more names");
    user.click(&offer("collides"));
    assert_eq!(user.text("main.rhai"), format!("{code}screen = field.collides"));
}

#[test]
fn escape_leaves_an_error_in_sight() {
    let mut user = User::editing(&[("main.rhai", "fn update() { socre += 1; }")]);
    user.wait_to_read("main.rhai:1: ");
    user.press("escape");
    let text = user.screen_text();
    assert!(text.contains("main.rhai:1: ") && text.contains("Tab now goes on"), "{text}");
}
