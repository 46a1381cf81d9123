//! The buttons and keys that work on the selected notes.

use super::{Channel, MOST_STEPS, Outcome};
use crate::messages::{self, Text, sounds as say};
use crate::sound::{self, DEEPEST_VIBRATO, Note, Track};
use crate::studio::chords::is_key_pressed;
use crate::studio::keymap::Shortcut;
use crate::studio::views::editors::controls;
use egui::{Button, Event, Key, Modifiers, Ui};
use std::ops::Range;

pub enum Action {
    SelectAll,
    Copy,
    Cut,
    Paste(String),
    Erase,
    Transpose(i32),
    Vibrato(u32),
    Volume(u32),
}

/// They are all there even when they can do nothing, so that the roll never moves under a stroke.
pub fn buttons(
    ui: &mut Ui,
    channel: Channel,
    selection: &Range<usize>,
    copied: &str,
) -> Option<Action> {
    let first = channel.heard().within(selection).first().map(|(_, note)| *note);
    let mut action = None;
    let mut button = |ui: &mut Ui, is_possible, label: Text, name: Text, keys: String, does| {
        let button = ui.add_enabled(is_possible, Button::new(label));
        let tip = messages::studio::tip_with_keys(keys, &name);
        if button.accessible_name(name.to_string()).on_hover_text(tip).clicked() {
            action = Some(does);
        }
    };
    ui.add_space(8.0);
    button(ui, true, say::all(), say::select_all(), Shortcut::SelectAll.label(), Action::SelectAll);
    let has_notes = first.is_some();
    button(ui, has_notes, say::copy(), say::copy_notes(), Shortcut::Copy.label(), Action::Copy);
    let paste = Action::Paste(copied.into());
    button(
        ui,
        !copied.is_empty(),
        say::paste(),
        say::paste_notes(),
        Shortcut::Paste.label(),
        paste,
    );
    let delete = say::delete_key().to_string();
    button(ui, has_notes, say::erase(), say::erase_notes(), delete, Action::Erase);
    ui.add_space(8.0);
    for (semitones, name, keys) in [
        (-12, say::octave_down(), say::page_down().to_string()),
        (-1, say::semitone_down(), Shortcut::NumberDown.label()),
        (1, say::semitone_up(), Shortcut::NumberUp.label()),
        (12, say::octave_up(), say::page_up().to_string()),
    ] {
        let label = format!("{semitones:+}").into();
        button(ui, has_notes, label, name, keys, Action::Transpose(semitones));
    }
    ui.add_space(8.0);
    if !has_notes {
        ui.disable();
    }
    let note = first.unwrap_or(Note::plain(0));
    let depths = 0..=DEEPEST_VIBRATO as usize;
    let vibrato = controls::stepper(ui, &say::vibrato(), note.vibrato as usize, depths);
    let volume = controls::stepper(ui, &say::note_volume(), note.volume as usize, 0..=100);
    let vibrato = vibrato.map(|depth| Action::Vibrato(depth as u32));
    action.or(vibrato).or(volume.map(|percent| Action::Volume(percent as u32)))
}

pub fn keys(ui: &Ui) -> Option<Action> {
    let (is_in_reach, has_keys) =
        ui.memory(|memory| (memory.allows_interaction(ui.layer_id()), memory.focused().is_some()));
    if !is_in_reach || ui.ctx().text_edit_focused() {
        return None;
    }
    // With no control in focus, a copy is for the words that are selected in the log.
    let of_clipboard = |event: &Event| match event {
        Event::Copy if has_keys => Some(Action::Copy),
        Event::Cut if has_keys => Some(Action::Cut),
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        _ => None,
    };
    let is_down = |key| is_key_pressed(ui, Modifiers::NONE, key);
    let pressed = [
        (Shortcut::SelectAll.is_pressed(ui), Action::SelectAll),
        (is_down(Key::Delete) || is_down(Key::Backspace), Action::Erase),
        (Shortcut::NumberUp.is_pressed(ui), Action::Transpose(1)),
        (Shortcut::NumberDown.is_pressed(ui), Action::Transpose(-1)),
        (is_down(Key::PageUp), Action::Transpose(12)),
        (is_down(Key::PageDown), Action::Transpose(-12)),
    ];
    let pressed = pressed.into_iter().find_map(|(is_pressed, action)| is_pressed.then_some(action));
    pressed.or_else(|| ui.input(|input| input.events.iter().find_map(of_clipboard)))
}

impl Action {
    /// Or else says why not.
    pub(super) fn carry_out(
        self,
        ui: &Ui,
        channel: Channel,
        selection: &Range<usize>,
        copied: &mut String,
    ) -> Result<Outcome, Text> {
        if matches!(self, Self::Copy | Self::Cut) && !selection.is_empty() {
            *copied = channel.heard().text_of(selection);
            ui.ctx().copy_text(copied.clone());
        }
        let each = |change: &dyn Fn(Note) -> Option<Note>| {
            let mut fits = true;
            let outcome =
                channel.changed(selection.clone(), |it| fits = it.change(selection, change));
            if fits { Ok(outcome) } else { Err(say::out_of_range()) }
        };
        match self {
            Self::SelectAll => {
                Ok(Outcome { notes: None, selection: 0..channel.score.length_of(channel.wave) })
            }
            Self::Copy => Ok(Outcome { notes: None, selection: selection.clone() }),
            Self::Cut | Self::Erase => {
                Ok(channel.changed(selection.clone(), |it| it.erase(selection)))
            }
            Self::Paste(text) => paste(&text, channel, selection.start),
            Self::Transpose(semitones) => each(&|note| note.transposed(semitones)),
            Self::Vibrato(vibrato) => each(&|note| Some(Note { vibrato, ..note })),
            Self::Volume(volume) => each(&|note| Some(Note { volume, ..note })),
        }
    }
}

fn paste(text: &str, channel: Channel, start: usize) -> Result<Outcome, Text> {
    let words = Vec::from_iter(sound::words(text).take(MOST_STEPS + 1));
    if Track::parse(&words.join(" ")).is_err() {
        Err(say::not_notes())
    } else if start + words.len() > MOST_STEPS {
        Err(say::too_many_steps(MOST_STEPS))
    } else {
        Ok(channel.changed(start..start + words.len(), |notes| notes.put(start, &words)))
    }
}
