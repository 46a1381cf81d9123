//! The margin of the code.

use crate::studio::views::Cx;
use crate::studio::views::code::{Grid, Mark, alarm};
use egui::{Align2, Ui, Vec2, pos2};

#[derive(Default)]
pub struct Margin;

impl Margin {
    pub fn width(lines: usize, cell: Vec2) -> f32 {
        let digits = lines.max(100).ilog10() + 1;
        ((digits + 1) as f32 * cell.x + 11.0).round()
    }

    pub fn show(&mut self, ui: &Ui, cx: &Cx, grid: &Grid, problems: &[Mark]) {
        let right = grid.origin.x - 4.0;
        ui.painter().rect_filled(grid.area.with_max_x(right), 0, cx.colors.panel);
        for (row, band) in grid.rows().filter(|(row, _)| row.starts_line) {
            let problem = problems.iter().find(|mark| mark.line == row.line);
            let color = problem.map_or(cx.colors.faint, |mark| alarm(cx, mark.problem));
            let place = pos2(right - 6.0, band.center().y);
            ui.painter().text(place, Align2::RIGHT_CENTER, row.line, grid.font.clone(), color);
        }
    }
}
