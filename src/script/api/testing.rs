//! The calls that only a tests file has.

use super::args::Args;
use super::call::{Area, Call};
use crate::input::{Event, Key};
use crate::messages::{self, Problem, api as say, shorten};
use crate::script::values::{same, to_picture};
use rhai::Dynamic;
use std::rc::Rc;

/// What a test can do to the console that it runs in.
pub trait Tester {
    /// The events go into the next frame that is stepped.
    fn send(&self, events: &[Event]);
    fn step(&self, frames: u64) -> Result<(), Problem>;
    fn reboot(&self) -> Result<(), Problem>;
}

pub static AREA: Area = Area {
    title: "Tests",
    intro: "Only in tests.rhai. `minobox test` runs each `fn test_*()` there on a fresh boot: after `init()`, with seed 0 \
            and empty saves. A test sees the cart's variables and functions. These calls, and the tests file's own names, \
            win over the cart's. The examples test a cart that has `let x = 0; let name = \"\";` and \
            `fn update() { if held(\"right\") { x += 1; } name += typed(); }`.",
    calls: &[
        Call {
            usage: "step(frames)",
            help: "Runs the game for a number of frames.",
            example: "step(60);\nassert_eq(frame(), 60);",
            run: |args| send(args, &[], args.at(0).within(0..=i64::MAX)? as u64),
        },
        Call {
            usage: "tap(key)",
            help: "Presses a key, or an action's first key, for one frame, and steps that frame. It types nothing.",
            example: "tap(\"right\");\nassert_eq(x, 1);",
            run: |args| send(args, &Event::tap(key(args)?), 1),
        },
        Call {
            usage: "type_text(words)",
            help: "Types text, and steps one frame.",
            example: "type_text(\"Zoë\");\nassert_eq(name, \"Zoë\");",
            run: |args| send(args, &[Event::Text(args.at(0).text()?.into())], 1),
        },
        Call {
            usage: "hold(key)",
            help: "Puts a key down from the next frame on.",
            example: "hold(\"right\");\nstep(5);\nassert_eq(x, 5);",
            run: |args| send(args, &[Event::Down(key(args)?)], 0),
        },
        Call {
            usage: "release(key)",
            help: "Lets a key up from the next frame on.",
            example: "hold(\"right\");\nstep(2);\nrelease(\"right\");\nstep(2);\nassert_eq(x, 2);",
            run: |args| send(args, &[Event::Up(key(args)?)], 0),
        },
        Call {
            usage: "move_mouse(x, y)",
            help: "Puts the mouse somewhere from the next frame on.",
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
        },
        Call {
            usage: "reboot()",
            help: "Starts the cart again, keeping what it has saved.",
            example: "save(\"best\", 7);\nx = 3;\nreboot();\nassert_eq([x, load(\"best\", 0)], [0, 7]);",
            run: |args| tester(args)?.reboot().map(Dynamic::from),
        },
        Call {
            usage: "pixel_at(x, y)",
            help: "The colour of a pixel, as `\"#rrggbb\"`.",
            example: "pixel(5, 5, \"white\");\nassert_eq(pixel_at(5, 5), \"#ffffff\");",
            run: |args| {
                let [x, y] = args.numbers(0)?;
                let color = args.host.state.borrow().screen.get(x, y);
                Ok(color.ok_or_else(|| say::off_screen(x, y))?.to_string().into())
            },
        },
        Call {
            usage: "assert(ok, why)",
            help: "Fails the test, with the message `why`, unless `ok` is true.",
            example: "assert(x == 0, \"x starts at 0\");",
            run: |args| match args.at(0).flag()? {
                true => Ok(Dynamic::UNIT),
                false => Err(say::assertion(args.at(1).text()?)),
            },
        },
        Call {
            usage: "assert_eq(got, want)",
            help: "Fails the test, showing both values, unless they are equal.",
            example: "assert_eq(field_from([\"X.\"]).row_count(0), 1);",
            run: |args| {
                let [got, want] = [0, 1].map(|index| args.at(index).value);
                let show = |value| shorten(&to_picture(value, 1 << 16).to_string(), 180);
                if same(got, want) {
                    Ok(Dynamic::UNIT)
                } else {
                    Err(say::not_equal(show(got), show(want)))
                }
            },
        },
    ],
};

fn key(args: &Args) -> Result<Key, Problem> {
    args.host.settings.borrow().controls.first_key(&args.at(0).text()?)
}

fn tester(args: &Args) -> Result<Rc<dyn Tester>, Problem> {
    args.host
        .tester
        .borrow()
        .clone()
        .ok_or_else(|| messages::script::only_in_tests(args.call.name()))
}

fn send(args: &Args, events: &[Event], frames: u64) -> Result<Dynamic, Problem> {
    let tester = tester(args)?;
    tester.send(events);
    tester.step(frames).map(Dynamic::from)
}
