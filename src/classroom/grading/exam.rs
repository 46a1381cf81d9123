//! The tests that a class is marked by, and how to know the work that they are meant for.

use super::code;
use super::download::attempts::Attempt;
use super::download::file_names as names;
use super::rubric::{self, Criterion};
use super::starters::{self, Fit, Starter};
use super::words::folded;
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::classroom::lessons::{self, Lesson, stamp};
use crate::classroom::{Job, Phrases, TestRunner};
use crate::console::Setup;
use crate::messages::{Problem, Text, classroom, command, grading as say};
use crate::script::Gauges;

const PROJECT: &str = "project";
/// A project has no tests, and this only finds out whether it starts.
const PROJECT_CHECK: &str = "fn test_starts() { step(1); }";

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
    /// Decisions are stored under it.
    pub key: String,
    pub lesson: Option<usize>,
    /// The one in the starter's rubric.md.
    pub rubric: Vec<Criterion>,
    pub test_names: Vec<String>,
    /// Puts the tests' names into the reader's language.
    pub phrases: Phrases,
    /// What the pupils began with. It may have no files.
    pub starter: CartFiles,
    tests: Script,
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

    /// No tests, for marking by hand. `starter` may have no files.
    pub fn of_project(starter: CartFiles) -> Result<Self, Problem> {
        let tests =
            Script { name: "tests.rhai".into(), text: PROJECT_CHECK.into(), role: Role::Tests };
        Ok(Self::of_one(Exam {
            title: say::project(),
            key: PROJECT.into(),
            lesson: None,
            rubric: rubric::of_cart(&starter)?,
            test_names: Vec::new(),
            phrases: Phrases::default(),
            starter,
            tests,
        }))
    }

    /// Finds each pupil's game as before, and runs no tests on it.
    pub fn for_a_gallery(mut self) -> Self {
        for exam in &mut self.exams {
            (exam.tests.text, exam.test_names) = (PROJECT_CHECK.into(), Vec::new());
        }
        self
    }

    pub fn exams(&self) -> &[Exam] {
        &self.exams
    }

    fn of_one(exam: Exam) -> Self {
        let title = exam.title.clone();
        Self { title, exams: vec![exam], is_whole_term: false, starters: starters::all() }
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
        let key = lesson.map_or_else(|| format!("tests:{title}"), |it| format!("lesson-{it:02}"));
        let (rubric, phrases) = (rubric::of_cart(&starter)?, Phrases::of(&starter));
        Ok(Self { title, key, lesson, rubric, test_names, phrases, starter, tests })
    }

    pub fn is_project(&self) -> bool {
        self.test_names.is_empty()
    }

    /// Whether an assignment's folded title has the exam's own in it.
    pub(super) fn is_named_in(&self, title: &str) -> bool {
        let own = folded(&self.title.to_string());
        let own = own.rsplit(": ").next().unwrap_or_default();
        !own.is_empty() && title.contains(own)
    }

    /// With the starter's cart.yaml and pictures, for a pupil who handed in none.
    pub fn playable(&self, mut cart: CartFiles) -> CartFiles {
        if cart.names(Role::Settings).next().is_none() {
            let is_setting = |name: &str| matches!(Role::of(name), Some(Role::Settings) | None);
            let settings = self.starter.files.iter().filter(|(name, _)| is_setting(name));
            cart.files.extend(settings.map(|(name, bytes)| (name.clone(), bytes.clone())));
        }
        cart
    }

    /// With the teacher's tests, and feedback in the teacher's words.
    pub(super) fn job(&self, cart: CartFiles) -> Job {
        let mut cart = self.playable(cart);
        let phrases = self.starter.files.iter().filter(|(name, _)| Phrases::is_file(name));
        cart.files.extend(phrases.map(|(name, bytes)| (name.clone(), bytes.clone())));
        Job::of_hand_in(cart, self.tests.clone(), &self.starter)
    }

    /// For a teacher's own lesson. Those of the course are told apart in `starters`.
    pub(super) fn fit_of(&self, attempt: &Attempt) -> Fit {
        let folder = names::without_copy_number(&attempt.files.name).0;
        let own_tests = attempt.files.texts(Role::Tests).next();
        let has_the_tests = own_tests.is_some_and(|own| {
            stamp::fingerprint(&own.text) == stamp::fingerprint(&self.tests.text)
        });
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
        } else if is_named && attempt.on_a_shelf && !self.is_project() {
            Fit::No
        } else {
            Fit::Unknown
        }
    }

    /// How many of the names that an attempt declares are in the tests.
    pub(super) fn names_shared_with(&self, attempt: &Attempt) -> usize {
        let used = code::names(&self.tests.text);
        code::top_level(&attempt.code()).iter().filter(|name| used.contains(name.as_str())).count()
    }

    pub(super) fn is_starter(&self, attempt: &Attempt) -> bool {
        let prints = |cart: &CartFiles, role| -> Vec<_> {
            cart.texts(role).map(|script| stamp::fingerprint(&script.text)).collect()
        };
        let is_same = |role| prints(&attempt.files, role) == prints(&self.starter, role);
        let is_same_or_absent = |role| is_same(role) || attempt.files.names(role).next().is_none();
        is_same(Role::Main) && is_same_or_absent(Role::Helper) && is_same_or_absent(Role::Settings)
    }
}
