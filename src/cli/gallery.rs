//! `minobox gallery`.

use super::failure::Failure;
use super::grade::{self, Inputs};
use super::{lesson, outputs};
use crate::classroom::grading::Syllabus;
use crate::messages::grading as say;
use crate::platform::{GAUGES, gallery_page, web_runtime};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A download from a school platform, or any folder or .zip of hand-ins
    #[arg(value_name = "DIR")]
    hand_ins: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    /// Take each pupil's game from this lesson
    #[arg(long, value_name = "N")]
    lesson: Option<usize>,
    /// The cart that the pupils began their project with
    #[arg(long, value_name = "CART", conflicts_with = "lesson")]
    from: Option<PathBuf>,
    /// The roster that the class was marked with
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Your decisions, as the studio saves them, which say who is left out
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,
    /// Leave the pupils' names off
    #[arg(long)]
    no_names: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let Options { hand_ins, output, from, roster, decisions, .. } = options;
    let given = || [from, roster, decisions].into_iter().flatten();
    outputs::check_apart(given().chain([hand_ins]), [output].into_iter())?;
    let runtime = web_runtime().map_err(Failure::Command)?;
    let syllabus = match options.lesson {
        Some(number) => Syllabus::of_lesson(lesson::find(number)?, GAUGES)?,
        None => grade::project(from.as_deref())?,
    };
    let (roster, decisions) = (roster.as_deref(), decisions.as_deref());
    let inputs = Inputs { hand_ins, roster, decisions, others: given().chain([output]).collect() };
    let (report, mut decisions) = grade::mark_class(&inputs, syllabus.for_a_gallery())?;
    decisions.gallery.hide_names |= options.no_names;
    let gallery = report.gallery(&decisions.gallery).map_err(Failure::Command)?;
    let page = gallery_page::with_games(&runtime, &gallery.element).map_err(Failure::Command)?;
    outputs::write_whole(output, &page)?;
    grade::print_notes(&[say::gallery_written(output.display(), gallery.games)]);
    grade::print_notes(&gallery.notes);
    Ok(())
}
