//! The Sounds tab: a piano roll for one channel of a sound or a tune, which plays as it is edited.

use super::free_name;
use super::notes::{self, Notes};
use crate::cart::Settings;
use crate::messages::old_studio as say;
use crate::old_studio::Context;
use crate::old_studio::ui::{BUTTON_HEIGHT, LINE, Rect, Ui, theme};
use crate::sound::{SAMPLES_PER_FRAME, Samples, Synth, Track, Tune, Tunes, Wave};
use serde_json::{Value, json};
use std::rc::Rc;

const CELL: i64 = 8;
/// From C0 to B8.
const PITCHES: u32 = 9 * 12;
const MIDDLE: i64 = 5 * 12;
const NOTE_FRAMES: u64 = 12;
const MOST_STEPS: usize = 4096;

#[derive(Default)]
pub struct SoundsTab {
    chosen: usize,
    wave: usize,
    /// What `notes` was read from: the settings, the tune's number and the wave.
    read: Option<(Rc<Settings>, usize, usize)>,
    notes: Notes,
    /// The keys under the tune that lead to `notes`.
    within: Vec<&'static str>,
    /// The pitch halfway up the roll.
    middle: i64,
    page: usize,
    /// The step at which the drag that is going on began, and whether it put a note there.
    drag: Option<(usize, bool)>,
    player: Option<Player>,
}

/// The tab's own synthesiser, apart from the game's.
struct Player {
    synth: Synth,
    tunes: Tunes,
    samples: Samples,
    frame: u64,
    /// Not just the note that was clicked.
    whole: bool,
}

impl SoundsTab {
    /// True while there is sound.
    pub fn work(&mut self, visible: bool) -> bool {
        // One frame more, in which the last note dies away without a click.
        self.player.take_if(|player| {
            !visible || !player.tunes[0].looped && player.frame > player.tunes[0].frames()
        });
        let Some(player) = &mut self.player else { return false };
        player.synth.render_frame(&Tunes::new(), &player.tunes, &mut player.samples);
        player.frame += 1;
        true
    }

    pub fn samples(&self) -> Option<&Samples> {
        self.player.as_ref().map(|player| &player.samples)
    }

    pub fn draw(&mut self, cx: &mut Context, mut area: Rect, settings: &Rc<Settings>) {
        let names: Vec<&str> =
            settings.sounds.keys().chain(settings.music.keys()).map(String::as_str).collect();
        let picked = cx.ui.tabs(area.cut_top(BUTTON_HEIGHT), &mut area, &names, &mut self.chosen);
        let mut foot = area.cut_bottom(BUTTON_HEIGHT);
        self.draw_adding(cx, &mut foot, &names, settings.sounds.len());
        let is_music = self.chosen >= settings.sounds.len();
        let Some((name, tune)) = settings.sounds.iter().chain(&settings.music).nth(self.chosen)
        else {
            return cx.ui.paragraph(&mut area, say::NO_SOUNDS, theme::QUIET);
        };
        let path = [if is_music { "music" } else { "sounds" }, name];
        let edited = self.read(cx, settings, path, tune);
        match &mut self.player {
            Some(player) if edited && player.whole && is_music => player.tunes[0] = tune.clone(),
            _ if (picked || edited) && !is_music => self.play(tune.clone(), true),
            _ if picked => self.player = None,
            _ => {}
        }
        if cx.ui.button_on_right(&mut foot, &say::DELETE) {
            cx.change(&[(&path, None)]);
        }
        cx.ui.caption(
            &mut area.cut_bottom(LINE),
            &if is_music { say::music_usage(name) } else { say::sound_usage(name) },
        );
        self.draw_channels(cx.ui, area.cut_top(BUTTON_HEIGHT), tune);
        let mut row = area.cut_bottom(BUTTON_HEIGHT);
        let length = cx.ui.stepper(&mut row, say::STEPS, self.notes.steps().len(), 1..=MOST_STEPS);
        if let Some(step) = cx.ui.stepper(&mut row, say::FRAMES_A_STEP, tune.step as usize, 1..=600)
        {
            change_tune(cx, path, &["step"], json!(step));
        }
        self.draw_roll(cx.ui, area, &mut foot, tune);
        length.into_iter().for_each(|length| self.notes.resize(length));
        if length.is_some() || cx.ui.input.drag_is_over() && self.drag.take().is_some() {
            change_tune(cx, path, &self.within, self.notes.written());
        }
    }

    fn draw_adding(&mut self, cx: &mut Context, row: &mut Rect, names: &[&str], sounds: usize) {
        let kinds = [
            (
                &say::NEW_MUSIC,
                say::NAME_THE_MUSIC,
                "music",
                "tune",
                "C4 - E4 - G4 - E4 -",
                names.len(),
            ),
            (&say::NEW_SOUND, say::NAME_THE_SOUND, "sounds", "beep", "C5 G5", sounds),
        ];
        for (action, question, section, suggestion, notes, place) in kinds {
            if cx.ui.button_on_right(row, action) {
                cx.ui.ask(question, free_name(suggestion, names));
            }
            if cx
                .ui
                .answer(question)
                .is_some_and(|name| cx.add(section, &name, json!({"pulse": notes}), names))
            {
                (self.chosen, self.read, self.player) = (place, None, None);
            }
        }
    }

    /// Reads the channel's notes if they may have changed. True when the same tune was edited.
    fn read(
        &mut self,
        cx: &mut Context,
        settings: &Rc<Settings>,
        path: [&str; 2],
        tune: &Tune,
    ) -> bool {
        let old = self.read.take();
        let is_fresh = old.as_ref().is_none_or(|(old, ..)| !Rc::ptr_eq(old, settings));
        let (same_tune, same_wave) =
            old.map_or((false, false), |(_, tune, wave)| (tune == self.chosen, wave == self.wave));
        if !same_tune {
            self.wave = tune.tracks.iter().position(Option::is_some).unwrap_or(0);
        }
        self.read = Some((settings.clone(), self.chosen, self.wave));
        if is_fresh || !same_tune || !same_wave {
            let wave = Wave::NAMED[self.wave].0;
            let track = cx.setting(&[path[0], path[1], wave]);
            self.within = if track.as_ref().is_some_and(Value::is_object) {
                vec![wave, "notes"]
            } else {
                vec![wave]
            };
            let bare = || cx.setting(&path).filter(|tune| !tune.is_object() && self.wave == 0);
            let written =
                track.map(|track| track.get("notes").cloned().unwrap_or(track)).or_else(bare);
            self.notes = Notes::read(&written.unwrap_or_default());
        }
        if !same_tune || !same_wave {
            let pitches =
                || self.notes.steps().into_iter().flatten().map(|(pitch, _)| i64::from(pitch));
            let middle =
                pitches().min().zip(pitches().max()).map_or(MIDDLE, |(low, high)| (low + high) / 2);
            (self.middle, self.page) = (middle, 0);
        }
        is_fresh && same_tune
    }

    fn draw_channels(&mut self, ui: &mut Ui, mut row: Rect, tune: &Tune) {
        let listening = self.player.as_ref().is_some_and(|player| player.whole);
        if ui.toggle(&mut row, &say::LISTEN, listening) {
            if listening { self.player = None } else { self.play(tune.clone(), true) }
        }
        row.cut_left(8);
        let label = |((name, _), track): (&(&str, Wave), &Option<Track>)| {
            format!("{name}{}", if track.is_some() { "*" } else { "" })
        };
        let names: Vec<_> = Wave::NAMED.iter().zip(&tune.tracks).map(label).collect();
        ui.chooser(row, &names, &mut self.wave);
    }

    /// `foot` is the room for turning pages.
    fn draw_roll(&mut self, ui: &mut Ui, area: Rect, foot: &mut Rect, tune: &Tune) {
        let mut area = area.inset(1);
        let rows = (area.h / CELL).clamp(1, PITCHES.into());
        let mut top = i64::from(PITCHES) - rows / 2 - self.middle;
        ui.scroll(&mut area, &mut top, (rows, PITCHES.into()), 2);
        self.middle = i64::from(PITCHES) - rows / 2 - top;
        let pitch_at = |row: i64| PITCHES - 1 - (top + row) as u32;
        let keys = area.cut_left(16);
        let across = (area.w / CELL / 8 * 8).max(8) as usize;
        let pages = self.notes.steps().len() / across + 1;
        self.page = ui
            .stepper(foot, say::PAGE, self.page + 1, 1..=pages)
            .unwrap_or(self.page + 1)
            .min(pages)
            - 1;
        let (first, grid) =
            (self.page * across, Rect { w: across as i64 * CELL, h: rows * CELL, ..area });
        ui.explain(grid, say::ROLL_TIP);
        if let Some((x, y)) = ui.dragged(grid) {
            let step = first + (x / CELL).clamp(0, across as i64 - 1) as usize;
            self.use_mouse(step, pitch_at((y / CELL).clamp(0, rows - 1)));
        }
        let steps = self.notes.steps();
        let playing = self
            .player
            .as_ref()
            .filter(|player| player.whole)
            .map(|player| (player.frame / tune.step) as usize % steps.len().max(1));
        for row in 0..rows {
            let (pitch, name) = (pitch_at(row), notes::name_of(pitch_at(row)));
            let strip = Rect { y: grid.y + row * CELL, h: CELL, ..grid };
            ui.note(&format!("row {name}"), strip);
            if pitch % 12 == 0 || pitch % 12 == 7 {
                ui.label(Rect { y: strip.y - 1, h: LINE, ..keys }, &name, theme::QUIET);
            }
            for (column, step) in (0..).zip(first..first + across) {
                let square = strip.cell((column, 0), CELL);
                let ground = if name.contains('#') { theme::WELL } else { theme::BAR };
                let ground = if playing == Some(step) {
                    theme::HOVER
                } else if step < steps.len() {
                    ground
                } else {
                    ground.mixed(theme::PANEL, 60)
                };
                ui.fill(Rect { w: CELL - i64::from(step % 4 == 3), h: CELL - 1, ..square }, ground);
                if let Some(&Some((_, starts))) =
                    steps.get(step).filter(|note| note.is_some_and(|(own, _)| own == pitch))
                {
                    ui.fill(
                        Rect {
                            x: square.x + i64::from(starts),
                            w: CELL - i64::from(starts),
                            h: CELL - 1,
                            ..square
                        },
                        theme::CALL,
                    );
                }
            }
        }
    }

    fn use_mouse(&mut self, step: usize, pitch: u32) {
        match self.drag {
            Some((start, true)) => {
                (start + 1..=step).for_each(|step| self.notes.set(step, notes::HOLD))
            }
            Some(_) => {}
            None => {
                let there = self
                    .notes
                    .steps()
                    .get(step)
                    .copied()
                    .flatten()
                    .is_some_and(|(own, _)| own == pitch);
                self.drag = Some((step, !there));
                if there { self.notes.erase(step) } else { self.put(step, &notes::name_of(pitch)) }
            }
        }
    }

    fn put(&mut self, step: usize, note: &str) {
        self.notes.set(step, note);
        if !self.player.as_ref().is_some_and(|player| player.whole) {
            let tracks =
                std::array::from_fn(|wave| Track::parse(note).ok().filter(|_| wave == self.wave));
            self.play(Tune { step: NOTE_FRAMES, looped: false, tracks }, false);
        }
    }

    fn play(&mut self, tune: Tune, whole: bool) {
        let mut synth = Synth::default();
        synth.start_music("");
        self.player = Some(Player {
            synth,
            tunes: [(String::new(), tune)].into(),
            samples: [0; SAMPLES_PER_FRAME],
            frame: 0,
            whole,
        });
    }
}

/// A tune that is only a line of notes must first become a map, to have anything more.
fn change_tune(cx: &mut Context, path: [&str; 2], within: &[&str], value: Value) {
    match cx.setting(&path).filter(|tune| !tune.is_object()) {
        Some(_) if within == ["pulse"] => cx.change(&[(&path, Some(value))]),
        Some(notes) => cx.change(&[(&path, Some(json!({"pulse": notes, within[0]: value})))]),
        None => cx.change(&[(&[&path, within].concat(), Some(value))]),
    };
}
