//! Keys, pads, typed text and the mouse.

use super::args::{Args, point};
use super::call::{Area, Call, declare};
use crate::input::{InputState, KeySet};
use crate::messages::Problem;
use rhai::Dynamic;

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
    ],
};

fn ask(args: &Args, question: impl Fn(&InputState, KeySet) -> bool) -> Result<Dynamic, Problem> {
    let keys = args.host.settings.borrow().controls.keys(&args.at(0).text()?)?;
    Ok(question(&args.host.state.borrow().input, keys).into())
}
