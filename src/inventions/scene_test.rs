//! Writes a scene, the keys that were pressed in it and what came of it, as a test.

use super::script_text::{plain_stem, value};
use crate::cart::hooks::LIBRARY;
use crate::cart::{CartFiles, Role, Settings, edit};
use crate::console::Scene;
use crate::input::{Event, Key};
use crate::script::tools::analysis::Source;
use serde_json::Value;

/// Whether the game has a `set_scene`, or what the library's needs.
pub fn can_set_scene(sources: &[Source], settings: &Settings) -> bool {
    let has = |name: &str| sources.iter().any(|it| it.is_the_games() && it.defines(name));
    has("set_scene")
        || settings.uses(LIBRARY)
            && ["start_game", "next_piece", "field", "bag", "score"].into_iter().all(has)
}

/// The cart with the test at the end of its tests file, and the test's name.
pub fn with_scene_test(
    (mut files, settings): (CartFiles, &Settings),
    title: &str,
    (scene, input): (&Scene, &[Vec<Event>]),
    outcome: &Value,
) -> (CartFiles, String) {
    let tests = files.texts(Role::Tests).next();
    let (file, old) = tests.map_or(("tests.rhai".into(), String::new()), |it| (it.name, it.text));
    let name = edit::free_name(&format!("test_{}", plain_stem(title, "scene")), |name| {
        old.contains(&format!("fn {name}("))
    });
    let [rows, legend, queue] = scene.arguments();
    let mut lines =
        vec![format!("set_scene({}, {}, {});", picture(&rows), value(&legend), value(&queue))];
    lines.extend(presses(input, settings));
    lines.push("let outcome = scene_outcome();".into());
    for (key, wanted) in outcome.as_object().into_iter().flatten() {
        lines.push(format!("assert_eq(outcome.{key}, {});", picture(wanted)));
    }
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    let text = format!("{}\n\nfn {name}() {{\n{body}}}\n", old.trim_end());
    files.files.insert(file, text.trim_start().into());
    (files, name)
}

/// Rows stand under one another, as they do in the field.
fn picture(rows: &Value) -> String {
    match rows.as_array().filter(|rows| rows.len() > 1) {
        Some(rows) => format!(
            "[\n{}    ]",
            String::from_iter(rows.iter().map(|row| format!("        {},\n", value(row))))
        ),
        None => value(rows),
    }
}

fn presses(input: &[Vec<Event>], settings: &Settings) -> Vec<String> {
    let name = |key: &Key| {
        let is_itself = settings.controls.first_key(key.name()).is_ok_and(|first| first == *key);
        format!("{}{}", if is_itself { "" } else { "key:" }, key.name())
    };
    let call = |event: &Event| match event {
        Event::Down(key) => Some(format!("hold(\"{}\");", name(key))),
        Event::Up(key) => Some(format!("release(\"{}\");", name(key))),
        Event::Text(_) | Event::Mouse(..) => None,
    };
    let is_quiet = |events: &Vec<Event>| events.iter().all(|event| call(event).is_none());
    let line = |frames: &[Vec<Event>]| {
        let calls = frames[0].iter().filter_map(call).chain([format!("step({});", frames.len())]);
        Vec::from_iter(calls).join(" ")
    };
    input.chunk_by(|_, next| is_quiet(next)).map(line).collect()
}
