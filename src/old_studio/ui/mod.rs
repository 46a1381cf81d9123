//! Immediate-mode widgets: each call draws one, and says what the user did to it.

mod dialog;
mod input;
mod rect;
pub mod theme;
mod widgets;

pub use dialog::Dialog;
pub use input::{Input, Stroke};
pub use rect::Rect;
pub use widgets::BUTTON_HEIGHT;

use crate::gfx::{Canvas, Color, font};
use crate::messages::Problem;

pub const LINE: i64 = font::HEIGHT + 1;
const NOTICE_FRAMES: u32 = 7 * 60;

pub struct Ui {
    pub canvas: Canvas,
    pub input: Input,
    pub dialog: Option<Dialog>,
    /// What the thing under the mouse does.
    pub tip: &'static str,
    /// Everything written in this frame, and where.
    #[cfg(test)]
    pub written: Vec<(String, Rect)>,
    answer: Option<(&'static str, String)>,
    notice: Option<(String, Color)>,
    notice_frames: u32,
}

impl Ui {
    pub fn new((width, height): (usize, usize)) -> Self {
        Self {
            canvas: Canvas::new(width, height),
            input: Input::default(),
            dialog: None,
            tip: "",
            #[cfg(test)]
            written: Vec::new(),
            answer: None,
            notice: None,
            notice_frames: 0,
        }
    }

    /// Clears the picture, at a new size if need be, and returns its area.
    pub fn begin(&mut self, (width, height): (i64, i64), ground: Color) -> Rect {
        let old = self.area();
        if (old.w, old.h) != (width, height) {
            self.canvas = Canvas::new(width as usize, height as usize);
            self.input.mouse =
                self.input.mouse.map(|(x, y)| (x * width / old.w, y * height / old.h));
            self.input.grip = None;
        }
        self.canvas.clear(ground);
        self.tip = "";
        #[cfg(test)]
        self.written.clear();
        self.area()
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.canvas.width(), self.canvas.height())
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.canvas.fill_rect(area.x, area.y, area.w, area.h, color);
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        self.canvas.rect(area.x, area.y, area.w, area.h, color);
    }

    /// One line, in the middle of the area's height, cut short if it is too wide.
    pub fn label(&mut self, area: Rect, text: &str, color: Color) {
        if area.h >= font::HEIGHT {
            let shown = text.chars().take(columns(area.w)).map(|c| if c == '\n' { ' ' } else { c });
            let y = area.y + (area.h - font::HEIGHT + 1) / 2;
            font::draw(&mut self.canvas, &shown.collect::<String>(), area.x, y, 1, color);
            self.note(text, area);
        }
    }

    /// Wrapped text, cut off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, color: Color) {
        for line in wrap(text, area.w) {
            self.label(area.cut_top(LINE), &line, color);
        }
    }

    /// Lets tests find a thing by name, as a user would by sight.
    pub fn note(&mut self, _name: &str, _area: Rect) {
        #[cfg(test)]
        self.written.push((_name.into(), _area));
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.input.mouse.is_some_and(|mouse| area.contains(mouse))
    }

    pub fn clicked(&self, area: Rect) -> bool {
        self.input.clicked && self.input.grip.is_some_and(|grip| area.contains(grip))
    }

    /// How far the mouse is from the area's corner, during a drag that began in it.
    pub fn dragged(&self, area: Rect) -> Option<(i64, i64)> {
        let (grip, (x, y)) = self.input.grip.zip(self.input.mouse)?;
        area.contains(grip).then_some((x - area.x, y - area.y))
    }

    /// The squares of a grid that a drag has crossed in this frame, so that a quick one has no gaps.
    pub fn dragged_cells(&self, grid: Rect, size: i64) -> Vec<(usize, usize)> {
        let Some(to) = self.dragged(grid) else { return Vec::new() };
        let from = (self.input.dragged_from.0 - grid.x, self.input.dragged_from.1 - grid.y);
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).clamp(1, 4096);
        let points = (0..=steps).map(|step| {
            (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps)
        });
        let inside = points.filter(|(x, y)| grid.contains((grid.x + x, grid.y + y)));
        let mut cells: Vec<_> =
            inside.map(|(x, y)| ((x / size) as usize, (y / size) as usize)).collect();
        cells.dedup();
        cells
    }

    pub fn explain(&mut self, area: Rect, tip: &'static str) {
        if self.hovers(area) {
            self.tip = tip;
        }
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        (self.notice, self.notice_frames) = (Some((notice.into(), theme::ACCENT)), NOTICE_FRAMES);
    }

    /// Shows the problem, if there is one.
    pub fn report<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        let tell = |problem: Problem| {
            self.notice = Some((format!("{}\n{}", problem.message, problem.hint), theme::BAD));
            self.notice_frames = 2 * NOTICE_FRAMES;
        };
        result.map_err(tell).ok()
    }

    /// Counts a frame. True when that changes what should be drawn.
    pub fn age_notice(&mut self) -> bool {
        self.notice_frames = self.notice_frames.saturating_sub(1);
        let dismissed = self.input.clicked && self.notice_frames < NOTICE_FRAMES - 30;
        self.notice.take_if(|_| self.notice_frames == 0 || dismissed).is_some()
    }

    pub fn draw_notice(&mut self) {
        let Some((text, color)) = self.notice.clone() else { return };
        let mut area = self.area().cut_right(320);
        let panel = area.cut_bottom(wrap(&text, area.w - 8).len() as i64 * LINE + 8);
        self.fill(panel, theme::BAR);
        self.outline(panel, color);
        self.paragraph(&mut panel.inset(4), &text, color);
    }
}

/// How many letters fit in a width.
pub fn columns(width: i64) -> usize {
    (width / font::WIDTH).max(0) as usize
}

pub fn wrap(text: &str, width: i64) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(text.trim_end(), columns(width).max(1))
}
