//! The grading screen's class, and what each command does to it.

use super::classes::{Arrival, Class, Classes, Subject};
use super::command::{Arrangement, Command};
use super::marking::{Marking, Outcomes, Step};
use super::mixing::Mixing;
use super::review::{self, Review};
use crate::cart::folder;
use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::{self, Download, Report, Roster, Syllabus, rubric};
use crate::classroom::{hand_in, lessons};
use crate::console::{Control, SessionPlayback};
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::{Language, Problem, Text, grading as say};
use crate::script::Gauges;
use crate::studio::model::{Files, Workspace};
use indexmap::IndexMap;
use std::path::Path;
use std::time::Duration;

/// For a roster, a rubric or decisions.
const MAX_OWN_BYTES: u64 = 8 << 20;
const ROSTER_ENDINGS: &[&str] = &[".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"];
/// How long one tick may spend on marking.
const SLICE: Duration = Duration::from_millis(10);

pub struct State {
    pub classes: Classes,
    pub roster: Option<Roster>,
    pub decisions: Decisions,
    pub marking: Option<Marking>,
    pub mixing: Option<Mixing>,
    /// The address of the game that the last mix made.
    pub mixed: Option<String>,
    /// While the class is marked again, it is the last one.
    pub report: Option<Report>,
    pub review: Option<Review>,
    /// With the last thing that was dropped, chosen or saved.
    pub problem: Option<Problem>,
    /// About the last thing that was saved.
    pub remarks: Vec<Text>,
    /// From a file, and at odds with the class's own until the teacher says which count.
    disputed: Option<Decisions>,
    /// Several pupils' hand-ins, which may be late work or another class.
    unplaced: Vec<Arrival>,
    /// Files that are dropped together come one by one, and are put together at the next tick.
    arriving: Vec<Arrival>,
    /// A roster, a rubric or decisions wait with the hand-ins that they came with.
    own_files: Files,
    downloads: Vec<Download>,
    outcomes: Outcomes,
    /// Those that the teacher wrote for their other classes.
    earlier_comments: Vec<String>,
    /// The one that the report's words are in.
    language: Language,
    gauges: Gauges,
}

impl State {
    /// With the class that was last open.
    pub fn new(workspace: &dyn Workspace, gauges: Gauges) -> Self {
        let (classes, problem) = match Classes::read(workspace) {
            Ok(classes) => (classes, None),
            Err(problem) => (Classes::default(), Some(problem)),
        };
        let mut state = Self {
            classes,
            roster: None,
            decisions: Decisions::default(),
            marking: None,
            mixing: None,
            mixed: None,
            report: None,
            review: None,
            problem: None,
            remarks: Vec::new(),
            disputed: None,
            unplaced: Vec::new(),
            arriving: Vec::new(),
            own_files: Vec::new(),
            downloads: Vec::new(),
            outcomes: Outcomes::new(),
            earlier_comments: Vec::new(),
            language: Language::current(),
            gauges,
        };
        state.problem = problem.or(state.load(workspace).err());
        state
    }

    pub fn is_idle(&self) -> bool {
        let has_files = self.unplaced.is_empty() && !self.own_files.is_empty();
        let is_busy = self.marking.is_some() || self.mixing.is_some();
        self.arriving.is_empty() && !has_files && !is_busy && self.game().is_none()
    }

    /// That of the pupil whose work is showing.
    pub fn game(&self) -> Option<&SessionPlayback> {
        self.review.as_ref()?.game.as_ref()
    }

    pub fn with_new_picture(&mut self, show: impl FnOnce(&Canvas)) {
        if let Some(Review { game: Some(game), has_moved, .. }) = &mut self.review
            && std::mem::take(has_moved)
        {
            game.session().with_picture(show);
        }
    }

    /// Whether the teacher is to say if what they have dropped is late work.
    pub fn has_unplaced_work(&self) -> bool {
        !self.unplaced.is_empty()
    }

    /// Whether the teacher is to say if a file's decisions replace those that are here.
    pub fn has_disputed_decisions(&self) -> bool {
        self.disputed.is_some()
    }

    /// Each line of every comment, the most used first.
    pub fn reusable_comments(&self) -> Vec<&str> {
        let mut uses = IndexMap::<&str, usize>::new();
        let earlier = self.earlier_comments.iter().map(String::as_str);
        for line in comments_in(&self.decisions).chain(earlier).flat_map(str::lines).map(str::trim)
        {
            *uses.entry(line).or_default() += 1;
        }
        uses.sort_by(|_, one, _, other| other.cmp(one));
        uses.into_keys().filter(|line| !line.is_empty()).collect()
    }

    /// What a browser was given. A path has slashes if the file came in a folder.
    pub fn take_files(&mut self, mut files: Files) {
        self.own_files
            .extend(files.extract_if(.., |(path, _)| !path.contains('/') && is_own(path)));
        self.arriving.extend((!files.is_empty()).then_some(Arrival::Files(files)));
    }

    /// A file or folder on the desktop.
    pub fn take_address(&mut self, address: &str) {
        let path = Path::new(address);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !is_own(&name) {
            return self.arriving.push(Arrival::Path(address.into()));
        }
        match folder::read_limited(path, MAX_OWN_BYTES) {
            Ok(bytes) => self.own_files.push((name, bytes)),
            Err(problem) => self.problem = Some(problem),
        }
    }

    /// Gives the game what is meant for it. True if a key has led to another pupil.
    pub fn route(&mut self, events: &[Event], has_keys: bool, under_dialog: bool) -> bool {
        let mut has_stepped = false;
        for event in events {
            if let Some(step) = review::step_of(event).filter(|_| !under_dialog) {
                self.step(step);
                has_stepped = true;
            } else if let Some(review) = &mut self.review {
                review.send(event, has_keys);
            }
        }
        has_stepped
    }

    /// True if anything but the game's picture has changed.
    pub fn tick(&mut self, workspace: &mut dyn Workspace, is_held_up: bool) -> bool {
        if let Some(Review { game: Some(game), has_moved, .. }) = &mut self.review {
            *has_moved |= game.tick(is_held_up);
        }
        let result = if !self.arriving.is_empty()
            || self.unplaced.is_empty() && !self.own_files.is_empty()
        {
            self.receive(workspace)
        } else if self.language != Language::current() {
            self.language = Language::current();
            (self.report, self.review) = (None, None);
            self.load(workspace)
        } else if self.mixing.is_some() {
            self.go_on_mixing(workspace)
        } else {
            return self.go_on_marking(workspace);
        };
        self.problem = result.err();
        true
    }

    pub fn run(&mut self, command: Command, workspace: &mut dyn Workspace) {
        let is_about_the_game = matches!(command, Command::Point(_));
        let result = self.carry_out(command, workspace);
        if !is_about_the_game {
            self.problem = result.err();
        }
    }

    fn carry_out(
        &mut self,
        command: Command,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        match command {
            Command::OpenClass(number) => {
                self.classes.switch(number, workspace)?;
                self.disputed = None;
                self.start_afresh(workspace)?;
            }
            Command::DeleteClass => {
                self.classes.delete_open(workspace)?;
                self.disputed = None;
                self.start_afresh(workspace)?;
            }
            Command::Place { is_late_work } => {
                if !is_late_work {
                    self.carry_out(Command::OpenClass(None), workspace)?;
                }
                self.place(workspace)?;
            }
            Command::RemoveDownload(number) => {
                self.classes
                    .change(workspace, |class, _, workspace| class.remove(number, workspace))?;
                self.start_afresh(workspace)?;
            }
            Command::ForgetRoster => {
                self.classes
                    .change(workspace, |class, _, workspace| class.keep_roster(None, workspace))?;
                self.start_afresh(workspace)?;
            }
            Command::Choose(subject, cart) => {
                self.classes.change(workspace, |class, _, workspace| {
                    class.subject = Some(subject);
                    class.keep_starter(cart.as_ref(), workspace)
                })?;
                self.start_afresh(workspace)?;
            }
            Command::Start => self.start_afresh(workspace)?,
            Command::Mix => {
                (self.remarks, self.mixed) = Default::default();
                self.mixing =
                    self.report.as_ref().map(|it| Mixing::new(it, self.gauges)).transpose()?;
            }
            Command::Stop if self.mixing.is_some() => self.mixing = None,
            Command::Stop => (self.marking, self.report, self.review) = (None, None, None),
            Command::Save(output) => {
                self.remarks.clear();
                let subject = self.classes.open().and_then(|class| class.subject.as_ref());
                if let (Some(report), Some(subject), None) = (&self.report, subject, &self.marking)
                {
                    self.remarks = output.save((report, &self.decisions), subject, workspace)?;
                }
            }
            Command::Show(row) => self.show(row, None),
            Command::ShowExam(exam) => self.show(self.review.as_ref().map(|it| it.row), Some(exam)),
            Command::Step(step) => self.step(step),
            Command::Point(event) => self.with_game(|game| game.send(event)),
            Command::Restart => self.with_game(|game| game.control(Control::Restart)),
            Command::Decide(decision) => {
                self.decide(workspace, |decisions, _| decisions.take(decision))?;
                self.mark(workspace)?;
            }
            Command::SettleDispute { take_the_files } => {
                if let Some(brought) = self.disputed.take().filter(|_| take_the_files) {
                    self.decide(workspace, |decisions, _| decisions.take_in(brought))?;
                    self.mark(workspace)?;
                }
            }
            Command::Assess(edit) => {
                let Some(place) = self.review.as_ref().map(|it| (it.row, it.exam)) else {
                    return Ok(());
                };
                self.decide(workspace, |decisions, report| {
                    report
                        .iter()
                        .for_each(|it| it.assess(decisions, place, |it| edit.clone().apply(it)));
                })?;
            }
            Command::Arrange(change) => {
                self.decide(workspace, |decisions, _| change.apply(decisions))?
            }
        }
        Ok(())
    }

    fn with_game(&mut self, act: impl FnOnce(&mut SessionPlayback)) {
        if let Some(Review { game: Some(game), .. }) = &mut self.review {
            act(game);
        }
    }

    fn show(&mut self, row: Option<usize>, exam: Option<usize>) {
        let open = |(report, row)| Review::open(report, row, exam, self.gauges);
        self.review = self.report.as_ref().zip(row).and_then(open);
    }

    /// Past either end is the class as a whole.
    fn step(&mut self, step: isize) {
        match &self.review {
            Some(review) => self.show(review.row.checked_add_signed(step), Some(review.exam)),
            None => self.show((step > 0).then_some(0), None),
        }
    }

    /// A change that cannot be stored is not made, so that none is lost unnoticed.
    fn decide(
        &mut self,
        workspace: &mut dyn Workspace,
        change: impl FnOnce(&mut Decisions, Option<&Report>),
    ) -> Result<(), Problem> {
        if self.classes.open().is_none() {
            self.classes.change(workspace, |_, _, _| Ok(()))?;
        }
        let Some(class) = self.classes.open() else { return Ok(()) };
        let mut decisions = class.read_decisions(workspace)?;
        change(&mut decisions, self.report.as_ref());
        class.keep_decisions(&decisions, workspace)?;
        self.report.iter_mut().for_each(|report| report.apply(&decisions));
        self.decisions = decisions;
        Ok(())
    }

    /// One pupil's file is late work. Several pupils' could as well be the next class.
    fn receive(&mut self, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        self.unplaced.append(&mut self.arriving);
        let class = self.classes.open().filter(|class| !class.downloads.is_empty());
        let is_new = |it: &&Arrival| !matches!((it, class), (Arrival::Path(path), Some(class)) if class.has_path(path));
        let new: Result<Vec<_>, _> =
            self.unplaced.iter().filter(is_new).map(Arrival::download).collect();
        let new = new.inspect_err(|_| self.unplaced.clear())?;
        let pupils =
            || grading::Class::new(&new, None, &self.decisions).map_or(0, |it| it.pupils.len());
        if class.is_some() && pupils() > 1 {
            self.review = None;
            return Ok(());
        }
        self.place(workspace)
    }

    fn place(&mut self, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        let mut results = Vec::new();
        for arrival in std::mem::take(&mut self.unplaced) {
            let add = |class: &mut Class, number, workspace: &mut dyn Workspace| {
                class.add(&arrival, number, workspace)
            };
            results.push(self.classes.change(workspace, add));
        }
        for (name, bytes) in std::mem::take(&mut self.own_files) {
            results.push(self.take_own_file(&name, &bytes, workspace));
        }
        results.push(self.load(workspace));
        results.into_iter().collect()
    }

    fn take_own_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        if has_ending(name, &[".json"]) {
            let brought = Decisions::read(name, bytes)?;
            self.decide(workspace, |decisions, _| decisions.fill_in(brought.clone()))?;
            self.disputed = self.decisions.would_be_changed_by(&brought).then_some(brought);
            Ok(())
        } else if has_ending(name, &[".md"]) {
            let rubric = rubric::read(name, bytes)?;
            let syllabus = self.syllabus(workspace)?;
            let Some([exam]) = syllabus.as_ref().map(Syllabus::exams) else {
                return Err(say::rubric_needs_a_lesson());
            };
            let change = Arrangement::Rubric { exam: exam.key.clone(), rubric, renamed: None };
            self.decide(workspace, |decisions, _| change.apply(decisions))
        } else {
            Roster::read(name, bytes)?;
            self.classes.change(workspace, |class, _, workspace| {
                class.keep_roster(Some((name, bytes)), workspace)
            })
        }
    }

    fn start_afresh(&mut self, workspace: &dyn Workspace) -> Result<(), Problem> {
        (self.report, self.review) = (None, None);
        self.load(workspace)
    }

    /// Reads the open class from the shelf, and marks it.
    fn load(&mut self, workspace: &dyn Workspace) -> Result<(), Problem> {
        if self.report.is_none() {
            self.outcomes.clear();
        }
        (self.marking, self.roster, self.downloads, self.decisions) = Default::default();
        let others = self.classes.all.iter().filter(|it| Some(it.number) != self.classes.current);
        let others: Vec<_> =
            others.filter_map(|class| class.read_decisions(workspace).ok()).collect();
        self.earlier_comments = others.iter().flat_map(comments_in).map(String::from).collect();
        let report = self.report.take();
        let review = self.review.take();
        let Some(class) = self.classes.open() else { return Ok(()) };
        self.decisions = class.read_decisions(workspace)?;
        self.roster = class.read_roster(workspace)?;
        self.downloads =
            class.downloads.iter().map(|it| it.read(workspace)).collect::<Result<_, _>>()?;
        (self.report, self.review) = (report, review);
        self.mark(workspace)
    }

    /// As soon as there are hand-ins and a subject.
    fn mark(&mut self, workspace: &dyn Workspace) -> Result<(), Problem> {
        (self.remarks, self.mixing, self.mixed) = Default::default();
        let begin = |syllabus| {
            let class =
                grading::Class::new(&self.downloads, self.roster.as_ref(), &self.decisions)?;
            Ok(Marking::new(syllabus, class, self.roster.clone()))
        };
        let syllabus = self.syllabus(workspace).map(|it| it.filter(|_| !self.downloads.is_empty()));
        let marking = syllabus.and_then(|it| it.map(begin).transpose());
        if !matches!(marking, Ok(Some(_))) {
            (self.marking, self.report, self.review) = (None, None, None);
        }
        self.marking = marking?;
        Ok(())
    }

    fn syllabus(&self, workspace: &dyn Workspace) -> Result<Option<Syllabus>, Problem> {
        let Some(class) = self.classes.open() else { return Ok(None) };
        let lesson = |number| lessons::all().into_iter().find(|lesson| lesson.number == number);
        let syllabus = match &class.subject {
            None => None,
            Some(Subject::Lesson(number)) => {
                lesson(*number).map(|it| Syllabus::of_lesson(it, self.gauges))
            }
            Some(Subject::Term) => Some(Syllabus::of_term(self.gauges)),
            Some(Subject::OwnLesson(_)) => {
                Some(Syllabus::of_cart(class.read_starter(workspace)?, self.gauges))
            }
            Some(Subject::Project(_)) => Some(Syllabus::of_project(class.read_starter(workspace)?)),
        };
        syllabus.transpose()
    }

    fn go_on_mixing(&mut self, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        let Some(mixing) = self.mixing.take_if(|mixing| !mixing.step()) else { return Ok(()) };
        let (address, notes) = mixing.finish(workspace);
        self.remarks = notes;
        address.map(|address| self.mixed = Some(address))
    }

    fn go_on_marking(&mut self, workspace: &dyn Workspace) -> bool {
        let Some(marking) = &mut self.marking else { return false };
        let (deadline, mut has_advanced) = ((self.gauges.clock)() + SLICE, false);
        loop {
            match marking.step(&self.decisions, &mut self.outcomes, workspace) {
                Step::Waited => return has_advanced,
                Step::Advanced if (self.gauges.clock)() > deadline => return true,
                Step::Advanced => has_advanced = true,
                Step::Finished => break,
            }
        }
        self.report = self.marking.take().map(|marking| marking.into_report(&self.decisions));
        if let Some((report, Review { key, exam, .. })) =
            self.report.as_ref().zip(self.review.take())
        {
            // The row of a hand-in that the teacher has just placed is gone.
            self.show(report.rows.iter().position(|row| row.key() == key), Some(exam));
        }
        true
    }
}

fn comments_in(decisions: &Decisions) -> impl Iterator<Item = &str> {
    let assessments = decisions.assignments.values().flat_map(|it| it.pupils.values());
    assessments.map(|assessment| assessment.comment.as_str())
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// A roster, a rubric or decisions.
fn is_own(name: &str) -> bool {
    (has_ending(name, ROSTER_ENDINGS) || has_ending(name, &[".json", rubric::FILE]))
        && !has_ending(name, &[".rhai.txt", hand_in::LABEL])
}
