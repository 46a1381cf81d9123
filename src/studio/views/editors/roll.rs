//! The piano roll: time runs across, and pitch goes up.

use super::grid::{Grid, Touch};
use super::{EditorContext, controls};
use crate::cart::edit::notes::{self, Notes};
use crate::messages::editors as say;
use crate::sound::{Track, Tune};
use crate::studio::model::editors::Command;
use crate::studio::theme;
use egui::{Align2, Rect, ScrollArea, TextStyle, Ui, Vec2, vec2};

pub const MOST_STEPS: usize = 4096;
/// From C0 to B8.
const PITCHES: usize = 9 * 12;
const MIDDLE: u32 = 5 * 12;
const CELL: Vec2 = vec2(22.0, 16.0);
const KEYS_WIDTH: f32 = 40.0;
/// Empty steps after the last, to add notes in.
const SPARE_STEPS: usize = 8;
const NOTE_FRAMES: u64 = 12;

#[derive(Default)]
pub struct Roll {
    grid: Grid,
    has_found_notes: bool,
    /// The notes with the stroke that is going on, and the step at which it put a note, if it did.
    stroke: Option<(Notes, Option<usize>)>,
    /// The project's, so that a stroke never overwrites a change from elsewhere.
    revision: u64,
}

impl Roll {
    /// Scrolls to them when it is next shown.
    pub fn find_the_notes(&mut self) {
        self.has_found_notes = false;
    }

    /// Gives the channel's new notes when a stroke ends.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        channels: &[Notes; 4],
        wave: usize,
        frames_a_step: u64,
    ) -> Option<Notes> {
        let revision = editor.cx.project.revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.stroke = None;
        }
        let height = controls::room_below(ui, 52.0, 160.0);
        let longest = channels.iter().map(|notes| notes.steps().len()).max().unwrap_or(0);
        let in_view = ((ui.available_width() - KEYS_WIDTH - 24.0) / CELL.x) as usize;
        let size = ((longest + SPARE_STEPS).max(in_view).min(MOST_STEPS), PITCHES);
        let mut area =
            ScrollArea::both().id_salt("roll").max_height(height).min_scrolled_height(height);
        if !std::mem::replace(&mut self.has_found_notes, true) {
            self.grid.cursor = (0, row_of(middle_pitch(&channels[wave])));
            area = area.scroll_offset(vec2(
                0.0,
                (self.grid.cursor.1 as f32 * CELL.y - height / 2.0).max(0.0),
            ));
        }
        let playing = editor
            .state()
            .heard_frames()
            .map(|frames| (frames / frames_a_step) as usize % longest.max(1));
        let row = ui.horizontal_top(|ui| {
            let (keys, _) = ui.allocate_exact_size(vec2(KEYS_WIDTH, height), egui::Sense::hover());
            let touch = area.show(ui, |ui| {
                let touch = self.grid.show(ui, say::roll(), size, CELL);
                self.use_touch(editor, &touch, &channels[wave], wave);
                let notes = self.stroke.as_ref().map_or(&channels[wave], |(notes, _)| notes);
                paint_ground(ui, &touch, notes.steps().len(), playing);
                for (_, other) in channels.iter().enumerate().filter(|(other, _)| *other != wave) {
                    paint_notes(ui, &touch, other, editor.cx.colors.faint);
                }
                paint_notes(ui, &touch, notes, editor.cx.colors.call);
                touch.show_pointer(ui);
                touch
            });
            paint_keys(ui, keys, &touch.inner);
            touch.inner.ended
        });
        self.stroke.take_if(|_| row.inner).map(|(notes, _)| notes)
    }

    /// A click puts a note or takes it away, and dragging on to the right holds a new one.
    fn use_touch(&mut self, editor: &mut EditorContext, touch: &Touch, saved: &Notes, wave: usize) {
        if let (true, Some(&(step, row))) = (touch.began, touch.spots.first()) {
            let (mut notes, pitch) = (saved.clone(), pitch_of(row));
            let is_there =
                notes.steps().get(step).copied().flatten().is_some_and(|(own, _)| own == pitch);
            if is_there {
                notes.erase(step);
            } else {
                let name = notes::name_of(pitch);
                notes.set(step, &name);
                let tracks =
                    std::array::from_fn(|own| Track::parse(&name).ok().filter(|_| own == wave));
                editor.send(Command::Hear(Tune { step: NOTE_FRAMES, looped: false, tracks }));
            }
            self.stroke = Some((notes, (!is_there).then_some(step)));
        }
        if let Some((notes, Some(start))) = &mut self.stroke {
            let held = touch.spots.iter().filter(|(step, _)| step > start);
            held.for_each(|(step, _)| notes.set(*step, notes::HOLD));
        }
    }
}

fn pitch_of(row: usize) -> u32 {
    (PITCHES - 1 - row) as u32
}

fn row_of(pitch: u32) -> usize {
    (PITCHES - 1).saturating_sub(pitch as usize)
}

fn middle_pitch(notes: &Notes) -> u32 {
    let pitches: Vec<u32> = notes.steps().into_iter().flatten().map(|(pitch, _)| pitch).collect();
    pitches.iter().min().zip(pitches.iter().max()).map_or(MIDDLE, |(low, high)| (low + high) / 2)
}

/// The black keys' rows are darker, and so is all that lies after the end.
fn paint_ground(ui: &Ui, touch: &Touch, length: usize, playing: Option<usize>) {
    let (colors, painter, (columns, rows)) = (theme::colors(ui), ui.painter(), touch.in_view(ui));
    let column = |step: usize| touch.cell((step, 0)).union(touch.cell((step, PITCHES - 1)));
    painter.rect_filled(touch.rect, 0, colors.well);
    for row in rows.filter(|row| !notes::name_of(pitch_of(*row)).contains('#')) {
        let strip = touch.cell((0, row)).with_max_x(touch.rect.right());
        painter.rect_filled(strip.with_max_y(strip.bottom() - 1.0), 0, colors.stripe);
    }
    for step in columns {
        let line = column(step).with_max_x(column(step).left() + 1.0);
        painter.rect_filled(line, 0, if step % 4 == 0 { colors.faint } else { colors.well });
    }
    painter.rect_filled(
        touch.rect.with_min_x(column(length).left()),
        0,
        colors.well.gamma_multiply(0.45),
    );
    if let Some(step) = playing {
        painter.rect_filled(column(step), 0, colors.accent.gamma_multiply(0.3));
    }
}

fn paint_notes(ui: &Ui, touch: &Touch, notes: &Notes, color: egui::Color32) {
    let (columns, _) = touch.in_view(ui);
    for (step, note) in notes.steps().into_iter().enumerate().take(columns.end).skip(columns.start)
    {
        if let Some((pitch, starts)) = note {
            let cell = touch.cell((step, row_of(pitch))).shrink2(vec2(0.0, 1.0));
            ui.painter().rect_filled(
                cell.with_min_x(cell.left() + if starts { 2.0 } else { 0.0 }),
                0,
                color,
            );
        }
    }
}

/// The white keys' names, and that of the row that is pointed at.
fn paint_keys(ui: &Ui, room: Rect, touch: &Touch) {
    let (colors, painter) =
        (theme::colors(ui), ui.painter().with_clip_rect(room.intersect(ui.clip_rect())));
    for row in (0..PITCHES).filter(|row| room.y_range().contains(touch.cell((0, *row)).center().y))
    {
        let (name, is_pointed) = (
            notes::name_of(pitch_of(row)),
            touch.pointed.is_some_and(|(_, pointed)| pointed == row),
        );
        if is_pointed || !name.contains('#') {
            let (at, font) = (
                egui::pos2(room.right(), touch.cell((0, row)).center().y),
                TextStyle::Monospace.resolve(ui.style()),
            );
            painter.text(
                at,
                Align2::RIGHT_CENTER,
                name,
                font,
                if is_pointed { colors.accent } else { colors.quiet },
            );
        }
    }
}
