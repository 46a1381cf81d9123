//! Effects and music.

use super::args::Args;
use super::call::{Area, Call, declare};
use super::host::Mute;
use crate::messages::Problem;
use crate::sound::{Manner, Synth};
use rhai::Dynamic;
use std::ops::RangeInclusive;

const PITCHES: RangeInclusive<i64> = -96..=96;
const SPEEDS: RangeInclusive<f64> = 0.05..=20.0;

pub static AREA: Area = Area {
    title: "Sound",
    intro: "Sounds and music are [written as notes in cart.yaml](cart-format.md#sounds-and-music).",
    calls: &[
        Call {
            gives_nothing: true,
            example: "play(\"blip\");",
            run: play,
            ..declare!(play(sound: Sound))
        },
        Call {
            gives_nothing: true,
            example: "let chain = 3;\nplay(\"blip\", #{ pitch: 2 * chain });",
            run: play,
            ..declare!(play(sound: Sound, options: Options))
        },
        Call {
            gives_nothing: true,
            example: "music(\"theme\");",
            run: music,
            ..declare!(music(tune: Tune))
        },
        Call {
            gives_nothing: true,
            example: "music(\"theme\");\nmusic(\"theme\", #{ speed: 1.5 });",
            run: music,
            ..declare!(music(tune: Tune, options: Options))
        },
        Call {
            gives_nothing: true,
            example: "music(\"theme\");\npause_music();",
            run: |args| heard(args, Synth::pause_music),
            ..declare!(pause_music())
        },
        Call {
            gives_nothing: true,
            example: "stop_music();",
            run: |args| heard(args, Synth::stop_music),
            ..declare!(stop_music())
        },
    ],
};

fn play(args: &mut Args) -> Result<Dynamic, Problem> {
    let (name, settings) = (args.at(0).text()?, args.host.settings.borrow());
    settings.sound(&name)?;
    let manner = manner(args)?;
    heard(args, |synth| synth.play(&name, &settings.sounds, manner))
}

fn music(args: &mut Args) -> Result<Dynamic, Problem> {
    let name = args.at(0).text()?;
    args.host.settings.borrow().tune(&name)?;
    let manner = manner(args)?;
    heard(args, |synth| {
        synth.start_music(&name);
        synth.change_music(manner);
    })
}

fn manner(args: &Args) -> Result<Manner, Problem> {
    let mut manner = Manner::default();
    args.options(1, &["pitch", "speed"], |name, value| {
        match name {
            "pitch" => manner.semitones = Some(value.within(PITCHES)? as i32),
            _ => manner.speed = Some(value.decimal_within(SPEEDS)?),
        }
        Ok(())
    })?;
    Ok(manner)
}

fn heard(args: &Args, change: impl FnOnce(&mut Synth)) -> Result<Dynamic, Problem> {
    if args.host.mute.get() != Mute::SavesAndSound {
        change(&mut args.host.state.borrow_mut().synth);
    }
    Ok(Dynamic::UNIT)
}
