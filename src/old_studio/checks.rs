//! The cart's tests, run one a frame after each save.

use super::ui::{LINE, Rect, Ui, theme};
use crate::cart::{Cart, CartFiles};
use crate::classroom::{TestRunner, in_brief, test_title};
use crate::console::Setup;
use crate::gfx::{Color, font};
use crate::messages::{Problem, old_studio as say};
use crate::script::Gauges;

const SLOW_MILLISECONDS: u128 = 50;
const MOST_REST: u128 = 120;

#[derive(Default)]
pub struct Checks {
    /// `None` until the saved files have been looked at.
    runner: Option<Result<TestRunner, Problem>>,
    names: Vec<String>,
    results: Vec<Result<(), Problem>>,
    /// Frames to leave to the user after a slow check, such as one that meets an endless loop.
    rest: u128,
    top: i64,
}

impl Checks {
    pub fn start_again(&mut self) {
        (self.runner, self.results, self.rest) = (None, Vec::new(), 0);
    }

    /// True if there was something to do.
    pub fn work(&mut self, files: &CartFiles, gauges: Gauges) -> bool {
        if self.rest > 0 {
            self.rest -= 1;
            return false;
        }
        let start = (gauges.clock)();
        match &self.runner {
            None => {
                let runner = Cart::load(files.clone())
                    .and_then(|cart| TestRunner::for_cart(cart, &Setup::quiet(gauges)));
                self.names = runner.as_ref().map(TestRunner::names).unwrap_or_default();
                self.runner = Some(runner);
            }
            Some(Ok(runner)) if self.results.len() < self.names.len() => {
                self.results.push(runner.run(self.results.len()))
            }
            Some(_) => return false,
        }
        self.rest = (((gauges.clock)() - start).as_millis() / SLOW_MILLISECONDS * 6).min(MOST_REST);
        true
    }

    pub fn draw(&mut self, ui: &mut Ui, area: Rect) {
        let mut texts = vec![self.summary(), (String::new(), theme::TEXT)];
        if let Some(Err(problem)) = &self.runner {
            texts.extend([
                (in_brief(problem), theme::TEXT),
                (problem.hint.to_string(), theme::ACCENT),
            ]);
        }
        for (index, name) in self.names.iter().enumerate() {
            let (mark, color) = self.mark(index);
            texts.push((format!("{mark} {}", test_title(name)), color));
            if let Some(Err(problem)) = self.results.get(index) {
                texts.extend([(in_brief(problem), theme::TEXT), (String::new(), theme::TEXT)]);
            }
        }
        ui.page(area.inset(4), &texts, &mut self.top);
    }

    /// A box for each check, and the first failure.
    pub fn draw_in_brief(&self, ui: &mut Ui, mut area: Rect) {
        let (summary, color) = self.summary();
        let mut row = area.cut_top(LINE + 3);
        ui.label(row.cut_left(font::width(&summary) + 6), &summary, color);
        if row.w < self.names.len() as i64 * (LINE + 3) {
            row = area.cut_top(LINE + 3);
        }
        for index in 0..self.names.len() {
            let ((mark, color), square) = (self.mark(index), row.cut_left(LINE + 3).inset(1));
            ui.outline(square, color);
            ui.label(Rect { x: square.x + 3, ..square }, mark, color);
        }
        let failures = self
            .names
            .iter()
            .zip(&self.results)
            .filter_map(|(name, result)| Some((test_title(name), result.as_ref().err()?)));
        let not_run = self
            .runner
            .iter()
            .filter_map(|runner| Some((say::CANNOT_RUN.into(), runner.as_ref().err()?)));
        if let Some((title, problem)) = not_run.chain(failures).next() {
            ui.paragraph(&mut area, &title, theme::BAD);
            ui.paragraph(&mut area, &in_brief(problem), theme::TEXT);
        } else if color == theme::GOOD {
            ui.paragraph(&mut area, say::NEXT_LESSON, theme::TEXT);
        }
    }

    fn summary(&self) -> (String, Color) {
        let passed = self.results.iter().filter(|result| result.is_ok()).count();
        match self.names.len() {
            0 => (say::CHECKS.label.into(), theme::QUIET),
            all if passed == all => (say::all_pass(all), theme::GOOD),
            all => (say::some_pass(passed, all), theme::ACCENT),
        }
    }

    fn mark(&self, index: usize) -> (&'static str, Color) {
        match self.results.get(index) {
            Some(Ok(())) => ("✓", theme::GOOD),
            Some(Err(_)) => ("×", theme::BAD),
            None => ("·", theme::QUIET),
        }
    }
}
