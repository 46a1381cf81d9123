//! The four-channel synthesiser. Whole numbers only, so every platform makes the same samples.

use super::tune::Sounding;
use super::{HIGHEST_PITCH, SAMPLE_RATE, SAMPLES_PER_FRAME, Samples, Track, Tune, Tunes, Wave};
use std::sync::Arc;

/// C8 to B8, in thousandths of a hertz.
const TOP_OCTAVE: [u64; 12] = [
    4_186_009, 4_434_922, 4_698_636, 4_978_032, 5_274_041, 5_587_652, 5_919_911, 6_271_927,
    6_644_875, 7_040_000, 7_458_620, 7_902_133,
];
/// One channel at full volume. Four of them still fit in a sample.
const PEAK: i32 = 8000;
/// The most that a channel's level moves in one sample. A jump would click.
const GLIDE: i32 = 100;
const USUAL_SPEED: u64 = 60_000;
/// Slides and vibrato count in parts of a semitone, of which there are this many.
const FINE: i64 = 256;
/// A vibrato's swing in percent, a frame at a time, which makes five a second.
const SWING: [i64; 12] = [0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50];
/// How often in a frame a moving pitch is set. Once would make a quick slide a run of notes.
const BENDS: usize = 15;

/// Tunes are kept by name and looked up each frame, so that an edit is heard at once.
#[derive(Clone, Debug, Default)]
pub struct Synth {
    music: Option<Playing>,
    music_paused: bool,
    effects: [Option<Playing>; 4],
    voices: [Voice; 4],
}

#[derive(Clone, Debug)]
struct Playing {
    name: Arc<str>,
    /// In parts of a frame, of which there are `USUAL_SPEED`.
    position: u64,
    semitones: i32,
    speed: u64,
}

/// How to play a tune. What is not given stays as it is, which at first is as written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub semitones: Option<i32>,
    /// How many times as fast.
    pub speed: Option<f64>,
}

/// What one channel plays for one frame.
#[derive(Clone, Copy)]
struct Tone {
    /// Above C0 in `FINE` parts, at the frame's start and at its end.
    pitches: [i64; 2],
    loudness: u32,
    duty: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Voice {
    phase: u32,
    speed: u32,
    duty: u32,
    level: i32,
    noise: u32,
}

impl Synth {
    /// An effect borrows its channels from the music, and from any effect before it.
    pub fn play(&mut self, name: &str, tune: &Tune, manner: Manner) {
        for (effect, track) in self.effects.iter_mut().zip(&tune.tracks) {
            if track.is_some() {
                effect.insert(Playing::new(name)).change(manner);
            }
        }
    }

    /// Music that is already playing goes on undisturbed.
    pub fn start_music(&mut self, name: &str) {
        self.music_paused = false;
        if self.music.as_ref().is_none_or(|music| &*music.name != name) {
            self.music = Some(Playing::new(name));
        }
    }

    pub fn change_music(&mut self, manner: Manner) {
        if let Some(music) = &mut self.music {
            music.change(manner);
        }
    }

    pub fn pause_music(&mut self) {
        self.music_paused = true;
    }

    pub fn stop_music(&mut self) {
        self.music = None;
    }

    pub fn render_frame<'a>(
        &mut self,
        sound: impl Fn(&str) -> Option<&'a Tune>,
        music: &Tunes,
        out: &mut Samples,
    ) {
        out.fill(0);
        let mut tones = self.advance_music(music);
        for (channel, (_, wave)) in Wave::NAMED.into_iter().enumerate() {
            self.effects[channel] = self.effects[channel].take().and_then(|effect| {
                let tune = sound(&effect.name)?;
                let track = tune.tracks[channel].as_ref()?;
                (effect.frame() < track.frames(tune.step)).then(|| {
                    tones[channel] = effect.tone(track, tune.step);
                    Playing { position: effect.position + effect.speed, ..effect }
                })
            });
            self.voices[channel].add(wave, tones[channel], out);
        }
    }

    fn advance_music(&mut self, music: &Tunes) -> [Option<Tone>; 4] {
        let (Some(playing), false) = (&mut self.music, self.music_paused) else { return [None; 4] };
        let Some(tune) = music.get(&*playing.name) else { return [None; 4] };
        if !tune.looped && playing.frame() >= tune.frames() {
            self.music = None;
            return [None; 4];
        }
        playing.position %= tune.frames() * USUAL_SPEED;
        let tones = tune.tracks.each_ref().map(|track| playing.tone(track.as_ref()?, tune.step));
        playing.position += playing.speed;
        tones
    }
}

impl Playing {
    fn new(name: &str) -> Self {
        Self { name: name.into(), position: 0, semitones: 0, speed: USUAL_SPEED }
    }

    fn change(&mut self, manner: Manner) {
        self.semitones = manner.semitones.unwrap_or(self.semitones);
        self.speed =
            manner.speed.map_or(self.speed, |times| (times * USUAL_SPEED as f64).round() as u64);
    }

    fn frame(&self) -> u64 {
        self.position / USUAL_SPEED
    }

    fn tone(&self, track: &Track, step: u64) -> Option<Tone> {
        let Sounding { note, frame, frames, loudness } = track.at(self.frame(), step)?;
        let [from, to] = [note.pitch, note.end_pitch]
            .map(|pitch| (i64::from(pitch) + i64::from(self.semitones)) * FINE);
        let in_range = |pitch: i64| pitch.clamp(0, i64::from(HIGHEST_PITCH) * FINE);
        if from == to && note.vibrato == 0 {
            return Some(Tone { pitches: [in_range(from); 2], loudness, duty: track.duty });
        }
        let (start, length) =
            (frame * USUAL_SPEED + self.position % USUAL_SPEED, frames * USUAL_SPEED);
        let pitches = [start, start + self.speed].map(|at| {
            let slid = from + (to - from) * at.min(length) as i64 / length as i64;
            // By the frames that were heard, or at some speeds each would find the same swing.
            let swing = SWING[(at / self.speed % SWING.len() as u64) as usize];
            in_range(slid) + swing * i64::from(note.vibrato) * FINE / 400
        });
        Some(Tone { pitches, loudness, duty: track.duty })
    }
}

/// How far a wave goes in one sample, where a cycle is 2 to the 32.
fn speed_of(pitch: i64) -> u32 {
    let of_semitone = |semitone: i64| {
        let top =
            (TOP_OCTAVE[semitone.rem_euclid(12) as usize] << 32) / (1000 * u64::from(SAMPLE_RATE));
        // A vibrato may reach into the octave below C0.
        (top << (semitone.div_euclid(12) + 1) >> 9) as i64
    };
    let [below, above] = [0, 1].map(|up| of_semitone(pitch.div_euclid(FINE) + up));
    (below + (above - below) * pitch.rem_euclid(FINE) / FINE) as u32
}

impl Voice {
    fn add(&mut self, wave: Wave, tone: Option<Tone>, out: &mut Samples) {
        let Some(Tone { pitches: [from, to], loudness, duty }) = tone else {
            return self.fill(wave, 0, out);
        };
        self.duty = duty;
        let target = PEAK * loudness as i32 / 10_000;
        if from == to {
            self.speed = speed_of(from);
            return self.fill(wave, target, out);
        }
        for (bend, out) in (0..).zip(out.chunks_mut(SAMPLES_PER_FRAME / BENDS)) {
            self.speed = speed_of(from + (to - from) * (2 * bend + 1) / (2 * BENDS as i64));
            self.fill(wave, target, out);
        }
    }

    fn fill(&mut self, wave: Wave, target: i32, out: &mut [i16]) {
        let mut out = out.iter_mut();
        while self.level != target
            && let Some(sample) = out.next()
        {
            self.level += (target - self.level).clamp(-GLIDE, GLIDE);
            self.mix(wave, sample);
        }
        // A loop for each wave, with the level steady, lets the compiler do several samples at once.
        match wave {
            _ if target == 0 => {}
            Wave::Pulse => out.for_each(|sample| self.mix(Wave::Pulse, sample)),
            Wave::Triangle => out.for_each(|sample| self.mix(Wave::Triangle, sample)),
            Wave::Saw => out.for_each(|sample| self.mix(Wave::Saw, sample)),
            Wave::Noise => out.for_each(|sample| self.mix(Wave::Noise, sample)),
        }
    }

    fn mix(&mut self, wave: Wave, sample: &mut i16) {
        *sample += (self.next(wave) * self.level / 0x8000) as i16;
    }

    /// The wave's next value, within plus and minus 0x8000, and 0 on average.
    fn next(&mut self, wave: Wave) -> i32 {
        let before = self.phase;
        self.phase = before.wrapping_add(self.speed);
        let ramp = (self.phase >> 16) as i32;
        let duty = self.duty as i32;
        match wave {
            Wave::Pulse if ramp * 100 < duty << 16 => 0x8000 * (100 - duty) / 100,
            Wave::Pulse => -0x8000 * duty / 100,
            Wave::Triangle => 2 * (ramp - 0x8000).abs() - 0x8000,
            Wave::Saw => (ramp - 0x8000) * 3 / 4,
            Wave::Noise => {
                // Eight new values a cycle, so that a higher note is a brighter hiss.
                if before >> 29 != self.phase >> 29 {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                ((self.noise >> 16) as i32 - 0x8000) * 3 / 4
            }
        }
    }
}
