//! Keys, pads, typed text and the mouse.

use super::args::{Args, list, point};
use super::call::{Area, Call, declare};
use super::host::Mute;
use crate::input::{InputState, Key, KeySet};
use crate::messages::Problem;
use rhai::Dynamic;
use std::rc::Rc;

pub static AREA: Area = Area {
    title: "Input",
    intro: "`key` is an action from `controls` in cart.yaml, or else [a key or button](cart-format.md#controls). \
            `\"key:left\"` means the key even if an action has that name. A press and release inside one frame still counts as a press. The system's key repeat never makes one.",
    calls: &[
        Call {
            example: "let x = 0;\nfn update() {\n    if held(\"right\") { x += 1; }\n}",
            run: |args| ask(args, InputState::held),
            ..declare!(held(key: Key))
        },
        Call {
            example: "let paused = false;\nfn update() {\n    if pressed(\"p\") { paused = !paused; }\n}",
            run: |args| ask(args, InputState::pressed),
            ..declare!(pressed(key: Key))
        },
        Call {
            example: "let shots = 0;\nfn update() {\n    if released(\"space\") { shots += 1; }\n}",
            run: |args| ask(args, InputState::released),
            ..declare!(released(key: Key))
        },
        Call {
            example: "let x = 0;\nfn update() {\n    if repeated(\"left\", 10, 3) { x -= 1; }\n}",
            run: |args| {
                let (delay, every) = (args.at(1).whole()?.max(0), args.at(2).whole()?.max(1));
                ask(args, |input, keys| input.repeated(keys, delay, every))
            },
            ..declare!(repeated(key: Key, delay: Number, every: Number))
        },
        Call {
            example: "let name = \"\";\nfn update() {\n    name += typed();\n}",
            run: |args| Ok(args.host.state.borrow().input.typed.clone().into()),
            ..declare!(typed())
        },
        Call {
            example: "fn draw() {\n    if held(\"mouse_left\") { pixel(mouse().x, mouse().y, \"white\"); }\n}",
            run: |args| Ok(point(args.host.state.borrow().input.mouse)),
            ..declare!(mouse())
        },
        Call {
            gives_nothing: true,
            example: "bind(\"jump\", [\"w\", \"pad_b\"]);\nprint(keys_of(\"jump\"));   // [\"w\", \"pad_b\"]",
            run: bind,
            ..declare!(bind(action: NewAction, keys: Anything))
        },
        Call {
            example: "print(keys_of(\"jump\"));   // [\"space\", \"up\", \"pad_a\"]",
            run: |args| {
                let names =
                    with_keys(args, |keys| Vec::from_iter(keys.iter().map(|key| key.name())))?;
                args.host.meter.spend(2 * names.len() as u64);
                Ok(list(names))
            },
            ..declare!(keys_of(action: Key))
        },
        Call {
            example: "let choosing = true;\nfn update() {\n    let key = last_key();\n    if choosing && key != \"\" && pressed(\"key:\" + key) {\n        \
                      bind(\"jump\", [key]);\n        choosing = false;\n    }\n}",
            run: |args| Ok(args.host.state.borrow().input.last_key.map_or("", Key::name).into()),
            ..declare!(last_key())
        },
        Call {
            example: "print(`Press ${key_label(\"jump\")}`);   // Press Space\nprint(key_label(\"jump\", 2));   // Space ↑",
            run: key_label,
            ..declare!(key_label(action: Key, [most: Number]))
        },
    ],
};

fn ask(args: &Args, question: impl Fn(&InputState, KeySet) -> bool) -> Result<Dynamic, Problem> {
    let keys = with_keys(args, |keys| keys.iter().copied().collect())?;
    Ok(question(&args.host.state.borrow().input, keys).into())
}

/// Hands `read` the keys that the call's first value stands for.
fn with_keys<T>(args: &Args, read: impl FnOnce(&[Key]) -> T) -> Result<T, Problem> {
    let (settings, state) = (args.host.settings.borrow(), args.host.state.borrow());
    state.bindings.with_keys(&settings.controls, &args.at(0).text()?, read)
}

fn bind(args: &mut Args) -> Result<Dynamic, Problem> {
    let (action, given) = (args.at(0).text()?, args.at(1));
    let mut keys = indexmap::IndexSet::new();
    if !given.value.is_unit() {
        given.each(|name| {
            let name = name.text()?;
            keys.insert(Key::find(name.strip_prefix("key:").unwrap_or(&name))?);
            args.afford(1)
        })?;
    }
    let keys = (!given.value.is_unit()).then(|| keys.into_iter().collect());
    args.host.meter.spend(10);
    let bindings = &mut args.host.state.borrow_mut().bindings;
    match args.host.mute.get() {
        Mute::SavesAndSound => Rc::make_mut(bindings).bind_again(&action, keys)?,
        _ => Rc::make_mut(bindings).bind(&action, keys)?,
    }
    Ok(Dynamic::UNIT)
}

fn key_label(args: &mut Args) -> Result<Dynamic, Problem> {
    let most = args.optional(1).map_or(Ok(1), |most| most.at_least(1))?;
    let (settings, state) = (args.host.settings.borrow(), args.host.state.borrow());
    let is_known = |button: Key| settings.controls.knows(button);
    let mut labels = with_keys(args, |keys| state.input.labels(keys, is_known))?;
    args.host.meter.spend(20 + settings.controls.0.len() as u64);
    labels.truncate(most.try_into().unwrap_or(usize::MAX));
    Ok(labels.join(" ").into())
}
