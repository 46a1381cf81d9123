//! The course as a whole. Its files are read from the repository, so a change needs no new build.

mod carrying;
mod mutants;
mod statements;
mod translations;

use super::carry::with_main;
use super::*;
use crate::cart::Cart;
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
                Err(failure) if !is_right && failure.is(crate::messages::api::id::assertion) => {}
                result => misjudged.push(format!("{}: {result:?}", lines[0])),
            }
        }
        assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
    });
}

#[test]
fn the_stored_solutions_are_still_right() {
    on_script_thread(|| {
        for lesson in 1..=10 {
            let released = read(&format!("tests/samples/solutions-1/{lesson:02}.rhai"));
            assert_eq!(checked(&starter(lesson), released), Ok(()), "lesson {lesson}");
        }
    });
}

#[test]
fn every_check_belongs_to_a_step_that_has_a_line_to_work_on() {
    for lesson in 1..=all().len() {
        let main = file_of(lesson, "main.rhai");
        let marks = main.lines().filter_map(|line| line.split_once("// Step")?.1.split_once(':'));
        let marked: Vec<&str> = marks.flat_map(|(steps, _)| steps.split([' ', ','])).collect();
        for check in statement::statements(&file_of(lesson, "tests.rhai")) {
            let mark = check.commented.lines().find_map(|line| line.strip_prefix("// Step"));
            let step = mark.and_then(|steps| steps.rsplit(' ').next());
            let has_a_line = step.is_some_and(|step| marked.contains(&step));
            assert_eq!(has_a_line, check.name.starts_with("test_"), "{lesson}: {}", check.name);
        }
    }
}
