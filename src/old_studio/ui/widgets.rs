//! Buttons, rows of choices, sliders and scroll bars.

use super::{LINE, Rect, Ui, theme};
use crate::gfx::{Color, font};
use crate::messages::old_studio::Action;

/// With the gap under it.
pub const BUTTON_HEIGHT: i64 = 16;
const LONGEST_CHOICE: usize = 24;

impl Ui {
    /// Cuts a button off the left of `row`. True when it is clicked or its key is pressed.
    pub fn button(&mut self, row: &mut Rect, action: &Action) -> bool {
        self.toggle(row, action, false)
    }

    pub fn button_on_right(&mut self, row: &mut Rect, action: &Action) -> bool {
        self.button(&mut row.cut_right(button_width(action.label)), action)
    }

    pub fn toggle(&mut self, row: &mut Rect, action: &Action, lit: bool) -> bool {
        self.explain(Rect { w: button_width(action.label).min(row.w), ..*row }, action.tip);
        self.choice(row, action.label, lit) | self.input.take(action.key)
    }

    /// A button whose text is not known in advance.
    pub fn choice(&mut self, row: &mut Rect, label: &str, lit: bool) -> bool {
        let area = row.cut_left(button_width(label));
        let (ground, ink) = match (lit, self.hovers(area)) {
            (true, _) => (theme::ACCENT, theme::WELL),
            (_, true) => (theme::HOVER, theme::TEXT),
            _ => (theme::BUTTON, theme::TEXT),
        };
        self.fill(area.inset(1), ground);
        self.label(Rect { x: area.x + 4, w: area.w - 6, ..area }, label, ink);
        self.clicked(area)
    }

    /// One of `names`, in a row that turns pages if it must. True when one is picked.
    pub fn chooser(
        &mut self,
        mut row: Rect,
        names: &[impl AsRef<str>],
        chosen: &mut usize,
    ) -> bool {
        *chosen = (*chosen).min(names.len().saturating_sub(1));
        let short =
            |index: usize| names[index].as_ref().chars().take(LONGEST_CHOICE).collect::<String>();
        let widths: Vec<i64> = (0..names.len()).map(|index| button_width(&short(index))).collect();
        let paged = widths.iter().sum::<i64>() > row.w;
        let mut arrows = row.cut_right(if paged { 2 * button_width("→") } else { 0 });
        let (mut page, mut used) = (0..0, 0);
        for (index, width) in widths.iter().enumerate() {
            if used + width > row.w && index > *chosen {
                break;
            } else if used + width > row.w {
                (page.start, used) = (index, 0);
            }
            (page.end, used) = (index + 1, used + width);
        }
        let mut picked = None;
        for index in page.clone() {
            picked =
                picked.or(self.choice(&mut row, &short(index), index == *chosen).then_some(index));
        }
        if paged {
            let before = (page.start + names.len() - 1) % names.len();
            picked = picked.or(self.choice(&mut arrows, "←", false).then_some(before));
            picked =
                picked.or(self.choice(&mut arrows, "→", false).then_some(page.end % names.len()));
        }
        picked.map(|index| *chosen = index).is_some()
    }

    /// Like `chooser`, but it takes a second row from `below` if all then fit.
    pub fn tabs(
        &mut self,
        mut row: Rect,
        below: &mut Rect,
        names: &[impl AsRef<str>],
        chosen: &mut usize,
    ) -> bool {
        let width = |names: &[_]| {
            names.iter().map(|name| button_width(AsRef::<str>::as_ref(name))).sum::<i64>()
        };
        let first = (1..=names.len()).take_while(|count| width(&names[..*count]) <= row.w).count();
        if first == names.len() || width(&names[first..]) > below.w {
            return self.chooser(row, names, chosen);
        }
        *chosen = (*chosen).min(names.len() - 1);
        let mut picked = None;
        for (index, name) in names.iter().enumerate() {
            if index == first {
                row = below.cut_top(BUTTON_HEIGHT);
            }
            picked =
                picked.or(self.choice(&mut row, name.as_ref(), index == *chosen).then_some(index));
        }
        picked.map(|index| *chosen = index).is_some()
    }

    /// `name - 3 +`. Gives the new value when one of the buttons is clicked.
    pub fn stepper(
        &mut self,
        row: &mut Rect,
        name: &str,
        value: usize,
        range: std::ops::RangeInclusive<usize>,
    ) -> Option<usize> {
        self.caption(row, name);
        self.note(&format!("{name} -"), Rect { w: button_width("-"), ..*row });
        let less = self.choice(row, "-", false);
        self.caption(row, &value.to_string());
        self.note(&format!("{name} +"), Rect { w: button_width("+"), ..*row });
        let more = self.choice(row, "+", false);
        row.cut_left(4);
        Some((value + usize::from(more)).saturating_sub(less.into()))
            .filter(|new| *new != value && range.contains(new))
    }

    pub fn caption(&mut self, row: &mut Rect, text: &str) {
        row.cut_left(2);
        self.label(row.cut_left(font::width(text) + 2), text, theme::QUIET);
    }

    /// `paint` gives the track's colour at a value. Gives the value while it is dragged.
    pub fn slider(
        &mut self,
        area: Rect,
        value: i64,
        most: i64,
        paint: impl Fn(i64) -> Color,
    ) -> Option<i64> {
        let track = area.inset(4);
        let span = (track.w - 1).max(1);
        for x in 0..track.w {
            self.fill(Rect { x: track.x + x, w: 1, ..track }, paint(x * most / span));
        }
        let knob = Rect::new(track.x + value * span / most.max(1) - 2, area.y + 1, 5, area.h - 2);
        self.fill(knob, theme::TEXT);
        self.outline(knob, theme::WELL);
        self.dragged(area).map(|(x, _)| ((x - 4).clamp(0, span) * most + span / 2) / span)
    }

    /// Cuts a scroll bar off the right of `area`, which shows `shown` of `total` steps from `top`.
    pub fn scroll(
        &mut self,
        area: &mut Rect,
        top: &mut i64,
        (shown, total): (i64, i64),
        notch: i64,
    ) {
        if self.hovers(*area) {
            *top = top.saturating_add(self.input.wheel.saturating_mul(notch));
        }
        let bar = area.cut_right(6);
        if let Some((_, y)) = self.dragged(bar) {
            *top = y * total / bar.h - shown / 2;
        }
        *top = (*top).clamp(0, (total - shown).max(0));
        if total > shown {
            let h = (bar.h * shown / total).max(8);
            let y = bar.y + (bar.h - h) * *top / (total - shown);
            self.fill(Rect { y, h, ..bar }.inset(1), theme::HOVER);
        }
    }

    /// Coloured texts, wrapped and scrolled.
    pub fn page(&mut self, mut area: Rect, texts: &[(String, Color)], top: &mut i64) {
        let lines: Vec<_> = (texts.iter())
            .flat_map(|(text, color)| {
                super::wrap(text, area.w - 6).into_iter().map(move |line| (line, *color))
            })
            .collect();
        let extent = (area.h / LINE, lines.len() as i64);
        self.scroll(&mut area, top, extent, 3);
        for (line, color) in lines.iter().skip(*top as usize).take(extent.0 as usize) {
            self.label(area.cut_top(LINE), line, *color);
        }
    }

    /// A square for each colour, in as many rows as it takes. Gives the one that is clicked.
    pub fn swatches(
        &mut self,
        area: &mut Rect,
        colors: &[(&str, Color)],
        chosen: Option<usize>,
    ) -> Option<usize> {
        const MOST_ROWS: usize = 4;
        let size = if colors.len() > 60 { 8 } else { 14 };
        let across = (area.w / size).max(1) as usize;
        let grid = area.cut_top(colors.len().div_ceil(across).min(MOST_ROWS) as i64 * size + 2);
        let mut picked = None;
        for (index, (name, color)) in colors.iter().enumerate().take(across * MOST_ROWS) {
            let square = grid.cell(((index % across) as i64, (index / across) as i64), size);
            if chosen == Some(index) {
                self.fill(square, theme::TEXT);
            }
            self.fill(square.inset(1), theme::BUTTON);
            self.fill(square.inset(2), *color);
            self.note(&format!("swatch {name}"), square);
            picked = picked.or(self.clicked(square).then_some(index));
        }
        picked
    }
}

fn button_width(label: &str) -> i64 {
    font::width(label) + 7
}
