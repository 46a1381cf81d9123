//! Grading a class with no terminal.

use super::*;
use crate::classroom::hand_in;
use crate::messages::{Language, grading};

const RIGHT: &str = include_str!("../../../tests/samples/solutions-1/02.rhai");
const WORKSHEET: &str =
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 11,Ana López,Submitted,,20.00,-,
Participant 12,Ben Ng,Submitted - 2 days late,,20.00,-,
Participant 13,Cy Wu,No submission,,20.00,-,
Participant 14,Dee Roy,Submitted,,20.00,-,";

impl User {
    fn grading() -> Self {
        let mut user = Self::at_the_shelf();
        user.click("Grade a class");
        user
    }

    /// As a browser hands over files.
    fn give(&mut self, files: &[(&str, &str)]) {
        let files = files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec()));
        self.signal(Signal::Files(files.collect()));
    }

    fn drop_paths(&mut self, names: &[&str]) {
        let dropped =
            names.iter().map(|name| Signal::Dropped(self.path(name).to_string_lossy().into()));
        self.send(Vec::new(), Vec::new(), dropped.collect());
        self.wait(2);
    }

    fn give_a_moodle_class(&mut self) {
        self.give(&[
            ("class/Ana López_11_assignsubmission_file/main.rhai", RIGHT),
            (
                "class/Ben Ng_12_assignsubmission_file/main.rhai",
                &RIGHT.replace("\"left\"", "\"up\""),
            ),
            ("class/Dee Roy_14_assignsubmission_file/essay.docx", "PK"),
            ("worksheet.csv", WORKSHEET),
        ]);
    }

    /// Clicks a button that saves, and gives what it wrote.
    fn saved_by(&mut self, button: &str) -> Vec<u8> {
        self.click(button);
        let said = self.screen_text();
        let place = self.nodes.iter().find_map(|node| node.value()?.strip_prefix("Saved: "));
        std::fs::read(place.unwrap_or_else(|| panic!("nothing was saved:\n{said}"))).unwrap()
    }
}

#[test]
fn a_download_and_a_roster_are_marked_and_every_output_is_saved() {
    let mut user = User::grading();
    user.screenshot("grading-empty");
    user.give_a_moodle_class();
    user.wait_to_read("Choose the lesson");
    user.click("2");
    user.wait_to_read("1 of 4 passed every test.");
    assert!(["missing", "unreadable", "late"].iter().all(|word| user.has(word)));
    user.click("Ben Ng");
    user.wait_to_read("\"up\"");
    assert!(user.screen_text().to_lowercase().contains("expected"));

    let mut text = |button| String::from_utf8_lossy(&user.saved_by(button)).into_owned();
    assert!(text("Save as CSV").contains(",13,missing,,"));
    assert!(text("Save for Excel").contains("xl/workbook.xml"));
    assert!(text("Save the class page").contains("<h1>Lesson 2"));
    assert!(text("Save feedback").contains("Ben Ng_12_assignsubmission_file_feedback.html"));
    assert!(text("Save the marks to upload").contains("Ana López,Submitted,20.00,20.00"));
    assert_eq!(user.unnamed_controls().len(), 0);
    user.screenshot("grading");

    user.click("Remove the roster");
    user.wait_to_read("1 of 3 passed");
    user.click("Save the marks to upload");
    user.wait_to_read("there is no roster");
}

#[test]
fn hand_in_files_that_are_dropped_together_are_one_class_whatever_is_chosen_first() {
    let mut user = User::grading();
    user.click("All lessons");
    let files = [("main.rhai".into(), RIGHT.into())].into();
    let cart = crate::cart::CartFiles { name: "lesson-02-move".into(), files, lone: None };
    for (pupil, file) in [("Ana", "lesson.zip"), ("Ben", "lesson (1).zip")] {
        let people = vec![hand_in::Person { name: pupil.into(), id: None }];
        let label = hand_in::Label { people, cart: cart.name.clone(), seconds: 0 };
        std::fs::write(user.path(file), hand_in::make(&label, &cart, &[]).1).unwrap();
    }
    user.write("names.csv", "");
    user.drop_paths(&["lesson.zip", "lesson (1).zip"]);
    user.wait_to_read("0 of 2 passed");
    user.wait_to_read("lesson 2: the code is identical to that of Ben");
    user.drop_paths(&["names.csv"]);
    user.wait_to_read("there are no pupils in `names.csv`");
    user.click("2");
    user.wait_to_read("2 of 2 passed");
}

#[test]
fn a_teachers_own_lesson_shows_progress_and_can_be_stopped() {
    let mut user = User::at_the_shelf();
    std::fs::create_dir(user.path("jump")).unwrap();
    user.write("jump/main.rhai", "let done = false;");
    user.write("jump/tests.rhai", "fn test_ends() { while !done { step(1); } }");
    // The shelf's buttons move when it notices its first cart.
    user.wait_until("the cart's card", |user| user.has("Download all"));
    user.click("Grade a class");
    user.give(&[("Ana.rhai", "let done = true;"), ("Ben.rhai", "let done = 1 > 2;")]);
    user.click("My own lesson");
    user.click("jump");
    user.wait_to_read("Marking 2 of 2: Ben");
    user.click("Stop");
    assert!(user.has("Start marking") && !user.has("Save as CSV"));
    user.give(&[("Ana.rhai", "let done = true;")]);
    user.wait_to_read("1 of 1 passed");
}

#[test]
fn the_german_buttons_fit_a_small_laptop() {
    let mut user = User::grading();
    Language::find("de").unwrap().choose();
    user.resize(1024, 600, 1.0);
    user.give_a_moodle_class();
    user.click("2");
    user.wait_to_read("1 von 4 haben jeden Test bestanden.");
    user.screenshot("grading-de");
    for button in [grading::save_marks(), grading::own_lesson(), grading::forget_roster()] {
        assert!(user.place(&button.to_string()).right() <= 1024.0, "{button}");
    }
}
