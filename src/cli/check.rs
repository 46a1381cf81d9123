//! `minobox check`.

use super::source::Source;
use super::{Failure, terminal};
use crate::cart::{Cart, Role};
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
    let problems =
        find_problems(&Source::find(&options.cart)?).unwrap_or_else(|problem| vec![problem]);
    let warnings = problems.iter().filter(|problem| problem.is_warning).count();
    if options.json {
        terminal::print(&format!(
            "{:#}",
            problems.iter().map(Problem::to_json).collect::<serde_json::Value>()
        ));
    } else {
        problems.iter().for_each(|problem| terminal::tell(&format!("{problem}\n")));
        terminal::print(&say::check_summary(problems.len() - warnings, warnings));
    }
    if problems.len() > warnings { Err(Failure::Reported) } else { Ok(()) }
}

fn find_problems(source: &Source) -> Result<Vec<Problem>, Problem> {
    let (cart, mut problems) = Cart::load_leniently(source.read()?)?;
    let tests = cart.files.texts(Role::Tests).next();
    let cart = tests.into_iter().try_fold(cart, Cart::with_tests)?;
    problems.extend(script::check(&cart, problems.is_empty(), GAUGES));
    Ok(problems)
}
