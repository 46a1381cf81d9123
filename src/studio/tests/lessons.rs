//! A pupil's way through a lesson.

use super::*;
use crate::cart::archive;
use crate::classroom::hand_in::{LABEL, Label};
use crate::gfx::{Canvas, Color, image};
use std::fs;

const TEXT: &str = "# Walls\n\nAbout walls.\n\n![First](goal.png)\n![Second](plan.png)\n\n## Steps\n\n\
    1. Make `a` two.\n\n```rhai\n2. no step\n# no heading\n```\n\n2. Make `b` three.\n\n## Hints\n\n1. Count.\n";
const STARTER: &str =
    "// Lesson 2: walls\nlet a = 0; // Step 1: here.\n\n// Steps 2 and 3: here.\nlet b = 0;\n";
const TESTS: &str = "// Step 1\nfn test_a_is_two() { assert(a == 2, \"Not two yet.\"); }\n\n\
    // Step 2\nfn test_b_is_three() { assert(b == 3, \"Not three yet.\"); }\n";

pub fn in_a_teachers_lesson() -> User {
    User::editing(&[("main.rhai", STARTER), ("lesson.md", TEXT), ("tests.rhai", TESTS)])
}

#[test]
fn a_bundled_lesson_shows_its_progress_on_the_shelf() {
    let mut user = User::at_the_shelf();
    user.click("1. Draw");
    user.click("Start");
    user.answer("Ana");
    user.wait_to_read("0 of ");
    user.press("ctrl+a");
    user.paste(include_str!("../../../carts/lessons/01-draw/solutions/ours.rhai"));
    user.press("ctrl+s");
    user.wait_until("the checks", |user| user.open().checks.all_pass());
    user.press("f2");
    user.wait_to_read("1. Draw Done");
    user.press("enter");
    assert_eq!(user.model().workspace.carts().len(), 1);
    assert!(user.open().is_editing);
}

#[test]
fn the_titles_of_checks_follow_a_change_of_language() {
    let mut user = User::editing(&[
        ("main.rhai", STARTER),
        ("lesson.md", TEXT),
        ("tests.rhai", TESTS),
        ("phrases.de.md", "> A is two\n\nA ist zwei\n"),
    ]);
    user.wait_to_read("A is two");
    user.run(Command::Speak(crate::messages::Language::find("de").unwrap()));
    user.wait_to_read("A ist zwei");
}

#[test]
fn a_lessons_other_languages_have_no_tab_until_they_are_opened() {
    let mut user =
        User::editing(&[("main.rhai", STARTER), ("lesson.md", TEXT), ("lesson.de.md", "# Wände")]);
    user.click("All tools");
    assert!(user.has("lesson.md") && !user.has("lesson.de.md"));
    user.click("File");
    user.click("Open lesson.de.md");
    assert!(user.has("lesson.de.md") && user.has("# Wände"));
}

#[test]
fn each_step_has_its_check_and_its_line_and_the_lesson_opens_where_it_was_left() {
    let mut user = in_a_teachers_lesson();
    assert_eq!(user.open().lesson.as_ref().unwrap().pages.len(), 4);
    user.click("To step 1");
    user.wait_to_read("# no heading Go to main.rhai, line 2 Failed A is two Not two yet.");
    user.click("Next step");
    user.wait_to_read("Go to main.rhai, line 5 Failed B is three");
    user.click("Go to main.rhai, line 5");
    user.type_text("b += 1; ");
    assert!(user.text("main.rhai").contains("3: here.\nb += 1; let b"));
    user.run(Command::SetText {
        file: "main.rhai".into(),
        text: STARTER.replace("b = 0", "b = 3"),
    });
    user.press("ctrl+s");
    user.wait_to_read("Passed B is three");
    user.click("The game");
    user.wait_to_read("Make b three.");

    let mut user = user.killed_and_relaunched();
    user.wait_until("the shelf", |user| user.model().shelf.cards[0].progress == Some((1, 2)));
    user.press("enter");
    user.type_text("b += 2; ");
    user.wait_to_read("Make b three.");
    assert!(user.text("main.rhai").contains("3: here.\nb += 2; let b"));
}

#[test]
fn a_long_lesson_opens_where_the_work_is() {
    let starter = format!("{}// from 0 to 1\n// Step 1: here.\n", "\n".repeat(80));
    let mut user = User::editing(&[("main.rhai", &starter), ("lesson.md", TEXT)]);
    user.type_text("!");
    assert_eq!(user.text("main.rhai"), format!("{starter}!"));
}

#[test]
fn every_picture_of_a_lesson_is_shown_and_strays_are_no_part_of_it() {
    let mut user = in_a_teachers_lesson();
    user.wait_to_read("The picture plan.png cannot be shown. Second");
    for (name, color) in [("goal", 0x123456), ("plan", 0x654321), ("stray", 0x111111)] {
        let mut picture = Canvas::new(40, 30);
        picture.clear(Color(color));
        fs::write(user.path(&format!("cart/{name}.png")), image::png_bytes(&picture)).unwrap();
    }
    user.wait_until("the pictures", |user| user.has("First") && user.has("Second"));
    let picture = user.picture();
    assert!([0x123456, 0x654321].iter().all(|color| picture.pixels().contains(&Color(*color))));
    assert!(!user.project().saved().files.contains_key("stray.png"));
}

#[test]
fn hand_in_asks_for_the_name_once_and_holds_the_work_that_was_not_saved() {
    let mut user = in_a_teachers_lesson();
    user.click("Hand in");
    user.answer(" ");
    user.wait_to_read("your teacher needs a name");
    user.answer("Ana López");
    user.wait_to_read("The work of Ana López");
    user.wait_to_read("The cart Walls");
    assert!(!user.path("shared").exists());
    user.click("Make the file");
    user.wait_to_read("This is the work of Ana López");
    fs::remove_file(user.path("shared/Ana López - cart.zip")).unwrap();

    let mut user = user.killed_and_relaunched();
    user.open_cart();
    user.click("Yes, that is me");
    user.type_text("// mine\n");
    user.click("Hand in");
    user.press("enter");
    let zip = fs::read(user.path("shared/Ana López - cart.zip")).unwrap();
    let files = archive::unzip("", &zip, 1 << 20, |_| true).unwrap();
    let file = |name: &str| files.iter().find(|it| it.0.last().unwrap() == name).unwrap().1.clone();
    assert_eq!(Label::read(&file(LABEL).unwrap()).unwrap().people[0].name, "Ana López");
    assert_eq!(file("main.rhai"), Ok(format!("// mine\n{STARTER}").into()));
    assert!(user.read("cart/main.rhai").starts_with("// mine"));
}

#[test]
fn hand_in_asks_about_a_mistake_first_and_leaves_no_stale_notice() {
    let mut user = in_a_teachers_lesson();
    user.type_text("let = 1;\n");
    user.click("Hand in");
    user.answer("Ana");
    user.wait_to_read("The cart has a mistake in it. main.rhai:1");
    assert!(!user.path("shared").exists());
    user.click("Hand in anyway");
    assert!(user.path("shared/Ana - cart.zip").exists());
    user.run(Command::SetText { file: "main.rhai".into(), text: STARTER.into() });
    user.click("Hand in");
    user.click("Make the file");
    let text = user.screen_text();
    assert_eq!(text.matches("This is the work of Ana").count(), 1, "{text}");
    user.press("f2");
    assert!(user.model().notices.all().is_empty());
}

#[test]
fn hand_in_asks_about_a_game_that_has_stopped_or_would_stop() {
    for (line, is_saved) in [("nowhere();", false), ("nowhere();", true), ("[][frame()];", true)] {
        let mut user = in_a_teachers_lesson();
        let text = format!("fn draw() {{ {line} }}");
        user.run(Command::SetText { file: "main.rhai".into(), text });
        if is_saved {
            user.press("ctrl+s");
        }
        user.click("Hand in");
        user.answer("Ana");
        user.wait_to_read("The cart has a mistake in it. main.rhai:1");
        assert!(!user.path("shared").exists(), "{line}");
    }
}
