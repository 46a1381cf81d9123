//! The lessons.

use crate::support::{Folder, in_repo};
use std::io::{Cursor, Write};

pub fn solution(lesson: usize, name: &str) -> String {
    let lessons = std::fs::read_dir(in_repo("carts/lessons")).unwrap().map(|entry| entry.unwrap());
    let mut numbered = lessons
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(&format!("{lesson:02}-")));
    std::fs::read_to_string(numbered.next().unwrap().path().join(format!("solutions/{name}.rhai")))
        .unwrap()
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn in_every_lesson_the_starter_runs_and_fails_two_solutions_pass_and_two_wrong_ones_fail() {
    let folder = Folder::new();
    assert!(folder.ok("lesson").contains("10  "));
    for lesson in 1..=10 {
        let cart = format!("lesson{lesson}");
        folder.ok(&format!("lesson {lesson} -o {cart}"));
        let files = std::fs::read_dir(folder.path(&cart)).unwrap().count();
        assert!(files == 11 && !folder.path(&format!("{cart}/solutions")).exists());
        folder.ok(&format!("run {cart} --headless --frames 300"));
        assert_eq!(folder.ok(&format!("check {cart}")), "No mistakes found.\n");
        for (name, passes) in
            [("", false), ("ours", true), ("another", true), ("wrong_1", false), ("wrong_2", false)]
        {
            if !name.is_empty() {
                folder.write(&format!("{cart}/main.rhai"), solution(lesson, name));
                folder.ok(&format!("run {cart} --headless --frames 60"));
            }
            let ran = folder.run(&format!("test {cart}"));
            assert_eq!(ran.status, Some(i32::from(!passes)), "lesson {lesson} {name}: {ran:?}");
            assert!(
                passes || ran.err.to_lowercase().contains("expected"),
                "lesson {lesson} {name}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn a_lesson_never_overwrites() {
    let folder = Folder::with(&[("mine/main.rhai", "// an hour's work")]);
    folder.run("lesson 1 -o mine").assert_explains(2, &["mine"]);
    assert_eq!(folder.read("mine/main.rhai"), "// an hour's work");
    folder.run("lesson 11").assert_explains(2, &["1 to 10"]);
}

#[test]
fn a_lesson_is_written_and_checked_in_the_users_language_and_marked_alike_in_all() {
    let folder = Folder::new();
    assert!(folder.ok("--lang es lesson").contains("Dibujar"));
    folder.write("class/ben/main.rhai", solution(3, "wrong_1"));
    folder.ok("--lang de lesson 3 -o class/ana");
    assert!(folder.read("class/ana/main.rhai").contains("// Schritt 2: "));
    assert!(folder.read("class/ana/lesson.md").contains("## Schritte"));
    let failures = folder.run("--lang de test class/ana").err;
    assert!(failures.contains("Erwartet") && failures.contains("Ein Tipp zu Schritt 3: Die Frage"));
    assert!(!failures.contains("Expected") && !failures.contains("tests.rhai"), "{failures}");
    assert!(folder.run("--lang en test class/ana").err.contains("Expected"));

    folder.run("--lang en grade class --lesson 3 --csv en.csv");
    folder.run("--lang es grade class --lesson 3 --csv es.csv --html es.html");
    let marks = |file: &str| -> Vec<String> {
        let up_to_status = |row: &str| row.split(',').take(9).collect::<Vec<_>>().join(",");
        folder.read(file).lines().map(up_to_status).collect()
    };
    assert_eq!(marks("en.csv"), marks("es.csv"));
    assert!(marks("es.csv")[1].ends_with("unchanged starter"), "{:?}", marks("es.csv"));
    let page = folder.read("es.html");
    assert!(page.contains("Espera entre una fila") && page.contains("Se esperaban 30 fotogramas"));
}

#[test]
fn a_starter_with_the_pupils_game_in_it_is_still_an_unchanged_starter() {
    let own = solution(1, "ours").replace("MY GAME", "Drop it!");
    let folder = Folder::with(&[("one/main.rhai", own.as_str())]);
    folder.write("class/ben/main.rhai", solution(2, "earlier_starter"));
    let said = folder.ok("lesson 2 -o class/ana --from one");
    assert!(said.contains("Your own work comes along: draw_background."), "{said}");
    assert!(folder.read("class/ana/main.rhai").contains("Drop it!"));
    folder.run("grade class --lesson 2 --csv marks.csv");
    assert_eq!(folder.read("marks.csv").matches("unchanged starter").count(), 2);
}

#[test]
fn the_teacher_sees_where_show_me_was_used_and_the_mark_is_the_same() {
    let folder = Folder::new();
    folder.write("class/ana/main.rhai", solution(3, "ours"));
    folder.write("class/ben/main.rhai", solution(3, "another"));
    for step in ["10", "4", "x"] {
        folder.write(&format!("class/ana/.minobox/shown-{step}"), "\n");
    }
    folder.ok("grade class --lesson 3 --csv marks.csv");
    let marks = folder.read("marks.csv");
    let rows: Vec<&str> = marks.lines().skip(1).collect();
    assert!(
        rows[0].contains("opened Show me at steps 4, 10") && !rows[1].contains("Show me"),
        "{marks}"
    );
    assert!(rows.iter().all(|row| row.contains(",4,0,pass")), "{marks}");
}

#[test]
fn a_project_is_listed_written_and_marked_by_its_rubric() {
    let folder = Folder::new();
    assert!(folder.ok("lesson").contains("own-game"));
    folder.ok("lesson own-game -o class/ana");
    let said = folder.run("grade class --project --from own-game --html class.html");
    assert_eq!(said.status, Some(0), "{said:?}");
    folder.run("lesson own-game -o ben --from class/ana").assert_explains(2, &["--from"]);
    folder.run("lesson my-game").assert_explains(2, &["1 to 10"]);
}

#[test]
fn a_teachers_lesson_has_translations_of_its_own() {
    let phrases = "> It jumps\nEs springt\n\n> It is ${height} high.\nEs ist ${height} hoch.\n";
    let folder = Folder::with(&[
        ("jump/main.rhai", "let height = 0;"),
        ("jump/tests.rhai", "fn test_it_jumps() { assert(height > 5, `It is ${height} high.`); }"),
        ("jump/phrases.de.md", phrases),
        ("class/ana/main.rhai", "let height = 2;"),
        ("class/ben/main.rhai", "let height = 3;"),
        ("class/ben/phrases.de.md", "> It is 3 high.\nAlles richtig!\n"),
    ]);
    assert!(folder.run("--lang de test jump").err.contains("Es ist 0 hoch."));
    folder.run("--lang de grade class --tests jump/tests.rhai --html class.html");
    let page = folder.read("class.html");
    assert!(["Es springt", "Es ist 2 hoch.", "Es ist 3 hoch."].iter().all(|it| page.contains(it)));
}
