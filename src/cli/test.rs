//! `minobox test`.

use super::failure::Failure;
use super::source::Source;
use super::terminal;
use crate::cart::{Cart, CartFiles};
use crate::classroom::{TestRunner, lessons};
use crate::messages::{Problem, api, classroom, command as say};
use crate::platform::GAUGES;
use crate::script::tools::Adviser;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to test
    cart: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let cart = Cart::load(Source::find(&options.cart)?.read()?)?;
    let (adviser, setup) = (Adviser::new(&cart, &[], GAUGES), terminal::setup(0));
    let runner = TestRunner::for_cart(cart.clone(), &setup).map_err(|it| adviser.advise(it))?;
    let (mut passed, mut failed) = (0, 0);
    for (name, result) in runner.results() {
        if let Err(problem) = result {
            failed += 1;
            terminal::print(&say::test_failed(&name));
            terminal::tell(&explained(adviser.advise(problem), &name, &cart.files));
        } else {
            passed += 1;
            terminal::print(&say::test_passed(name));
        }
    }
    terminal::print(&say::test_summary(passed, failed));
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// A pupil has no use for the check's own line, which is in English. They get the step's first hint.
fn explained(mut problem: Problem, test: &str, files: &CartFiles) -> String {
    if lessons::text_of(files).is_none() || !problem.is(api::id::assertion) {
        return format!("{problem}\n");
    }
    (problem.place, problem.hint, problem.callers) = Default::default();
    let step = lessons::checked_steps(files).into_iter().rfind(|(_, name)| name == test);
    let hint = step.and_then(|(step, _)| {
        let first = lessons::hints(files, step).into_iter().next()?;
        let words = first.lines().filter(|line| !line.starts_with("###")).collect::<Vec<_>>();
        Some(format!("{}\n", classroom::hint_for_step(step, words.join("\n").trim())))
    });
    format!("{problem}\n{}", hint.unwrap_or_default())
}
