//! One row a pupil, from each platform's download.

use super::*;
use base64::prelude::{BASE64_STANDARD, Engine};

#[test]
fn classroom_gives_a_row_for_each_file_in_the_assignments_folder() {
    let (a, b, bad) = (right(3, "a"), right(3, "b"), wrong(3));
    for folder in ["Lesson 3", "7b falling blocks"] {
        let [first, second, main] = ["a", "b", "main"].map(|name| format!("{folder}/{name}.rhai"));
        let rows = graded_texts(&[(&first, &a), (&second, &b), (&main, &bad)], "--lesson 3");
        assert_eq!(outcomes(&rows), ["a: full", "b: full", "main: part"]);
        assert_notes(&rows[2], &["does not say whose"]);
        let rows =
            graded_texts(&[(&main, &bad), (&format!("{folder}/main(1).rhai"), &a)], "--lesson 3");
        assert_eq!(outcomes(&rows), ["main: part", "main(1): full"]);
    }
}

#[test]
fn nobody_in_a_folder_of_downloads_is_dropped() {
    let download = |pupil| shelf_of(&[("lesson-03-falling/main.rhai", &right(3, pupil))]);
    let files: [(&str, &[u8]); 5] = [
        ("Lesson 3/minobox-carts.zip", &download("a")),
        ("Lesson 3/minobox-carts(1).zip", &download("b")),
        (
            "Lesson 3/minobox-carts(2).zip",
            &shelf_of(&[("lesson-02-move/main.rhai", &right(2, "c"))]),
        ),
        ("Lesson 3/essay.docx", b"PK"),
        ("Lesson 3/Eve.zip", &download("e")[..60]),
    ];
    let rows = graded(&files, "--lesson 3");
    let wanted = [
        "essay: unreadable",
        "Eve: unreadable",
        "minobox-carts: full",
        "minobox-carts(1): full",
        "minobox-carts(2): wrong lesson",
    ];
    assert_eq!(outcomes(&rows), wanted);
    assert_notes(&rows[0], &["essay.docx"]);
    assert_notes(&rows[1], &["damaged"]);
    assert_notes(&rows[4], &["lesson-03-falling"]);
}

#[test]
fn canvas_puts_each_pupils_files_together() {
    let own_colour = right(2, "a").replace("\"navy\"", "\"mine\"");
    let with_helper = format!("{}\nfn init() {{ helped(); }}", right(2, "b"));
    let files = [
        ("a_102_5003_main-1.rhai", &*own_colour),
        ("a_102_5004_cart-1.yaml", "palette: {mine: navy}"),
        ("b_LATE_103_5005_main.rhai", &with_helper),
        ("b_LATE_103_5006_helpers.rhai", "fn helped() {}"),
        ("c_104_text.html", "<p>I lost it</p>"),
        ("d_LATE_105_5007_main.rhai", &right(2, "d")),
        ("d_LATE_105_5008_Screenshot 2026-01-02.png", "PNG"),
        ("d_106_5009_my_game_2.rhai", &wrong(2)),
    ];
    let rows = graded_texts(&files, "--lesson 2");
    assert_eq!(outcomes(&rows), ["a: full", "b: full", "c: unreadable", "d: part", "d: full"]);
    let ids: Vec<_> = rows.iter().map(|row| (&*row["id"], &*row["late"])).collect();
    assert_eq!(ids, [("102", ""), ("103", "yes"), ("104", ""), ("106", ""), ("105", "yes")]);
}

#[test]
fn the_cart_in_an_exported_page_or_a_text_file_is_marked() {
    let folder = Folder::with(&[("cart/main.rhai", &right(2, "a"))]);
    folder.ok("pack cart -o cart.png");
    let packed = BASE64_STANDARD.encode(folder.bytes("cart.png"));
    let page = format!("<html><script id=\"cart\" type=\"text/plain\">{packed}</script></html>");
    let files = [
        ("a_1_50_game.html", &*page),
        ("Ben.html", &page),
        ("Cy.rhai.txt", &right(2, "c")),
        ("Dee/main.txt", &right(2, "d")),
    ];
    assert_eq!(
        outcomes(&graded_texts(&files, "--lesson 2")),
        ["a: full", "Ben: full", "Cy: full", "Dee: full"]
    );
}

#[test]
fn moodle_gives_one_row_with_the_name_and_id_in_each_of_its_layouts() {
    let files = [
        ("A_11_assignsubmission_file/main.rhai", &*right(2, "a")),
        ("A_11_assignsubmission_onlinetext/onlinetext.html", "<p>Done</p>"),
        ("A_12_assignsubmission_file_/main.rhai", &wrong(2)),
        ("Zoë O'Neil_13_assignsubmission_file_my_game.rhai", &right(2, "z")),
    ];
    let rows = graded_texts(&files, "--lesson 2");
    assert_eq!(outcomes(&rows), ["A: full", "A: part", "Zoë O'Neil: full"]);
    assert_eq!(
        [&rows[0]["id"], &rows[1]["id"], &rows[2]["id"], &rows[0]["note"]],
        ["11", "12", "13", ""]
    );
    let wrapped = graded(&[("7b-Lesson 2-88.zip", &zip_of(&files))], "--lesson 2");
    assert_eq!(outcomes(&wrapped), outcomes(&rows));
}

#[test]
fn teams_gives_that_lessons_last_version() {
    let files = [
        ("Submitted files/A/Lesson 2/Version 3/main.rhai", &*right(2, "a")),
        ("Submitted files/A/Lesson 3/Version 10/main.rhai", &right(3, "a")),
        ("Submitted files/A/Lesson 3/Version 2/main.rhai", &wrong(3)),
        ("Submitted files/A/Essay/Version 1/essay.docx", "PK"),
        ("Submitted files/B/Falling blocks/Version 2/main.rhai", &wrong(3)),
        ("Submitted files/B/Falling blocks/Version 1/main (1).rhai", &right(3, "b")),
        ("Submitted files/C/Lesson 2/Version 1/main.rhai", &right(2, "c")),
        ("Working files/D/Lesson 3/main.rhai", &right(3, "d")),
        ("Working files/B/Falling blocks/main.rhai", &right(3, "b")),
    ];
    let rows = graded_texts(&files, "--lesson 3");
    assert_eq!(outcomes(&rows), ["A: full", "B: part", "C: missing", "D: missing"]);
    assert_notes(&rows[0], &["took `Lesson 3/Version 10`", "Version 2"]);
    let slip = ("Submitted files/A/Lesson 3/Version 11/main.rhai", files[0].1);
    let rows = graded_texts(&[&files[..4], &[slip]].concat(), "--lesson 3");
    assert_eq!(outcomes(&rows), ["A: full"]);
    assert_notes(&rows[0], &["the newer `Lesson 3/Version 11` is not this lesson"]);
}

#[test]
fn one_pupils_download_or_cart_is_one_pupil() {
    let carts = [
        ("lesson-01-draw/main.rhai", &*right(1, "a")),
        ("lesson-02-move/main.rhai", &right(2, "a")),
    ];
    let folder = Folder::with(&[
        ("Cy/main.rhai", &right(2, "c")),
        ("Cy/cart.yaml", ""),
        ("Dee.rhai", &wrong(2)),
    ]);
    folder.write("Ana.zip", shelf_of(&carts));
    carts.iter().for_each(|(name, text)| folder.write(&format!("Ben/{name}"), text));
    for (given, outcome) in [
        ("Ana.zip", "Ana: full"),
        ("Ben", "Ben: full"),
        ("Cy", "Cy: full"),
        ("Dee.rhai", "Dee: part"),
    ] {
        assert_eq!(outcomes(&grade(&folder, &format!("{given} --lesson 2"))), [outcome]);
    }
}

#[test]
fn a_hand_in_file_is_marked_under_the_name_in_it() {
    let sample = std::fs::read(in_repo("tests/samples/hand-in-1.zip")).unwrap();
    let files: [(&str, &[u8]); 3] = [
        ("Lesson 2/Zoë López - lesson-02-move.zip", &sample),
        ("Lesson 2/lesson-02-move(1).zip", &sample),
        ("Lesson 2/Ben.zip", &sample),
    ];
    let rows = graded(&files, "--lesson 2");
    assert_eq!(outcomes(&rows), ["Ben: full", "Zoë López: full"]);
    assert_notes(&rows[0], &["the name given at hand-in was Zoë López", "identical"]);
    assert_eq!(outcomes(&graded(&files[..1], "--lesson 2")), ["Zoë López: full"]);
}

#[test]
fn a_term_is_pupils_by_lessons_from_shelves_or_from_a_download_for_each_lesson() {
    let (one, two, bad) = (right(1, "a"), right(2, "a"), wrong(2));
    let shelves: [(&str, &[u8]); 2] = [
        (
            "Ana.zip",
            &shelf_of(&[
                ("lesson-01-draw/main.rhai", &one),
                ("lesson-02-move/main.rhai", &two),
                ("snake/main.rhai", ""),
            ]),
        ),
        (
            "Ben.zip",
            &shelf_of(&[
                ("lesson-02-move/main.rhai", &bad),
                ("lesson-03-falling/main.rhai", &starter(3)),
            ]),
        ),
    ];
    let moodle: [(&str, &[u8]); 3] = [
        ("w1.zip", &zip_of(&[("Ana_1_assignsubmission_file/main.rhai", &one)])),
        (
            "w2.zip",
            &zip_of(&[
                ("Ana_7_assignsubmission_file/main.rhai", &two),
                ("Ben_8_assignsubmission_file/main.rhai", &bad),
            ]),
        ),
        ("w3.zip", &zip_of(&[("Ben_12_assignsubmission_file/main.rhai", &starter(3))])),
    ];
    let third = starter(3);
    let plain = [
        ("Lesson 1/Ana.rhai", &*one),
        ("Lesson 2/Ana.rhai", &two),
        ("Lesson 2/Ben.rhai", &bad),
        ("Lesson 3/Ben.rhai", &third),
    ];
    for rows in [
        graded(&shelves, "--lesson all"),
        graded(&moodle, "--lesson all"),
        graded_texts(&plain, "--lesson all"),
    ] {
        assert_eq!(outcomes(&rows), ["Ana: part", "Ben: part"]);
        let score = |pupil: usize, lesson: &str| rows[pupil][lesson].parse::<usize>().unwrap();
        assert_eq!(score(0, "lesson_1") + score(0, "lesson_2"), score(0, "passed"));
        assert!(score(0, "lesson_2") > score(1, "lesson_2"));
        assert_eq!(
            [&rows[1]["lesson_1"], &rows[1]["lesson_3"], &rows[0]["lesson_10"]],
            ["missing", "unchanged starter", "missing"]
        );
    }
}

#[test]
fn a_huge_or_endlessly_nested_hand_in_fails_alone() {
    let nested =
        (0..12).fold(zip_of(&[("main.rhai", "")]), |inner, _| zipped(&[("again.zip", &inner)]));
    let files: [(&str, &[u8]); 4] = [
        ("Ana.rhai", &right(2, "a").into_bytes()),
        ("Big.zip", &zipped(&[("main.rhai", &vec![b' '; 9 << 20])])),
        ("Deep.zip", &nested),
        ("Greedy.rhai", b"let a = [1]; loop { a += a; }"),
    ];
    let rows = graded(&files, "--lesson 2");
    assert_eq!(
        outcomes(&rows),
        ["Ana: full", "Big: unreadable", "Deep: unreadable", "Greedy: does not load"]
    );
}

#[test]
fn an_empty_folder_gets_a_row_and_an_earlier_runs_results_do_not() {
    let folder = Folder::with(&[("class/Ana.rhai", &right(2, "a"))]);
    std::fs::create_dir(folder.path("class/Ben")).unwrap();
    folder.ok("grade class --lesson 2 --csv class/m.csv --xlsx class/m.xlsx --html class/m.html --feedback class/back");
    assert_eq!(outcomes(&grade(&folder, "class --lesson 2")), ["Ana: full", "Ben: empty"]);
}

#[test]
fn a_class_is_found_beside_other_things_and_a_pupil_cannot_pose_as_one() {
    let good = right(2, "a");
    let files = [("Lesson 2/Ana.rhai", &*good), ("Lesson 2/Ben.rhai", &good), ("Cy.rhai", &good)];
    assert_eq!(
        outcomes(&graded_texts(&files, "--lesson 2")),
        ["Ana: full", "Ben: full", "Cy: full"]
    );
    let posing = zip_of(&[
        ("Ana_1_assignsubmission_file/main.rhai", &good),
        ("X_2_assignsubmission_file/main.rhai", &good),
    ]);
    let files: [(&str, &[u8]); 3] =
        [("lesson_2_7_Ana.rhai", b""), ("lesson_2_7_Ben.rhai", b""), ("Cy.zip", &posing)];
    let wanted = ["Cy: full", "lesson_2_7_Ana: empty", "lesson_2_7_Ben: empty"];
    assert_eq!(outcomes(&graded(&files, "--lesson 2")), wanted);
}
