mod changes;
mod classes;
mod decisions;
mod names;

use super::decisions::Decisions;
use super::*;
use crate::cart::{CartFiles, Role, Script};
use crate::classroom::hand_in::{self, Label, Person};
use crate::classroom::{News, TestRun};
use crate::messages::grading as say;
use crate::platform::{GAUGES, on_script_thread};

type Files = Vec<(String, Vec<u8>)>;

const TESTS: usize = 5;

/// A game that passes that many tests, and that no other pupil has.
fn script(passes: usize, by: &str) -> String {
    format!("let passes = {passes};\nlet by = \"<{by}>\";\nfn update() {{}}\n")
}

fn cart_of(script: &str) -> CartFiles {
    CartFiles {
        name: "game".into(),
        files: [("main.rhai".into(), script.into())].into(),
        lone: None,
    }
}

/// Each person is a name and an id.
fn hand_in(people: &[(&str, Option<&str>)], script: &str, seconds: u64) -> Vec<u8> {
    let person = |(name, id): &(&str, Option<&str>)| Person {
        name: (*name).into(),
        id: id.map(String::from),
    };
    let label = Label { people: people.iter().map(person).collect(), cart: "game".into(), seconds };
    hand_in::make(&label, &cart_of(script), &[]).1
}

/// No script is run: a game passes as many tests as it says.
fn marked(downloads: &[Files], roster: Option<&str>, decisions: &Decisions) -> Report {
    let text = (0..TESTS).map(|test| format!("fn test_{test}() {{}}\n")).collect();
    let tests = Script { name: "tests.rhai".into(), text, role: Role::Tests };
    let syllabus = Syllabus::of_tests(tests, CartFiles::default(), GAUGES).unwrap();
    let roster = roster.map(|text| Roster::read("roster.csv", text.as_bytes()).unwrap());
    let in_a_folder = |files: &Files| {
        files.iter().map(|(path, bytes)| (format!("class/{path}"), bytes.clone())).collect()
    };
    let downloads: Vec<_> = downloads.iter().map(in_a_folder).map(Download::from_files).collect();
    let Class { pupils, notes } = Class::new(&downloads, roster.as_ref(), decisions).unwrap();
    let row = |pupil| {
        let (mut row, jobs) = syllabus.prepare(pupil, decisions);
        for (exam, _) in jobs {
            let main =
                row.marks[exam].cart.as_ref().unwrap().texts(Role::Main).next().unwrap().text;
            let passes: usize = main["let passes = ".len()..][..1].parse().unwrap();
            let result =
                |test| News::Result(if test < passes { Ok(()) } else { Err(say::test_stopped()) });
            let names = News::Names(syllabus.exams()[exam].test_names.clone());
            let news: Vec<News> =
                [names].into_iter().chain((0..TESTS).map(result)).chain([News::Done]).collect();
            let mut run = TestRun::new(Box::new(news));
            run.poll();
            row.marks[exam].finish(Outcome::of(run), &syllabus.exams()[exam]);
        }
        row
    };
    let rows = pupils.into_iter().map(row).collect();
    Report::new(syllabus, rows, roster, notes, decisions)
}

/// Each row's name, with its mark or else its status.
fn outcomes(report: &Report) -> Vec<String> {
    let outcome = |row: &Row| row.points().map_or(row.status().word().into(), |it| it.to_string());
    report.rows.iter().map(|row| format!("{}: {}", row.name(), outcome(row))).collect()
}
