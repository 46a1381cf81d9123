//! Takes a pupil's own game along into a later lesson, a whole function or file at a time.

use super::belongings::{Belonging, Belongings};
use super::course::{Lesson, main_of, with_main};
use super::stamp::stamped;
use super::wording::LEFT_BEHIND;
use crate::cart::{Cart, CartFiles, Role};
use crate::classroom::TestRunner;
use crate::console::{Console, Setup};
use crate::messages::words::joined;
use crate::messages::{Problem, Text, api, classroom as say, grading};
use crate::script::{self, Gauges};
use std::time::Duration;

/// The pupil waits while their game is tried.
const PATIENCE: Duration = Duration::from_secs(if cfg!(debug_assertions) { 600 } else { 10 });
/// Each one is tried by playing the checks.
const MOST_BELONGINGS: usize = 200;

pub struct Carried {
    /// With a page that shows what stayed behind, if anything did.
    pub files: CartFiles,
    pub came: Vec<String>,
    pub stayed: Vec<String>,
    /// Those that came, and took the place of something else of the pupil's.
    pub replaced: Vec<String>,
}

struct Trial<'a> {
    earlier: &'a Lesson,
    next: &'a Lesson,
    gauges: Gauges,
    deadline: Duration,
    admitted: Vec<Belonging>,
    refused: Vec<(Belonging, Text)>,
}

/// Puts into `into`, a copy of `next`, as much as leaves that lesson solvable.
pub fn carry(previous: &CartFiles, next: &Lesson, into: CartFiles, gauges: Gauges) -> Carried {
    let Belongings { lesson, mut movable, mut stuck } = Belongings::of(previous, next, &into);
    let beyond = movable.split_off(movable.len().min(MOST_BELONGINGS));
    stuck.extend(beyond.into_iter().map(|it| (it, say::no_time_to_try())));
    let deadline = (gauges.clock)() + PATIENCE;
    let (admitted, refused) = Default::default();
    let mut trial = Trial { earlier: &lesson, next, gauges, deadline, admitted, refused };
    trial.admit_all(movable);
    stuck.append(&mut trial.refused);

    let main = main_of(&into);
    let is_untouched = next.is_untouched(&into);
    let replaces = |it: &&Belonging| !is_untouched && it.differs_from_own_in(&into, next);
    let replaced = trial.admitted.iter().filter(replaces).map(|it| it.name().into()).collect();
    let mut files = with_all(into, &trial.admitted);
    if is_untouched && main_of(&files) != main {
        files = with_main(&files, stamped(&main_of(&files)));
    }
    files.files.remove(LEFT_BEHIND);
    if !stuck.is_empty() {
        files.files.insert(LEFT_BEHIND.into(), page_of(&stuck, lesson.number).into());
    }
    Carried {
        files,
        replaced,
        came: trial.admitted.iter().map(|it| it.name().into()).collect(),
        stayed: stuck.iter().map(|(it, _)| it.name().into()).collect(),
    }
}

/// Whether `previous` has anything that might come along and is not in `into`. Nothing is run.
pub fn has_more_to_bring(previous: &CartFiles, next: &Lesson, into: &CartFiles) -> bool {
    let movable = Belongings::of(previous, next, into).movable;
    movable.iter().take(MOST_BELONGINGS).any(|belonging| !belonging.is_in(into))
}

impl Carried {
    /// `None` if the pupil had nothing of their own.
    pub fn notice(&self) -> Option<Text> {
        let listed = |names: &[String]| joined(&names.iter().map(Text::plain).collect::<Vec<_>>());
        match (&self.came[..], &self.stayed[..]) {
            ([], []) => None,
            (came, []) => Some(say::game_carried(listed(came))),
            ([], stayed) => Some(say::game_not_carried(listed(stayed), LEFT_BEHIND)),
            (came, stayed) => {
                Some(say::game_partly_carried(listed(came), listed(stayed), LEFT_BEHIND))
            }
        }
    }
}

impl Trial<'_> {
    /// What was refused may only have lacked something that came after it, so it gets another turn.
    fn admit_all(&mut self, mut waiting: Vec<Belonging>) {
        loop {
            let before = self.admitted.len();
            self.admit(&waiting);
            if self.admitted.len() == before || self.refused.is_empty() || self.is_late() {
                return;
            }
            waiting = self.refused.drain(..).map(|(belonging, _)| belonging).collect();
        }
    }

    /// All at once if that works, and otherwise each half by itself.
    fn admit(&mut self, group: &[Belonging]) {
        if group.is_empty() {
            return;
        }
        match (self.try_out(&[&self.admitted[..], group].concat()), group) {
            (Ok(()), _) => self.admitted.extend_from_slice(group),
            (Err(reason), [one]) => self.refused.push((one.clone(), reason)),
            (Err(_), _) => {
                let (first, second) = group.split_at(group.len() / 2);
                self.admit(first);
                self.admit(second);
            }
        }
    }

    fn try_out(&self, belongings: &[Belonging]) -> Result<(), Text> {
        if self.is_late() {
            return Err(say::no_time_to_try());
        }
        let reason = |problem: Problem, of_a_check: Text| match problem {
            _ if self.is_late() => say::no_time_to_try(),
            _ if problem.is(api::id::assertion) || problem.is(api::id::not_equal) => of_a_check,
            _ => say::gives_an_error(problem.message.clone()),
        };
        self.start(with_all(self.next.files.clone(), belongings))
            .and_then(|()| self.pass_checks(self.next, &self.next.guards(), belongings))
            .map_err(|problem| reason(problem, say::breaks_the_game()))?;
        if belongings.iter().any(Belonging::is_lesson_work) {
            let unfinished = say::is_unfinished(self.earlier.number);
            self.pass_checks(self.earlier, "", belongings).map_err(|it| reason(it, unfinished))?;
        }
        Ok(())
    }

    fn start(&self, starter: CartFiles) -> Result<(), Problem> {
        let problems = script::tools::check(starter.clone(), self.gauges);
        problems.into_iter().find(|problem| !problem.is_warning).map_or(Ok(()), Err)?;
        let mut console = Console::new(&Cart::load(starter)?, &Setup::quiet(self.gauges))?;
        console.boot(&Default::default())?;
        console.step(&[])
    }

    /// With the course's solution.
    fn pass_checks(&self, lesson: &Lesson, guards: &str, own: &[Belonging]) -> Result<(), Problem> {
        let mut solved = with_all(with_main(&lesson.files, lesson.solution()), own);
        for tests in lesson.files.texts(Role::Tests) {
            solved.files.insert(tests.name, format!("{}\n{guards}", tests.text).into());
        }
        let runner = TestRunner::for_cart(Cart::load(solved)?, &Setup::quiet(self.gauges))?;
        let (clock, deadline) = (self.gauges.clock, self.deadline);
        runner.before_each_frame(move |_| match clock() > deadline {
            true => Err(grading::too_slow(PATIENCE.as_secs())),
            false => Ok(()),
        });
        runner.results().try_for_each(|(_, result)| result)
    }

    fn is_late(&self) -> bool {
        (self.gauges.clock)() > self.deadline
    }
}

fn with_all(files: CartFiles, belongings: &[Belonging]) -> CartFiles {
    belongings.iter().fold(files, |files, belonging| belonging.put_into(files))
}

fn page_of(stuck: &[(Belonging, Text)], lesson: usize) -> String {
    let mut page = format!("# {}\n\n{}\n", say::left_behind(lesson), say::left_behind_explained());
    for (belonging, reason) in stuck {
        page += &format!("\n## {}\n\n{reason}\n", belonging.name());
        page.extend(
            belonging.text().map(|text| format!("\n````rhai\n{}\n````\n", text.trim_end())),
        );
    }
    page
}
