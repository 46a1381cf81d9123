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
    user.screenshot("grading-pupil");
    user.click("The whole class");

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
    user.click("Classes");
    user.click("Start another class");
    user.give(&[("Ana.rhai", "let done = true;")]);
    user.click("My own lesson");
    user.click("jump");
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

const PAINTER: &str = r#"let ink = "navy";
fn update() { if pressed("space") { ink = "lime"; save("pressed", true); } }
fn draw() { clear_screen(ink); }"#;

impl User {
    fn marking_projects() -> Self {
        let mut user = Self::grading();
        user.give(&[
            ("7b/Ana.rhai", PAINTER),
            ("7b/Ben.rhai", "fn draw() { clear_screen(\"red\"); }"),
            ("names.txt", "Ana\nBen\nChris Paul"),
        ]);
        user.click("Project");
        user.wait_to_read("0 of 3 have a mark.");
        user
    }

    fn reviewed_variable(&self, name: &str) -> serde_json::Value {
        self.model().grading.as_ref().unwrap().game().unwrap().session().variables()[name].clone()
    }

    fn saved_text(&mut self, button: &str) -> String {
        String::from_utf8_lossy(&self.saved_by(button)).into_owned()
    }
}

#[test]
fn a_project_is_played_and_marked_by_hand_and_every_decision_outlasts_the_studio() {
    let mut user = User::marking_projects();
    for criterion in ["Idea (3)", "Code (10)"] {
        user.click("Add a criterion");
        user.answer(criterion);
    }
    user.press("page_down space");
    assert_eq!(user.reviewed_variable("ink"), "lime");
    user.click("Idea: 2");
    user.click("Score for Code");
    user.type_text("15");
    assert!(user.screen_text().contains("from 0 to 10") && user.screen_text().contains("-/13 Ana"));
    user.press("backspace backspace");
    user.type_text("7,5");
    user.click("Comment");
    user.type_text("Nice colours");
    assert_eq!(user.unnamed_controls(), [""; 0]);
    user.press("page_down");
    user.click("Reuse a comment");
    user.click("Nice colours");
    user.click("Mark");
    user.type_text("4");

    let mut user = user.killed_and_relaunched();
    user.click("Grade a class");
    user.wait_to_read("2 of 3 have a mark.");
    let marks = user.saved_text("Save the marks to upload");
    assert!(
        marks.contains("Ana,9.5,13,\"Nice colours\nIdea: 2/3")
            && marks.contains("Ben,4,13,Nice colours"),
        "{marks}"
    );
    assert!(user.model().workspace.carts().is_empty() && user.model().workspace.saves().is_empty());
}

#[test]
fn late_work_joins_the_class_and_a_mark_for_work_that_has_changed_is_flagged() {
    let mut user = User::marking_projects();
    user.click("Ben");
    user.click("Mark");
    user.type_text("6");
    user.click("The whole class");
    user.give(&[("Paul.rhai", PAINTER)]);
    user.wait_to_read("decide whose `Paul.rhai` is");
    user.screenshot("grading-unclear");
    user.click("Paul.rhai is by Chris Paul");
    user.wait_to_read("1 of 3 have a mark.");

    user.give(&[("Ben.rhai", "fn draw() { clear_screen(\"blue\"); }")]);
    user.wait_to_read("decide which to mark");
    user.click("Mark Ben.rhai (2)");
    user.wait_to_read("The work has changed since you marked it: Ben.");
    user.click("Ben");
    user.click("It still holds");
    user.click("The whole class");
    assert!(
        !user.screen_text().contains("has changed")
            && user.saved_text("Save as CSV").contains(",6,10,")
    );

    user.give(&[("7c/Dee.rhai", PAINTER), ("7c/Eve.rhai", PAINTER)]);
    user.click("Start another class");
    user.click("Project");
    user.wait_to_read("0 of 2 have a mark.");
    user.click("Classes");
    user.click("7b");
    user.wait_to_read("1 of 3 have a mark.");
}

#[test]
fn after_a_change_of_language_the_class_is_marked_again_in_it() {
    let mut user = User::grading();
    user.give_a_moodle_class();
    user.click("2");
    user.wait_to_read("1 of 4 passed every test.");
    user.run(Command::Speak(Language::find("de").unwrap()));
    user.wait_to_read("1 von 4 haben jeden Test bestanden.");
    user.click("Ben Ng");
    assert!(user.has("Pfeil nach links bewegt den Block um eine Spalte"), "{}", user.screen_text());
}

#[test]
fn the_stored_classes_of_version_1_open() {
    let user = User::at_the_shelf();
    let mut workspace = User::workspace_in(user.home.path());
    let download = crate::cart::archive::zip(&[(
        "7b/Ana López_11_assignsubmission_file/main.rhai".into(),
        PAINTER.into(),
    )]);
    for (name, bytes) in [
        ("classes.json", &include_bytes!("../../../tests/samples/classes-1.json")[..]),
        ("class-1-decisions.json", include_bytes!("../../../tests/samples/decisions-1.json")),
        ("class-1-roster.csv", WORKSHEET.as_bytes()),
        ("download-1.zip", &download),
    ] {
        crate::studio::Workspace::keep_record(&mut workspace, name, Some(bytes)).unwrap();
    }
    let mut user = user.killed_and_relaunched();
    user.click("Grade a class");
    user.wait_to_read("7.5/10");
}

#[test]
fn marking_by_hand_fits_a_laptop_in_english_and_in_german() {
    let kistris = bundled::cart("kistris").unwrap();
    for language in ["en", "de"] {
        let mut user = User::grading();
        user.run(Command::Speak(Language::find(language).unwrap()));
        let mut files = vec![("names.txt".to_owned(), b"Ana Lopez\nBen Ng\nChris Paul".to_vec())];
        for (pupil, (name, bytes)) in ["Ana Lopez", "Ben Ng", "Paul"]
            .into_iter()
            .flat_map(|it| kistris.files.iter().map(move |file| (it, file)))
        {
            let more = if name == "main.rhai" {
                format!("\nfn cheer() {{\n    print(\"{pupil}\");\n}}\n")
            } else {
                String::new()
            };
            files.push((format!("7b/{pupil}/{name}"), [&bytes[..], more.as_bytes()].concat()));
        }
        user.signal(Signal::Files(files));
        user.click(&grading::project().to_string());
        user.give(&[(
            "rubric.md",
            "- An idea of your own (4)\n- It works (2)\n- Readable code (10)",
        )]);
        user.wait_to_read("Readable code");
        user.wait_until("the marks", |user| {
            user.model().grading.as_ref().unwrap().marking.is_none()
        });
        user.wait(2);
        user.screenshot(&format!("grading-project-{language}"));
        user.click(&grading::gallery().to_string());
        user.screenshot(&format!("grading-gallery-{language}"));
        user.click("Ana Lopez");
        user.click("It works: 2");
        user.wait(30);
        user.screenshot(&format!("grading-by-hand-{language}"));
        assert!(user.screen_text().contains("+ fn cheer()"));
        for control in [grading::comment(), grading::reuse_comment(), grading::restart_game()] {
            let place = user.place(&control.to_string());
            assert!(place.right() <= 1366.0 && place.bottom() <= 650.0, "{control}");
        }
        user.click(&grading::larger_game().to_string());
        user.screenshot(&format!("grading-large-{language}"));
        Language::ENGLISH.choose();
    }
}

#[test]
fn a_file_of_older_decisions_replaces_no_mark_unasked() {
    let mut user = User::marking_projects();
    let give_ben = |user: &mut User, mark: &str| {
        user.click("Ben");
        user.click("Mark");
        user.press("ctrl+a");
        user.type_text(mark);
        user.click("The whole class");
    };
    give_ben(&mut user, "6");
    let older = user.saved_text("Save the decisions");
    give_ben(&mut user, "3");
    for (answer, mark) in [("Keep the ones here", "3/10"), ("Take the file's", "6/10")] {
        user.give(&[("decisions.json", &older)]);
        user.wait_to_read("Which should count?");
        assert!(user.screen_text().contains("3/10"));
        user.click(answer);
        user.wait_to_read(mark);
        assert!(!user.has(answer));
    }
}

#[test]
fn a_classs_pieces_are_mixed_into_a_game_on_the_shelf() {
    let mut user = User::grading();
    let star =
        r#"define_piece("star", #{ shape: ["X"], copies: 100, data: #{ hint: "Shines." } });"#;
    user.give(&[
        ("class/Ana López_11_assignsubmission_file/star.piece.rhai", star),
        ("class/Ben Ng_12_assignsubmission_file/star.piece.rhai", &star.replace("X", "XX")),
        ("class/Cy Wu_13_assignsubmission_file/star.piece.rhai", "define_piece("),
    ]);
    user.click("Project");
    user.wait_until("the class is marked", |user| user.has("Mix their pieces"));
    user.click("Mix their pieces");
    user.wait_to_read("star (2), by Ben");
    assert!(user.screen_text().contains("Left out: star.piece.rhai from Cy Wu"));
    user.screenshot("grading-mix");
    user.click("Play the class's game");
    user.press("enter");
    user.wait(3);
    user.screenshot("grading-mix-played");
    assert!(user.variable("falling")["name"].as_str().unwrap().starts_with("star"));
}
