//! The command line.

mod check;
mod export;
mod failure;
mod fmt;
mod gallery;
mod grade;
mod lab;
mod lesson;
mod lsp;
mod mix;
mod new;
mod outputs;
mod pack;
mod run;
mod schema;
mod source;
mod studio;
mod terminal;
mod test;
mod trace;

use crate::messages::{Language, command as say};
use crate::platform::on_script_thread;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use failure::Failure;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

/// A retro fantasy console for falling-block games. With no command it opens the shelf, and with just a cart it opens that in the studio.
#[derive(Parser)]
#[command(name = "minobox", version, after_help = source::help())]
struct Cli {
    /// The language to speak: en, de or es [default: MINOBOX_LANG, else the system's, else English]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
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
    /// Indent a cart's scripts. Nothing else in them changes
    Fmt(fmt::Options),
    /// Be the language server of your own editor, on standard input and output
    Lsp(lsp::Options),
    /// Give a cart the schema from which editors complete its cart.yaml
    Schema(schema::Options),
    /// List the statements that one frame ran, or find the line behind a pixel or a variable
    Trace(trace::Options),
    /// Let a bot play with a cart's pieces, and say how they play
    Lab(lab::Options),
    /// Put a cart into one picture, one line of text or a link, to share
    Pack(pack::Pack),
    /// Get the files back out of a packed cart, a Hand in file or an exported page
    Unpack(pack::Unpack),
    /// Make one web page that plays a cart, offline, in any browser
    Export(export::Options),
    /// List the lessons, or write one's starter
    Lesson(lesson::Options),
    /// Run a lesson's checks, or your own tests, on a whole class's work
    Grade(grade::Options),
    /// Write one web page that plays each pupil's game
    Gallery(gallery::Options),
    /// Make one game with every invented piece in some piece files, carts and hand-ins
    Mix(mix::Options),
}

/// Runs the `minobox` command with this process's arguments. Call it from the main thread.
pub fn run() -> ExitCode {
    let cli = parse(std::env::args_os().collect()).unwrap_or_else(|error| {
        // A mistyped shortcut, or several carts that were dropped on the program at once.
        if error.use_stderr() {
            terminal::close_if_ours();
            terminal::show_if_unseen(&error.to_string());
        }
        error.exit()
    });
    let opens_studio = matches!(cli.command, None | Some(Command::Edit(_)));
    if opens_studio {
        terminal::close_if_ours();
    }
    let outcome = choose_language(cli.lang).and_then(|()| carry_out(cli.command));
    let (status, problem) = match outcome {
        Ok(()) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Cart(problem)) => (1, Some(problem)),
        Err(Failure::Command(problem)) => (2, Some(problem)),
    };
    if let Some(problem) = problem {
        terminal::tell(&problem);
        if opens_studio {
            terminal::show_if_unseen(&problem.to_string());
        }
    }
    ExitCode::from(status)
}

/// A cart where a command should be is what dropping a cart on the program gives. It means `edit`.
fn parse(mut words: Vec<OsString>) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(&words).or_else(|error| {
        let is_cart = |word: &OsString| source::Source::find(Path::new(word)).is_ok();
        let at = match words.get(1).and_then(|word| word.to_str()) {
            Some("--lang") => 3,
            Some(flag) if flag.starts_with("--lang=") => 2,
            _ => 1,
        };
        if error.kind() != ErrorKind::InvalidSubcommand || !words.get(at).is_some_and(is_cart) {
            return Err(error);
        }
        words.insert(at, "edit".into());
        Cli::try_parse_from(words)
    })
}

fn choose_language(flag: Option<String>) -> Result<(), Failure> {
    let from_system = sys_locale::get_locales().find_map(|tag| Language::find(&tag));
    from_system.unwrap_or(Language::ENGLISH).choose();
    // A setting that a whole school shares must not stop the program, so only the flag is refused.
    let from_setting = std::env::var("MINOBOX_LANG").ok().and_then(|tag| Language::find(&tag));
    from_setting.into_iter().for_each(Language::ask_for);
    let Some(tag) = flag else { return Ok(()) };
    let known = Language::all().map(Language::code).collect::<Vec<_>>().join(", ");
    let found = Language::find(&tag).ok_or_else(|| say::no_such_language(&tag, known));
    found.map(Language::ask_for).map_err(Failure::Command)
}

fn carry_out(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => studio::run(&studio::Options::default()),
        Some(Command::Edit(options)) => studio::run(&options),
        Some(Command::Pack(options)) => on_script_thread(|| pack::pack(&options)),
        Some(Command::Unpack(options)) => on_script_thread(|| pack::unpack(&options)),
        Some(Command::Export(options)) => on_script_thread(|| export::run(&options)),
        Some(Command::Lesson(options)) => lesson::run(&options),
        Some(Command::Grade(options)) => on_script_thread(|| grade::run(&options)),
        Some(Command::Gallery(options)) => on_script_thread(|| gallery::run(&options)),
        Some(Command::Mix(options)) => on_script_thread(|| mix::run(&options)),
        Some(Command::Run(options)) => run::run(&options),
        Some(Command::New(options)) => on_script_thread(|| new::run(&options)),
        Some(Command::Check(options)) => on_script_thread(|| check::run(&options)),
        Some(Command::Test(options)) => on_script_thread(|| test::run(&options)),
        Some(Command::Fmt(options)) => on_script_thread(|| fmt::run(&options)),
        Some(Command::Lsp(_)) => on_script_thread(lsp::run),
        Some(Command::Schema(options)) => on_script_thread(|| schema::run(&options)),
        Some(Command::Trace(options)) => on_script_thread(|| trace::run(&options)),
        Some(Command::Lab(options)) => on_script_thread(|| lab::run(&options)),
    }
}
