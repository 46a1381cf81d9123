//! Outlines, lines and circles.

use super::canvas::{PIXEL_WORK, within};
use super::{Canvas, Color};
use std::ops::Range;

impl Canvas {
    pub fn rect(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        if width > 0 && height > 0 {
            self.fill_rect(x, y, width, 1, color);
            self.fill_rect(x, y + height - 1, width, 1, color);
            self.fill_rect(x, y, 1, height, color);
            self.fill_rect(x + width - 1, y, 1, height, color);
        }
    }

    /// Bresenham's method, from the first step that shows to the last.
    pub fn line(&mut self, from: (i64, i64), to: (i64, i64), color: Color) {
        let steep = from.1.abs_diff(to.1) > from.0.abs_diff(to.0);
        let (from, to) = (swapped(steep, from), swapped(steep, to));
        let (start, end) = (from.min(to), from.max(to));
        let slope = Slope { start, run: 2 * (end.0 - start.0).max(1), rise: 2 * (end.1 - start.1) };
        let (open_along, open_across) = swapped(steep, self.open.clone());
        let steps = slope.steps_in(within(start.0, end.0 - start.0 + 1, &open_along), &open_across);
        if steps.is_empty() {
            return;
        }
        self.painted += PIXEL_WORK * steps.len() as u64;

        let (first, part) = slope.at(steps.start);
        let (along, across) = swapped(steep, (1, self.width));
        let mut index = steps.start * along + first * across;
        let sideways = across as isize * slope.rise.signum() as isize;
        let (run, rise, pixels) = (slope.run, slope.rise.abs(), &mut self.pixels[..]);
        if rise == 0 || rise == run {
            for _ in steps {
                pixels[index] = color;
                index = (index + along).wrapping_add_signed(sideways);
            }
            return;
        }
        let mut part = if slope.rise < 0 { run - 1 - part } else { part };
        for _ in steps {
            pixels[index] = color;
            let carries = part >= run - rise;
            part += if carries { rise - run } else { rise };
            index = (index + along).wrapping_add_signed(if carries { sideways } else { 0 });
        }
    }

    pub fn circle(&mut self, x: i64, y: i64, radius: i64, filled: bool, color: Color) {
        // How far the circle reaches sideways, `dy` rows from its centre; -1 beyond its ends.
        let reach = |dy: i64| {
            let (radius, dy) = (i128::from(radius), i128::from(dy));
            let square = radius * radius + radius - dy * dy;
            match u32::try_from(square) {
                _ if dy > radius => -1,
                Ok(small) => small.isqrt().into(),
                Err(_) => square.isqrt() as i64,
            }
        };
        for row in within(y - radius, 2 * radius + 1, &self.open.1) {
            let (row, dy) = (row as i64, (row as i64 - y).abs());
            let outer = reach(dy);
            let inner = if filled { 0 } else { (reach(dy + 1) + 1).min(outer) };
            self.fill_rect(x - outer, row, outer - inner + 1, 1, color);
            self.fill_rect(x + inner, row, outer - inner + 1, 1, color);
        }
    }
}

/// A line that is no steeper than a diagonal. `run` and `rise` are doubled, to round to the middle.
struct Slope {
    start: (i64, i64),
    run: i64,
    rise: i64,
}

impl Slope {
    /// How far across the line is at a step that shows, and the part of `run` that is left over.
    fn at(&self, along: usize) -> (usize, i64) {
        let (gone, run) = (along as i128 - i128::from(self.start.0), i128::from(self.run));
        let risen = gone * i128::from(self.rise) + run / 2;
        let whole = divided(risen, run);
        ((i128::from(self.start.1) + whole) as usize, (risen - whole * run) as i64)
    }

    /// Those of `steps` at which the line is within `across`.
    fn steps_in(&self, steps: Range<usize>, across: &Range<usize>) -> Range<usize> {
        if self.rise == 0 {
            let shows = usize::try_from(self.start.1).is_ok_and(|at| across.contains(&at));
            return if shows { steps } else { 0..0 };
        }
        // The first step that is past the edge between `edge - 1` and `edge`.
        let crossing = |edge: usize| {
            let (run, rise) = (i128::from(self.run), i128::from(self.rise));
            let to_go = (edge as i128 - i128::from(self.start.1)) * run - run / 2;
            let before = divided(if rise > 0 { to_go - 1 } else { -to_go }, rise.abs());
            let step = i128::from(self.start.0) + before + 1;
            step.clamp(steps.start as i128, steps.end as i128) as usize
        };
        let (first, end) = swapped(self.rise < 0, (across.start, across.end));
        crossing(first)..crossing(end)
    }
}

/// Rounds down. Only a line that starts far off the screen needs the slow, wide division.
fn divided(number: i128, by: i128) -> i128 {
    match (i64::try_from(number), i64::try_from(by)) {
        (Ok(number), Ok(by)) => number.div_euclid(by).into(),
        _ => number.div_euclid(by),
    }
}

fn swapped<T>(swap: bool, (a, b): (T, T)) -> (T, T) {
    if swap { (b, a) } else { (a, b) }
}
