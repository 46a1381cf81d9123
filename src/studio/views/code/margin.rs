//! The margin of the code: line numbers, what has just run, what it costs, and the line being stepped.

use super::grid::Grid;
use super::line_questions;
use super::problems::{ProblemSpan, alarm};
use crate::console::{Line, Step};
use crate::messages::{Text, time as say};
use crate::script::tools::analysis::{Source, Token, TokenKind};
use crate::studio::model::Document;
use crate::studio::model::time::PlaybackModel;
use crate::studio::text::{Language, LineMap};
use crate::studio::views::Cx;
use crate::studio::views::debug::{line_in_editor, percent};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Id, Popup, Rect, Role, Sense, StrokeKind, TextFormat, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::ops::Range;

/// A line is marked as costly if it takes at least this share of the cart's work.
const COSTLY: f32 = 0.05;
/// For the mark of a line that ran, and the gap before the text.
const MARKS_WIDTH: f32 = 11.0;

#[derive(Default)]
pub struct Margin {
    /// From the lines that the game runs to those in the editor.
    lines: LineMap,
    /// The buffer's revision and the game's text that `lines` is for.
    mapped: (u64, String),
}

/// How much of a line has run.
#[derive(Clone, Copy)]
enum Ran {
    Nothing,
    /// With the first of its statements that has not.
    AllBut(usize),
    All,
}

impl Margin {
    pub fn width(lines: usize, cell: Vec2) -> f32 {
        let digits = lines.max(100).ilog10() + 1;
        ((digits + 1) as f32 * cell.x + MARKS_WIDTH).round()
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        document: &Document,
        grid: &Grid,
        problems: &[ProblemSpan],
    ) {
        self.refresh(cx, document);
        let (painter, colors, game) = (ui.painter(), cx.colors, &cx.open.game);
        let activity = game.playback.activity();
        let (statements, is_of_the_game) = (game.statements(), game.shown_check().is_none());
        let awaited = game.playback.awaited().filter(|_| is_of_the_game).map(|it| &it.line);
        let stepped = stepped(cx, document).map(|(line, _)| line);
        let cursor_line = document.buffer.line_number(document.buffer.cursor());
        let right = grid.origin.x - 4.0;
        painter.rect_filled(grid.area.with_max_x(right), 0, colors.panel);
        for (row, band) in grid.rows() {
            let area = band.with_max_x(right);
            let line = self.lines.in_old(row.line);
            let is_here = |other: &Line| (&other.file, Some(other.line)) == (&document.name, line);
            let ran = Ran::of(line.map_or(0..0, |it| statements.on_line(&document.name, it)), game);
            if stepped == Some(row.line) {
                painter.rect_filled(band, 0, colors.button);
            }
            let mark = area.with_min_x(right - 3.0);
            match ran {
                Ran::All => _ = painter.rect_filled(mark, 0, colors.good),
                // A shape of its own, so that it does not rely on its colour.
                Ran::AllBut(_) => {
                    let short = mark.shrink2(vec2(0.0, mark.height() / 3.0));
                    painter.rect_filled(short, 0, colors.accent);
                }
                Ran::Nothing => {}
            }
            if !row.starts_line {
                continue;
            }
            let costly =
                activity.costliest.iter().find(|(other, _)| is_of_the_game && is_here(other));
            let cost = costly.map(|(_, share)| *share).filter(|share| *share >= COSTLY);
            if let Some(share) = cost {
                let bar = area.with_max_x(area.left() + (area.width() - 4.0) * share.sqrt());
                painter.rect_filled(bar.shrink2(Vec2::Y), 0, colors.number.gamma_multiply(0.35));
            }
            let problem = problems.iter().find(|mark| mark.line == row.line);
            let color = match problem {
                Some(mark) => alarm(cx, mark.problem),
                None if row.line == cursor_line || cost.is_some() => colors.text,
                None => colors.faint,
            };
            let write = |at, align, text: String, color| {
                painter.text(at, align, text, grid.font.clone(), color)
            };
            write(
                pos2(right - 6.0, area.center().y),
                Align2::RIGHT_CENTER,
                row.line.to_string(),
                color,
            );
            if stepped == Some(row.line) {
                write(area.left_center(), Align2::LEFT_CENTER, "▶".into(), colors.accent);
            } else if awaited.is_some_and(is_here) {
                write(area.left_center(), Align2::LEFT_CENTER, "●".into(), colors.bad);
            }
            if Language::of(&document.name) == Language::Rhai {
                let state = state_of(row.line, ran, cost, game);
                self.button(ui, cx, document, (row.line, area), state);
            }
        }
    }

    /// What the line being stepped read and wrote: beside it, or under it where it leaves no room.
    pub fn show_values(&self, ui: &Ui, cx: &Cx, document: &Document, grid: &Grid) {
        let Some((line, step)) = stepped(cx, document) else { return };
        let Some((row, band)) = grid.rows().filter(|(row, _)| row.line == line).last() else {
            return;
        };
        let mut job = values(step, grid, cx);
        if job.is_empty() {
            return;
        }
        let right = grid.area.right() - 2.0 * grid.cell.x;
        job.wrap = TextWrapping {
            max_rows: 1,
            ..TextWrapping::wrap_at_width(right - grid.origin.x - 8.0)
        };
        let text = ui.painter().layout_job(job);
        let size = vec2(text.size().x + 8.0, text.size().y.max(grid.cell.y));
        let beside = grid.x_of(row, row.bytes.end) + 2.0 * grid.cell.x;
        let corner = match beside + size.x <= right {
            true => pos2(beside, band.top()),
            false => pos2(right - size.x, band.bottom()),
        };
        let area = Rect::from_min_size(corner, size);
        let label = ui.interact(area, Id::unique("values"), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.text()));
        ui.painter().rect(area, 0, cx.colors.well, (1.0, cx.colors.accent), StrokeKind::Outside);
        ui.painter().galley(area.center() - text.size() / 2.0, text, cx.colors.text);
    }

    /// What can be asked about a line of the editor.
    pub fn line_menu(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document, number: usize) {
        self.refresh(cx, document);
        let known = cx.open.code.names.of(cx.project);
        let number = known.source(&document.name).and_then(|it| line_of_code(it, number));
        let line = number.map(|number| (number, self.lines.in_old(number)));
        line_questions::show(ui, cx, &document.name, line);
    }

    fn button(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        document: &Document,
        (line, area): (usize, Rect),
        state: Text,
    ) {
        let button = ui.interact(area, Id::unique(("margin", line)), Sense::CLICK);
        button.widget_info(|| WidgetInfo {
            current_text_value: Some(state.to_string()),
            ..WidgetInfo::labeled(Role::Button, true, say::margin_of(line.to_string()))
        });
        let button = button.on_hover_ui(|ui| {
            ui.label(state);
            ui.colored_label(cx.colors.quiet, say::margin_tip().to_string());
        });
        Popup::menu(&button).show(|ui| self.line_menu(ui, cx, document, line));
    }

    fn refresh(&mut self, cx: &Cx, document: &Document) {
        let (revision, running) =
            (document.buffer.revision(), cx.open.game.statements().text_of(&document.name));
        if (revision, running) != (self.mapped.0, &self.mapped.1) {
            self.mapped = (revision, running.into());
            self.lines = LineMap::between(running, document.buffer.text());
        }
    }
}

impl Ran {
    fn of(statements: Range<usize>, game: &PlaybackModel) -> Self {
        match statements.clone().find(|statement| !game.has_run(*statement)) {
            _ if !statements.into_iter().any(|statement| game.has_run(statement)) => Self::Nothing,
            Some(idle) => Self::AllBut(idle),
            None => Self::All,
        }
    }
}

/// A comment, an empty line or a function's heading never runs, so it stands for what follows.
fn line_of_code(source: &Source, line: usize) -> Option<usize> {
    let start: usize = source.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let is_code = |token: &&Token| token.span.start >= start && token.kind != TokenKind::Comment;
    let mut code = source.tokens.iter().filter(is_code);
    let word = |token: &Token| &source.text[token.span.clone()];
    let mut first = code.next()?;
    if matches!(word(first), "fn" | "private") {
        code.find(|token| word(token) == "{")?;
        first = code.next()?;
    }
    Some(source.place(first.span.clone()).line)
}

/// The innermost step of the chain of calls that is in this file, with its line in the editor.
fn stepped<'a>(cx: &Cx<'a>, document: &Document) -> Option<(usize, &'a Step)> {
    let stepping = cx.open.game.stepping()?;
    let is_here = |step: &Step| stepping.line_now(step).unwrap_or(&step.line).file == document.name;
    let (_, step) = stepping.calls().find(|(_, step)| is_here(step))?;
    Some((line_in_editor(cx, step)?.line, step))
}

fn state_of(line: usize, ran: Ran, cost: Option<f32>, game: &PlaybackModel) -> Text {
    let (line, quote) = (line.to_string(), |idle| game.statements().quote(idle));
    match (ran, cost, game.shown_check().is_some()) {
        (Ran::All, _, true) => say::line_ran_in_check(line),
        (Ran::AllBut(idle), _, true) => say::line_ran_partly_in_check(line, quote(idle)),
        (Ran::Nothing, _, true) => say::line_not_in_check(line),
        (Ran::AllBut(idle), _, false) => say::line_has_partly_run(line, quote(idle)),
        (_, Some(share), false) => say::line_is_costly(line, percent(share)),
        (Ran::All, None, false) => say::line_has_run(line),
        (Ran::Nothing, None, false) => say::line_has_not_run(line),
    }
}

fn values(step: &Step, grid: &Grid, cx: &Cx) -> LayoutJob {
    let mut job = LayoutJob::default();
    let read = step.read.iter().map(|(name, value)| (format!("{name} = {value}"), cx.colors.call));
    let wrote =
        step.wrote.iter().map(|(name, value)| (format!("{name} ← {value}"), cx.colors.accent));
    for (text, color) in read.chain(wrote) {
        let gap = if job.is_empty() { "" } else { "  " };
        job.append(&format!("{gap}{text}"), 0.0, TextFormat::simple(grid.font.clone(), color));
    }
    job
}
