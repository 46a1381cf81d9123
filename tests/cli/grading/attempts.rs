//! Which of a pupil's carts is marked, and what is noted about it.

use super::*;

fn released(folder: &str, lesson: usize) -> String {
    std::fs::read_to_string(in_repo(&format!("{folder}/{lesson:02}.rhai"))).unwrap()
}

#[test]
fn of_a_repeated_name_the_newer_is_marked_with_a_note() {
    for newer in
        ["main (1).rhai", "main-2.rhai", "main - Copy.rhai", "main_v2.rhai", "main (10).rhai.txt"]
    {
        let files = [("Ana/main.rhai", &*wrong(2)), (&format!("Ana/{newer}"), &right(2, "a"))];
        let rows = graded_texts(&files, "--lesson 2");
        assert_eq!(outcomes(&rows), ["Ana: full"], "{newer}");
        assert_notes(&rows[0], &[newer, "newest"]);
    }
    let rows =
        graded_texts(&[("Ana.rhai", &right(2, "a")), ("Ana (1).rhai", &wrong(2))], "--lesson 2");
    assert_eq!(outcomes(&rows), ["Ana: part"]);
    let shelf = shelf_of(&[
        ("lesson-02-move/main.rhai", &wrong(2)),
        ("lesson-02-move-2/main.rhai", &right(2, "a")),
    ]);
    let rows = graded(&[("Ana.zip", &shelf)], "--lesson 2");
    assert_eq!(outcomes(&rows), ["Ana: full"]);
    assert_notes(&rows[0], &["lesson-02-move-2"]);
}

#[test]
fn with_no_numbers_time_decides_and_with_no_times_it_is_unclear() {
    let (good, bad) = (right(2, "a"), wrong(2));
    let folder = Folder::with(&[
        ("class/Ana/a.rhai", &good),
        ("class/Ana/b.rhai", &bad),
        ("class/Ben.rhai", ""),
    ]);
    let older = std::fs::File::options().write(true).open(folder.path("class/Ana/b.rhai")).unwrap();
    older.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
    let saved = [
        ("a/main.rhai", &*good),
        ("a/.minobox/saved-4000000000000-main.rhai", ""),
        ("b/main.rhai", &bad),
    ];
    folder.write("class/Cy.zip", shelf_of(&saved));
    folder.write("class/Dee.zip", shelf_of(&[saved[0], saved[2]]));
    let rows = grade(&folder, "class --lesson 2");
    assert_eq!(outcomes(&rows), ["Ana: full", "Ben: empty", "Cy: full", "Dee: unclear"]);
    assert_notes(&rows[3], &["nothing shows for sure"]);
}

#[test]
fn a_finished_lesson_under_another_name_is_marked() {
    let (good, untouched) = (right(3, "a"), starter(3));
    let no_comments: Vec<_> = good.lines().filter(|line| !line.starts_with("//")).collect();
    let files: [(&str, &[u8]); 2] = [
        (
            "Ana.zip",
            &shelf_of(&[("my-game/main.rhai", &good), ("lesson-03-falling/main.rhai", &untouched)]),
        ),
        (
            "Ben.zip",
            &shelf_of(&[
                ("blocks/main.rhai", &no_comments.join("\n")),
                ("snake/main.rhai", "fn update() {}"),
            ]),
        ),
    ];
    let rows = graded(&files, "--lesson 3");
    assert_eq!(outcomes(&rows), ["Ana: full", "Ben: full"]);
    assert_notes(&rows[0], &["my-game"]);
    assert_notes(&rows[1], &["blocks"]);
}

#[test]
fn work_that_was_never_done_gets_its_status_and_no_marks() {
    let decorated = starter(2).replace("MY GAME", "ZOË'S").replace("\"navy\"", "\"purple\"");
    let files: [(&str, &[u8]); 7] = [
        ("a.zip", &shelf_of(&[("lesson-03-falling/main.rhai", &starter(3))])),
        ("b.rhai", &starter(3).into_bytes()),
        ("c.rhai", &starter(2).replace('\n', "\r\n").into_bytes()),
        ("d.rhai", decorated.as_bytes()),
        ("e.rhai", b"\xef\xbb\xbf \n"),
        ("f.rhai", &right(1, "f").into_bytes()),
        ("g.rhai", &right(2, "g").replacen('{', "", 1).into_bytes()),
    ];
    let rows = graded(&files, "--lesson 2");
    let wanted = [
        "a: wrong lesson",
        "b: wrong lesson",
        "c: unchanged starter",
        "d: unchanged starter",
        "e: empty",
        "f: wrong lesson",
        "g: does not load",
    ];
    assert_eq!(outcomes(&rows), wanted);
    assert_notes(&rows[1], &["untouched starter of lesson 3"]);
    assert!(rows.iter().all(|row| !row["note"].contains("tests.rhai")));
}

#[test]
fn starters_and_stored_solutions_are_known_in_every_lesson_even_without_comments() {
    let folder = Folder::new();
    for lesson in 1..=10 {
        let solved = released("tests/samples/solutions-1", lesson);
        let bare: Vec<_> = solved.lines().filter(|line| !line.starts_with("//")).collect();
        folder.write(&format!("class/Ana/{lesson}/main.rhai"), bare.join("\n"));
        folder.write(&format!("class/Ben/{lesson}.rhai"), starter(lesson));
    }
    let rows = grade(&folder, "class --lesson all");
    assert_eq!(outcomes(&rows), ["Ana: full", "Ben: unchanged starter"]);
    assert!((1..=10).all(|lesson| rows[1][&format!("lesson_{lesson}")] == "unchanged starter"));
}

#[test]
fn a_pupil_who_went_on_in_the_last_lessons_file_is_marked_with_a_note() {
    let carried_on = format!("// Lesson 2\n{}", right(3, "a").split_once('\n').unwrap().1);
    let rows = graded_texts(&[("Ana.rhai", &carried_on)], "--lesson 3");
    assert_eq!(outcomes(&rows), ["Ana: full"]);
    assert_notes(&rows[0], &["taken for this lesson"]);
}

#[test]
fn an_unsaved_draft_and_identical_files_are_noted() {
    let good = right(2, "all");
    let unsaved = [
        ("lesson-02-move/main.rhai", &*starter(2)),
        ("lesson-02-move/.minobox/draft-main.rhai", &good),
    ];
    let files: [(&str, &[u8]); 5] = [
        ("Ana.zip", &shelf_of(&unsaved)),
        ("Ben.rhai", good.as_bytes()),
        ("Cy.rhai", &good.replace('\n', "\r\n").into_bytes()),
        ("Dee/main.rhai", good.as_bytes()),
        ("Eve.rhai", &right(2, "e").into_bytes()),
    ];
    let rows = graded(&files, "--lesson 2");
    assert_eq!(outcomes(&rows)[..2], ["Ana: unchanged starter", "Ben: full"]);
    assert_notes(&rows[0], &["unsaved draft of main.rhai"]);
    assert_notes(&rows[1], &["identical to that of Cy, Dee"]);
    assert_eq!(rows[4]["note"], "");
}

#[test]
fn a_teachers_lesson_with_no_settings_is_found_on_each_shelf() {
    let (given, solved) =
        ("let height = 0;\nfn update() {}", "let height = 0;\nfn update() { height += 1; }");
    let tests = "fn test_lifts() { step(1); assert_eq(height, 1); }";
    let folder = Folder::with(&[
        ("jump/main.rhai", given),
        ("jump/tests.rhai", tests),
        ("alone.rhai", tests),
    ]);
    let snake = ("snake/main.rhai", "fn update() {}");
    folder.write("class/Ana.zip", shelf_of(&[("jump/main.rhai", solved), snake]));
    folder.write("class/Ben.zip", shelf_of(&[("jump/main.rhai", given), snake]));
    folder.write("class/Cy.zip", shelf_of(&[snake]));
    for given in ["jump", "jump/tests.rhai"] {
        let rows = grade(&folder, &format!("class --tests {given}"));
        assert_eq!(outcomes(&rows), ["Ana: full", "Ben: unchanged starter", "Cy: wrong lesson"]);
    }
    assert_eq!(
        outcomes(&grade(&folder, "class --tests alone.rhai")),
        ["Ana: full", "Ben: part", "Cy: part"]
    );
    folder.write("jump/main.rhai", solved);
    assert_eq!(outcomes(&grade(&folder, "class --tests jump"))[0], "Ana: full");
}
