//! The Sounds tab: one channel of a sound or a tune, which plays as it is edited.

use super::roll::{MOST_STEPS, Roll};
use super::{EditorContext, catalogue, controls};
use crate::cart::edit::notes::{self, Channel, Notes};
use crate::cart::edit::{Change, Thing};
use crate::messages::editors as say;
use crate::sound::{Tune, Wave};
use crate::studio::model::editors::Command;
use crate::studio::widgets;
use egui::Ui;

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
        if let Some((Thing::Sound, name)) = super::list::names(ui, editor, &names) {
            editor.send(Command::Listen(Thing::Sound, name.into()));
        }
        ui.separator();
        let Some((thing, name)) = chosen else {
            return catalogue::nothing_chosen(ui, editor, say::no_sounds());
        };
        let tune =
            if thing == Thing::Music { &settings.music[name] } else { &settings.sounds[name] };
        let wave =
            ui.horizontal_wrapped(|ui| self.show_channels(ui, editor, (thing, name), tune)).inner;
        let channel = Channel::of(editor.written, thing, name, wave);
        let mut channels =
            std::array::from_fn(|wave| Channel::of(editor.written, thing, name, wave).notes());
        let changed = ui
            .horizontal_wrapped(|ui| show_numbers(ui, &channel, tune, wave, &mut channels[wave]))
            .inner;
        let painted = self.roll.show(ui, editor, &channels, wave, tune.step);
        let change = changed.or_else(|| painted.map(|notes| channel.with_notes(&notes)));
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
                Command::StopListening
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
            editor.change([Channel::of(editor.written, thing, name, wave).removed()]);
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
            notes::first_sound(),
        );
    }
    if widgets::button(ui, say::new_music(), say::new_music_tip()).clicked() {
        let notes = notes::first_tune();
        catalogue::ask_new(editor, Thing::Music, say::name_the_music(), "tune", notes);
    }
    if let Some((thing, name)) = chosen {
        catalogue::rename_button(ui, editor, thing, name);
        catalogue::copy_button(ui, editor, thing, name, || None);
        catalogue::delete_button(ui, editor, thing, name);
    }
}

fn show_numbers(
    ui: &mut Ui,
    channel: &Channel,
    tune: &Tune,
    wave: usize,
    notes: &mut Notes,
) -> Option<Change> {
    let mut change = None;
    if let Some(length) = controls::stepper(ui, &say::steps(), notes.steps().len(), 1..=MOST_STEPS)
    {
        notes.resize(length);
        change = Some(channel.with_notes(notes));
    }
    if let Some(step) =
        controls::stepper(ui, &say::frames_a_step(), tune.step as usize, 1..=MOST_FRAMES)
    {
        change = Some(channel.with_step(step));
    }
    let Some(track) = &tune.tracks[wave] else { return change };
    if let Some(volume) = controls::stepper(ui, &say::volume(), track.volume as usize, 0..=100) {
        change = Some(channel.with_volume(volume));
    }
    if widgets::toggle(ui, track.fade, say::fade(), say::fade_tip()).clicked() {
        change = Some(channel.with_fade(!track.fade));
    }
    change
}
