//! Effects and music.

use super::Mute;
use super::args::Args;
use super::call::{Area, Call, declare};
use crate::cart::Settings;
use crate::messages::{Problem, api as say};
use crate::sound::{Synth, Tune};
use rhai::Dynamic;

pub static AREA: Area = Area {
    title: "Sound",
    intro: "Sounds and music are [written as notes in cart.yaml](cart-format.md#sounds-and-music).",
    calls: &[
        Call {
            gives_nothing: true,
            example: "play(\"blip\");",
            run: |args| {
                let (name, settings) = (args.at(0).text()?, args.host.settings.borrow());
                find_sound(&settings, &name)?;
                heard(args, |synth| synth.play(&name, &settings.sounds))
            },
            ..declare!(play(sound: Sound))
        },
        Call {
            gives_nothing: true,
            example: "music(\"theme\");",
            run: |args| {
                let name = args.at(0).text()?;
                find_music(&args.host.settings.borrow(), &name)?;
                heard(args, |synth| synth.start_music(&name))
            },
            ..declare!(music(tune: Tune))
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

pub fn find_sound<'a>(settings: &'a Settings, name: &str) -> Result<&'a Tune, Problem> {
    settings
        .sounds
        .get(name)
        .ok_or_else(|| say::unknown_sound(name).suggest(name, settings.sounds.keys()))
}

pub fn find_music<'a>(settings: &'a Settings, name: &str) -> Result<&'a Tune, Problem> {
    settings
        .music
        .get(name)
        .ok_or_else(|| say::unknown_music(name).suggest(name, settings.music.keys()))
}

fn heard(args: &Args, change: impl FnOnce(&mut Synth)) -> Result<Dynamic, Problem> {
    if args.host.mute.get() != Mute::SavesAndSound {
        change(&mut args.host.state.borrow_mut().synth);
    }
    Ok(Dynamic::UNIT)
}
