//! The Sounds tab: one channel of a sound or a tune, which plays as it is edited.

use super::roll::Roll;
use super::{EditorContext, catalogue, controls};
use crate::cart::edit::Change;
use crate::cart::edit::notes::{self, Notes};
use crate::messages::editors as say;
use crate::sound::{Tune, Wave};
use crate::studio::model::editors::{Command, Thing};
use crate::studio::widgets;
use egui::Ui;
use serde_json::json;

pub const MOST_STEPS: usize = 4096;
const MOST_FRAMES: usize = 600;

#[derive(Default)]
pub struct SoundsView {
    /// The tune that is shown, and which of its channels.
    shown: Option<(Thing, String, usize)>,
    roll: Roll,
}

impl SoundsView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let settings = editor.settings;
        let sounds = settings.sounds.keys().map(|name| (Thing::Sound, name.as_str()));
        let names: Vec<_> =
            sounds.chain(settings.music.keys().map(|name| (Thing::Music, name.as_str()))).collect();
        let chosen = catalogue::chosen(editor, &names);
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, chosen));
        if let Some((Thing::Sound, name)) = catalogue::names(ui, editor, &names) {
            editor.send(Command::Listen(Thing::Sound, name.into()));
        }
        ui.separator();
        let Some((thing, name)) = chosen else { return controls::quiet(ui, say::no_sounds()) };
        let tune =
            if thing == Thing::Music { &settings.music[name] } else { &settings.sounds[name] };
        let wave =
            ui.horizontal_wrapped(|ui| self.show_channels(ui, editor, (thing, name), tune)).inner;
        let path = [thing.section(), name];
        let mut channels = Wave::NAMED.map(|(wave, _)| Notes::of(editor.written, path, wave));
        let changed = ui
            .horizontal_wrapped(|ui| {
                show_numbers(ui, editor, path, tune, wave, &mut channels[wave])
            })
            .inner;
        let painted = self.roll.show(ui, editor, &channels, wave, tune.step);
        let change = changed.or_else(|| {
            painted.map(|notes| notes.saved(editor.written, path, Wave::NAMED[wave].0))
        });
        if let Some(change) = change {
            editor.change([change]);
            if thing == Thing::Sound {
                editor.send(Command::Listen(thing, name.into()));
            }
        }
        let how =
            if thing == Thing::Music { say::music_usage(name) } else { say::sound_usage(name) };
        catalogue::uses(ui, editor, thing, name, how);
    }

    /// Gives the channel to edit.
    fn show_channels(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        (thing, name): (Thing, &str),
        tune: &Tune,
    ) -> usize {
        let is_listening = editor.state().heard_frames().is_some();
        if widgets::toggle(ui, is_listening, say::listen(), say::listen_tip()).clicked() {
            editor.send(if is_listening {
                Command::Hush
            } else {
                Command::Listen(thing, name.into())
            });
        }
        ui.add_space(8.0);
        let before = self
            .shown
            .take()
            .filter(|shown| (shown.0, &*shown.1) == (thing, name))
            .map(|shown| shown.2);
        let mut wave = before.or_else(|| tune.tracks.iter().position(Option::is_some)).unwrap_or(0);
        for (index, ((label, _), track)) in Wave::NAMED.iter().zip(&tune.tracks).enumerate() {
            let (label, tip) = match track {
                Some(_) => (format!("{label} ●"), say::channel_in_use()),
                None => ((*label).to_owned(), say::channel_is_free()),
            };
            let chip =
                controls::chip(ui, index == wave, label).accessible_name(Wave::NAMED[index].0);
            if chip.on_hover_text(tip).clicked() {
                wave = index;
            }
        }
        let is_spare = tune.tracks[wave].is_some() && tune.tracks.iter().flatten().count() > 1;
        if is_spare && widgets::button(ui, say::clear_channel(), say::clear_channel_tip()).clicked()
        {
            editor.change([Change::remove(&[thing.section(), name, Wave::NAMED[wave].0])]);
        }
        if before != Some(wave) {
            self.roll.find_the_notes();
        }
        self.shown = Some((thing, name.into(), wave));
        wave
    }
}

fn show_buttons(ui: &mut Ui, editor: &mut EditorContext, chosen: Option<(Thing, &str)>) {
    if widgets::button(ui, say::new_sound(), say::new_sound_tip()).clicked() {
        catalogue::ask_new(
            editor,
            Thing::Sound,
            say::name_the_sound(),
            "beep",
            json!({"pulse": "C5 G5"}),
        );
    }
    if widgets::button(ui, say::new_music(), say::new_music_tip()).clicked() {
        let notes = json!({"pulse": "C4 - E4 - G4 - E4 -"});
        catalogue::ask_new(editor, Thing::Music, say::name_the_music(), "tune", notes);
    }
    if let Some((thing, name)) = chosen {
        catalogue::copy_button(ui, editor, thing, name, || None);
        catalogue::delete_button(ui, editor, thing, name);
    }
}

fn show_numbers(
    ui: &mut Ui,
    editor: &EditorContext,
    path: [&str; 2],
    tune: &Tune,
    wave: usize,
    notes: &mut Notes,
) -> Option<Change> {
    let (written, wave_name, mut change) = (editor.written, Wave::NAMED[wave].0, None);
    if let Some(length) = controls::stepper(ui, &say::steps(), notes.steps().len(), 1..=MOST_STEPS)
    {
        notes.resize(length);
        change = Some(notes.saved(written, path, wave_name));
    }
    if let Some(step) =
        controls::stepper(ui, &say::frames_a_step(), tune.step as usize, 1..=MOST_FRAMES)
    {
        change = Some(notes::set_key(written, path, "step", step.into()));
    }
    let Some(track) = &tune.tracks[wave] else { return change };
    if let Some(volume) = controls::stepper(ui, &say::volume(), track.volume as usize, 0..=100) {
        change = Some(notes::set_for_channel(written, path, wave_name, "volume", volume.into()));
    }
    if widgets::toggle(ui, track.fade, say::fade(), say::fade_tip()).clicked() {
        change =
            Some(notes::set_for_channel(written, path, wave_name, "fade", (!track.fade).into()));
    }
    change
}
