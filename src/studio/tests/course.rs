//! The course in the studio: a pupil's own game, their language, and the ways on from a step.

use super::*;
use crate::cart::archive;
use crate::classroom::lessons;
use crate::messages::Language;

fn open_lesson(user: &mut User, number: usize) {
    user.run(Destination::Play(Which::BuiltIn(lessons::all().remove(number - 1).files)));
}

fn in_lesson(number: usize) -> User {
    let mut user = User::pupil();
    user.resize(1366, 1100, 1.0);
    open_lesson(&mut user, number);
    user
}

impl User {
    /// A check's result moves the buttons under it, so this waits for the checks before it clicks.
    #[track_caller]
    fn click_at_rest(&mut self, name: &str) {
        self.wait(2);
        let is_checking = |open: &Open| open.checks.is_running();
        self.wait_until("the checks", |user| !user.model().open.as_ref().is_some_and(is_checking));
        self.wait(2);
        self.click(name);
    }

    /// Without saving.
    #[track_caller]
    fn retype(&mut self, old: &str, new: &str) {
        let text = self.text("main.rhai");
        assert!(text.contains(old), "no {old} in {text}");
        self.run(Command::SetText { file: "main.rhai".into(), text: text.replacen(old, new, 1) });
    }

    fn has_a_version_with(&self, words: &str) -> bool {
        let (project, workspace) = (self.project(), &self.model().workspace);
        let read = |name: String| workspace.fetch(project.address().unwrap(), &name).unwrap();
        let mut texts = project.versions().iter().map(|version| read(version.name()));
        texts.any(|bytes| crate::cart::text::decode(&bytes).contains(words))
    }
}

#[test]
fn a_new_lesson_has_the_unsaved_game_of_the_last_one_begun_and_speaks_the_users_language() {
    let mut user = in_lesson(1);
    user.retype("\"black\");", "\"blue\"); text(\"Drop it!\", 9, 9, \"white\");");
    user.press("f2");
    Language::find("de").unwrap().choose();
    user.resize(1366, 650, 1.0);
    open_lesson(&mut user, 3);
    user.wait_to_read("Deine eigene Arbeit kommt mit: draw_background.");
    let main = user.text("main.rhai");
    assert!(main.contains("Drop it!") && main.contains("// Schritt 2: "), "{main}");
    assert!(!main.contains("Schritt 6: Schreib"), "{main}");
    user.run(Command::ShowPage(3));
    user.wait_to_read("Der Block fällt von selbst");
    user.click_at_rest("Ein Tipp");
    user.wait_to_read("Ein Denkanstoß");
    user.screenshot("lesson-in-german");
}

#[test]
fn a_game_that_is_made_after_the_next_lesson_was_opened_is_offered_and_brought_along() {
    let mut user = in_lesson(2);
    user.retype("let piece_y = 0;", "let piece_y = 5;");
    open_lesson(&mut user, 1);
    user.retype("\"black\");", "\"blue\");");
    user.retype("    draw_background();", "    draw_background(); pixel(1, 2, \"red\");");
    open_lesson(&mut user, 2);
    user.wait_to_read("Your game in lesson 1 has things that are not here yet.");
    user.click_at_rest("Bring my game from lesson 1");
    user.wait_to_read("This stays in your earlier lesson: ");
    user.screenshot("bring-my-game");
    assert!(!user.text("main.rhai").contains("blue"));
    user.click_at_rest("Bring it");
    assert!(["blue", "piece_y = 5"].iter().all(|own| user.text("main.rhai").contains(own)));
    user.click_at_rest("What stayed behind");
    user.wait_to_read("pixel(1, 2, \"red\");");

    user.click_at_rest("Take the plain starter");
    user.click_at_rest("Start afresh");
    assert!(!user.text("main.rhai").contains("blue") && !user.has("What stayed behind"));
    assert!(user.has_a_version_with("blue") && user.has_a_version_with("piece_y = 5"));
    user.press("f2");
    open_lesson(&mut user, 2);
    assert!(!user.screen_text().contains("not here yet"));
}

#[test]
fn next_step_puts_the_cursor_where_code_can_be_typed() {
    let mut user = in_lesson(8);
    user.click_at_rest("Step 1");
    user.click_at_rest("Next step");
    user.type_text("bag = 1;");
    assert!(user.text("main.rhai").contains("of each name in the bag.\n    bag = 1;\n}"));
}

#[test]
fn hints_come_one_at_a_time_and_show_me_is_recorded_for_the_teacher() {
    let mut user = in_lesson(7);
    user.wait_to_read("Expected true from row_is_full");
    user.click_at_rest("Step 5");
    user.click_at_rest("Help with step 2");
    assert!(!user.screen_text().contains("A nudge"));
    user.click_at_rest("A hint");
    user.wait_to_read("A nudge");
    assert!(!user.screen_text().contains("An example") && !user.has("Show me"));
    user.click_at_rest("Another hint");
    user.retype("row y is empty.\n", "row y is empty.\n    if mine {\n");
    user.click_at_rest("Show me");
    user.resize(1366, 650, 1.0);
    user.screenshot("show-me");
    assert!(user.has("-     if mine {") && user.has("+     for x in 0..WIDTH {"));
    user.click_at_rest("Put them in");
    user.wait_until("the check", |user| user.open().checks.passed() == 1);
    assert!(user.has_a_version_with("if mine {"));

    user.click_at_rest("Hand in");
    user.click_at_rest("Make the file");
    let zip = std::fs::read(user.path("shared/Ana López - lesson-07-clear-rows.zip")).unwrap();
    let files = archive::unzip("", &zip, 1 << 20, |_| true).unwrap();
    let shown = files.iter().filter_map(|(path, _)| path.last()?.strip_prefix(lessons::SHOWN));
    assert_eq!(shown.collect::<Vec<_>>(), ["2"]);
    user.press("ctrl+z");
    assert!(user.text("main.rhai").contains("if mine {"));
}

#[test]
fn starting_a_step_again_keeps_the_other_steps_and_loses_nothing() {
    let mut user = in_lesson(4);
    // Looking ahead does not begin a step.
    ["Step 6", "Step 7"].into_iter().for_each(|step| user.click_at_rest(step));
    user.retype("return \"\";", "return \"seven\";");
    user.click_at_rest("Step 6");
    user.click_at_rest("Start this step again");
    user.wait_to_read("You have changed nothing since you began this step.");
    user.retype("fn set_cell(x, y, color) {", "fn set_cell(x, y, color) { { six");
    user.click_at_rest("Step 4");
    user.retype("let cells = [];", "let cells = []; // four");
    user.retype("place in field.\n    \n", "place in field.\n    // in the same function\n");

    let mut user = user.killed_and_relaunched();
    user.resize(1366, 1100, 1.0);
    open_lesson(&mut user, 4);
    user.click_at_rest("Step 6");
    let expected = user.text("main.rhai").replace(" { six", "");
    user.click_at_rest("Start this step again");
    user.click_at_rest("Take it back");
    assert_eq!(user.text("main.rhai"), expected);
    assert!(user.has_a_version_with("{ six"));
    user.click_at_rest("Step 7");
    user.click_at_rest("Start this step again");
    user.click_at_rest("Take it back");
    assert_eq!(user.text("main.rhai"), expected.replace("seven", ""));

    for button in
        ["Intro", "Take the plain starter", "Start afresh", "Step 4", "Start this step again"]
    {
        user.click_at_rest(button);
    }
    assert!(user.model().dialog.is_none());
}

#[test]
fn show_me_says_when_it_would_take_out_a_later_steps_lines() {
    let mut user = in_lesson(6);
    user.click_at_rest("Step 2");
    user.retype("for the floor.\n", "for the floor.\n    if y >= HEIGHT { return true; }\n");
    ["Step 1", "A hint", "Another hint", "Show me"]
        .into_iter()
        .for_each(|it| user.click_at_rest(it));
    user.wait_to_read("What you wrote in the same function for step 2 may be right");
}

#[test]
fn a_lesson_that_was_only_looked_at_is_passed_over_and_newer_work_is_pointed_out() {
    let mut user = in_lesson(2);
    open_lesson(&mut user, 1);
    user.retype("\"black\");", "\"blue\");");
    open_lesson(&mut user, 3);
    user.retype("\"blue\"", "\"pink\"");
    user.click_at_rest("Bring my game from lesson 1");
    user.wait_to_read(
        "may be newer than the one in lesson 1 and would be replaced: draw_background",
    );
}

#[test]
fn a_lesson_opens_with_few_controls_and_the_rest_are_a_click_or_a_key_away() {
    let mut user = in_lesson(3);
    let others = ["Sprites", "Inspect", "Share", "Pause", "File"];
    let shown = |user: &User| others.iter().filter(|name| user.has(name)).count();
    assert!(shown(&user) == 0 && ["Save", "Hand in", "Restart"].iter().all(|it| user.has(it)));
    user.click_at_rest("Step 7");
    assert_eq!(shown(&user), others.len());
    user.click_at_rest("Step 6");
    assert_eq!(shown(&user), 0);
    user.press("f6");
    assert_eq!(shown(&user), others.len());
    user.press("f6");
    user.click_at_rest("All tools");
    assert_eq!(shown(&user), others.len());
}

#[test]
fn the_long_lessons_have_breaks_between_their_sittings() {
    for (number, steps, breaks) in [(4, 12, 2), (5, 10, 0), (6, 11, 1), (9, 10, 1)] {
        let user = in_lesson(number);
        let pages = &user.open().lesson.as_ref().unwrap().pages;
        assert_eq!(pages.iter().filter_map(|page| page.step).max(), Some(steps));
        assert_eq!(pages.len(), steps + breaks + 2);
    }
}

#[test]
fn a_project_is_begun_from_the_shelf_once_and_has_all_the_tools() {
    let mut user = User::pupil();
    user.resize(1366, 1400, 1.0);
    let title = lessons::title_of(&bundled::project("bug-hunt").unwrap());
    for _ in 0..2 {
        user.double_click(&title);
        user.wait_to_read("0 of 5");
        assert!(user.has("Inspect") && user.has("Pause"));
        user.press("f2");
    }
    assert_eq!(user.model().workspace.carts().len(), 1);
}

#[test]
fn new_lesson_gives_a_teacher_one_that_works() {
    let mut user = User::pupil();
    user.resize(1366, 1100, 1.0);
    user.click_at_rest("New lesson");
    user.answer("Bounce");
    assert_eq!(user.open().lesson.as_ref().unwrap().title, "Bounce");
    assert!(["hints.md", "show-me.md", "for-the-teacher.md"].iter().all(|tab| user.has(tab)));
    for step in ["Step 1", "Step 2"] {
        for button in [step, "A hint", "Another hint", "Show me", "Put them in"] {
            user.click_at_rest(button);
        }
    }
    user.wait_until("the checks", |user| user.open().checks.all_pass());
}
