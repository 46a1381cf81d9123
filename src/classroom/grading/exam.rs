//! The tests that a class is marked by, and how to know the work that they are meant for.

use super::attempts::Attempt;
use super::starters::{self, Starter};
use super::{code, names};
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::classroom::lessons::{self, Lesson};
use crate::classroom::{Job, Phrases, TestRunner};
use crate::console::Setup;
use crate::messages::{Problem, Text, classroom, command, grading as say};
use crate::script::Gauges;

/// One exam, or one for each lesson.
pub struct Syllabus {
    pub(super) title: Text,
    pub(super) exams: Vec<Exam>,
    pub(super) is_whole_term: bool,
    /// Every lesson's, whichever is being marked.
    pub(super) starters: Vec<Starter>,
}

pub struct Exam {
    pub title: Text,
    pub lesson: Option<usize>,
    pub test_names: Vec<String>,
    /// Puts the tests' names into the reader's language.
    pub phrases: Phrases,
    /// What the pupils began with. It may have no files.
    pub starter: CartFiles,
    tests: Script,
}

/// How sure it is that an attempt is meant for an exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Unknown,
    Likely,
    Sure,
}

impl Syllabus {
    pub fn of_lesson(lesson: Lesson, gauges: Gauges) -> Result<Self, Problem> {
        Ok(Self::of_one(Exam::of_lesson(lesson, gauges)?))
    }

    pub fn of_term(gauges: Gauges) -> Result<Self, Problem> {
        let exams = lessons::all().into_iter().map(|lesson| Exam::of_lesson(lesson, gauges));
        let exams = exams.collect::<Result<_, _>>()?;
        Ok(Self { title: say::whole_term(), exams, is_whole_term: true, starters: starters::all() })
    }

    /// A teacher's own. Fails if the tests themselves are at fault.
    pub fn of_tests(tests: Script, starter: CartFiles, gauges: Gauges) -> Result<Self, Problem> {
        let title = Text::plain(if starter.name.is_empty() { &tests.name } else { &starter.name });
        Ok(Self::of_one(Exam::new(title, None, tests, starter, gauges)?))
    }

    pub fn of_cart(starter: CartFiles, gauges: Gauges) -> Result<Self, Problem> {
        let tests = starter.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
        Self::of_tests(tests, starter, gauges)
    }

    fn of_one(exam: Exam) -> Self {
        let title = exam.title.clone();
        Self { title, exams: vec![exam], is_whole_term: false, starters: starters::all() }
    }

    pub(super) fn test_count(&self) -> usize {
        self.exams.iter().map(|exam| exam.test_names.len()).sum()
    }
}

impl Exam {
    fn of_lesson(lesson: Lesson, gauges: Gauges) -> Result<Self, Problem> {
        let tests = lesson.files.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
        let title = classroom::lesson_title(lesson.number, &lesson.title);
        Self::new(title, Some(lesson.number), tests, lesson.files, gauges)
    }

    fn new(
        title: Text,
        lesson: Option<usize>,
        tests: Script,
        starter: CartFiles,
        gauges: Gauges,
    ) -> Result<Self, Problem> {
        let files = [("main.rhai".into(), Vec::new())].into();
        let empty = Cart::load(CartFiles { files, ..CartFiles::default() })?;
        let test_names = TestRunner::new(empty, tests.clone(), &Setup::quiet(gauges))?.names();
        Ok(Self { title, lesson, test_names, phrases: Phrases::of(&starter), starter, tests })
    }

    /// With the teacher's tests, and the starter's cart.yaml for a pupil who handed in none.
    pub fn job(&self, mut cart: CartFiles) -> Job {
        let lone = cart.lone.clone();
        cart.files
            .retain(|name, _| Role::of(name) != Some(Role::Tests) || lone.as_ref() == Some(name));
        if cart.names(Role::Settings).next().is_none() {
            let is_setting = |name: &str| matches!(Role::of(name), Some(Role::Settings) | None);
            let settings = self.starter.files.iter().filter(|(name, _)| is_setting(name));
            cart.files.extend(settings.map(|(name, bytes)| (name.clone(), bytes.clone())));
        }
        // The feedback is in the teacher's words, never in words that came with the hand-in.
        cart.files.retain(|name, _| !Phrases::is_file(name));
        let phrases = self.starter.files.iter().filter(|(name, _)| Phrases::is_file(name));
        cart.files.extend(phrases.map(|(name, bytes)| (name.clone(), bytes.clone())));
        Job::of_hand_in(cart, self.tests.clone())
    }

    /// For a teacher's own lesson. Those of the course are told apart in `starters`.
    pub fn fit_of(&self, attempt: &Attempt) -> Fit {
        let folder = names::without_copy_number(&attempt.files.name).0;
        let own_tests = attempt.files.texts(Role::Tests).next();
        let has_the_tests = own_tests
            .is_some_and(|own| code::fingerprint(&own.text) == code::fingerprint(&self.tests.text));
        let id = starters::id_of(&self.starter);
        let starter_main =
            self.starter.texts(Role::Main).next().map(|main| main.text).unwrap_or_default();
        let mut wanted = code::top_level(&starter_main);
        wanted.retain(|name| !["init", "update", "draw"].contains(&name.as_str()));
        let is_named = !self.starter.name.is_empty();
        if (is_named && [folder, &attempt.files.name].contains(&&*self.starter.name))
            || has_the_tests
            || (id.is_some() && id == starters::id_of(&attempt.files))
        {
            Fit::Sure
        } else if !wanted.is_empty() && wanted.is_subset(&code::declared(&attempt.code())) {
            Fit::Likely
        } else if is_named && attempt.on_a_shelf {
            Fit::No
        } else {
            Fit::Unknown
        }
    }

    /// How many of the names that an attempt declares are in the tests.
    pub fn names_shared_with(&self, attempt: &Attempt) -> usize {
        let used = code::words(&self.tests.text);
        code::top_level(&attempt.code()).iter().filter(|name| used.contains(name)).count()
    }

    pub fn is_starter(&self, attempt: &Attempt) -> bool {
        let prints = |cart: &CartFiles, role| -> Vec<_> {
            cart.texts(role).map(|script| code::fingerprint(&script.text)).collect()
        };
        let is_same = |role| prints(&attempt.files, role) == prints(&self.starter, role);
        let is_same_or_absent = |role| is_same(role) || attempt.files.names(role).next().is_none();
        is_same(Role::Main) && is_same_or_absent(Role::Helper) && is_same_or_absent(Role::Settings)
    }
}
