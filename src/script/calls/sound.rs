//! Effects and music.

use super::args::Args;
use super::call::{Area, Call, declare};
use super::host::Mute;
use crate::cart::scripted;
use crate::messages::Problem;
use crate::sound::{Manner, Synth};
use rhai::Dynamic;
use std::ops::RangeInclusive;
use std::rc::Rc;

const PITCHES: RangeInclusive<i64> = -96..=96;
const SPEEDS: RangeInclusive<f64> = 0.05..=20.0;

pub static AREA: Area = Area {
    title: "Sound",
    intro: "Sounds and music are [written as notes in cart.yaml](sounds.md).",
    calls: &[
        Call {
            gives_nothing: true,
            example: "define_sound(\"ping\", #{ step: 2, fade: true, pulse: \"C6 G6\" });\nplay(\"ping\");",
            run: |args| {
                let (name, sound) = (args.at(0).text()?, scripted::sound(&args.description(1)?)?);
                let assets = &mut args.host.state.borrow_mut().assets;
                Rc::make_mut(assets)
                    .sounds
                    .define(&name, args.file.as_ref(), sound)
                    .map(Dynamic::from)
            },
            ..declare!(define_sound(name: NewSound, description: Anything))
        },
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
    let (settings, assets) = (args.host.settings.borrow(), args.host.assets());
    let key = assets.sound_key(&args.at(0).text()?, args.file.as_ref(), &settings)?;
    let (sound, manner) = (assets.sound(&key, &settings), manner(args)?);
    heard(args, |synth| sound.into_iter().for_each(|sound| synth.play(&key, sound, manner)))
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
