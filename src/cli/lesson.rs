//! `minobox lesson`.

use super::{Failure, new, terminal};
use crate::classroom::lessons::{self, Lesson};
use crate::messages::classroom as say;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The lesson to print, or with -o to write [default: list them all]
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// Write the lesson's starter, text and checks into this new folder
    #[arg(short, long, value_name = "DIR", requires = "number")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    terminal::print(&match (options.number.map(find).transpose()?, &options.output) {
        (Some(lesson), Some(folder)) => {
            say::lesson_made(new::write_cart(folder, &lesson.files)?).to_string()
        }
        (Some(lesson), None) => lessons::text_of(&lesson.files).unwrap_or_default(),
        (None, _) => {
            let line = |lesson: Lesson| format!("{:2}  {}\n", lesson.number, lesson.title);
            format!(
                "{}\n{}",
                lessons::all().into_iter().map(line).collect::<String>(),
                say::how_to_start()
            )
        }
    });
    Ok(())
}

pub fn find(number: usize) -> Result<Lesson, Failure> {
    let all = lessons::all();
    let missing = say::no_such_lesson(number, all.len());
    all.into_iter().find(|lesson| lesson.number == number).ok_or(Failure::Command(missing))
}
