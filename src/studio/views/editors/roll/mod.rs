//! The piano roll: time runs across, and pitch goes up.

mod actions;
mod paint;
mod tools;

use super::grid::{Grid, Touch};
use super::{EditorContext, controls};
use crate::cart::edit::Spot;
use crate::cart::edit::notes::{Notes, Score};
use crate::messages::{self, editors, sounds as say};
use crate::sound::{HIGHEST_PITCH, Track, Tune};
use crate::studio::model::editors::Command;
use egui::{Id, Label, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use std::ops::Range;
use tools::{Stroke, Tool};

pub const MOST_STEPS: usize = 4096;
const PITCHES: usize = HIGHEST_PITCH as usize + 1;
const MIDDLE: u32 = 5 * 12;
const CELL: Vec2 = vec2(22.0, 16.0);
const KEYS_WIDTH: f32 = 40.0;
/// Empty steps after the last, to add notes in.
const SPARE_STEPS: usize = 8;
/// How long a note of a tune is heard when it is changed.
const NOTE_FRAMES: u64 = 20;
/// Of the selected notes' text.
const MOST_LETTERS: usize = 200;

#[derive(Default)]
pub struct Roll {
    grid: Grid,
    tool: Tool,
    /// Steps of the channel that is shown.
    selection: Range<usize>,
    stroke: Option<Stroke>,
    /// The project's, so that a stroke ends with a change from elsewhere.
    revision: u64,
    /// For the Paste button, since a browser does not hand over its clipboard unasked.
    copied: String,
    has_found_notes: bool,
    /// The keyboard moved the cursor, and the mouse has not moved since.
    follows_keys: bool,
}

/// The channel that is being edited.
#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub score: &'a Score<'a>,
    pub tune: &'a Tune,
    pub wave: usize,
}

/// What a stroke, a button or a key comes to.
struct Outcome {
    notes: Option<Notes>,
    selection: Range<usize>,
}

impl Roll {
    /// For another channel. Scrolls to its notes when it is next shown.
    pub fn start_afresh(&mut self) {
        (self.has_found_notes, self.selection, self.stroke) = (false, 0..0, None);
    }

    /// Gives the channel's new notes.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        channel: Channel,
    ) -> Option<Notes> {
        let revision = editor.cx.project.revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.stroke = None;
            self.selection = channel.heard().whole(&self.selection);
        }
        let clicked = ui.horizontal_wrapped(|ui| {
            self.tool.choose(ui);
            actions::buttons(ui, channel, &self.selection, &self.copied)
        });
        let acted = clicked.inner.or_else(|| actions::keys(ui)).and_then(|action| {
            let outcome = action.carry_out(ui, channel, &self.selection, &mut self.copied);
            outcome.map_err(|why| editor.send(crate::studio::model::Command::Tell(why))).ok()
        });
        let stroked = self.show_grid(ui, editor, channel, acted.as_ref());
        let mut notes = None;
        if let Some(outcome) = acted.or(stroked) {
            // A new note was heard when the stroke began.
            if let Some(notes) = outcome.notes.as_ref().filter(|_| self.stroke.is_none()) {
                channel.hear(editor, notes, &outcome.selection);
            }
            (self.selection, self.stroke, notes) = (outcome.selection, None, outcome.notes);
        }
        self.show_selected(ui, editor, channel);
        notes
    }

    /// Gives the outcome of a stroke when it ends.
    fn show_grid(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        channel: Channel,
        acted: Option<&Outcome>,
    ) -> Option<Outcome> {
        let (height, length) = (controls::room_below(ui, 66.0, 160.0), channel.score.length());
        let in_view = ((ui.available_width() - KEYS_WIDTH - 24.0) / CELL.x) as usize;
        let size = ((length + SPARE_STEPS).max(in_view).min(MOST_STEPS), PITCHES);
        let mut area =
            ScrollArea::both().id_salt("roll").max_height(height).min_scrolled_height(height);
        if !std::mem::replace(&mut self.has_found_notes, true) {
            self.grid.cursor = (0, row_of(middle_pitch(&channel.heard(), &(0..length))));
            let middle = (self.grid.cursor.1 as f32 + 0.5) * CELL.y;
            area = area.scroll_offset(vec2(0.0, (middle - height / 2.0).max(0.0)));
        }
        let playing = editor.state().heard_frames().map(|it| (it / channel.tune.step) as usize);
        let row = ui.horizontal_top(|ui| {
            let (keys, _) = ui.allocate_exact_size(vec2(KEYS_WIDTH, height), Sense::hover());
            let shown = area.show(ui, |ui| {
                let (id, cursor) = (ui.next_auto_id(), self.grid.cursor);
                let mut touch = self.grid.show(ui, editors::roll(), size, CELL);
                self.follow_keys(ui, &mut touch, cursor, channel);
                take_keyboard(ui, id, touch.began || acted.is_some());
                let stroked = self.follow_stroke(editor, &touch, channel);
                let selection = stroked.as_ref().map_or(&self.selection, |it| &it.selection);
                let notes = stroked.as_ref().and_then(|it| it.notes.clone());
                paint::roll(ui, &touch, channel, notes, selection, playing);
                touch.show_pointer(ui);
                if let Some(Outcome { notes: Some(notes), selection }) = acted {
                    keep_in_view(ui, &touch, notes, selection);
                }
                (touch, stroked)
            });
            let (touch, stroked) = shown.inner;
            paint::keys(ui, keys, &touch);
            stroked.filter(|_| touch.ended)
        });
        row.inner
    }

    /// The arrows take the selection along, as in a text.
    fn follow_keys(&mut self, ui: &Ui, touch: &mut Touch, before: Spot, channel: Channel) {
        let step = self.grid.cursor.0;
        if self.grid.cursor != before && touch.spots.is_empty() {
            (self.selection, self.follows_keys) = (channel.heard().whole(&(step..step + 1)), true);
        }
        let (pointer, has_moved) = ui.input(|it| (it.pointer.hover_pos(), it.pointer.is_moving()));
        self.follows_keys &= !has_moved;
        let is_pointing = !self.follows_keys && ui.rect_contains_pointer(touch.rect);
        if let Some(pointer) = pointer.filter(|_| is_pointing) {
            let cells = (pointer - touch.rect.min) / CELL;
            touch.pointed = Some((cells.x as usize, (cells.y as usize).min(PITCHES - 1)));
        }
    }

    /// What the stroke would come to if it ended now.
    fn follow_stroke(
        &mut self,
        editor: &mut EditorContext,
        touch: &Touch,
        channel: Channel,
    ) -> Option<Outcome> {
        if let (true, Some(&from)) = (touch.began, touch.spots.first()) {
            self.stroke = Some(Stroke { from, to: from });
        }
        let stroke = self.stroke.as_mut()?;
        stroke.to = touch.spots.last().copied().unwrap_or(stroke.to);
        let outcome = self.tool.outcome(*stroke, channel, &self.selection);
        let is_new = touch.began || self.tool == Tool::Slide && !touch.spots.is_empty();
        if let Some(notes) = outcome.notes.as_ref().filter(|_| is_new) {
            channel.hear(editor, notes, &outcome.selection);
        }
        Some(outcome)
    }

    /// As cart.yaml writes them, which teaches the notation.
    fn show_selected(&self, ui: &mut Ui, editor: &EditorContext, channel: Channel) {
        let text = match messages::shorten(&channel.heard().text_of(&self.selection), MOST_LETTERS)
        {
            notes if notes.is_empty() => self.tool.tip(),
            notes => say::selected(notes),
        };
        ui.add(Label::new(RichText::from(text).color(editor.cx.colors.quiet)).truncate());
    }
}

impl Channel<'_> {
    /// What to edit for a change to those steps.
    fn notes_for(self, steps: &Range<usize>) -> Notes {
        self.score.notes(self.wave, steps.end)
    }

    /// With every round of a channel that repeats.
    fn heard(self) -> Notes {
        self.score.notes(self.wave, usize::MAX)
    }

    /// `change` is given the notes to edit. If it leaves them as they were, nothing is written.
    fn changed(self, selection: Range<usize>, change: impl FnOnce(&mut Notes)) -> Outcome {
        let before = self.notes_for(&selection);
        let mut notes = before.clone();
        change(&mut notes);
        Outcome { notes: Some(notes).filter(|notes| *notes != before), selection }
    }

    /// Plays the first note in those steps, with this channel's settings.
    fn hear(self, editor: &mut EditorContext, notes: &Notes, steps: &Range<usize>) {
        let Some((_, note)) = notes.within(steps).into_iter().next() else { return };
        let Ok(mut track) = Track::parse(&note.written_like("")) else { return };
        if let Some(own) = &self.tune.tracks[self.wave] {
            (track.volume, track.fade, track.duty) = (own.volume, own.fade, own.duty);
        }
        let mut tune = Tune { step: NOTE_FRAMES, looped: false, tracks: Default::default() };
        tune.tracks[self.wave] = Some(track);
        editor.send(Command::Hear(tune));
    }
}

/// Beside this tab the game has the keys, unless a control takes them.
fn take_keyboard(ui: &Ui, grid: Id, is_wanted: bool) {
    if is_wanted && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(grid));
    }
}

/// Scrolls up or down if all those notes have left the view.
fn keep_in_view(ui: &Ui, touch: &Touch, notes: &Notes, steps: &Range<usize>) {
    let ((_, rows), moved) = (touch.in_view(ui), notes.within(steps));
    if !moved.is_empty() && !moved.iter().any(|(_, note)| rows.contains(&row_of(note.pitch))) {
        let middle = touch.cell((0, row_of(middle_pitch(notes, steps)))).center();
        ui.scroll_with_delta(vec2(0.0, ui.clip_rect().center().y - middle.y));
    }
}

fn pitch_of(row: usize) -> u32 {
    (PITCHES - 1 - row) as u32
}

fn row_of(pitch: u32) -> usize {
    (PITCHES - 1).saturating_sub(pitch as usize)
}

fn middle_pitch(notes: &Notes, steps: &Range<usize>) -> u32 {
    let pitches = Vec::from_iter(notes.within(steps).into_iter().map(|(_, note)| note.pitch));
    pitches.iter().min().zip(pitches.iter().max()).map_or(MIDDLE, |(low, high)| (low + high) / 2)
}
