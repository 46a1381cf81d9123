//! Stepping by line, and asking why: of a pixel, a variable, a cell and a line.

use super::*;
use crate::studio::theme::USUAL;

const GAME: &str = "let x = 0;
let field = new_field(4, 4);
fn init() { x = 5; }
fn twice(n) {
    let result = n * 2;
    result
}
fn update() {
    if pressed(\"right\") {
        x = twice(x);
        field.set(1, 2, \"T\");
    }
}
fn draw() {
    clear_screen(\"#000011\");
    fill_rect(x, 10, 20, 20, \"#00ff00\");
    fill_rect(100, 100, 20, 20, \"#ff0000\");
}
";

impl User {
    /// The line that stepping stands on, which the editor must be showing too.
    #[track_caller]
    pub(super) fn stepped_line(&self) -> usize {
        let line = &self
            .open()
            .game
            .stepping()
            .unwrap_or_else(|| panic!("{}", self.screen_text()))
            .step()
            .line;
        assert_eq!(self.cursor().0, line.file);
        self.cursor().1
    }

    pub(super) fn cursor_row(&self) -> &str {
        self.buffer().text()[self.buffer().line_at(self.buffer().cursor())].trim()
    }

    pub(super) fn pixel(&self, x: f32, y: f32) -> Pos2 {
        let game = self.studio.game_rect().unwrap();
        game.min + vec2(x + 0.5, y + 0.5) * game.width() / 320.0
    }

    fn game_shows(&mut self, x: f32, y: f32) -> u32 {
        let point = self.pixel(x, y);
        self.picture().get(point.x as i64, point.y as i64).unwrap().0
    }

    pub(super) fn ask_by_clicking(&mut self, point: Pos2) {
        self.click_at(point);
        self.wait_for_rest();
    }

    pub(super) fn ask_the_margin(&mut self, line: usize, question: &str) {
        self.click(&format!("Line {line}"));
        self.ask_by_clicking(self.place(question).center());
    }
}

/// Paused a while after Right was pressed, with the frame of that press.
fn after_a_press() -> (User, u64) {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.press("f5");
    user.wait(20);
    user.press("f6 right f7");
    let frame = user.timeline().now;
    user.press("f6");
    user.wait(200);
    user.press("f6");
    (user, frame)
}

#[test]
fn lines_are_stepped_forwards_and_backwards_into_and_over_calls() {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.press("f5 f6 right f7");
    user.click("Line by line");
    assert_eq!(user.stepped_line(), 9);
    let walk = [
        ("Next line", 10),
        ("Next line", 11),
        ("Previous line", 10),
        ("Into call", 5),
        ("Out of call", 11),
        ("Back into call", 6),
    ];
    for (button, line) in walk {
        user.click(button);
        assert_eq!(user.stepped_line(), line, "after {button}");
    }
    assert!(user.has("twice, main.rhai:6") && user.has("n = 5") && user.has("result = 10"));
    user.screenshot("debug-stepping");
    assert_eq!(user.unnamed_controls(), Vec::<String>::new());
    user.click("update, main.rhai:10");
    assert!(user.has("x = 5  x ← 10"), "{}", user.screen_text());
}

#[test]
fn stepping_crosses_frames_both_ways_as_far_back_as_the_start() {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.press("f6");
    let frame = user.timeline().now;
    user.press("f10 f10 f10 f10 f10");
    assert_eq!((user.timeline().now, user.stepped_line()), (frame + 1, 9));
    user.press("shift+f10");
    assert_eq!((user.timeline().now, user.stepped_line()), (frame, 17));
    (0..4 * frame).for_each(|_| user.press("shift+f10"));
    assert_eq!((user.timeline().now, user.stepped_line()), (0, 3));
    user.press("shift+f10 shift+f10 shift+f10");
    user.wait_to_read("This is the earliest line");
    user.press("f6");
    assert!(user.open().game.stepping().is_none());
}

#[test]
fn a_pixel_leads_to_its_call_and_the_picture_is_as_far_as_it_was_drawn() {
    let (mut user, _) = after_a_press();
    user.ask_by_clicking(user.pixel(15.0, 15.0));
    assert_eq!(user.stepped_line(), 16);
    assert_eq!((user.game_shows(25.0, 25.0), user.game_shows(110.0, 110.0)), (0x00ff00, 0x000011));
    user.click("Finish");
    assert_eq!(user.game_shows(110.0, 110.0), 0xff0000);
}

#[test]
fn a_variable_and_a_cell_lead_to_the_frame_and_line_that_changed_them() {
    let (mut user, frame) = after_a_press();
    user.click("Inspect");
    user.ask_by_clicking(user.place("x = 10").center());
    assert_eq!((user.timeline().now, user.stepped_line()), (frame, 10));
    user.press("f7 f7 ctrl+6");
    let field = user.place("Picture of field");
    user.ask_by_clicking(field.lerp_inside(vec2(1.5 / 4.0, 2.5 / 4.0)));
    assert_eq!((user.timeline().now, user.stepped_line()), (frame, 11));
}

#[test]
fn the_margin_leads_to_when_a_line_ran_even_under_unsaved_edits() {
    let (mut user, frame) = after_a_press();
    user.press("f5 ctrl+home enter");
    user.ask_the_margin(12, "Go to when line 12 last ran");
    assert_eq!((user.timeline().now, user.stepped_line()), (frame, 12));
    user.press("shift+f7 shift+f7");
    user.ask_the_margin(6, "Go to when line 6 ran next");
    assert_eq!((user.timeline().now, user.cursor_row()), (frame, "let result = n * 2;"));
}

#[test]
fn the_game_pauses_when_a_chosen_line_next_runs() {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.click("Line 11");
    user.click("Pause when line 11 runs");
    user.press("f5");
    user.wait(30);
    assert!(!user.open().game.playback.is_paused());
    user.press("right");
    user.wait_for_rest();
    assert_eq!(user.stepped_line(), 11);
    assert!(!user.has("Do not pause at main.rhai:11"));
}

#[test]
fn the_margin_shows_which_lines_have_just_run() {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.wait_to_read("Line 9 has just run");
    assert!(user.screen_text().contains("Line 11 has not run lately"));
    let is_marked = |user: &mut User, line| user.extent_of(USUAL.good, user.place(line)).is_some();
    assert!(is_marked(&mut user, "Line 9") && !is_marked(&mut user, "Line 11"));
    user.press("f5 right");
    user.wait_to_read("Line 11 has just run");
}

#[test]
fn the_frame_that_failed_opens_at_its_mistake() {
    let script =
        "let list = [1];\nfn update() {\n    let at = frame() / 10;\n    list[at] += 1;\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait_to_read("no item 1");
    user.press("f10");
    assert_eq!(user.stepped_line(), 4);
    assert!(user.has("at = 1"));
    user.press("shift+f10");
    assert_eq!(user.stepped_line(), 3);
    user.press("shift+f10");
    assert!(user.has("at = 0"));
}

#[test]
fn a_failed_check_opens_at_its_failure_and_leaves_the_users_game_alone() {
    let tests = "fn test_doubles() {\n    let got = twice(4);\n    assert_eq(got, 9);\n}\n";
    let mut user = User::editing(&[("main.rhai", GAME), ("tests.rhai", tests)]);
    user.press("f6 ctrl+7");
    let before = user.timeline();
    user.wait_until("the check to fail", |user| {
        user.has("Watch it go wrong") && !user.open().checks.is_running()
    });
    user.wait(2);
    user.click("Watch it go wrong");
    user.wait_until("the steps", |user| user.has("Finish"));
    user.wait(2);
    assert_eq!((user.stepped_line(), user.cursor().0), (3, "tests.rhai"));
    user.screenshot("debug-check");
    user.click("Back into call");
    assert_eq!((user.stepped_line(), user.cursor().0), (6, "main.rhai"));
    user.click("Finish");
    assert_eq!(user.timeline(), before);
}

#[test]
fn the_cost_meter_leads_to_the_costliest_line() {
    let script =
        "let sum = 0;\nfn update() {\n    sum = 0;\n    for i in 0..3000 { sum += i; }\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait_to_read("Line 4 has just run, and takes");
    user.press("f6");
    user.click("Cost");
    let (line, share) = user.open().game.playback.activity().costliest[0].clone();
    user.click(&format!("{:.0}% of that in main.rhai:{}", (share * 100.0).round(), line.line));
    assert_eq!(user.cursor().1, 4);
}

/// With UPDATE_DOCS set, this takes the picture in docs/debugging.md.
#[test]
fn a_bug_planted_in_kistris_is_found_through_the_controls() {
    let (right, wrong) = ("{ score += DROP_POINTS; }", "{ score = DROP_POINTS; }");
    let mut user = User::editing_bundled("kistris");
    user.write("my-kistris/rules.rhai", &user.read("my-kistris/rules.rhai").replace(right, wrong));
    user.wait_until("the bug", |user| user.text("rules.rhai").contains(wrong));
    user.press("f5 enter left left left space right right right space space");
    user.wait(120);
    user.press("f6");

    // Three drops have scored two points. The screen leads to the variable, and that to the bug.
    let screen = user.session().screen();
    let yellow = user.session().cart().unwrap().settings.palette.get("yellow");
    let mut panel = (20..60).flat_map(|y| (11..95).map(move |x| (x, y)));
    let (x, y) = panel.find(|(x, y)| screen.get(*x, *y) == yellow).unwrap();
    user.ask_by_clicking(user.pixel(x as f32, y as f32));
    user.screenshot("debug-pixel");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/debugging.png");
        std::fs::write(file, crate::gfx::image::png_bytes(&user.picture())).unwrap();
    }
    let (_, caller) = user
        .open()
        .game
        .stepping()
        .unwrap()
        .calls()
        .find(|(_, it)| it.function == "draw_game")
        .unwrap();
    user.click(&format!("draw_game, screens.rhai:{}", caller.line.line));
    assert!(user.cursor_row().starts_with("draw_number(\"SCORE\", score"));
    user.click("Inspect");
    user.screenshot("inspect");
    user.ask_by_clicking(user.place("score = 2").center());
    assert!(user.cursor_row().contains(wrong), "{}", user.cursor_row());
    assert!(user.has("score ← 2"));
    user.screenshot("debug-bug");

    user.rewrite("score = DROP", "score += DROP");
    user.click("Replay");
    user.wait_for_rest();
    assert!(user.variable("score").as_i64().unwrap() > 80);
}

#[test]
fn a_frame_from_before_an_edit_is_marked_on_the_lines_that_it_ran() {
    let (mut user, _) = after_a_press();
    user.rewrite("fn init", "\n\nfn init");
    user.rewrite("100, 100", "90, 90");
    user.press("shift+f7 f10 f10");
    assert_eq!(user.cursor_row(), "clear_screen(\"#000011\");");
    user.press("f10 f10");
    user.wait_to_read("This line has been edited since. It was: fill_rect(100, 100");
}

#[test]
fn the_code_keeps_some_room_beside_the_debugger_and_find_at_every_size() {
    let mut user = User::editing_bundled("snake");
    user.press("f6 f10 ctrl+f10 ctrl+f10 ctrl+h");
    for (width, height, density) in [(1366, 650, 1.0), (1024, 768, 1.0), (1366, 650, 2.0)] {
        user.resize(width, height, density);
        user.screenshot(&format!("debug-{width}x{height}x{density}"));
        let code = user.place(&format!("Text of {}", user.cursor().0));
        assert!(
            code.height() > 30.0
                && code.contains_rect(user.place(&format!("Line {}", user.cursor().1)))
        );
        assert_eq!(user.unnamed_controls(), [""; 0]);
    }
}

#[test]
fn an_index_that_fails_after_a_call_opens_at_its_own_line() {
    let script = "let a = [1];\nfn pick() {\n    5\n}\nfn update() {\n    let v = a[pick()];\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.press("f10");
    assert_eq!(user.stepped_line(), 6);
    assert!(user.screen_text().contains("no item 5"));
    user.click("Into call");
    assert_eq!(user.stepped_line(), 3);
}

#[test]
fn a_click_on_the_paused_game_gives_it_the_keys_for_playing_on() {
    let mut user = User::editing(&[("main.rhai", GAME)]);
    user.press("f6");
    user.ask_by_clicking(user.pixel(15.0, 15.0));
    assert_eq!(user.stepped_line(), 16);
    user.click("Pause");
    user.press("right enter");
    user.type_text("x");
    assert_eq!((user.variable("x"), user.text("main.rhai")), (10.into(), GAME.into()));
}

#[test]
fn a_rectangle_that_is_added_during_a_pause_leads_to_its_line() {
    let (mut user, _) = after_a_press();
    user.rewrite("fill_rect(100", "fill_rect(200, 200, 9, 9, \"red\");\nfill_rect(100");
    user.ask_by_clicking(user.pixel(204.0, 204.0));
    assert!(user.cursor_row().starts_with("fill_rect(200"), "{}", user.cursor_row());
    assert!(user.screen_text().contains("run again to show your edit"));
    user.press("shift+f10 shift+f10 shift+f10");
    user.wait_to_read("The code has changed since this frame was played");
}
