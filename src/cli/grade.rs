//! `minobox grade`.

use super::{Failure, lesson, outputs, terminal};
use crate::cart::{CartFiles, Role, Script, folder, text};
use crate::classroom::grading::{self, Exam, Report};
use crate::messages::{classroom as say, command};
use crate::platform::GAUGES;
use crate::script::STACK_BYTES;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("exam").required(true))]
pub struct Options {
    /// A folder or .zip with a folder, .rhai file, packed cart or .zip for each pupil
    #[arg(value_name = "DIR")]
    hand_ins: PathBuf,
    /// Run the checks of this lesson
    #[arg(long, value_name = "N", group = "exam")]
    lesson: Option<usize>,
    /// Run your own tests: a .rhai file, or those of a cart's folder or a packed cart
    #[arg(long, value_name = "FILE", group = "exam")]
    tests: Option<PathBuf>,
    /// Also write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a page with each pupil's screenshot and failures
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let exam = match &options.tests {
        Some(path) => own_exam(path)?,
        None => {
            let lesson = lesson::find(options.lesson.unwrap_or(0))?;
            let tests = lesson.files.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
            Exam::new(
                say::lesson_title(lesson.number, &lesson.title).to_string(),
                tests,
                &lesson.files,
                GAUGES,
            )?
        }
    };
    let bundles = grading::find_hand_ins(&options.hand_ins, options.tests.as_deref())
        .map_err(Failure::Command)?;
    let bar = ProgressBar::new(bundles.len() as u64);
    let pool = rayon::ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        .build()
        .expect("the system refused to start a thread");
    let marks = pool.install(|| {
        let hand_ins = bundles.into_par_iter().with_max_len(1).flat_map_iter(|bundle| {
            let marks: Vec<_> =
                bundle.open(&exam.starter).into_iter().map(|hand_in| exam.mark(hand_in)).collect();
            bar.inc(1);
            marks
        });
        hand_ins.collect()
    });
    bar.finish_and_clear();
    let report = Report { exam: &exam, marks };
    terminal::print(&report.to_text());
    if let Some(path) = &options.csv {
        outputs::blame(path, report.write_csv(outputs::create(path)?))?;
    }
    if let Some(path) = &options.html {
        outputs::blame(path, outputs::create(path)?.write_all(report.to_html().as_bytes()))?;
    }
    Ok(())
}

/// Tests that sit in a cart's folder make that cart the starter.
fn own_exam(path: &Path) -> Result<Exam, Failure> {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        let starter = super::source::Source::find(path)?.read()?;
        let tests = starter.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
        return Ok(Exam::new(starter.name.clone(), tests, &starter, GAUGES)?);
    }
    let file = if path.is_dir() { &path.join("tests.rhai") } else { path };
    let bytes = folder::read_limited(file, 8 << 20).map_err(Failure::Command)?;
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let starter = Some(folder::locate(file)).filter(|found| found.is_dir());
    let starter = starter.map_or(Ok(CartFiles::default()), |found| folder::read(&found))?;
    let title = if starter.name.is_empty() { name.clone() } else { starter.name.clone() };
    Ok(Exam::new(
        title,
        Script { name, text: text::decode(&bytes), role: Role::Tests },
        &starter,
        GAUGES,
    )?)
}
