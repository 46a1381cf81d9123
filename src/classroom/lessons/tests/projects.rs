//! The projects beside the course, and the lesson that a teacher starts from.

use super::*;
use crate::cart::bundled;
use crate::classroom::grading::rubric;
use crate::messages::Language;

fn failures(files: &CartFiles) -> usize {
    assert_eq!(crate::script::tools::check(files.clone(), GAUGES), [], "{}", files.name);
    let runner = TestRunner::for_cart(Cart::load(files.clone()).unwrap(), &Setup::quiet(GAUGES));
    runner.unwrap().results().filter(|(_, result)| result.is_err()).count()
}

#[test]
fn each_starter_runs_and_fails_a_check_and_show_me_passes_them_all() {
    on_script_thread(|| {
        assert_eq!(bundled::projects().count(), 3);
        for files in bundled::projects().chain([template("Mine")]) {
            assert!(failures(&files) > 0, "{}", files.name);
            assert_eq!(failures(&worked_through(files.clone())), 0, "{}", files.name);
            assert!(rubric::of_cart(&files).unwrap().len() > 1, "{}", files.name);
        }
    });
}

#[test]
fn the_bug_hunt_has_five_bugs_and_each_step_mends_one() {
    on_script_thread(|| {
        let mut files = bundled::project("bug-hunt").unwrap();
        for step in steps_with_answers(&files) {
            let before = failures(&files);
            files = with_answer(files, step);
            assert_eq!(failures(&files), before - 1, "step {step}");
        }
        assert_eq!(steps_with_answers(&files).len(), 5);
    });
}

#[test]
fn a_rubric_is_shown_in_the_readers_language_and_scored_under_one_name() {
    let project = bundled::project("own-game").unwrap();
    let english = rubric::of_cart(&project).unwrap();
    Language::find("es").unwrap().choose();
    for (ours, english) in rubric::of_cart(&project).unwrap().iter().zip(&english) {
        assert_eq!(ours.name, english.title());
        assert_ne!(ours.title(), english.title());
    }
}

#[test]
fn a_teachers_new_lesson_is_in_their_language_alone() {
    Language::find("de").unwrap().choose();
    let files = template("Springen");
    assert_eq!(title_of(&files), "Springen");
    assert!(text::decode(&files.files["hints.md"]).contains("## Schritt 1"));
    let translations: Vec<_> =
        files.files.keys().filter(|it| it.matches('.').count() > 1).collect();
    assert_eq!(translations, ["phrases.de.md"]);
}
