//! The lessons' steps that use the debugger, followed on each lesson's solution.

use super::*;

impl User {
    fn with_solution(lesson: &str) -> Self {
        let read = |file: &str| {
            let path = format!("{}/carts/lessons/{lesson}/{file}", env!("CARGO_MANIFEST_DIR"));
            std::fs::read_to_string(path).unwrap()
        };
        Self::editing(&[
            ("main.rhai", &read("solutions/ours.rhai")),
            ("cart.yaml", &read("cart.yaml")),
            ("lesson.md", &read("lesson.md")),
        ])
    }

    /// Through the margin, beside the line that reads so.
    fn pause_at(&mut self, words: &str) {
        let line =
            self.text("main.rhai").lines().position(|line| line.trim() == words).unwrap() + 1;
        self.press("ctrl+home");
        (0..line).for_each(|_| self.press("down"));
        self.click(&format!("Line {line}"));
        self.click(&format!("Pause when line {line} runs"));
    }

    fn stepped_function(&self) -> &str {
        &self.open().game.stepping().unwrap().step().function
    }

    #[track_caller]
    fn step_to(&mut self, button: &str, row: &str) {
        self.click(button);
        assert!(self.cursor_row().starts_with(row), "{}", self.cursor_row());
    }

    #[track_caller]
    fn play_on(&mut self) {
        let frame = self.timeline().now;
        self.click("Pause");
        self.wait(70);
        assert!(self.open().game.stepping().is_none() && self.timeline().now > frame + 60);
    }
}

#[test]
fn lesson_3_steps_back_from_a_fall_to_the_timer() {
    let mut user = User::with_solution("03-falling");
    user.pause_at("piece_y += 1;");
    user.wait_for_rest();
    assert_eq!((user.stepped_function(), user.cursor_row()), ("fall", "piece_y += 1;"));
    user.step_to("Previous line", "if piece_y < HEIGHT - 1");
    user.step_to("Previous line", "fall();");
    assert_eq!(user.stepped_function(), "update");
    user.step_to("Previous line", "timer = 0;");
    user.step_to("Previous line", "if timer >= FALL_FRAMES");
    assert!(user.has("timer = 30  FALL_FRAMES = 30"), "{}", user.screen_text());
    user.play_on();
}

#[test]
fn lesson_4_asks_what_drew_a_block_and_what_changed_the_field() {
    let mut user = User::with_solution("04-field");
    user.click("Step 12");
    user.press("f5");
    (0..20).for_each(|_| user.press("down"));
    user.click("Pause");
    let paused_at = user.timeline().now;
    user.ask_by_clicking(user.pixel(154.0, 214.0));
    assert!(user.cursor_row().starts_with("fill_rect(LEFT + x * CELL"), "{}", user.cursor_row());
    assert!(user.has("color = \"cyan\""), "{}", user.screen_text());
    user.click("Inspect");
    let text = user.open().game.playback.inspect(&[]);
    let field = text.iter().find(|node| node.name == "field").unwrap();
    user.ask_by_clicking(user.place(&format!("field = {}", field.text)).center());
    assert_eq!(user.cursor_row(), "field[y * WIDTH + x] = color;");
    assert!(user.timeline().now < paused_at);
    user.play_on();
}

#[test]
fn lesson_6_follows_a_kick_into_fits() {
    let mut user = User::with_solution("06-does-it-fit");
    user.rewrite("names[random(0, names.len() - 1)]", "\"T\"");
    user.press("ctrl+r f5 up left left left left left f6");
    user.click("Code");
    user.pause_at("let turn = (piece_turn + 1) % 4;");
    user.press("f6 f5 up");
    user.wait_for_rest();
    assert_eq!(user.stepped_function(), "turn_piece");
    user.step_to("Next line", "for kick in KICKS");
    user.step_to("Next line", "if fits(");
    assert!(user.has("kick = 0"), "{}", user.screen_text());
    user.step_to("Into call", "for cell in piece_cells");
    user.step_to("Next line", "if blocked(");
    user.step_to("Next line", "if blocked(");
    assert!(user.screen_text().contains("cell = [-1, "), "{}", user.screen_text());
    user.step_to("Next line", "if fits(");
    assert!(user.has("kick = -1"), "{}", user.screen_text());
    user.play_on();
}
