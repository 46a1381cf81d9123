//! The Sounds tab: one channel of a sound or a tune, which plays as it is edited.

use super::roll::{Channel, MOST_STEPS, Roll};
use super::{EditorContext, catalogue, controls};
use crate::cart::edit::notes::{self, STARTERS, Score};
use crate::cart::edit::{Change, Thing};
use crate::messages::{editors as say, sounds};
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
        let score = &Score::of(editor.written, thing, name);
        let (wave, changes) = ui
            .horizontal_wrapped(|ui| {
                let wave = self.show_channels(ui, editor, (thing, name), tune);
                (wave, show_for_all(ui, score, tune))
            })
            .inner;
        let channel = Channel { score, tune, wave };
        let changes = changes.or(ui.horizontal_wrapped(|ui| show_for_channel(ui, channel)).inner);
        let notes = self.roll.show(ui, editor, channel);
        let changes = changes.or_else(|| Some(score.with_notes(wave, notes?)));
        if let Some(changes) = changes.filter(|changes| !changes.is_empty()) {
            editor.change(changes);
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
        if before != Some(wave) {
            self.roll.start_afresh();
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
    ui.add_space(8.0);
    for starter in STARTERS {
        let label = (starter.label)();
        let button = widgets::button(ui, format!("+ {label}").into(), sounds::starter_tip());
        if button.accessible_name(label.to_string()).clicked() {
            let name = catalogue::free_name(editor, Thing::Sound, starter.name);
            editor.send(Command::Add(Thing::Sound, name.clone(), (starter.sound)()));
            editor.send(Command::Listen(Thing::Sound, name));
        }
    }
    // Last, so that no other button moves under the pointer when a deletion takes these away.
    if let Some((thing, name)) = chosen {
        ui.add_space(8.0);
        catalogue::rename_button(ui, editor, thing, name);
        catalogue::copy_button(ui, editor, thing, name, || None);
        catalogue::delete_button(ui, editor, thing, name);
    }
}

/// What the channels share.
fn show_for_all(ui: &mut Ui, score: &Score, tune: &Tune) -> Option<Vec<Change>> {
    ui.add_space(8.0);
    let length = controls::stepper(ui, &say::steps(), score.length(), 1..=MOST_STEPS);
    let step = controls::stepper(ui, &say::frames_a_step(), tune.step as usize, 1..=MOST_FRAMES);
    length.map(|length| score.with_length(length)).or(step.map(|step| score.with_step(step)))
}

/// The row is there for an empty channel too, so that its first note does not move the roll.
fn show_for_channel(ui: &mut Ui, Channel { score, tune, wave }: Channel) -> Option<Vec<Change>> {
    let track = tune.tracks[wave].as_ref();
    if track.is_none() {
        ui.disable();
    }
    let (volume, fade, duty) = track.map_or((0, false, 0), |it| (it.volume, it.fade, it.duty));
    let mut changes = None;
    if let Some(volume) = controls::stepper(ui, &say::volume(), volume as usize, 0..=100) {
        changes = Some(score.with_setting(wave, "volume", volume));
    }
    if wave == Wave::Pulse as usize
        && let Some(duty) = controls::stepper(ui, &sounds::duty(), duty as usize, 1..=99)
    {
        changes = Some(score.with_setting(wave, "duty", duty));
    }
    if widgets::toggle(ui, fade, say::fade(), say::fade_tip()).clicked() {
        changes = Some(score.with_setting(wave, "fade", !fade));
    }
    ui.add_space(8.0);
    let (name, lengths) = (sounds::repeats_after(), 1..=score.length());
    if score.can_repeat(wave)
        && let Some(length) = controls::stepper(ui, &name, score.length_of(wave), lengths)
    {
        changes = Some(score.with_length_of(wave, length));
    }
    let has_others = (0..tune.tracks.len()).any(|it| it != wave && score.length_of(it) > 0);
    if has_others && widgets::button(ui, say::clear_channel(), say::clear_channel_tip()).clicked() {
        changes = Some(vec![score.without(wave)]);
    }
    changes
}
