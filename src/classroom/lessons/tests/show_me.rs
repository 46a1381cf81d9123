//! Each step's hints, and the lines that "Show me" puts in.

use super::*;
use crate::blocks::Random;
use crate::cart::bundled;
use crate::console::Console;
use crate::input::{Event, Key};
use std::cell::RefCell;
use std::rc::Rc;

/// What the steps tell a pupil to press, before any key is pressed by chance.
const OPENINGS: [&str; 3] = [
    "enter space space space b left",
    "enter p up right right right right right right c space c b d d d d d d d d d n a e enter",
    "enter p up right right right right right right space c e enter x backspace enter",
];
const KEYS: [&str; 8] = ["left", "left", "right", "up", "down", "down", "space", "enter"];

fn step_count(files: &CartFiles) -> usize {
    let text = text_of(files).unwrap();
    (1..).take_while(|step| text.contains(&format!("\n{step}. "))).count()
}

/// All that a pupil can see: the picture, the log and any error.
struct Screen {
    console: Console,
    log: Rc<RefCell<String>>,
}

impl Screen {
    fn of(files: &CartFiles) -> Self {
        let log = Rc::new(RefCell::new(String::new()));
        let written = log.clone();
        let print = Rc::new(move |line: &str| written.borrow_mut().push_str(line));
        let setup = Setup { print, ..Setup::quiet(GAUGES) };
        Self { console: Console::new(&Cart::load(files.clone()).unwrap(), &setup).unwrap(), log }
    }

    fn restart(&mut self) {
        let saved = self.console.saved();
        self.console.boot(&saved).unwrap();
    }

    fn press(&mut self, key: &str) -> (bool, String) {
        let typed = (key.len() == 1).then(|| Event::Text(key.into()));
        let events: Vec<Event> =
            Key::named(key).into_iter().flat_map(Event::tap).chain(typed).collect();
        (self.console.step(&events).is_ok(), self.log.take())
    }
}

fn can_be_told_apart(before: &CartFiles, after: &CartFiles) -> bool {
    let mut random = Random::new(7);
    let by_chance = (0..500).flat_map(|_| {
        let key = KEYS[random.range(0, KEYS.len() as i64 - 1) as usize];
        vec![key; random.range(1, 6) as usize]
    });
    let mut rounds: Vec<Vec<&str>> = OPENINGS.map(|keys| keys.split(' ').collect()).into();
    rounds.extend([vec![""; 70], by_chance.collect()]);
    let (mut one, mut other) = (Screen::of(before), Screen::of(after));
    rounds.iter().any(|keys| {
        one.restart();
        other.restart();
        keys.iter().any(|key| {
            one.press(key) != other.press(key)
                || one.console.screen().pixels() != other.console.screen().pixels()
        })
    })
}

#[test]
fn show_me_alone_leads_through_all_ten_lessons_and_passes_every_check() {
    on_script_thread(|| {
        let mut game: Option<CartFiles> = None;
        for lesson in all() {
            let mut files = translated(lesson.files.clone());
            if let Some(earlier) = game {
                let carried = carry(&earlier, &lesson, files, GAUGES);
                assert_eq!(carried.notice(), None, "lesson {}", lesson.number);
                files = carried.files;
            }
            for step in steps_with_answers(&files) {
                files = with_answer(files, step);
                let problems = crate::script::tools::check(files.clone(), GAUGES);
                assert_eq!(problems, [], "lesson {} step {step}", lesson.number);
                assert_step_is_passed(&files, step);
            }
            assert_eq!(checked(&files, main_of(&files)), Ok(()), "lesson {}", lesson.number);
            game = Some(files);
        }
    });
}

#[track_caller]
fn assert_step_is_passed(files: &CartFiles, step: usize) {
    let cart = Cart::load(files.clone()).unwrap();
    let runner = TestRunner::for_cart(cart, &Setup::quiet(GAUGES)).unwrap();
    for (_, check) in checked_steps(files).into_iter().filter(|(checks, _)| *checks == step) {
        let index = runner.names().iter().position(|name| *name == check).unwrap();
        assert_eq!(runner.run(index), Ok(()), "{} step {step}", files.name);
    }
}

#[test]
fn every_step_that_changes_the_code_changes_the_screen() {
    on_script_thread(|| {
        let mut unseen = Vec::new();
        for lesson in all() {
            let mut files = lesson.files;
            for step in steps_with_answers(&files) {
                let after = with_answer(files.clone(), step);
                unseen
                    .extend((!can_be_told_apart(&files, &after)).then_some((lesson.number, step)));
                files = after;
            }
        }
        assert_eq!(unseen, []);
    });
}

#[test]
fn every_step_has_two_hints_and_every_step_with_a_check_has_its_lines() {
    for files in bundled::lessons().chain(bundled::projects()) {
        for step in 1..=step_count(&files) {
            assert_eq!(hints(&files, step).len(), 2, "{} step {step}", files.name);
        }
        assert_eq!(hints(&files, step_count(&files) + 1).len(), 0, "{}", files.name);
    }
    for files in bundled::lessons() {
        for (step, check) in checked_steps(&files) {
            assert!(has_answer(&files, step), "{} {check}", files.name);
        }
    }
}

#[test]
fn show_me_mends_a_step_whose_brackets_are_wrong_and_touches_nothing_else() {
    let words = |files: &CartFiles| -> Vec<_> {
        parts(&main_of(files)).into_iter().map(|part| part.words).collect()
    };
    for (number, step, right, wrong) in [
        (4, 9, "color); }\n", "color);\n"),
        (4, 9, "color); }\n", "color); } }\n"),
        (4, 11, "!= \"\" { return false; }", "!= \"\" return false; }"),
        (4, 6, "field[y * WIDTH + x] = color;", "field[y * (WIDTH + x = \"color;"),
        (5, 4, "[2, 1]],\n    ],\n\n", "[2, 1]],\n\n"),
        (5, 5, "    ],\n};", "    ],\n"),
        (10, 3, "true },\n});", "true ,\n});"),
    ] {
        let starter = lesson(number).files;
        let steps = steps_with_answers(&starter).into_iter().filter(|it| *it <= step);
        let done = steps.fold(starter, with_answer);
        let mended = with_answer(changed(&done, &[(right, wrong)]), step);
        assert!(words(&mended) == words(&done), "{wrong}:\n{}", main_of(&mended));
    }
}

#[test]
fn a_teachers_hints_are_read_as_they_are_saved() {
    let hints_file = "\u{feff}## Step 1\r\n\r\nLook up.\r\n\r\n### More\r\n\r\n```\r\n## Step 2\r\n### no\r\n```\r\n\r\n## Steps 2 and 3\r\nBoth.";
    let show_me = "## Step 1\r\n\r\n```rhai\r\nlet a = 2;\r\nlet b = a;\r\n```\r\n";
    let main = "// Jump\nlet a = 0;\nfn update() {\n    // Step 1: here.\n}\n";
    let files = [("Hints.md", hints_file), ("show-me.md", show_me), ("main.rhai", main)];
    let files =
        CartFiles { files: files.map(|(a, b)| (a.into(), b.into())).into(), ..Default::default() };
    assert_eq!([1, 2, 3, 4].map(|step| hints(&files, step).len()), [2, 1, 1, 0]);
    assert_eq!(hints(&files, 3), ["Both."]);
    let expected = "// Jump\nlet a = 2;\nfn update() {\n    // Step 1: here.\n}\nlet b = a;\n";
    assert_eq!(main_of(&with_answer(files, 1)), expected);
}
