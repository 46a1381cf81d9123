//! The studio's controls over time, and what they must never lose.

use crate::blocks::Random;
use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use crate::cart::tests::files;
use crate::console::{Control, SessionPlayback, Store};
use crate::input::{Event, Key};
use crate::messages::{Text, console as say};
use crate::platform::GAUGES;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::rc::Rc;

const DROPS: &str =
    "let drops = []; fn update() { if pressed(\"space\") { drops.push(frame()); } }";
const SCORES: &str = r#"fn update() {
    if pressed("s") { let all = load("all", []); all.push(#{ name: "A", score: frame() }); save("all", all); }
    if pressed("b") { save("best", frame()); }
}"#;

#[derive(Clone, Default)]
struct SharedStore(Rc<RefCell<Saved>>);

impl Store for SharedStore {
    fn open(&mut self, _: &str) -> Saved {
        self.0.borrow().clone()
    }

    fn write(&mut self, change: Change) {
        change.apply(&mut self.0.borrow_mut());
    }

    fn take_notice(&mut self) -> Option<Text> {
        None
    }

    fn close(&mut self) {}
}

impl SharedStore {
    fn play(&self, main: &str) -> SessionPlayback {
        SessionPlayback::new(files(&[("main.rhai", main)]), Box::new(self.clone()), GAUGES, 0)
    }

    fn scores(&self) -> Vec<i64> {
        let all = self.0.borrow()["all"].as_array().unwrap().clone();
        let mut scores: Vec<_> = all.iter().map(|row| row["score"].as_i64().unwrap()).collect();
        scores.sort_unstable();
        scores
    }
}

impl SessionPlayback {
    pub(super) fn of(main: &str) -> Self {
        SharedStore::default().play(main)
    }

    pub(super) fn edit(&mut self, main: &str) {
        self.load(Ok(files(&[("main.rhai", main)])));
    }

    pub(super) fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| _ = self.tick(false));
    }

    /// Takes `ticks` in all.
    pub(super) fn tap(&mut self, key: &str, ticks: usize) {
        Event::tap(Key::named(key).unwrap()).into_iter().for_each(|event| self.send(event));
        self.wait(ticks);
    }

    pub(super) fn settle(&mut self, control: Control) {
        self.control(control);
        while self.progress().is_some() || self.is_replaying() && !self.session.is_stopped() {
            self.tick(false);
        }
    }

    pub(super) fn get(&self, name: &str) -> Value {
        assert_eq!(self.session.problem(), None);
        self.session.variables()[name].clone()
    }

    fn notices(&mut self) -> Vec<Text> {
        std::iter::from_fn(|| self.take_notice()).collect()
    }
}

fn three_drops() -> SessionPlayback {
    let mut playback = SessionPlayback::of(DROPS);
    (0..3).for_each(|_| playback.tap("space", 100));
    playback
}

#[test]
fn no_mix_of_edits_errors_steps_and_replays_changes_the_tape() {
    for seed in 0..30 {
        let (mut playback, mut random) = (three_drops(), Random::new(seed));
        playback.control(Control::Pause);
        for turn in 0..12 {
            match random.range(0, 7) {
                0 => playback.edit(&format!("{DROPS} // {turn}")),
                1 => playback.edit("fn update( {"),
                2 => playback.edit(&DROPS.replace("frame()", "1 / 0")),
                3 if playback.timeline().now < 300 => playback.settle(Control::Step),
                4 => playback.settle(Control::Back),
                5 => playback.settle(Control::Replay),
                _ => playback.settle(Control::Seek(random.range(0, 300) as u64)),
            }
        }
        playback.edit(DROPS);
        playback.settle(Control::Replay);
        assert_eq!(playback.get("drops"), json!([0, 100, 200]), "seed {seed}");
        assert_eq!((playback.timeline().last, playback.can_undo_take()), (300, false));
    }
}

#[test]
fn replay_plays_the_moment_on_the_bar_under_the_newest_code_as_often_as_wanted() {
    let mut playback = SessionPlayback::of(DROPS);
    (0..10).for_each(|_| playback.tap("space", 200));
    playback.settle(Control::Seek(420));
    for factor in [-1, -2] {
        playback.edit(&DROPS.replace("frame()", &format!("{factor} * frame()")));
        playback.control(Control::Replay);
        while playback.progress().is_some() {
            playback.tick(false);
        }
        assert_eq!(playback.timeline().now, 240);
        playback.wait(200);
        assert_eq!(playback.get("drops"), json!([0, 200, factor * 400]));
    }
}

#[test]
fn playing_on_from_the_past_can_be_undone_twice_over() {
    let mut playback = three_drops();
    for frame in [150, 50] {
        playback.settle(Control::Seek(frame));
        playback.control(Control::Resume);
        playback.tap("space", 10);
    }
    assert_eq!(playback.get("drops"), json!([0, 50]));
    playback.settle(Control::UndoTake);
    assert_eq!(playback.get("drops"), json!([0, 100, 150]));
    playback.settle(Control::UndoTake);
    assert_eq!((playback.get("drops"), playback.can_undo_take()), (json!([0, 100, 200]), false));
}

#[test]
fn a_key_that_was_down_in_the_past_is_not_down_now() {
    let mut playback = SessionPlayback::of("let n = 0; fn update() { if held(\"x\") { n += 1; } }");
    let x = Key::named("x").unwrap();
    playback.send(Event::Down(x));
    playback.wait(20);
    playback.send(Event::Up(x));
    playback.wait(20);
    playback.settle(Control::Seek(10));
    playback.control(Control::Resume);
    playback.wait(20);
    assert_eq!(playback.get("n"), 10);
}

#[test]
fn the_press_of_a_failed_frame_counts_once_when_it_is_mended() {
    let mut playback = SessionPlayback::of(&DROPS.replace("frame()", "1 / 0"));
    playback.wait(5);
    (0..3).for_each(|_| playback.tap("space", 5));
    playback.edit(DROPS);
    playback.wait(10);
    assert_eq!((playback.get("drops"), playback.can_undo_take()), (json!([5]), false));
}

#[test]
fn an_error_in_draw_shows_during_a_pause_and_goes_when_it_is_mended() {
    let mut playback = SessionPlayback::of("fn draw() { clear_screen(\"red\"); }");
    playback.wait(2);
    playback.control(Control::Pause);
    playback.edit("fn draw() { clear_screen(\"rde\"); }");
    assert!(playback.session.problem().unwrap().to_string().contains("rde"));
    playback.edit("fn draw() { clear_screen(\"#010203\"); }");
    assert_eq!(playback.session.problem(), None);
    assert_eq!(playback.session.screen().get(0, 0).unwrap().to_string(), "#010203");
}

#[test]
fn no_score_is_lost_to_a_rewind_a_restart_a_replay_or_a_second_run() {
    let store = SharedStore::default();
    let (mut playback, mut other) = (store.play(SCORES), store.play(SCORES));
    playback.wait(10);
    playback.tap("s", 10);
    playback.settle(Control::Replay);
    playback.settle(Control::Seek(5));
    playback.control(Control::Restart);
    playback.wait(3);
    playback.tap("s", 10);
    assert_eq!(store.scores(), [3, 10]);
    playback.settle(Control::Seek(1));
    playback.control(Control::Resume);
    playback.tap("s", 10);
    other.tap("s", 1);
    playback.tap("s", 1);
    assert_eq!(store.scores(), [0, 1, 3, 10, 11]);
}

#[test]
fn a_value_that_play_from_the_past_replaced_can_be_brought_back() {
    let store = SharedStore::default();
    let mut playback = store.play(SCORES);
    playback.wait(10);
    playback.tap("b", 10);
    playback.settle(Control::Seek(5));
    playback.control(Control::Resume);
    playback.tap("b", 1);
    assert_eq!(store.0.borrow()["best"], 5);
    assert!(playback.notices().contains(&say::saves_replaced()));
    playback.control(Control::RestoreSaves);
    assert_eq!(
        (store.0.borrow()["best"].clone(), playback.can_restore_saves()),
        (json!(10), false)
    );
}

#[test]
fn much_saved_data_does_not_use_up_the_carts_memory() {
    let mut playback = SessionPlayback::of(
        "let n = 0; fn init() { let big = []; big.pad(100000, 1); save(\"big\", big); }
         fn update() { if frame() % 60 == 0 { n += 1; save(\"n\", n); } }",
    );
    playback.wait(45 * 60);
    assert_eq!(playback.get("n"), 45);
}

#[test]
fn a_long_seek_goes_in_slices_and_can_be_stopped() {
    // Each reading of this clock takes a millisecond, so that no real time is measured.
    thread_local!(static NOW: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    let clock = || std::time::Duration::from_millis(NOW.replace(NOW.get() + 1));
    let cart = files(&[("main.rhai", DROPS)]);
    let gauges = crate::script::Gauges { clock, ..GAUGES };
    let mut playback = SessionPlayback::new(cart, Box::new(SharedStore::default()), gauges, 0);
    playback.wait(300);
    playback.settle(Control::Seek(0));
    playback.edit(&format!("{DROPS} "));
    playback.control(Control::Seek(300));
    playback.wait(5);
    assert!(playback.progress().is_some_and(|share| share > 0.0 && share < 1.0));
    playback.control(Control::Stop);
    assert!(playback.progress().is_none() && (1..300).contains(&playback.timeline().now));
}

#[test]
fn an_edit_that_only_a_restart_can_show_says_so() {
    let main = "const ROWS = [1, 2]; let bricks = []; let lives = 3; for row in ROWS { bricks.push(row); }";
    let mut playback = SessionPlayback::of(main);
    playback.edit(&main.replace("= 3", "= 4"));
    assert_eq!(playback.notices(), []);
    playback.edit(&main.replace("1, 2", "1, 2, 3"));
    assert_eq!(playback.notices(), [say::restart_to_see(1, "`bricks`")]);
}

#[test]
fn values_open_as_a_tree_in_rhais_notation() {
    let playback = SessionPlayback::of(
        r#"let all = [#{ well: field_from(["T."]), "a b": "x,y", none: () }];"#,
    );
    let shown =
        |path: &[&str]| playback.inspect(&path.iter().map(|&name| name.into()).collect::<Vec<_>>());
    assert_eq!(shown(&[])[0].text, r#"[#{ "a b": "x,y", none: (), well: a field of 2 by 1 }]"#);
    let parts = shown(&["all", "[0]"]);
    assert_eq!(
        parts.iter().map(|part| &*part.name).collect::<Vec<_>>(),
        ["\"a b\"", "none", "well"]
    );
    assert_eq!(parts[2].picture, Some(vec![vec![Some(playback.session.cell_color("T")), None]]));
}

#[test]
fn a_replay_from_the_present_goes_on_to_the_present() {
    let mut playback = SessionPlayback::of(
        "let fuse = -1; let bangs = 0;
         fn update() { if pressed(\"space\") { fuse = 120; } fuse -= 1; if fuse == 0 { bangs += 1; } }",
    );
    playback.wait(400);
    playback.tap("space", 150);
    for _ in 0..2 {
        playback.settle(Control::Replay);
        assert_eq!((playback.timeline().now, playback.get("bangs")), (550, json!(1)));
    }
}
