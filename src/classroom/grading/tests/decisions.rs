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

fn labelled(
    file: &str,
    (name, id): (&str, &str),
    passes: usize,
    seconds: u64,
) -> (String, Vec<u8>) {
    (file.into(), hand_in(&[(name, Some(id))], &script(passes, "game"), seconds))
}

fn pages(report: &Report) -> Vec<(String, String)> {
    report.feedback_pages().map(|(name, page)| (name, String::from_utf8(page).unwrap())).collect()
}

#[test]
fn giving_one_file_to_a_classmate_does_not_give_away_the_next() {
    on_script_thread(|| {
        let (roster, mut decisions) = (Some("Dora Weiß\nGus Berg"), Decisions::default());
        let first = vec![labelled("Dora - game.zip", ("Dora", "d1"), 1, NOW)];
        let report = marked(std::slice::from_ref(&first), roster, &decisions);
        let hand_ins = report.rows[0].pupil.hand_ins.keys().cloned().collect();
        let pupil = Some(report.rows[1].key().into());
        decisions.take(super::super::decisions::Decision::Match { hand_ins, pupil });
        let late = vec![labelled("Dora - game.zip", ("Dora", "d1"), 4, NOW + 60)];
        let report = marked(&[first, late], roster, &decisions);
        assert_eq!(outcomes(&report), ["Dora Weiß: 4", "Gus Berg: 1"]);
    });
}

#[test]
fn with_no_roster_a_renamed_file_does_not_outdate_its_labels_other_work() {
    let files = vec![
        labelled("Ana - game.zip", ("Ana", "a1"), 4, NOW),
        labelled("Dora Weiß - game.zip", ("Ana", "a1"), 2, NOW + 60),
    ];
    let [before, after] = answered(&files, None, "Mark Ana - game.zip");
    assert_eq!([before, after].concat(), ["Ana: unclear", "Ana: 4"]);
}

#[test]
fn a_page_does_not_name_the_files_that_were_passed_over() {
    on_script_thread(|| {
        let file = |name: &str, passes, seconds| {
            let path = format!("Dora Weiß_12_assignsubmission_file/{name}.zip");
            vec![labelled(&path, ("Dora Weiß", "d1"), passes, seconds)]
        };
        let (old, new) = (file("from Ana", 1, NOW), file("mine", 4, NOW + 60));
        let report = marked(&[old, new.clone()], None, &Decisions::default());
        assert!(report.note(&report.rows[0]).contains("from Ana"));
        let (_, page) = &pages(&report)[0];
        assert!(page.contains("several attempts") && !page.contains("Ana"), "{page}");
        let report = marked(&[new.clone(), new], None, &Decisions::default());
        assert_eq!(report.note(&report.rows[0]), "");
    });
}

#[test]
fn a_namesakes_page_has_the_number_that_the_question_gave_them() {
    on_script_thread(|| {
        let (roster, mut decisions) = (Some("Ana\nMax Müller\nMax Müller"), Decisions::default());
        let downloads = [scripts(&[("Max Müller.rhai", 3)])];
        let report = marked(&downloads, roster, &decisions);
        let mut answers = report.rows.iter().flat_map(|row| &row.pupil.answers);
        let answer = answers.find(|it| it.label.english().ends_with("Max Müller (#3)"));
        decisions.take(answer.unwrap().decision.clone());
        let pages = pages(&marked(&downloads, roster, &decisions));
        let with_work = pages.iter().filter(|(_, page)| page.contains("let passes"));
        let names: Vec<_> = with_work.map(|(name, _)| name).collect();
        assert_eq!(names, ["Max Müller (#3) - feedback.html"]);
    });
}

#[test]
fn an_old_copy_that_is_handed_in_last_does_not_outdate_the_work_that_went_on_from_it() {
    let file = |name: &str, passes, seconds, steps: &[&str]| {
        let people = vec![Person { name: "Ana".into(), id: Some("a1".into()) }];
        let label = Label { people, cart: "game".into(), seconds };
        let lineage = serde_json::json!({ "format": 1, "steps": steps }).to_string();
        let kept = [(".minobox/copy".into(), lineage.into_bytes())];
        (name.to_owned(), hand_in::make(&label, &cart_of(&script(passes, name)), &kept).1)
    };
    let files = vec![
        file("Ana - game.zip", 4, NOW, &["begun", "alone", "together"]),
        file("Ana - game (1).zip", 1, NOW + 60, &["begun", "alone"]),
    ];
    let [before, after] = answered(&files, Some("Ana"), "Mark Ana - game.zip");
    assert_eq!([before, after].concat(), ["Ana: unclear", "Ana: 4"]);
}

#[test]
fn a_question_about_two_ids_says_so() {
    on_script_thread(|| {
        let file = |name, id| labelled(name, ("Ben Roth", id), 2, NOW);
        let files = vec![file("Ben Roth - game.zip", "b1"), file("Ben Roth - game (1).zip", "b2")];
        let report = marked(&[files], Some("Ben Roth"), &Decisions::default());
        assert!(report.note(&report.rows[1]).contains("different ids"), "{}", report.to_text());
    });
}
