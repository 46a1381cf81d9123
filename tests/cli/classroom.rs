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
        assert!(files == 5 && !folder.path(&format!("{cart}/solutions")).exists());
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
