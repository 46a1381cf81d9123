//! The command line.

mod check;
mod export;
mod grade;
mod lab;
mod lesson;
mod new;
mod outputs;
mod pack;
mod run;
mod source;
mod studio;
mod terminal;
mod test;

use crate::messages::{Problem, command as say};
use crate::platform::on_script_thread;
use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// A retro fantasy console for falling-block games. With no command, it opens the shelf of carts.
#[derive(Parser)]
#[command(name = "minobox", version, after_help = source::help())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a cart. Save one of its files, and the game goes on with the change
    Run(run::Options),
    /// Open a cart in the studio, where it plays beside its editors
    Edit(studio::Options),
    /// Make a cart of your own to edit
    New(new::Options),
    /// Find a cart's mistakes without playing it
    Check(check::Options),
    /// Run each `fn test_*()` in a cart's tests.rhai
    Test(test::Options),
    /// Let a bot play with a cart's pieces, and say how they play
    Lab(lab::Options),
    /// Put a cart into one picture, to share
    Pack(pack::Pack),
    /// Get the files back out of a packed cart
    Unpack(pack::Unpack),
    /// Make one web page that plays a cart, offline, in any browser
    Export(export::Options),
    /// List the lessons, or write one's starter
    Lesson(lesson::Options),
    /// Run a lesson's checks, or your own tests, on a whole class's work
    Grade(grade::Options),
}

enum Failure {
    /// Exit status 1.
    Cart(Problem),
    /// Exit status 1, with the reasons already given.
    Reported,
    /// Exit status 2.
    Command(Problem),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Cart(problem)
    }
}

/// Runs the `minobox` command with this process's arguments. Call it from the main thread.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| suggest_run(error).exit());
    let outcome = match cli.command {
        None => studio::run(&studio::Options::default()),
        Some(Command::Edit(options)) => studio::run(&options),
        Some(Command::Pack(options)) => on_script_thread(|| pack::pack(&options)),
        Some(Command::Unpack(options)) => pack::unpack(&options),
        Some(Command::Export(options)) => on_script_thread(|| export::run(&options)),
        Some(Command::Lesson(options)) => lesson::run(&options),
        Some(Command::Grade(options)) => on_script_thread(|| grade::run(&options)),
        Some(Command::Run(options)) => run::run(&options),
        Some(Command::New(options)) => on_script_thread(|| new::run(&options)),
        Some(Command::Check(options)) => on_script_thread(|| check::run(&options)),
        Some(Command::Test(options)) => on_script_thread(|| test::run(&options)),
        Some(Command::Lab(options)) => on_script_thread(|| lab::run(&options)),
    };
    let (status, problem) = match outcome {
        Ok(()) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Cart(problem)) => (1, Some(problem)),
        Err(Failure::Command(problem)) => (2, Some(problem)),
    };
    if let Some(problem) = problem {
        terminal::tell(&problem.to_string());
    }
    ExitCode::from(status)
}

/// For a cart's name where a command should be.
fn suggest_run(mut error: clap::Error) -> clap::Error {
    let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    if let Some(cart) = word.filter(|word| source::Source::find(word.as_ref()).is_ok()) {
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![say::try_run(cart).to_string().into()]),
        );
    }
    error
}
