//! Renaming and tidying leave each bundled game's recording ending on the same pixels.

use crate::blocks::tests::seeded;
use crate::cart::replay::Replay;
use crate::cart::{Cart, CartFiles, Role, bundled};
use crate::console::tests::TestPlayer;
use crate::platform::GAUGES;
use crate::script::tools::analysis::{ItemKind, Named, Source};
use crate::script::tools::rename::{Renamer, Target, edited};
use crate::script::tools::{check, tidy};
use proptest::prelude::*;
use proptest::test_runner::{TestRng, TestRunner};
use std::collections::BTreeMap;

/// Of each kind, in each game.
const TRIES: usize = 3;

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
            let renaming = renamer.rename(&target, &other);
            let renaming = renaming.or_else(|_| renamer.rename(&target, &format!("n{number}")));
            let renaming = renaming.unwrap_or_else(|it| panic!("{game} {target:?}: {it}"));
            let is_sure = renaming.doubts.iter().all(|it| it.place.file == "tests.rhai");
            if is_sure && !renaming.edits.is_empty() {
                change(&mut files, |name, text| edited(name, text, &renaming.edits));
                renamer = Renamer::new(&files).unwrap();
                *done.entry(format!("{kind:?}")).or_default() += 1;
            }
        }
        change(&mut files, |name, text| match name.ends_with(".rhai") {
            true => tidy(&mangled(text, &mut random)),
            false => text.into(),
        });
        let errors = check(files.clone(), GAUGES).into_iter().filter(|it| !it.is_warning);
        assert_eq!(errors.map(|it| it.to_string()).collect::<Vec<_>>(), [""; 0], "{game}");
        assert!(played(game, files) == played(game, original), "{game} has changed");
    }
    println!("{done:?}");
    assert!(done.len() == KINDS.len() && done.values().sum::<usize>() > 100, "{done:?}");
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
        sound.push(session.samples().clone());
        pictures.extend((frame % 60 == 0).then(|| session.screen()));
    }
    assert_eq!(session.problem().map(ToString::to_string), None, "{game}");
    (pictures, sound)
}

#[test]
fn zz_survey() {
    for game in bundled::names() {
        let files = bundled::cart(game).unwrap();
        let r = Renamer::new(&files).unwrap();
        let mut seen = Vec::new();
        for script in files.texts(Role::Settings).chain(files.game_scripts()) {
            let source = Source::new(script.clone());
            let mut places: Vec<usize> = source
                .items
                .iter()
                .filter(|it| {
                    it.kind == ItemKind::Function
                        && (source.is_piece_file() || it.span.start % 5 == 0)
                })
                .filter_map(|it| Some(it.name.clone()?.start))
                .collect();
            places.extend(
                (2..source.count())
                    .filter(|at| source.word(at - 2).starts_with("define_"))
                    .filter_map(|at| Some(source.quoted(at)?.start)),
            );
            if script.role == Role::Settings {
                places = script
                    .text
                    .match_indices("\n  ")
                    .map(|it| it.0 + 3)
                    .filter(|at| !script.text[*at..].starts_with(' '))
                    .collect();
            }
            for at in places {
                match r.at(&script.name, at) {
                    Ok((t, _)) if seen.contains(&t) => {}
                    Ok((t, _)) => {
                        match r.rename(&t, "zork") {
                            Ok(it) => {
                                if !it.doubts.is_empty() {
                                    println!(
                                        "{game} {t:?} {} edits {} doubts",
                                        it.edits.len(),
                                        it.doubts.len()
                                    );
                                    for d in it
                                        .doubts
                                        .iter()
                                        .filter(|d| d.place.file != "tests.rhai")
                                        .take(14)
                                    {
                                        println!(
                                            "      {} {} {:.30} | {:.110}",
                                            d.place,
                                            d.edit.is_some(),
                                            d.why.english(),
                                            d.place.quote.trim()
                                        );
                                    }
                                } else {
                                    println!("ok {game} {} {}", t.name, it.edits.len())
                                }
                            }
                            Err(p) => println!("{game} {t:?} REFUSED {}", p.message.english()),
                        }
                        seen.push(t)
                    }
                    Err(p) => {
                        if !p.message.english().contains("nothing to") {
                            println!("no {game} {}", p.message.english())
                        }
                    }
                }
            }
        }
    }
}
