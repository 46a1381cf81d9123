//! `minobox lesson`.

use super::failure::Failure;
use super::source::Source;
use super::{new, terminal};
use crate::classroom::lessons::{self, Carried, Lesson};
use crate::messages::classroom as say;
use crate::platform::GAUGES;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The lesson to print, or with -o to write [default: list them all]
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// Write the lesson's starter, text and checks into this new folder
    #[arg(short, long, value_name = "DIR", requires = "number")]
    output: Option<PathBuf>,
    /// Bring the name, colours, drawings and extra functions of this earlier lesson along
    #[arg(long, value_name = "CART", requires = "output")]
    from: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    terminal::print(&match (options.number.map(find).transpose()?, &options.output) {
        (Some(lesson), Some(folder)) => write(&lesson, folder, options.from.as_deref())?,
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

fn write(lesson: &Lesson, folder: &Path, earlier: Option<&Path>) -> Result<String, Failure> {
    let carried = match earlier {
        Some(cart) => lessons::carry(&Source::find(cart)?.read()?, lesson, GAUGES),
        None => Carried { files: lessons::translated(lesson.files.clone()), notice: None },
    };
    let files = lessons::with_own_text_first(carried.files);
    let made = say::lesson_made(new::write_cart(folder, &files)?);
    Ok(carried.notice.map_or_else(|| made.to_string(), |notice| format!("{notice}\n\n{made}")))
}

pub fn find(number: usize) -> Result<Lesson, Failure> {
    let all = lessons::all();
    let missing = say::no_such_lesson(number, all.len());
    all.into_iter().find(|lesson| lesson.number == number).ok_or(Failure::Command(missing))
}
