//! `minobox lesson`.

use super::failure::Failure;
use super::source::Source;
use super::{new, terminal};
use crate::cart::{CartFiles, bundled};
use crate::classroom::lessons::{self, Lesson};
use crate::messages::classroom as say;
use crate::platform::GAUGES;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The lesson's number or the project's name, to print or with -o to write [default: list them all]
    #[arg(value_name = "N")]
    which: Option<String>,
    /// Write the lesson's starter, text, hints and checks into this new folder
    #[arg(short, long, value_name = "DIR", requires = "which")]
    output: Option<PathBuf>,
    /// Bring your own functions, tables and files along from this earlier lesson
    #[arg(long, value_name = "CART", requires = "output")]
    from: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let Some(which) = &options.which else {
        terminal::print(&list());
        return Ok(());
    };
    let lesson = which.parse().ok().map(find).transpose()?;
    let files = lesson.as_ref().map(|it| it.files.clone()).or_else(|| bundled::project(which));
    let missing = || Failure::Command(say::no_such_lesson(which, lessons::all().len()));
    let files = files.ok_or_else(missing)?;
    terminal::print(&match (&options.output, &options.from, lesson) {
        (None, ..) => lessons::text_of(&files).unwrap_or_default(),
        (Some(folder), None, _) => write(folder, lessons::translated(files))?,
        (Some(_), Some(_), None) => return Err(Failure::Command(say::project_starts_afresh())),
        (Some(folder), Some(earlier), Some(lesson)) => {
            let earlier = Source::find(earlier)?.read()?;
            let carried = lessons::carry(&earlier, &lesson, lessons::translated(files), GAUGES);
            let notice = carried.notice().map(|notice| format!("{notice}\n\n"));
            format!("{}{}", notice.unwrap_or_default(), write(folder, carried.files)?)
        }
    });
    Ok(())
}

fn list() -> String {
    let lesson = |lesson: Lesson| format!("{:2}  {}\n", lesson.number, lesson.title);
    let project = |files: CartFiles| {
        format!("{:14}{}\n", files.name.trim_start_matches("project-"), lessons::title_of(&files))
    };
    let lessons: String = lessons::all().into_iter().map(lesson).collect();
    let projects: String = bundled::projects().map(project).collect();
    format!("{lessons}\n{projects}\n{}", say::how_to_start())
}

fn write(folder: &Path, files: CartFiles) -> Result<String, Failure> {
    let made = new::write_cart(folder, &lessons::with_own_text_first(files))?;
    Ok(say::lesson_made(made).to_string())
}

pub fn find(number: usize) -> Result<Lesson, Failure> {
    let all = lessons::all();
    let missing = say::no_such_lesson(number, all.len());
    all.into_iter().find(|lesson| lesson.number == number).ok_or(Failure::Command(missing))
}
