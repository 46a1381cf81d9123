//! `minobox check`.

use super::failure::Failure;
use super::source::Source;
use super::terminal;
use crate::messages::{Problem, command as say};
use crate::platform::GAUGES;
use crate::script;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to check
    cart: PathBuf,
    /// Print an array of problems, each with severity, message, hint, file, line and column
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let files = Source::find(&options.cart)?.read();
    let problems =
        files.map_or_else(|problem| vec![problem], |files| script::tools::check(files, GAUGES));
    let warnings = problems.iter().filter(|problem| problem.is_warning).count();
    if options.json {
        terminal::print(&format!(
            "{:#}",
            problems.iter().map(Problem::to_json).collect::<serde_json::Value>()
        ));
    } else {
        problems.iter().for_each(|problem| terminal::tell(&format!("{problem}\n")));
        terminal::print(&match problems.len() {
            0 => say::no_mistakes(),
            all => say::check_summary(all - warnings, warnings),
        });
    }
    if problems.len() > warnings { Err(Failure::Reported) } else { Ok(()) }
}
