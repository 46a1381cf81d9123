//! All that the grading screen can ask for.

use super::classes::Subject;
use super::outputs::Output;
use crate::cart::CartFiles;
use crate::classroom::grading::decisions::{Assessment, Decision, Decisions, GivenMark};
use crate::classroom::grading::rubric::Criterion;
use crate::input::Event;

#[derive(Clone)]
pub enum Command {
    /// By its number, or a new one.
    OpenClass(Option<u64>),
    DeleteClass,
    /// What has been dropped belongs to the open class, or starts another.
    Place {
        is_late_work: bool,
    },
    RemoveDownload(u64),
    ForgetRoster,
    /// With the cart that the subject names.
    Choose(Subject, Option<CartFiles>),
    /// Reads the hand-ins again, and runs every test again.
    Start,
    Stop,
    Save(Output),
    /// Makes one game of the pupils' pieces.
    Mix,

    /// Of the report's rows.
    Show(Option<usize>),
    ShowExam(usize),
    Step(isize),
    /// The mouse, in the game's own pixels.
    Point(Event),
    Restart,

    Decide(Decision),
    /// For a file of decisions that differs from those of the class.
    SettleDispute {
        take_the_files: bool,
    },
    /// Of the work that is showing.
    Assess(Edit),
    Arrange(Arrangement),
}

#[derive(Clone)]
pub enum Edit {
    Mark(Option<GivenMark>),
    Score(String, Option<f64>),
    Comment(String),
    /// What was said of the earlier work holds for this too.
    Confirm,
}

/// A change to how the whole class is marked or shown.
#[derive(Clone)]
pub enum Arrangement {
    /// With the exam's key. `renamed` is a criterion's name before and after, for its scores.
    Rubric {
        exam: String,
        rubric: Vec<Criterion>,
        renamed: Option<(String, String)>,
    },
    Maximum {
        exam: String,
        maximum: f64,
    },
    /// With the keys of one game's makers.
    Exhibit {
        pupils: Vec<String>,
        is_shown: bool,
    },
    HideNames(bool),
}

impl Edit {
    pub fn apply(self, assessment: &mut Assessment) {
        match self {
            Self::Mark(mark) => assessment.mark = mark,
            Self::Score(criterion, Some(score)) => _ = assessment.scores.insert(criterion, score),
            Self::Score(criterion, None) => _ = assessment.scores.remove(&criterion),
            Self::Comment(comment) => assessment.comment = comment,
            Self::Confirm => {}
        }
    }
}

impl Arrangement {
    pub fn apply(self, decisions: &mut Decisions) {
        match self {
            Self::Rubric { exam, rubric, renamed } => {
                let assignment = decisions.assignment(&exam);
                assignment.rubric = Some(rubric);
                let Some((old, new)) = renamed else { return };
                for scores in assignment.pupils.values_mut().map(|it| &mut it.scores) {
                    let score = scores.remove(&old);
                    scores.extend(score.map(|score| (new.clone(), score)));
                }
            }
            Self::Maximum { exam, maximum } => decisions.assignment(&exam).maximum = Some(maximum),
            Self::Exhibit { pupils, is_shown: true } => {
                decisions.gallery.left_out.retain(|key| !pupils.contains(key));
            }
            Self::Exhibit { pupils, is_shown: false } => decisions.gallery.left_out.extend(pupils),
            Self::HideNames(hide) => decisions.gallery.hide_names = hide,
        }
    }
}
