//! `minobox lab`.

use super::failure::Failure;
use super::source::Source;
use super::{outputs, terminal};
use crate::blocks::{Board, PieceKind, PieceSet};
use crate::gfx::image;
use crate::lab::{self, Hooks, Plan, Subject};
use crate::messages::lab as say;
use crate::platform::GAUGES;
use clap::value_parser;
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const MOST_PIECES: u64 = 2000;
/// Steps of script for one game's hooks.
const MOST_WORK: u64 = 200_000;
const MOST_IN_QUEUE: usize = 12;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart whose pieces to try, as they stand after its `init()`
    cart: PathBuf,
    /// Columns in the bot's field [default: 10, or as in the cart's own field when hooks run]
    #[arg(long, value_parser = value_parser!(i32).range(1..=i64::from(Board::MAX_WIDTH)))]
    width: Option<i32>,
    /// Rows in the bot's field. It is low because on 20 rows the bot hardly ever loses
    #[arg(long, default_value_t = 8, value_parser = value_parser!(i32).range(1..=i64::from(Board::MAX_HEIGHT)))]
    height: i32,
    /// Games for each set of pieces
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// Stop playing after this long, and report on the games so far
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// The first game's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Run no hooks: judge shapes and kicks alone, whatever the game's rules are
    #[arg(long)]
    shapes_only: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also draw every piece's rotations into a picture
    #[arg(long, value_name = "FILE.png")]
    png: Option<PathBuf>,
    /// Instead of playing, count the ways to place these pieces in turn on an empty 10x40 field
    #[arg(long, value_name = "I,O,L", value_delimiter = ',', conflicts_with_all = ["width", "height", "games", "seconds"])]
    perft: Vec<String>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut subject = Subject::of(Source::find(&options.cart)?.read()?, GAUGES, options.seed)?;
    if options.shapes_only {
        subject.judge_shapes_only();
    }
    if let Some(path) = &options.png {
        let sheet = lab::sheet(&subject.pieces, &subject.palette);
        outputs::write_whole(path, &image::png_bytes(&sheet))?;
    }
    let answer = if options.perft.is_empty() {
        play(options, &subject)?
    } else {
        count(&options.perft, &subject.pieces)?
    };
    terminal::print(&answer);
    Ok(())
}

fn play(options: &Options, subject: &Subject) -> Result<String, Failure> {
    if subject.dealt().next().is_none() && subject.other_rules().is_none() {
        return Err(say::nothing_dealt().into());
    }
    let (bar, deadline) =
        (ProgressBar::no_length(), Instant::now() + Duration::from_secs(options.seconds));
    let own_size = subject.field_size.filter(|_| subject.hooks == Hooks::Run);
    let width = options.width.or(own_size.map(|(width, _)| width)).unwrap_or(10);
    let plan = Plan {
        board: Board::new(width, options.height),
        games: options.games,
        most_pieces: MOST_PIECES,
        most_work: MOST_WORK,
        seed: options.seed,
        out_of_time: &|| Instant::now() > deadline,
        progress: &|| bar.inc(1),
    };
    bar.set_length(plan.total_games(subject));
    let verdict = plan.judge(subject);
    bar.finish_and_clear();
    Ok(if options.json { format!("{:#}", verdict.to_json()) } else { verdict.to_text() })
}

fn count(names: &[String], pieces: &PieceSet) -> Result<String, Failure> {
    const BAR_LENGTH: f64 = 1e9;
    if names.len() > MOST_IN_QUEUE {
        return Err(Failure::Command(say::queue_too_long(MOST_IN_QUEUE)));
    }
    let queue: Result<Vec<&PieceKind>, _> =
        names.iter().map(|name| pieces.find(name.trim()).map(|kind| &**kind)).collect();
    let queue = queue.map_err(Failure::Command)?;
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
    let bar =
        ProgressBar::new(BAR_LENGTH as u64).with_style(style.expect("the template is well formed"));
    let count = lab::perft(&queue, &|share| bar.inc((share * BAR_LENGTH) as u64));
    bar.finish_and_clear();
    Ok(count.to_string())
}
