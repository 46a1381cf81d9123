//! The questions that a class raises, and what the teacher's answers do.

use super::super::decisions::GivenMark;
use super::*;

const NOW: u64 = 1_790_000_000;

fn scripts(files: &[(&str, usize)]) -> Files {
    files.iter().map(|(path, passes)| (path.to_string(), script(*passes, path).into())).collect()
}

/// The outcomes before and after the answer that has these words.
fn answered(files: &Files, roster: Option<&str>, words: &str) -> [Vec<String>; 2] {
    let (files, roster, words) = (files.clone(), roster.map(String::from), words.to_owned());
    on_script_thread(move || {
        let (mut decisions, downloads) = (Decisions::default(), [files]);
        let before = marked(&downloads, roster.as_deref(), &decisions);
        let of_row = |row: &Row| [row.pupil.answers.clone(), row.marks[0].answers.clone()].concat();
        let answers: Vec<Answer> = before.rows.iter().flat_map(of_row).collect();
        let answer = answers.iter().find(|answer| answer.label.english().contains(&words));
        decisions
            .take(answer.unwrap_or_else(|| panic!("no {words} in {answers:#?}")).decision.clone());
        let decisions = Decisions::read("it.json", &decisions.to_json()).unwrap();
        [outcomes(&before), outcomes(&marked(&downloads, roster.as_deref(), &decisions))]
    })
}

#[test]
fn a_likely_match_is_taken_with_one_answer() {
    let [before, after] =
        answered(&scripts(&[("Paul.rhai", 3)]), Some("Chris Paul\nDee Roy"), "is by Chris Paul");
    assert_eq!(before, ["Chris Paul: unclear", "Dee Roy: missing", "Paul: unclear"]);
    assert_eq!(after, ["Chris Paul: 3", "Dee Roy: missing"]);
}

#[test]
fn two_people_are_told_apart_with_one_answer() {
    let files = scripts(&[("Li Wei.rhai", 1), ("Wei Li.rhai", 4)]);
    let [before, after] = answered(&files, Some("Li Wei"), "These are two people");
    assert_eq!(before, ["Li Wei: unclear", "Wei Li: unclear"]);
    assert_eq!(after, ["Li Wei: 1", "Wei Li: 4"]);
}

#[test]
fn two_ids_are_two_people_until_the_teacher_says_otherwise() {
    let file = |name: &str, id, passes, seconds| {
        (name.to_owned(), hand_in(&[("Ana", Some(id))], &script(passes, name), seconds))
    };
    let files =
        vec![file("Ana - game.zip", "a1", 1, NOW), file("Ana - game (1).zip", "b2", 4, NOW + 60)];
    let [before, after] = answered(&files, None, "are by one person");
    assert_eq!((before.len(), after), (2, vec!["Ana: 4".to_owned()]));
}

#[test]
fn of_attempts_that_nothing_orders_the_teacher_chooses_one() {
    let files = scripts(&[("Ana/a.rhai", 1), ("Ana/b.rhai", 4), ("Ben.rhai", 2)]);
    let [before, after] = answered(&files, None, "Mark Ana/a.rhai");
    assert_eq!([&before[0], &after[0]], ["Ana: unclear", "Ana: 1"]);
}

#[test]
fn a_folder_of_differently_named_games_may_be_a_class() {
    let files = scripts(&[("Red/Ana.rhai", 1), ("Red/Ben.rhai", 4), ("Cy.rhai", 2)]);
    let [before, after] = answered(&files, None, "Red holds several");
    assert_eq!(before, ["Cy: 2", "Red: unclear"]);
    assert_eq!(after, ["Ana: 1", "Ben: 4", "Cy: 2"]);
}

#[test]
fn a_mark_by_hand_outlasts_late_work_and_a_roster_and_is_flagged_when_the_work_changes() {
    on_script_thread(|| {
        let ana = |passes, seconds| {
            let zip = hand_in(&[("Ana", Some("a1"))], &script(passes, "Ana"), seconds);
            vec![("Ana - game.zip".to_owned(), zip)]
        };
        let mut decisions = Decisions::default();
        let given = Some(GivenMark { points: 9.0, out_of: 10.0 });
        marked(&[ana(1, NOW)], None, &decisions)
            .assess(&mut decisions, (0, 0), |it| it.mark = given);
        let roster = Some("Ana López\nBen Ng");
        let report = marked(&[ana(1, NOW), scripts(&[("Ben.rhai", 2)])], roster, &decisions);
        assert_eq!(outcomes(&report), ["Ana López: 4.5", "Ben Ng: 2"]);
        assert!(report.warnings().is_empty());
        let report = marked(&[ana(1, NOW), ana(2, NOW + 60)], roster, &decisions);
        assert_eq!(outcomes(&report)[0], "Ana López: 4.5");
        assert_eq!(
            report.warnings(),
            [say::class_changed(crate::messages::Text::plain("Ana López"))]
        );
        let report = marked(&[scripts(&[("Ben.rhai", 2)])], Some("Ana\nBen"), &decisions);
        assert_eq!(outcomes(&report)[0], "Ana: missing");
    });
}

#[test]
fn a_newer_attempt_that_is_damaged_is_asked_about() {
    let mut files = scripts(&[("Ana.rhai", 3)]);
    files.push(("Ana (1).zip".into(), b"PK".into()));
    let [before, after] = answered(&files, None, "Mark Ana.rhai");
    assert_eq!([before, after].concat(), ["Ana: unclear", "Ana: 3"]);
}

#[test]
fn tests_that_the_clock_ended_are_unclear_until_the_teacher_gives_a_mark() {
    on_script_thread(|| {
        let mut decisions = Decisions::default();
        let mut report = marked(&[scripts(&[("Ana.rhai", 3)])], Some("Ana"), &decisions);
        let mut run = TestRun::new(Box::new(vec![
            News::TimedOut,
            News::Refused(say::test_stopped()),
            News::Done,
        ]));
        run.poll();
        report.rows[0].marks[0].finish(Outcome::of(run), &report.syllabus.exams[0]);
        report.apply(&decisions);
        assert_eq!(
            (outcomes(&report), report.feedback_pages().count()),
            (vec!["Ana: unclear".into()], 0)
        );
        let given = Some(GivenMark { points: 4.0, out_of: 5.0 });
        report.assess(&mut decisions, (0, 0), |it| it.mark = given);
        report.apply(&decisions);
        assert_eq!(outcomes(&report), ["Ana: 4"]);
    });
}
