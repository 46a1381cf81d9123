//! The time bar and Inspect.

use super::*;
use crate::console::Timeline;
use crate::studio::theme::USUAL;
use serde_json::json;

const WALKER: &str = "let x = 0;\nlet field = new_field(4, 4);\nfn update() {\n    if pressed(\"right\") { x -= 1; field.set(0, 0, \"T\"); }\n}\n";
/// Notes the frame of each drop.
const DROPS: &str = "let drops = [];\nfn update() {\n    if pressed(\"space\") { drops.push(frame()); }\n}\n// note\n";

impl User {
    pub(super) fn timeline(&self) -> Timeline {
        self.open().game.playback.timeline()
    }

    pub(super) fn wait_for_rest(&mut self) {
        self.wait_until("the game to stand still", |user| user.open().game.is_idle());
        self.wait(2);
    }

    /// Clicks the time bar, and steps the rest of the way.
    fn rewind_to(&mut self, frame: u64) {
        let (bar, Timeline { first, last, .. }) = (self.place("Time"), self.timeline());
        let share = (frame - first) as f32 / (last - first) as f32;
        self.click_at(bar.left_center() + vec2((bar.width() * share).max(1.0), 0.0));
        self.wait_for_rest();
        while self.timeline().now != frame {
            self.press(if self.timeline().now < frame { "f7" } else { "shift+f7" });
        }
    }

    /// Replaces the next `old` in the code, and saves.
    pub(super) fn rewrite(&mut self, old: &str, new: &str) {
        self.press("ctrl+1 ctrl+f");
        self.paste(old);
        self.press("escape");
        self.paste(new);
        self.press("ctrl+s");
    }
}

/// Paused after three drops, with their frames.
fn after_three_drops() -> (User, Vec<u64>) {
    let mut user = User::editing(&[("main.rhai", DROPS)]);
    user.press("f5");
    for _ in 0..3 {
        user.wait(20);
        user.press("space");
    }
    user.wait(20);
    user.press("f6");
    let drops: Vec<u64> = serde_json::from_value(user.variable("drops")).unwrap();
    assert_eq!(drops.len(), 3);
    (user, drops)
}

#[test]
fn time_is_paused_stepped_slowed_and_played_on_from_the_past() {
    let script = "let count = 0; fn update() { count += 1; print(count); }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait(50);
    user.click("Pause");
    let count = |user: &User| user.variable("count").as_i64().unwrap();
    let paused = count(&user);
    user.wait(10);
    assert!(
        user.open().game.playback.log().ends_with(&[(paused - 1).to_string(), paused.to_string()])
    );
    user.press("f7 f7");
    assert_eq!(count(&user), paused + 2);
    user.press("shift+f7 shift+f7 shift+f7");
    assert_eq!(count(&user), paused - 1);
    user.press("f8 f6");
    let slowed = count(&user);
    user.wait(60);
    assert_eq!(count(&user), slowed + 10);
}

#[test]
fn a_replay_shows_the_same_keys_under_the_mended_code() {
    let mut user = User::editing(&[("main.rhai", WALKER)]);
    user.press("f5 right right right f6 f5");
    assert_eq!(user.variable("x"), -3);
    user.rewrite("-=", "+=");
    user.press("f9");
    user.wait_for_rest();
    assert_eq!(user.variable("x"), 3);
}

#[test]
fn shortcuts_in_the_past_erase_no_later_play() {
    let (mut user, drops) = after_three_drops();
    let last = user.timeline().last;
    user.rewind_to(drops[1] - 5);
    user.press("ctrl+6 shift+f7 f7 f7");
    assert_eq!(user.timeline().last, last);
    user.rewind_to(last);
    assert_eq!(user.variable("drops"), json!(drops));
}

#[test]
fn edits_mistakes_and_steps_in_the_past_keep_the_same_three_drops() {
    let (mut user, drops) = after_three_drops();
    user.rewind_to(drops[1] - 5);
    for edits in [&[("note", "remark")][..], &[("// remark", "let ("), ("let (", "// mended")]] {
        for (old, new) in edits {
            user.rewrite(old, new);
            user.press("f7 shift+f7 shift+f7");
        }
        user.click("Replay");
        user.wait_for_rest();
        assert_eq!(user.variable("drops"), json!(drops));
        user.rewind_to(drops[1] - 5);
    }
}

#[test]
fn playing_on_from_the_past_can_be_undone() {
    let (mut user, drops) = after_three_drops();
    user.rewind_to(drops[1] - 5);
    user.press("f6");
    user.wait(100);
    assert_eq!(user.variable("drops"), json!(drops[..1]));
    user.screenshot("time-undo");
    user.click("Bring back the play I replaced");
    user.wait_for_rest();
    assert_eq!(user.variable("drops"), json!(drops));
}

#[test]
fn newer_saved_data_is_brought_back_from_the_screen() {
    let script = "let best = 0;\nfn update() {\n    if pressed(\"a\") { save(\"best\", 9); }\n    if pressed(\"b\") { save(\"best\", 2); }\n    best = load(\"best\", 0);\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.press("f5");
    user.wait(30);
    user.press("a f6");
    user.rewind_to(10);
    user.press("f6 b");
    assert_eq!(user.variable("best"), 2);
    user.click("Bring back the newer saved data");
    user.click("Restart");
    assert_eq!(user.variable("best"), 9);
}

#[test]
fn replay_plays_the_moment_on_the_bar_with_a_run_up_as_often_as_wanted() {
    let mut user = User::editing(&[("main.rhai", DROPS)]);
    user.wait(1200);
    user.press("f6");
    user.rewrite("note", "remark");
    user.rewind_to(400);
    for _ in 0..2 {
        user.click("Replay");
        assert!((100..380).contains(&user.timeline().now), "{:?}", user.timeline());
        user.wait_until("the moment", |user| user.timeline().now > 400);
    }
}

#[test]
fn an_edit_shows_during_a_pause_and_moves_nothing() {
    let script = "let drawn = 0; fn draw() { drawn += 1; clear_screen(\"red\"); }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.press("f6");
    let before = (user.variable("drawn"), user.timeline());
    user.rewrite("red", "#123456");
    assert!(user.shows_color(0x123456));
    assert_eq!((user.variable("drawn"), user.timeline()), before);
    user.rewrite("drawn += 1", "[1][drawn + 1]");
    user.wait_to_read("main.rhai:1: ");
    assert!(user.screen_text().contains("no item"));
}

#[test]
fn a_right_fix_that_meets_an_old_bad_value_points_to_restart() {
    let script = "let turn = 0; fn update() { [1, 2][turn]; turn = turn + 1; }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait_to_read("no item 2");
    user.press("ctrl+s");
    assert!(!user.screen_text().contains("press Restart"));
    user.rewrite("turn + 1", "(turn + 1) % 2");
    user.wait_to_read("press Restart");
    user.click("Restart");
    user.wait(10);
    assert!(user.session().problem().is_none());
    assert!(!user.screen_text().contains("no item 2"));
}

#[test]
fn a_large_save_and_then_many_small_ones_do_not_stop_the_game() {
    let script = "fn init() { let all = []; all.pad(100000, 7); save(\"all\", all); }\nfn update() { if frame() % 60 == 0 { save(\"now\", frame()); } }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait(45 * 60);
    assert_eq!(user.session().problem(), None);
    assert!(user.timeline().now >= 45 * 60);
}

#[test]
fn a_long_rewind_shows_its_progress_and_can_be_stopped() {
    let script = "let sum = 0;\nfn update() {\n    for i in 0..1 { sum += i; }\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait(3600);
    user.press("f6");
    user.rewind_to(0);
    // The history is gone with the old code, so the way back to the present is a minute of heavy frames.
    user.rewrite("0..1", "0..20000");
    let last = user.timeline().last;
    user.click_at(user.place("Time").right_center() - vec2(1.0, 0.0));
    user.wait_to_read("Going through the game");
    user.screenshot("time-progress");
    user.click("Stop");
    let stopped = user.timeline();
    assert!(user.open().game.is_idle() && 0 < stopped.now && stopped.now < last);
    assert_eq!(stopped.last, last);
}

#[test]
fn inspect_marks_what_the_last_frame_changed() {
    let mut user = User::editing(&[("main.rhai", WALKER)]);
    user.press("ctrl+6 f6");
    let is_marked =
        |user: &mut User, name: &str| user.extent_of(USUAL.accent, user.place(name)).is_some();
    assert!(!is_marked(&mut user, "x = 0"));
    user.press("right f7");
    assert!(is_marked(&mut user, "x = -1") && is_marked(&mut user, "Picture of field"));
    user.press("f7");
    assert!(!is_marked(&mut user, "x = -1") && !is_marked(&mut user, "Picture of field"));
}

#[test]
fn inspect_is_a_tree_in_rhais_notation_with_pictures() {
    let script = "let words = \"a,b\"; let nothing = (); const TOP = 3;\nlet players = [#{ name: \"Ada\", field: new_field(4, 6) }];";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.click("Inspect");
    assert!(user.has("words = \"a,b\"") && user.has("nothing = ()") && !user.has("TOP = 3"));
    user.click("Constants");
    user.click("Open players");
    user.click("Open players[0]");
    assert!(user.has("TOP = 3") && user.has("name = \"Ada\""));
    let picture = user.place("Picture of players[0].field");
    assert_eq!(picture.width() / picture.height(), 4.0 / 6.0);
    user.screenshot("inspect-tree");
    user.click("Close players");
    assert!(!user.has("name = \"Ada\""));
}

#[test]
fn inspect_shows_a_cells_data() {
    let script = "let field = field_from([\".T\"]);\nfield.set_cell_data(1, 0, #{ fuse: 3 });";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.click("Inspect");
    user.click("Open field");
    user.screenshot("inspect-cell-data");
    assert!(user.screen_text().contains("cell_data(1, 0)"));
}
