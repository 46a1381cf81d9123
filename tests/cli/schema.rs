//! The schema of cart.yaml, held to the reader and tried with a real validator.

use crate::support::{Folder, Ran, in_repo};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

const SCHEMA: &str = "game/.cart.schema.json";
const COMMENT: &str = "# yaml-language-server: $schema=./.cart.schema.json";

fn new_game() -> Folder {
    let folder = Folder::new();
    folder.ok("new game");
    folder
}

/// Those of `texts` that the schema refuses.
fn refused<'a>(folder: &Folder, texts: &[&'a str]) -> Vec<&'a str> {
    let mut words = format!("{SCHEMA} --output pretty");
    for (number, text) in texts.iter().enumerate() {
        let settings: serde_yaml::Value = serde_yaml::from_str(text).unwrap();
        folder.write(&format!("{number}.json"), json!(settings).to_string());
        words += &format!(" --instance {number}.json");
    }
    // Debian's comes first, since a Python version manager may hide it.
    let debians = Some("/usr/bin/jsonschema").filter(|path| Path::new(path).exists());
    let ran = Ran::from(&mut folder.set_up(Command::new(debians.unwrap_or("jsonschema")), &words));
    assert!(!ran.err.contains("SchemaError") && !ran.err.contains("Traceback"), "{}", ran.err);
    let is_refused = |(number, _): &(usize, &&str)| !ran.out.contains(&format!("({number}.json)"));
    texts.iter().enumerate().filter(is_refused).map(|(_, text)| *text).collect()
}

fn settings_under(folder: &Path) -> Vec<String> {
    let inner = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let own = std::fs::read_to_string(folder.join("cart.yaml")).ok();
    inner.flat_map(|path| settings_under(&path)).chain(own).collect()
}

/// Each map with fixed keys: the way there, and its keys.
fn maps(root: &Value, schema: &Value, path: &[&str]) -> Vec<(Vec<String>, BTreeSet<String>)> {
    if let Some(pointer) = schema["$ref"].as_str() {
        return maps(root, root.pointer(&pointer[1..]).unwrap(), path);
    }
    let kinds = ["anyOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    let mut found: Vec<_> = kinds.flat_map(|kind| maps(root, kind, path)).collect();
    let keys = || schema["properties"].as_object().into_iter().flatten();
    let own_names = Some(("a", &schema["additionalProperties"])).filter(|it| it.1.is_object());
    for (key, inner) in keys().map(|(key, inner)| (key.as_str(), inner)).chain(own_names) {
        found.extend(maps(root, inner, &[path, &[key]].concat()));
    }
    // A kick table's keys are turns.
    if schema["additionalProperties"] == false && !path.contains(&"kicks") {
        let path = path.iter().map(ToString::to_string).collect();
        found.push((path, keys().map(|(key, _)| key.clone()).collect()));
    }
    found
}

#[test]
fn it_has_the_keys_that_the_reader_has() {
    let folder = new_game();
    let schema = folder.json(SCHEMA);
    let maps = maps(&schema, &schema, &[]);
    assert!(maps.len() >= 14, "{maps:?}");
    folder.write("probe/main.rhai", "");
    for (path, keys) in maps {
        let unknown = json!({"qqqqqqqq": 1});
        let settings = path.iter().rev().fold(unknown, |inner, key| json!({key: inner}));
        folder.write("probe/cart.yaml", settings.to_string());
        let problems: Value = serde_json::from_str(&folder.run("check probe --json").out).unwrap();
        let (_, known) = problems[0]["hint"].as_str().unwrap().split_once("here are ").unwrap();
        assert_eq!(keys, known.split(", ").map(String::from).collect(), "{path:?}");
    }
}

#[test]
fn it_takes_every_bundled_cart_and_the_manuals_examples() {
    let mut texts =
        [settings_under(&in_repo("carts")), settings_under(&in_repo("assets"))].concat();
    for page in std::fs::read_dir(in_repo("docs")).unwrap() {
        let page = std::fs::read_to_string(page.unwrap().path()).unwrap_or_default();
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("yaml\n# cart.yaml"));
        texts.extend(blocks.map(String::from));
    }
    assert!(texts.len() > 30);
    assert_eq!(refused(&new_game(), &Vec::from_iter(texts.iter().map(String::as_str))), [""; 0]);
}

#[test]
fn it_agrees_with_the_reader_at_the_edges() {
    let good = [
        "Title: 2048\nuse: Demo\nstandard_pieces: No\npalette:\nsounds:",
        "pieces: {T: {Colour: red, copies: '100', kicks: [[-16, 16]]}, I: {copies: 0}}",
        "kicks: {a: {from: SRS, 0 -> 2: [[0, 0]]}}\ncontrols: {go: [1, Left]}",
        "music: {a: {step: 600, volume: 100, saw: {notes: [C4, D4], duty: 99, volume: 0}}}",
        "tilemaps: {a: {legend: {P: ~}, rows: P, tile_size: [320, 240]}}",
    ];
    let bad = [
        "titel: Mine",
        "format: 2",
        "title: [a]",
        "use: [high_score]",
        "standard_pieces: maybe",
        "failing_pieces: ignore",
        "palette: {sky: }",
        "pieces: [T]",
        "pieces: {T: {copies: 101}}",
        "pieces: {T: {copies: many}}",
        "pieces: {T: {on_land: boom}}",
        "kicks: {a: [[0, 17]]}",
        "kicks: {a: {0>4: [[0, 0]]}}",
        "sprites: {a: {image: a.png, area: [1, 2, 3]}}",
        "tilemaps: {a: {legend: [a], rows: a}}",
        "tilemaps: {a: {legend: {P: ~}, rows: P, tile_size: 241}}",
        "sounds: {a: {step: 601, saw: C4}}",
        "sounds: {a: {volume: 101, saw: C4}}",
        "music: {a: {pulse: {notes: C4, duty: 100}}}",
    ];
    let folder = new_game();
    folder.write("probe/main.rhai", "");
    let all = [&good[..], &bad].concat();
    for text in &all {
        folder.write("probe/cart.yaml", text);
        let ran = folder.run("check probe");
        assert_eq!(ran.status == Some(0), good.contains(text), "{text}\n{}", ran.err);
    }
    assert_eq!(refused(&folder, &all), bad);
}

#[test]
fn it_stays_out_of_what_is_shared_and_comes_back_on_unpacking() {
    let folder = new_game();
    folder.ok("new again --from game");
    assert!(folder.read("again/cart.yaml").starts_with(&format!("{COMMENT}\nformat: 1\n")));
    folder.ok("pack game -o game.png");
    assert!(folder.read("game.png").contains("cart.yaml"));
    assert!(!folder.read("game.png").contains("schema.json"));
    folder.ok("unpack game.png -o back");
    assert_eq!(folder.json("back/.cart.schema.json"), folder.json(SCHEMA));
}

#[test]
fn an_older_cart_gets_it_in_the_users_language() {
    let folder = Folder::with(&[("game/main.rhai", ""), ("game/cart.yml", "title: Alt\r\n")]);
    for (language, words) in [("en", "The game's name."), ("de", "Der Name des Spiels.")] {
        folder.ok(&format!("schema game --lang {language}"));
        assert_eq!(folder.json(SCHEMA)["properties"]["title"]["description"], words);
        assert_eq!(folder.read("game/cart.yml"), format!("{COMMENT}\r\ntitle: Alt\r\n"));
    }
    folder.write("bare/main.rhai", "");
    folder.ok("schema bare");
    folder.ok("check bare");
    folder.write("alone.rhai", "");
    folder.run("schema alone.rhai").assert_explains(2, &["lone script"]);
    folder.run("schema snake").assert_explains(2, &["cannot be changed"]);
}
