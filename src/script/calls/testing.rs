//! The calls that only a tests file has.

use super::args::Args;
use super::call::{Area, Call, declare};
use super::difference;
use super::host::Tester;
use crate::input::{Event, Key};
use crate::messages::{self, Problem, api as say};
use crate::script::values::equal;
use rhai::Dynamic;
use std::rc::Rc;

pub static AREA: Area = Area {
    title: "Tests",
    intro: "Only in tests.rhai. `minobox test` runs each `fn test_*()` there on a fresh boot: after `init()`, with seed 0 \
            and empty saves. A test sees the cart's variables and functions. These calls, and the tests file's own names, \
            win over the cart's, and the cart cannot reach them. In the checks of the course's lessons, and in `grade`, \
            a built-in function also wins over the pupil's, unless the starter declares that name. The examples test a cart that has `let x = 0; let name = \"\";` and \
            `fn update() { if held(\"right\") { x += 1; } name += typed(); }`.",
    calls: &[
        Call {
            gives_nothing: true,
            example: "step(60);\nassert_eq(frame(), 60);",
            run: |args| send(args, &[], args.at(0).within(0..=i64::MAX)? as u64),
            ..declare!(in tests: step(frames: Number))
        },
        Call {
            gives_nothing: true,
            example: "tap(\"right\");\nassert_eq(x, 1);",
            run: |args| send(args, &Event::tap(key(args)?), 1),
            ..declare!(in tests: tap(key: Key))
        },
        Call {
            gives_nothing: true,
            example: "type_text(\"Zoë\");\nassert_eq(name, \"Zoë\");",
            run: |args| send(args, &[Event::Text(args.at(0).text()?.into())], 1),
            ..declare!(in tests: type_text(words: Text))
        },
        Call {
            gives_nothing: true,
            example: "hold(\"right\");\nstep(5);\nassert_eq(x, 5);",
            run: |args| send(args, &[Event::Down(key(args)?)], 0),
            ..declare!(in tests: hold(key: Key))
        },
        Call {
            gives_nothing: true,
            example: "hold(\"right\");\nstep(2);\nrelease(\"right\");\nstep(2);\nassert_eq(x, 2);",
            run: |args| send(args, &[Event::Up(key(args)?)], 0),
            ..declare!(in tests: release(key: Key))
        },
        Call {
            gives_nothing: true,
            example: "move_mouse(30, 40);\nstep(1);\nassert_eq(mouse(), #{ x: 30, y: 40 });",
            run: |args| {
                send(
                    args,
                    &[Event::Mouse(
                        args.at(0).within(0..=319)? as i32,
                        args.at(1).within(0..=239)? as i32,
                    )],
                    0,
                )
            },
            ..declare!(in tests: move_mouse(x: Number, y: Number))
        },
        Call {
            gives_nothing: true,
            example: "save(\"best\", 7);\nx = 3;\nreboot();\nassert_eq([x, load(\"best\", 0)], [0, 7]);",
            run: |args| tester(args)?.reboot().map(Dynamic::from),
            ..declare!(in tests: reboot())
        },
        Call {
            example: "pixel(5, 5, \"white\");\nassert_eq(pixel_at(5, 5), \"#ffffff\");",
            run: |args| {
                let [x, y] = args.numbers(0)?;
                let color = args.host.state.borrow().screen.get(x, y);
                Ok(color.ok_or_else(|| say::off_screen(x, y))?.to_string().into())
            },
            ..declare!(in tests: pixel_at(x: Number, y: Number))
        },
        Call {
            gives_nothing: true,
            example: "assert(x == 0, \"x starts at 0\");",
            run: |args| match args.at(0).flag()? {
                true => Ok(Dynamic::UNIT),
                false => Err(say::assertion(args.at(1).text()?)),
            },
            ..declare!(in tests: assert(ok: Flag, why: Text))
        },
        Call {
            gives_nothing: true,
            example: "assert_eq(field_from([\"X.\"]).row_count(0), 1);",
            run: |args| {
                let [got, want] = [0, 1].map(|index| args.at(index).value);
                if equal(got, want, &args.host.meter) {
                    Ok(Dynamic::UNIT)
                } else {
                    Err(difference::explain(got, want, &args.host.meter))
                }
            },
            ..declare!(in tests: assert_eq(got: Anything, want: Anything))
        },
    ],
};

fn key(args: &Args) -> Result<Key, Problem> {
    let (settings, state) = (args.host.settings.borrow(), args.host.state.borrow());
    state.bindings.first_key(&settings.controls, &args.at(0).text()?)
}

fn tester(args: &Args) -> Result<Rc<dyn Tester>, Problem> {
    args.host
        .tester
        .borrow()
        .clone()
        .ok_or_else(|| messages::script::only_in_tests(args.signature.name))
}

fn send(args: &Args, events: &[Event], frames: u64) -> Result<Dynamic, Problem> {
    let tester = tester(args)?;
    tester.send(events);
    tester.step(frames).map(Dynamic::from)
}
