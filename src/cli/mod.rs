//! The command line.

mod check;
mod lab;
mod new;
mod outputs;
mod run;
mod source;
mod terminal;
mod test;

use crate::messages::Problem;
use crate::platform::on_script_thread;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// A retro fantasy console for falling-block games. With no command, it plays kistris.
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
    /// Make a cart of your own to edit
    New(new::Options),
    /// Find a cart's mistakes without playing it
    Check(check::Options),
    /// Run each `fn test_*()` in a cart's tests.rhai
    Test(test::Options),
    /// Let a bot play with a cart's pieces, and say how they play
    Lab(lab::Options),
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
    let outcome = match Cli::parse().command {
        None => run::run(&run::Options { cart: "kistris".into(), ..Default::default() }),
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
