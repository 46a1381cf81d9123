//! How the roll looks.

use super::{CELL, Channel, PITCHES, pitch_of, row_of};
use crate::cart::edit::notes::Notes;
use crate::sound::{self, Note};
use crate::studio::theme;
use crate::studio::views::editors::grid::Touch;
use egui::{Align2, Color32, Rect, Shape, StrokeKind, TextStyle, Ui, pos2, vec2};
use std::ops::Range;

/// From one peak of a vibrato's zigzag to the next trough.
const ZIG: f32 = 5.0;

/// `edited` are the channel's notes as a stroke has them.
pub fn roll(
    ui: &Ui,
    touch: &Touch,
    Channel { score, wave, .. }: Channel,
    edited: Option<Notes>,
    selection: &Range<usize>,
    playing: Option<usize>,
) {
    let (colors, painter, (in_view, _)) = (theme::colors(ui), ui.painter(), touch.in_view(ui));
    let notes = edited.unwrap_or_else(|| score.notes(wave, 0));
    let (round, length) = (notes.length(), score.length().max(notes.length()));
    ground(ui, touch, length);
    painter.rect_filled(columns(touch, selection), 0, colors.selection.gamma_multiply(0.45));
    if let Some(step) = playing.filter(|step| *step < length) {
        painter.rect_filled(
            columns(touch, &(step..step + 1)),
            0,
            colors.accent.gamma_multiply(0.3),
        );
    }
    for other in (0..sound::Wave::NAMED.len()).filter(|other| *other != wave) {
        for (steps, note) in score.notes(other, usize::MAX).within(&in_view) {
            self::note(ui, touch, &steps, note, colors.faint.gamma_multiply(0.7));
        }
    }
    let heard = score.heard(notes);
    for (steps, note) in heard.within(&in_view) {
        let color = match steps.start {
            step if selection.contains(&step) => colors.accent,
            step if step >= round => colors.good,
            _ => colors.call,
        };
        self::note(ui, touch, &steps, note, color);
    }
    // Where the channel starts again.
    for step in
        in_view.filter(|step| (1..heard.length()).contains(step) && step.is_multiple_of(round))
    {
        let column = columns(touch, &(step..step + 1));
        painter.rect_filled(column.with_max_x(column.left() + 2.0), 0, colors.good);
    }
}

/// The white keys' names, and that of the row that is pointed at.
pub fn keys(ui: &Ui, room: Rect, touch: &Touch) {
    let (colors, painter) =
        (theme::colors(ui), ui.painter().with_clip_rect(room.intersect(ui.clip_rect())));
    for row in 0..PITCHES {
        let (y, name) = (touch.cell((0, row)).center().y, sound::name_of(pitch_of(row)));
        let is_pointed = touch.pointed.is_some_and(|(_, pointed)| pointed == row);
        if room.y_range().contains(y) && (is_pointed || !name.contains('#')) {
            let color = if is_pointed { colors.accent } else { colors.quiet };
            let font = TextStyle::Monospace.resolve(ui.style());
            painter.text(pos2(room.right(), y), Align2::RIGHT_CENTER, name, font, color);
        }
    }
}

fn columns(touch: &Touch, steps: &Range<usize>) -> Rect {
    let left = |step| touch.cell((step, 0)).left();
    touch.rect.with_min_x(left(steps.start)).with_max_x(left(steps.end))
}

/// The black keys' rows are darker, and so is all that lies after the end.
fn ground(ui: &Ui, touch: &Touch, length: usize) {
    let (colors, painter, (steps, rows)) = (theme::colors(ui), ui.painter(), touch.in_view(ui));
    painter.rect_filled(touch.rect, 0, colors.well);
    for row in rows.filter(|row| !sound::name_of(pitch_of(*row)).contains('#')) {
        let strip = touch.cell((0, row)).with_max_x(touch.rect.right());
        painter.rect_filled(strip.with_max_y(strip.bottom() - 1.0), 0, colors.stripe);
    }
    for step in steps {
        let column = columns(touch, &(step..step + 1));
        let color = if step % 4 == 0 { colors.faint } else { colors.well };
        painter.rect_filled(column.with_max_x(column.left() + 1.0), 0, color);
    }
    let after = touch.rect.with_min_x(touch.cell((length, 0)).left());
    painter.rect_filled(after, 0, colors.well.gamma_multiply(0.45));
}

/// A bar that is as full as the note is loud. A line shows the way that its pitch goes, if it moves.
fn note(ui: &Ui, touch: &Touch, steps: &Range<usize>, note: Note, color: Color32) {
    let (painter, row) = (ui.painter(), row_of(note.pitch));
    let cells = touch.cell((steps.start, row)).union(touch.cell((steps.end - 1, row)));
    let bar = cells.shrink2(vec2(0.0, 1.0)).with_min_x(cells.left() + 2.0);
    let level = (bar.bottom() - bar.height() * note.volume as f32 / 100.0).round();
    painter.rect_filled(bar.with_min_y(level), 0, color);
    if note.volume < 100 {
        painter.rect_stroke(bar, 0, (1.0, color), StrokeKind::Inside);
    }
    if note.end_pitch == note.pitch && note.vibrato == 0 {
        return;
    }
    let end = touch.cell((steps.end - 1, row_of(note.end_pitch))).right_center();
    let zigs = if note.vibrato == 0 { 1 } else { (bar.width() / ZIG) as usize };
    let points = (0..=zigs).map(|zig| {
        let side = if zig == 0 || zig == zigs { 0.0 } else { (zig % 2) as f32 * 2.0 - 1.0 };
        let swing = vec2(0.0, side * note.vibrato as f32 * CELL.y / 4.0);
        bar.left_center().lerp(end, zig as f32 / zigs as f32) + swing
    });
    let points =
        Vec::from_iter(points.filter(|at| {
            note.vibrato == 0 || ui.clip_rect().expand(CELL.x).x_range().contains(at.x)
        }));
    // A dark edge keeps it in sight on the bar.
    for stroke in [(4.0, theme::colors(ui).well), (2.0, color)] {
        painter
            .extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    }
}
