use crate::sound::*;

fn tune(wave: Wave, notes: &str, looped: bool) -> Tunes {
    let mut tune = Tune { step: 60, looped, tracks: Default::default() };
    tune.tracks[wave as usize] = Some(Track::parse(notes).unwrap());
    [("it".to_owned(), tune)].into()
}

/// Rising zero crossings in the next second.
fn hertz(synth: &mut Synth, sounds: &Tunes, music: &Tunes) -> usize {
    let mut all = Vec::new();
    for _ in 0..60 {
        let mut frame = [0; SAMPLES_PER_FRAME];
        synth.render_frame(|name| sounds.get(name), music, &mut frame);
        all.extend(frame);
    }
    all.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
}

#[test]
fn notes_have_their_pitch_on_every_wave() {
    for wave in [Wave::Pulse, Wave::Triangle, Wave::Saw] {
        let (sounds, mut synth) = (tune(wave, "A4 | C#5 Bb2", false), Synth::default());
        synth.play("it", &sounds[0], Manner::default());
        for expected in [440, 554, 117, 0] {
            let heard = hertz(&mut synth, &sounds, &Tunes::new());
            assert!(heard.abs_diff(expected) <= 1, "{wave:?}: {heard} Hz, not {expected}");
        }
    }
}

#[test]
fn an_effect_borrows_its_channel_and_the_music_keeps_time() {
    let (music, sounds) = (tune(Wave::Saw, "A2 A3 A4", true), tune(Wave::Saw, "A5", false));
    let mut synth = Synth::default();
    synth.start_music("it");
    let mut heard = vec![hertz(&mut synth, &sounds, &music)];
    synth.start_music("it");
    synth.play("it", &sounds[0], Manner::default());
    heard.extend((0..3).map(|_| hertz(&mut synth, &sounds, &music)));
    synth.pause_music();
    heard.push(hertz(&mut synth, &sounds, &music));
    synth.start_music("it");
    heard.push(hertz(&mut synth, &sounds, &music));
    let tens: Vec<usize> = heard.iter().map(|hertz| (hertz + 5) / 10).collect();
    assert_eq!(tens, [11, 88, 44, 11, 0, 22]);
}
