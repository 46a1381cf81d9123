//! Grading a class in the studio: what was dropped and chosen, and how far the marking has got.

use super::{Files, Model};
use crate::cart::{CartFiles, folder};
use crate::classroom::grading::{Class, Download, Pupil, Report, Roster, Row, Syllabus};
use crate::classroom::{Job, TestRun, lessons};
use crate::messages::{Problem, Text, grading as say};
use std::path::Path;
use std::vec::IntoIter;

const MAX_ROSTER_BYTES: u64 = 8 << 20;
const ROSTER_ENDINGS: &[&str] = &[".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"];

#[derive(Default)]
pub struct State {
    pub download: Option<Download>,
    /// With its file's name.
    pub roster: Option<(String, Roster)>,
    pub exam: Option<Exam>,
    pub stage: Stage,
    /// With the last thing that was dropped, chosen or saved.
    pub problem: Option<Problem>,
    /// About the last thing that was saved.
    pub remarks: Vec<Text>,
    /// Files that are dropped together come one by one, and are put together at the next `work`.
    arriving: Vec<Download>,
}

#[derive(Clone, PartialEq)]
pub enum Exam {
    Lesson(usize),
    Term,
    Own(CartFiles),
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Waiting,
    Marking(Box<Marking>),
    Done(Box<Report>),
}

pub struct Marking {
    syllabus: Syllabus,
    notes: Vec<Text>,
    waiting: IntoIter<Pupil>,
    /// The last is not finished while it has jobs left.
    rows: Vec<Row>,
    jobs: IntoIter<(usize, Job)>,
    running: Option<(usize, TestRun)>,
}

#[derive(Clone)]
pub enum Command {
    Choose(Exam),
    ForgetRoster,
    Start,
    Stop,
    Save(Output),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Workbook,
    Csv,
    ClassPage,
    Feedback,
    Marks,
}

pub fn carry_out(model: &mut Model, command: Command) {
    let Some(state) = &mut model.grading else { return };
    match command {
        Command::Choose(exam) => state.exam = Some(exam),
        Command::ForgetRoster => state.roster = None,
        Command::Start => {}
        Command::Stop => return state.stage = Stage::Waiting,
        Command::Save(output) => return save(model, output),
    }
    start(model);
}

/// What a browser was given. A path has slashes if the file came in a folder.
pub fn take_files(model: &mut Model, mut files: Files) {
    model.grading.iter_mut().for_each(|state| state.problem = None);
    let rosters: Vec<_> =
        files.extract_if(.., |(path, _)| !path.contains('/') && is_roster(path)).collect();
    for (name, bytes) in rosters {
        take_roster(model, name, Ok(bytes));
    }
    if let Some(state) = model.grading.as_mut().filter(|_| !files.is_empty()) {
        state.arriving.push(Download::from_files(files));
    }
}

/// A file or folder on the desktop.
pub fn take_address(model: &mut Model, address: &str) {
    let path = Path::new(address);
    if is_roster(address) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        take_roster(model, name, folder::read_limited(path, MAX_ROSTER_BYTES));
    } else if let Some(state) = &mut model.grading {
        state.problem =
            Download::from_path(path).map(|download| state.arriving.push(download)).err();
    }
}

/// Does one short step of the marking. True if there is anything new to show.
pub fn work(model: &mut Model) -> bool {
    let Some(state) = &mut model.grading else { return false };
    if !state.arriving.is_empty() {
        state.download = Some(Download::together(std::mem::take(&mut state.arriving)));
        // A roster that came with these files may have been refused.
        let refusal = state.problem.take();
        start(model);
        if let Some(state) = &mut model.grading {
            state.problem = state.problem.take().or(refusal);
        }
        return true;
    }
    let Stage::Marking(marking) = &mut state.stage else { return false };
    if let Some((_, run)) = &mut marking.running {
        run.poll();
    }
    let ended = marking.running.take_if(|(_, run)| !run.is_running());
    if let Some(((exam, run), row)) = ended.zip(marking.rows.last_mut()) {
        row.marks[exam].finish(run);
    }
    if marking.running.is_some() {
        return false;
    }
    if marking.jobs.len() == 0 {
        let Some(pupil) = marking.waiting.next() else {
            state.finish();
            return true;
        };
        let (row, jobs) = pupil.prepare(&marking.syllabus);
        marking.rows.push(row);
        marking.jobs = jobs.into_iter();
    }
    let hire = |(exam, job)| (exam, TestRun::new(model.workspace.worker(job)));
    marking.running = marking.jobs.next().map(hire);
    true
}

impl State {
    pub fn is_idle(&self) -> bool {
        self.arriving.is_empty() && !matches!(self.stage, Stage::Marking(_))
    }

    fn finish(&mut self) {
        if let Stage::Marking(marking) = std::mem::take(&mut self.stage) {
            let roster = self.roster.as_ref().map(|(_, roster)| roster.clone());
            self.stage = Stage::Done(
                Report::new(marking.syllabus, marking.rows, roster, marking.notes).into(),
            );
        }
    }
}

impl Marking {
    /// The share that is done, and whose turn it is.
    pub fn progress(&self) -> (f32, Text) {
        let (begun, all) = (self.rows.len(), self.rows.len() + self.waiting.len());
        let name = self.rows.last().map_or("", Row::name);
        (begun.saturating_sub(1) as f32 / all.max(1) as f32, say::marking(begun, all, name))
    }
}

fn is_roster(name: &str) -> bool {
    let name = name.to_lowercase();
    ROSTER_ENDINGS.iter().any(|ending| name.ends_with(ending)) && !name.ends_with(".rhai.txt")
}

fn take_roster(model: &mut Model, name: String, bytes: Result<Vec<u8>, Problem>) {
    let Some(state) = &mut model.grading else { return };
    match bytes.and_then(|bytes| Roster::read(&name, &bytes)) {
        Ok(roster) => {
            state.roster = Some((name, roster));
            start(model);
        }
        Err(problem) => state.problem = Some(problem),
    }
}

/// From the beginning, as soon as there are hand-ins and an exam.
fn start(model: &mut Model) {
    let Some(state) = &mut model.grading else { return };
    (state.stage, state.problem, state.remarks) = Default::default();
    let (Some(download), Some(exam)) = (&state.download, &state.exam) else { return };
    let lesson = |number: usize| lessons::all().into_iter().find(|lesson| lesson.number == number);
    let syllabus = match exam {
        Exam::Lesson(number) => {
            lesson(*number).map(|lesson| Syllabus::of_lesson(lesson, model.gauges))
        }
        Exam::Term => Some(Syllabus::of_term(model.gauges)),
        Exam::Own(cart) => Some(Syllabus::of_cart(cart.clone(), model.gauges)),
    };
    let class = Class::new(download, state.roster.as_ref().map(|(_, roster)| roster));
    match (syllabus, class) {
        (Some(Ok(syllabus)), Ok(Class { pupils, notes })) => {
            let (waiting, jobs) = (pupils.into_iter(), IntoIter::default());
            let marking =
                Marking { syllabus, notes, waiting, rows: Vec::new(), jobs, running: None };
            state.stage = Stage::Marking(marking.into());
        }
        (Some(Err(problem)), _) | (_, Err(problem)) => state.problem = Some(problem),
        (None, _) => {}
    }
}

fn save(model: &mut Model, output: Output) {
    let Some(State { stage: Stage::Done(report), exam: Some(exam), problem, remarks, .. }) =
        &mut model.grading
    else {
        return;
    };
    let subject = match exam {
        Exam::Lesson(number) => format!("lesson-{number:02}"),
        Exam::Term => "all-lessons".into(),
        Exam::Own(cart) => cart.name.clone(),
    };
    let plain = |bytes| Ok((bytes, Vec::new()));
    let (name, ending, made) = match output {
        Output::Workbook => ("results", ".xlsx", plain(report.to_xlsx())),
        Output::Csv => ("results", ".csv", plain(report.to_csv())),
        Output::ClassPage => ("class", ".html", plain(report.to_html().into_bytes())),
        Output::Feedback => ("feedback", ".zip", plain(report.feedback_zip())),
        Output::Marks => ("marks", ".csv", report.filled_roster()),
    };
    let saved = made.and_then(|(bytes, notes)| {
        let place = model.workspace.export(&format!("{subject}-{name}"), ending, &bytes)?;
        Ok([say::saved(place)].into_iter().chain(notes).collect())
    });
    (*remarks, *problem) = match saved {
        Ok(said) => (said, None),
        Err(failure) => (Vec::new(), Some(failure)),
    };
}
