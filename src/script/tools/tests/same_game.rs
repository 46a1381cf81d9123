//! Renaming and tidying leave each bundled game's recording ending on the same pixels.

use super::tidied;
use crate::blocks::tests::seeded;
use crate::cart::replay::Replay;
use crate::cart::{Cart, CartFiles, Role, bundled};
use crate::console::tests::TestPlayer;
use crate::platform::GAUGES;
use crate::script::tools::analysis::{ItemKind, Named, Source};
use crate::script::tools::check;
use crate::script::tools::rename::{Renamer, Target, edited};
use proptest::prelude::*;
use proptest::test_runner::{TestRng, TestRunner};
use std::collections::BTreeMap;

/// Of each kind, in each game.
const TRIES: usize = 2;

#[derive(Clone, Copy, Debug)]
enum Kind {
    TopLevel(ItemKind),
    Local,
    Thing(Named),
}

const KINDS: [Kind; 9] = [
    Kind::TopLevel(ItemKind::Variable),
    Kind::TopLevel(ItemKind::Constant),
    Kind::TopLevel(ItemKind::Function),
    Kind::Local,
    Kind::Thing(Named::Piece),
    Kind::Thing(Named::Sprite),
    Kind::Thing(Named::Sound),
    Kind::Thing(Named::Tune),
    Kind::Thing(Named::Tilemap),
];

#[test]
fn renamed_and_tidied_games_play_their_recordings_as_before() {
    let mut random = TestRunner::new(seeded(1)).new_rng();
    let mut done = BTreeMap::<String, usize>::new();
    for game in bundled::names() {
        let original = bundled::cart(game).unwrap();
        let mut files = original.clone();
        let mut renamer = Renamer::new(&files).unwrap();
        for (number, kind) in KINDS.into_iter().cycle().take(TRIES * KINDS.len()).enumerate() {
            let Some((target, other)) = pick(&files, &renamer, kind, &mut random) else { continue };
            // A name that is in use must be refused wherever it would do harm.
            let renaming = renamer.rename(&target, &other).ok().filter(|_| other != target.name);
            let renaming =
                renaming.map_or_else(|| renamer.rename(&target, &format!("n{number}")), Ok);
            let renaming = renaming.unwrap_or_else(|it| panic!("{game} {target:?}: {it}"));
            // A doubt in the tests is none about the game.
            let is_sure = renaming.doubts.iter().all(|it| it.place.file == "tests.rhai");
            if is_sure && !renaming.edits.is_empty() {
                change(&mut files, |name, text| edited(name, text, &renaming.edits));
                renamer = Renamer::new(&files).unwrap();
                *done.entry(format!("{kind:?}")).or_default() += 1;
            }
        }
        change(&mut files, |name, text| match name.ends_with(".rhai") {
            true => tidied(&mangled(text, &mut random)),
            false => text.into(),
        });
        let errors = check(files.clone(), GAUGES).into_iter().filter(|it| !it.is_warning);
        assert_eq!(errors.map(|it| it.to_string()).collect::<Vec<_>>(), [""; 0], "{game}");
        assert!(played(game, files) == played(game, original), "{game} has changed");
    }
    assert!(done.len() == KINDS.len() && done.values().sum::<usize>() > 70, "{done:?}");
}

/// Something of this kind, unless it is refused, and another name that the cart has.
fn pick(
    files: &CartFiles,
    renamer: &Renamer,
    kind: Kind,
    random: &mut TestRng,
) -> Option<(Target, String)> {
    let sources: Vec<Source> = files.game_scripts().map(Source::new).collect();
    let settings = Cart::load(files.clone()).unwrap().settings;
    let mut found: Vec<(&str, usize, String)> = Vec::new();
    for source in &sources {
        let spans: Vec<_> = match kind {
            Kind::Local => source.locals().iter().map(|local| source.span(local.name)).collect(),
            Kind::TopLevel(kind) => {
                let items = source.items.iter().filter(|item| item.kind == kind);
                items.filter_map(|item| item.name.clone()).collect()
            }
            Kind::Thing(_) => {
                let is_defined = |at: &usize| source.word(at - 2).starts_with("define_");
                (2..source.count()).filter(is_defined).filter_map(|at| source.quoted(at)).collect()
            }
        };
        found.extend(spans.into_iter().map(|it| (&*source.name, it.start, source.text[it].into())));
    }
    if let Kind::Thing(named) = kind {
        let written: Vec<String> = match named {
            Named::Piece => settings.pieces.iter().map(|it| it.name.to_string()).collect(),
            Named::Sprite => settings.sprites.keys().cloned().collect(),
            Named::Sound => settings.sounds.keys().cloned().collect(),
            Named::Tune => settings.music.keys().cloned().collect(),
            _ => settings.tilemaps.keys().cloned().collect(),
        };
        found.extend(written.into_iter().map(|name| ("", 0, name)));
        found.retain(|(.., name)| renamer.thing(named, name).is_ok());
    }
    let mut any = || found.get(random.next_u32() as usize % found.len().max(1));
    let ((file, at, name), (.., other)) = (any()?, any()?);
    let target = match kind {
        Kind::Thing(named) => renamer.thing(named, name).ok()?,
        _ => renamer.at(file, *at).ok()?.0,
    };
    Some((target, other.clone()))
}

fn change(files: &mut CartFiles, mut new: impl FnMut(&str, &str) -> String) {
    let roles = [Role::Settings, Role::Helper, Role::Main, Role::Tests];
    for script in roles.map(|role| Vec::from_iter(files.texts(role))).concat() {
        files.files.insert(script.name.clone(), new(&script.name, &script.text).into());
    }
}

/// No bundled game has a text of several lines, which this would spoil.
fn mangled(text: &str, random: &mut TestRng) -> String {
    let margins = ["", " ", "\t", "       ", "\t  "];
    let line = |line: &str| {
        format!("{}{}\n", margins[random.next_u32() as usize % margins.len()], line.trim_start())
    };
    text.lines().map(line).collect()
}

/// The picture every second and at the end, and all the sound.
fn played(game: &str, files: CartFiles) -> impl PartialEq {
    let path = format!("{}/tests/frozen/869d8d4/{game}.txt", env!("CARGO_MANIFEST_DIR"));
    let controls = Cart::load(files.clone()).unwrap().settings.controls.clone();
    let replay = Replay::parse(&path, &std::fs::read_to_string(&path).unwrap(), &controls).unwrap();
    let (mut session, mut pictures, mut sound) =
        (TestPlayer::empty().session, Vec::new(), Vec::new());
    session.load(Ok(files));
    for frame in (0..replay.length()).rev() {
        let moment = replay.frames.get(&(replay.length() - 1 - frame));
        session.frame(moment.unwrap_or(&Default::default()));
        sound.push(*session.samples());
        pictures.extend((frame % 60 == 0).then(|| session.screen()));
    }
    assert_eq!(session.problem().map(ToString::to_string), None, "{game}");
    (pictures, sound)
}
