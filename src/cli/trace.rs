//! `minobox trace`.

use super::failure::Failure;
use super::run::read_input;
use super::source::Source;
use super::terminal;
use crate::cart::CartFiles;
use crate::cart::replay::{Moment, Replay};
use crate::console::{ConsoleSession, MemoryStore, Setup};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Problem, command as say};
use crate::platform::GAUGES;
use crate::script::trace::{Line, Question, Step, TraceOptions, TracedRun, Watchpoint, is_endless};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::time::Duration;

const MOST_STEPS: usize = 100_000;
/// For a frame that would never end.
const TIME_IF_ENDLESS: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to play
    cart: PathBuf,
    /// The frame to look into, counted from 0 as input files and `frame()` count
    #[arg(long, value_name = "N")]
    frame: u64,
    /// Play the keys in this file
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Start the random numbers from N [default: the input file's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Say which call last drew there, by the end of that frame
    #[arg(long, value_name = "X,Y", value_parser = pixel, conflicts_with = "variable")]
    pixel: Option<(i64, i64)>,
    /// Say which line last changed this top-level variable, or a part such as all[2].x
    #[arg(long, value_name = "NAME")]
    variable: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The game, played from its start up to a frame.
struct Playback<'a> {
    files: &'a CartFiles,
    replay: &'a Replay,
    seed: u64,
}

/// When something happened, by the input file's count of frames.
#[derive(Clone, Copy)]
enum When {
    /// At the top level or in `init`, before this frame.
    Boot(u64),
    Frame(u64),
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let files = Source::find(&options.cart)?.read()?;
    let replay = options.input.as_ref().map(|path| read_input(path, &Ok(files.clone())));
    let replay = replay.transpose()?.unwrap_or_default();
    let seed = options.seed.or(replay.seed).unwrap_or(0);
    let playback = Playback { files: &files, replay: &replay, seed };
    match (options.pixel, &options.variable) {
        (Some((x, y)), _) => answer(&playback, Question::Pixel(x, y), options),
        (_, Some(name)) => answer(&playback, Question::Variable(path_of(name)), options),
        _ => list_steps(&playback, options),
    }
}

fn list_steps(playback: &Playback, options: &Options) -> Result<(), Failure> {
    let wanted = TraceOptions { keep: 0..MOST_STEPS, ..TraceOptions::default() };
    let run = playback.trace(When::Frame(options.frame), wanted)?;
    if options.json {
        terminal::print(&format!("{:#}", run.steps.iter().map(step_as_json).collect::<Value>()));
    } else {
        for steps in run.steps.chunks(1000) {
            terminal::print(&steps.iter().map(step_as_text).collect::<Vec<_>>().join("\n"));
        }
    }
    if run.is_cut_short {
        terminal::tell(&say::trace_is_partial(run.steps.len()));
    }
    run.problem.map_or(Ok(()), |problem| Err(problem.into()))
}

fn answer(playback: &Playback, question: Question, options: &Options) -> Result<(), Failure> {
    let when = playback.last_time(&question, options.frame)?;
    let run = playback.trace(
        when,
        TraceOptions { question: Some(question.clone()), ..TraceOptions::default() },
    )?;
    let (When::Boot(frame) | When::Frame(frame)) = when;
    if run.is_cut_short {
        return Err(run.problem.unwrap_or_else(|| say::trace_too_long(frame)).into());
    }
    let Some(found) = run.found else {
        return Err(match (run.problem, options.pixel) {
            (Some(problem), _) => problem.into(),
            (_, Some((x, y))) => say::never_drawn(x, y, options.frame).into(),
            _ => Failure::Command(
                playback.no_such_variable(options.variable.as_deref().unwrap_or("")),
            ),
        });
    };
    let ((function, line), callers) = (&found.chain[0], &found.chain[1..]);
    let is_boot = matches!(when, When::Boot(_));
    if options.json {
        let caller = |(function, line): &(String, Line)| json!({ "file": line.file, "line": line.line, "function": function });
        let callers: Value = callers.iter().map(caller).collect();
        let answer = json!({ "file": line.file, "line": line.line, "function": function, "frame": frame, "at_start": is_boot, "callers": callers });
        terminal::print(&format!("{answer:#}"));
    } else {
        let moment = if is_boot { say::before_frame(frame) } else { say::in_frame(frame) };
        terminal::print(&format!("{line}  {}  ({moment})", playback.text_of(line)));
        for (_, line) in callers {
            terminal::print(&format!(
                "  {}  {}",
                say::called_from(line.to_string()),
                playback.text_of(line)
            ));
        }
    }
    // The frame that failed may hold the answer too.
    run.problem.map_or(Ok(()), |problem| Err(problem.into()))
}

impl Playback<'_> {
    fn start(&self) -> ConsoleSession {
        let saved = self.replay.saved.clone().unwrap_or_default();
        let setup = Setup { seed: self.seed, ..Setup::quiet(GAUGES) };
        let mut session = ConsoleSession::new(setup, Box::new(MemoryStore(saved)));
        session.load(Ok(self.files.clone()));
        session
    }

    fn moment(&self, frame: u64) -> Moment {
        self.replay.frames.get(&frame).cloned().unwrap_or_default()
    }

    fn session_at(&self, when: When) -> Result<ConsoleSession, Problem> {
        let (mut session, When::Boot(frame) | When::Frame(frame)) = (self.start(), when);
        for earlier in 0..frame {
            session.frame(&self.moment(earlier));
            stopped(&session)?;
        }
        if self.moment(frame).restart {
            session.restart();
        }
        Ok(session)
    }

    /// Its problem is the one that plain play ends with, however far the trace gets.
    fn trace(&self, when: When, mut wanted: TraceOptions) -> Result<TracedRun, Problem> {
        let (mut session, When::Boot(frame) | When::Frame(frame)) = (self.session_at(when)?, when);
        let (problem, events) = (session.problem().cloned(), self.moment(frame).events);
        let stuck = || problem.clone().unwrap_or_else(|| say::trace_too_long(frame));
        let is_stopped = problem.is_some() && matches!(when, When::Frame(_));
        let console = session.console_mut().filter(|_| !is_stopped).ok_or_else(stuck)?;
        let failure = match when {
            When::Boot(_) => problem.clone(),
            When::Frame(_) => console.failure_of_next(&events),
        };
        if failure.as_ref().is_some_and(is_endless) {
            wanted.time = TIME_IF_ENDLESS;
        }
        loop {
            let run = match when {
                When::Boot(_) => console.run_past(0, wanted.clone()),
                When::Frame(_) => console.run_next(&events, wanted.clone()),
            };
            let mut run = run.ok_or_else(stuck)?;
            wanted.looks = run.looks_left.take();
            if run.is_cut_short || wanted.looks.is_none() {
                run.problem = failure.or(run.problem);
                return Ok(run);
            }
        }
    }

    /// At full speed, since only the one frame that it gives need be traced.
    fn last_time(&self, question: &Question, last: u64) -> Result<When, Problem> {
        let (mut session, mut when) = (self.start(), When::Boot(0));
        for frame in 0..=last {
            let moment = self.moment(frame);
            if moment.restart {
                session.restart();
                when = When::Boot(frame);
            }
            stopped(&session)?;
            let Some(console) = session.console_mut() else { break };
            let (host, program) = (console.vm.host.clone(), console.program().clone());
            let mut watchpoint = Watchpoint::new(question, &host, &program);
            session.frame(&Moment { restart: false, ..moment });
            // A frame that fails is undone, so only a trace can tell what it did.
            if frame == last && session.problem().is_some() {
                let question = Some(question.clone());
                let wanted = TraceOptions { question, ..TraceOptions::default() };
                let run = self.trace(When::Frame(frame), wanted)?;
                let is_here = run.found.is_some() || run.is_cut_short;
                return Ok(if is_here { When::Frame(frame) } else { when });
            }
            if watchpoint.has_happened(&host, &program) {
                when = When::Frame(frame);
            }
            watchpoint.leave(&host);
        }
        Ok(when)
    }

    fn text_of(&self, line: &Line) -> String {
        let scripts = crate::cart::Cart::load(self.files.clone())
            .map(|cart| cart.scripts)
            .unwrap_or_default();
        let script = scripts.iter().find(|script| script.name == line.file);
        let text = script.and_then(|script| script.text.lines().nth(line.line - 1));
        crate::messages::shorten(text.unwrap_or("").trim(), 200)
    }

    fn no_such_variable(&self, name: &str) -> Problem {
        let variables = self.start().variables();
        let known = variables.as_object().into_iter().flat_map(|all| all.keys());
        say::no_such_variable(name).suggest(name, known)
    }
}

fn stopped(session: &ConsoleSession) -> Result<(), Problem> {
    session.problem().cloned().map_or(Ok(()), Err)
}

fn step_as_text(step: &Step) -> String {
    let line = format!("{}  {}{}", step.line, "  ".repeat(step.depth.min(20)), step.text);
    let wrote: Vec<_> =
        step.wrote.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    if wrote.is_empty() { line } else { format!("{line}  => {}", wrote.join(", ")) }
}

fn step_as_json(step: &Step) -> Value {
    let values = |all: &[(String, String)]| all.iter().cloned().collect::<Value>();
    json!({
        "file": step.line.file,
        "line": step.line.line,
        "text": step.text,
        "function": step.function,
        "depth": step.depth,
        "read": values(&step.read),
        "changed": values(&step.wrote),
    })
}

/// `all[2].x` is `all`, `[2]` and `x`.
fn path_of(name: &str) -> Vec<String> {
    name.replace('[', ".[").split('.').map(|part| part.trim().into()).collect()
}

fn pixel(text: &str) -> Result<(i64, i64), String> {
    let within = |number: &str, size: usize| {
        number.trim().parse::<u16>().ok().filter(|at| usize::from(*at) < size)
    };
    let point = text
        .split_once(',')
        .and_then(|(x, y)| within(x, SCREEN_WIDTH).zip(within(y, SCREEN_HEIGHT)));
    point.map(|(x, y)| (x.into(), y.into())).ok_or_else(|| say::not_a_pixel().to_string())
}
