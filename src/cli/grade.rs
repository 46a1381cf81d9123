//! `minobox grade`.

use super::source::Source;
use super::{Failure, lesson, outputs, terminal};
use crate::cart::{CartFiles, Role, Script, folder, text};
use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::{Class, Download, Outcome, Pupil, Report, Roster, Row, Syllabus};
use crate::classroom::{TestRun, at_once};
use crate::messages::{Text, command as say};
use crate::platform::GAUGES;
use crate::script::STACK_BYTES;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::num::ParseIntError;
use std::path::{Path, PathBuf};

/// For a tests file, a roster or decisions.
const MAX_BYTES: u64 = 8 << 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("exam").required(true))]
pub struct Options {
    /// A download from Moodle, Canvas, Teams or Google Classroom, or any folder or .zip of hand-ins
    #[arg(value_name = "DIR")]
    hand_ins: PathBuf,
    /// Run the checks of this lesson, or with `all` those of every lesson
    #[arg(long, value_name = "N", group = "exam", value_parser = Lessons::parse)]
    lesson: Option<Lessons>,
    /// Run your own tests: a .rhai file, or those of a cart's folder or a packed cart
    #[arg(long, value_name = "FILE", group = "exam")]
    tests: Option<PathBuf>,
    /// Run no tests, for marking by hand
    #[arg(long, group = "exam")]
    project: bool,
    /// The cart that the pupils began their project with, such as `kistris`
    #[arg(long, value_name = "CART", conflicts_with_all = ["lesson", "tests"])]
    from: Option<PathBuf>,
    /// A Moodle grading worksheet, a Canvas gradebook, or a name a line. Pupils with no hand-in get a row
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Your matches, marks and comments, as the studio saves them
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,
    /// Also write that roster with marks and comments filled in, ready to upload
    #[arg(long, value_name = "FILE", requires = "roster")]
    marks: Option<PathBuf>,
    /// Also write a page for each pupil, into a folder, or into a .zip that the platform takes back
    #[arg(long, value_name = "PATH")]
    feedback: Option<PathBuf>,
    /// Also write the marks as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write the marks as an Excel workbook
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
    /// Also write a page with each pupil's screenshot, failures and code
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Lessons {
    One(usize),
    All,
}

impl Lessons {
    fn parse(word: &str) -> Result<Self, ParseIntError> {
        if word.eq_ignore_ascii_case("all") { Ok(Self::All) } else { word.parse().map(Self::One) }
    }
}

/// What a class is marked from.
pub struct Inputs<'a> {
    pub hand_ins: &'a Path,
    pub roster: Option<&'a Path>,
    pub decisions: Option<&'a Path>,
    /// The teacher's other files, which may lie among the hand-ins.
    pub others: Vec<&'a PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let given = [&options.tests, &options.from, &options.roster, &options.decisions];
    let given = || given.into_iter().flatten();
    outputs::check_apart(given().chain([&options.hand_ins]), options.outputs())?;
    let syllabus = match (&options.tests, options.lesson) {
        (Some(path), _) => own_syllabus(path)?,
        (None, Some(Lessons::One(number))) => Syllabus::of_lesson(lesson::find(number)?, GAUGES)?,
        (None, Some(Lessons::All)) => Syllabus::of_term(GAUGES)?,
        (None, None) => project(options.from.as_deref())?,
    };
    let inputs = Inputs {
        hand_ins: &options.hand_ins,
        roster: options.roster.as_deref(),
        decisions: options.decisions.as_deref(),
        others: options.outputs().chain(given()).collect(),
    };
    let (report, _) = mark_class(&inputs, syllabus)?;
    terminal::print(&report.to_text());
    options.write_outputs(&report)?;
    options.warn_of_misleading_endings();
    Ok(())
}

pub fn project(from: Option<&Path>) -> Result<Syllabus, Failure> {
    let starter = match from {
        Some(cart) => Source::find(cart)?.read()?,
        None => CartFiles::default(),
    };
    Ok(Syllabus::of_project(starter)?)
}

pub fn mark_class(inputs: &Inputs, syllabus: Syllabus) -> Result<(Report, Decisions), Failure> {
    let bytes_of = |path| folder::read_limited(path, MAX_BYTES);
    let roster = inputs.roster.map(|path| Roster::read(&name_of(path), &bytes_of(path)?));
    let roster = roster.transpose().map_err(Failure::Command)?;
    let decisions = inputs.decisions.map(|path| Decisions::read(&name_of(path), &bytes_of(path)?));
    let decisions = decisions.transpose().map_err(Failure::Command)?.unwrap_or_default();
    let mut download = Download::from_path(inputs.hand_ins).map_err(Failure::Command)?;
    inputs.others.iter().for_each(|path| download.leave_out(path));
    let Class { pupils, notes } =
        Class::new(&[download], roster.as_ref(), &decisions).map_err(Failure::Command)?;
    let rows = mark_all(pupils, &syllabus, &decisions);
    Ok((Report::new(syllabus, rows, roster, notes, &decisions), decisions))
}

fn mark_all(pupils: Vec<Pupil>, syllabus: &Syllabus, decisions: &Decisions) -> Vec<Row> {
    let bar = ProgressBar::new(pupils.len() as u64);
    let mark = |pupil: Pupil| {
        let (mut row, jobs) = syllabus.prepare(pupil, decisions);
        for (exam, job) in jobs {
            let mut run = TestRun::new(at_once(job, GAUGES));
            run.poll();
            row.marks[exam].finish(Outcome::of(run), &syllabus.exams()[exam]);
        }
        bar.inc(1);
        row
    };
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    let pool = pool.expect("the system refused to start a thread");
    let rows = pool.install(|| pupils.into_par_iter().with_max_len(1).map(mark).collect());
    bar.finish_and_clear();
    rows
}

/// A pupil's name could redraw the teacher's terminal.
pub fn print_notes(notes: &[Text]) {
    notes.iter().for_each(|note| terminal::print(&note.to_string().replace(char::is_control, " ")));
}

impl Options {
    fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.csv, &self.xlsx, &self.html, &self.feedback, &self.marks].into_iter().flatten()
    }

    /// Excel refuses a file whose ending names another format, and says that it is damaged.
    fn warn_of_misleading_endings(&self) {
        let slips =
            [(&self.csv, "CSV", "xlsx"), (&self.marks, "CSV", "xlsx"), (&self.xlsx, "XLSX", "csv")];
        for (path, format, ending) in slips {
            if let Some(path) = path.as_ref().filter(|path| has_ending(path, ending)) {
                terminal::tell(&say::misleading_ending(
                    path.display(),
                    format,
                    format!("--{ending}"),
                ));
            }
        }
    }

    fn write_outputs(&self, report: &Report) -> Result<(), Failure> {
        let write = outputs::write_whole;
        if let Some(path) = &self.csv {
            write(path, &report.to_csv())?;
        }
        if let Some(path) = &self.xlsx {
            write(path, &report.to_xlsx())?;
        }
        if let Some(path) = &self.html {
            write(path, report.to_html().as_bytes())?;
        }
        match &self.feedback {
            Some(path) if has_ending(path, "zip") => write(path, &report.feedback_zip())?,
            Some(path) => {
                outputs::blame(path, std::fs::create_dir_all(path))?;
                for (name, page) in report.feedback_pages() {
                    write(&path.join(name), &page)?;
                }
                let withheld = report.withheld_pages().map(|name| path.join(name));
                for stale in withheld.filter(|page| page.exists()) {
                    outputs::blame(&stale, std::fs::remove_file(&stale))?;
                }
            }
            None => {}
        }
        if self.feedback.is_some() {
            print_notes(&report.feedback_notes());
        }
        if let Some(path) = &self.marks {
            let (filled, notes) = report.filled_roster().map_err(Failure::Command)?;
            write(path, &filled)?;
            print_notes(&notes);
        }
        Ok(())
    }
}

/// Tests that sit in a cart's folder make that cart the starter.
fn own_syllabus(path: &Path) -> Result<Syllabus, Failure> {
    if has_ending(path, "png") {
        return Ok(Syllabus::of_cart(Source::find(path)?.read()?, GAUGES)?);
    }
    let file = if path.is_dir() { &path.join("tests.rhai") } else { path };
    let bytes = folder::read_limited(file, MAX_BYTES).map_err(Failure::Command)?;
    let tests = Script { name: name_of(file), text: text::decode(&bytes), role: Role::Tests };
    let found = folder::locate(file);
    let is_a_carts = |around: &&Path| {
        Role::of(&tests.name) == Some(Role::Tests) && folder::holds(around, Role::Main)
    };
    let cart = if found.is_dir() { Some(&*found) } else { found.parent().filter(is_a_carts) };
    let starter = cart.map_or(Ok(CartFiles::default()), folder::read)?;
    Ok(Syllabus::of_tests(tests, starter, GAUGES)?)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_ending(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
}
