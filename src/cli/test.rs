//! `minobox test`.

use super::failure::Failure;
use super::source::Source;
use super::terminal;
use crate::cart::{Cart, CartFiles};
use crate::classroom::{TestRunner, lessons};
use crate::messages::{Problem, api, classroom, command as say, shorten, tooling};
use crate::platform::{GAUGES, Watcher};
use crate::script::tools::Adviser;
use std::path::PathBuf;
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(50);
const NEAREST_NAMED: usize = 3;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to test
    cart: PathBuf,
    /// Run only the tests that have this in their names
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Run them again whenever one of the cart's files is saved, until Ctrl+C
    #[arg(long)]
    watch: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (source, only) = (Source::find(&options.cart)?, options.only.as_deref().unwrap_or(""));
    let mut files = source.read();
    if !options.watch {
        return test(files, only);
    }
    let Source::Disk(path) = source else {
        return Err(Failure::Command(tooling::nothing_to_watch(options.cart.display())));
    };
    let mut watcher = Watcher::new(path, files.clone());
    loop {
        if let Err(Failure::Cart(problem) | Failure::Command(problem)) = test(files, only) {
            terminal::tell(&problem);
        }
        terminal::print(&format!("{}\n", tooling::watching()));
        files = loop {
            std::thread::sleep(LOOK_EVERY);
            if let Some(saved) = watcher.poll() {
                break saved;
            }
        };
    }
}

fn test(files: Result<CartFiles, Problem>, only: &str) -> Result<(), Failure> {
    let cart = Cart::load(files?)?;
    let (adviser, setup) = (Adviser::new(&cart, &[], GAUGES), terminal::setup(0));
    let runner = TestRunner::for_cart(cart.clone(), &setup).map_err(|it| adviser.advise(it))?;
    let is_chosen =
        |(_, name): &(usize, String)| name.to_lowercase().contains(&only.to_lowercase());
    let chosen: Vec<_> = runner.names().into_iter().enumerate().filter(is_chosen).collect();
    if chosen.is_empty() {
        return Err(Failure::Command(tooling::no_such_test(only, nearest(only, runner.names()))));
    }
    let (mut passed, mut failed) = (0, 0);
    for (index, name) in chosen {
        if let Err(problem) = runner.run(index) {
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

/// The names with a part that is most like `text`, the nearest first.
fn nearest(text: &str, mut names: Vec<String>) -> String {
    let text = shorten(&text.to_lowercase(), 100);
    names.sort_by_cached_key(|name| {
        let letters: Vec<char> = name.to_lowercase().chars().collect();
        let parts = letters.windows(text.chars().count().clamp(1, letters.len()));
        parts.map(|part| strsim::osa_distance(&text, &String::from_iter(part))).min()
    });
    names.truncate(NEAREST_NAMED);
    names.join(", ")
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
