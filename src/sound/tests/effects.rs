//! Slides, vibrato and the notes' volumes, measured in the samples.

use crate::sound::*;

/// All of a sound, and a frame more.
fn heard(wave: Wave, notes: &str, step: u64, manner: Manner) -> Vec<i16> {
    let (mut tune, mut synth) =
        (Tune { step, looped: false, tracks: Default::default() }, Synth::default());
    tune.tracks[wave as usize] = Some(Track::parse(notes).unwrap());
    synth.play("it", &tune, manner);
    let frames = (tune.frames() as f64 / manner.speed.unwrap_or(1.0)).ceil() as usize + 1;
    let frame = |_| {
        let mut samples = [0; SAMPLES_PER_FRAME];
        synth.render_frame(|_| Some(&tune), &Tunes::new(), &mut samples);
        samples
    };
    (0..frames).flat_map(frame).collect()
}

/// For each cycle of a triangle, its time in frames and its pitch in semitones above C0.
fn pitches(notes: &str, step: u64, manner: Manner) -> Vec<(f64, f64)> {
    let samples = heard(Wave::Triangle, notes, step, manner);
    let rising = samples.windows(2).enumerate().filter(|(_, two)| two[0] < 0 && two[1] >= 0);
    let time =
        |(at, two): (usize, &[i16])| at as f64 + f64::from(two[0]) / f64::from(two[0] - two[1]);
    let times = Vec::from_iter(rising.map(time));
    let cycle = |two: &[f64]| {
        let hertz = f64::from(SAMPLE_RATE) / (two[1] - two[0]);
        ((two[0] + two[1]) / 2.0 / SAMPLES_PER_FRAME as f64, 57.0 + 12.0 * (hertz / 440.0).log2())
    };
    let end = samples.len() - SAMPLES_PER_FRAME;
    let is_steady = |two: &&[f64]| two[0] > 100.0 && two[1] < end as f64;
    times.windows(2).filter(is_steady).map(cycle).collect()
}

fn manner(semitones: i32, speed: f64) -> Manner {
    Manner { semitones: Some(semitones), speed: Some(speed) }
}

#[test]
fn a_slide_is_even_over_the_whole_note_at_any_pitch_and_speed() {
    for (notes, step, semitones, speed, from, to) in [
        ("A4>A5 - -", 10, 0, 1.0, 57.0, 69.0),
        ("C7>C5", 3, 0, 1.0, 84.0, 60.0),
        ("A4>A5", 30, -7, 2.0, 50.0, 62.0),
        ("A4>A5", 3, 5, 0.05, 62.0, 74.0),
        ("A5>A4", 60, 0, 20.0, 69.0, 57.0),
    ] {
        let frames = (words(notes).count() as u64 * step) as f64 / speed;
        let heard = pitches(notes, step, manner(semitones, speed));
        assert!(heard.len() > 20);
        for (frame, pitch) in heard {
            let wanted = from + (to - from) * frame / frames;
            assert!((pitch - wanted).abs() < 0.3, "{notes} at {frame}: {pitch}, not {wanted}");
        }
    }
}

#[test]
fn a_vibrato_has_its_depth_and_five_swings_a_second_at_any_speed() {
    for (notes, depth, speed) in
        [("A4~", 0.5, 1.0), ("A4~1", 0.25, 0.5), ("A4~4", 1.0, 6.0), ("A4~9", 2.25, 10.0)]
    {
        let heard = pitches(notes, (57.0 * speed) as u64, manner(0, speed));
        for side in [1.0, -1.0] {
            let off = Vec::from_iter(heard.iter().map(|(_, pitch)| side * (pitch - 57.0)));
            let furthest = off.iter().copied().fold(0.0, f64::max);
            assert!((furthest / depth - 1.0).abs() < 0.06, "{notes}: {furthest}");
            let swings = off.windows(2).filter(|two| two[0] < depth / 2.0 && two[1] >= depth / 2.0);
            assert_eq!(swings.count(), 5, "{notes}");
        }
    }
}

#[test]
fn a_notes_volume_is_a_share_of_its_channels() {
    let samples = heard(Wave::Pulse, "A4 A4@50 A4@10 A4@0", 3, Manner::default());
    let middle_frames = samples.chunks(SAMPLES_PER_FRAME).skip(1).step_by(3);
    let peaks = middle_frames.map(|frame| *frame.iter().max().unwrap());
    assert_eq!(Vec::from_iter(peaks), [2400, 1200, 240, 0]);
}

#[test]
fn marks_that_change_nothing_leave_every_sample_as_it_was() {
    for (_, wave) in Wave::NAMED {
        let [plain, marked] =
            ["C4 - E4", "C4>C4@100 - E4~0"].map(|it| heard(wave, it, 4, manner(3, 1.3)));
        assert_eq!(plain, marked);
    }
}

#[test]
fn nothing_clicks() {
    let samples =
        heard(Wave::Triangle, "C3>C4 - C2~9@10 C4 C3@0 C4>C2~ . C3@50", 5, Manner::default());
    // The level moves by 100 at most, and a triangle on C4 by 120.
    assert!(samples.windows(2).all(|two| two[0].abs_diff(two[1]) <= 220));
    assert_eq!(samples.last(), Some(&0));
}

#[test]
fn a_slide_stops_at_the_ends_of_the_range_and_a_vibrato_goes_on_there() {
    for wave in [Wave::Pulse, Wave::Triangle, Wave::Saw] {
        for (semitones, end) in [(96, "B8"), (-96, "C0")] {
            let beyond = heard(wave, "C2>C7 C7>C2~9", 12, manner(semitones, 1.0));
            assert!(beyond == heard(wave, &format!("{end} {end}~9"), 12, Manner::default()));
            assert!(beyond != heard(wave, &format!("{end} {end}"), 12, Manner::default()));
        }
    }
    let bottom = pitches("C1>C0", 120, manner(-6, 1.0));
    assert!(bottom.iter().filter(|(frame, _)| *frame > 65.0).all(|(_, pitch)| pitch.abs() < 0.05));
}
