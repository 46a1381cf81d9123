//! The course as a whole. Its files are read from the repository, so a change needs no new build.

mod carrying;
mod mutants;
mod projects;
mod show_me;
mod translations;

use super::course::{main_of, with_main};
use super::parts::parts;
use super::*;
use crate::cart::{Cart, CartFiles, text};
use crate::classroom::TestRunner;
use crate::console::Setup;
use crate::messages::Problem;
use crate::platform::{GAUGES, on_script_thread};
use std::path::{Path, PathBuf};

fn in_repo(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(path)
}

fn read(path: &str) -> String {
    text::decode(&std::fs::read(in_repo(path)).unwrap_or_else(|_| panic!("{path} is missing")))
}

fn file_of(lesson: usize, name: &str) -> String {
    let folder = all().remove(lesson - 1).files.name;
    read(&format!("carts/lessons/{}/{name}", folder.trim_start_matches("lesson-")))
}

fn lesson(number: usize) -> Lesson {
    all().remove(number - 1)
}

#[track_caller]
fn changed(files: &CartFiles, changes: &[(&str, &str)]) -> CartFiles {
    let mut main = main_of(files);
    for (old, new) in changes {
        assert!(main.contains(old), "no {old} in {main}");
        main = main.replacen(old, new, 1);
    }
    with_main(files, main)
}

fn steps_with_answers(files: &CartFiles) -> Vec<usize> {
    (1..20).filter(|step| has_answer(files, *step)).collect()
}

/// By "Show me" alone.
fn worked_through(files: CartFiles) -> CartFiles {
    steps_with_answers(&files).into_iter().fold(files, with_answer)
}

fn starter(lesson: usize) -> CartFiles {
    let file = |name: &str| (name.to_owned(), file_of(lesson, name).into_bytes());
    CartFiles { files: ["main.rhai", "tests.rhai"].map(file).into(), ..CartFiles::default() }
}

/// Stops at the first check that fails.
fn checked(starter: &CartFiles, main: String) -> Result<(), Problem> {
    let cart = Cart::load(with_main(starter, main))?;
    let runner = TestRunner::for_cart(cart, &Setup::quiet(GAUGES))?;
    runner.results().try_for_each(|(_, result)| result)
}

#[test]
fn unusual_right_answers_pass_and_plausible_wrong_ones_fail() {
    on_script_thread(|| {
        let is_a_check = |failure: &Problem| failure.is(crate::messages::api::id::assertion);
        let mut misjudged = Vec::new();
        for answer in read("src/classroom/lessons/tests/answers.txt").split("\n\n").skip(1) {
            let lines: Vec<&str> = answer.lines().collect();
            let head: Vec<&str> = lines[0].split(' ').collect();
            let (is_right, lesson) = (head[0] == "right", head[1].parse().unwrap());
            let mut main = file_of(lesson, "solutions/ours.rhai");
            for change in lines[1..].chunks(2) {
                let [old, new] = [change[0], change[1]].map(|line| line[1..].trim());
                assert!(main.contains(old), "lesson {lesson} has no {old}");
                main = main.replacen(old, new, 1);
            }
            match checked(&starter(lesson), main) {
                Ok(()) if is_right => {}
                Err(failure) if !is_right && is_a_check(&failure) != (head[0] == "crashing") => {}
                result => misjudged.push(format!("{}: {result:?}", lines[0])),
            }
        }
        assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
    });
}

#[test]
fn the_stored_solutions_are_still_right() {
    on_script_thread(|| {
        for (release, lesson) in [1, 2].into_iter().flat_map(|it| (1..=10).map(move |n| (it, n))) {
            let released = read(&format!("tests/samples/solutions-{release}/{lesson:02}.rhai"));
            assert_eq!(checked(&starter(lesson), released), Ok(()), "{release}: lesson {lesson}");
        }
    });
}

#[test]
fn every_check_belongs_to_a_step_that_has_a_line_to_work_on() {
    for lesson in 1..=all().len() {
        let main = file_of(lesson, "main.rhai");
        let marks = main.lines().filter_map(|line| line.split_once("// Step")?.1.split_once(':'));
        let marked: Vec<&str> = marks.flat_map(|(steps, _)| steps.split([' ', ','])).collect();
        for check in parts(&file_of(lesson, "tests.rhai")) {
            let mark = check.comment.lines().find_map(|line| line.strip_prefix("// Step"));
            let step = mark.and_then(|steps| steps.rsplit(' ').next());
            let has_a_line = step.is_some_and(|step| marked.contains(&step));
            assert_eq!(has_a_line, check.name.starts_with("test_"), "{lesson}: {}", check.name);
        }
    }
}

#[test]
fn in_every_lesson_a_game_that_stops_in_play_fails_a_check() {
    on_script_thread(|| {
        for lesson in 1..=all().len() {
            // No check but the one that plays for a while gets so far in one game.
            let trap =
                if lesson == 1 { "frame() == 100" } else { "pressed(\"up\") && frame() > 20" };
            let trap = format!("fn draw() {{ if {trap} {{ [][0]; }}");
            let main = file_of(lesson, "solutions/ours.rhai").replace("fn draw() {", &trap);
            let failure = checked(&starter(lesson), main).unwrap_err();
            assert_eq!(failure.place.as_ref().map(|it| &*it.file), Some("main.rhai"), "{failure}");
        }
    });
}
