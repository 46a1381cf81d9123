//! Marks a class's hand-ins, by a teacher's tests and by hand.
//!
//! `Download`s are sorted into a `Class` of pupils. The `Syllabus` prepares each `Pupil` in turn,
//! which reads their files and gives a `Row` with the jobs to run. The finished rows make a `Report`,
//! which writes every output. The teacher's `Decisions` take part in each of these steps.

pub mod changes;
mod choice;
mod class;
mod code;
pub mod decisions;
mod download;
mod exam;
mod mark;
mod names;
mod newest;
mod outputs;
mod report;
mod roster;
pub mod rubric;
mod starters;
#[cfg(test)]
mod tests;
mod words;

pub use class::{Answer, Class, Pupil};
pub use download::Download;
pub use exam::{Exam, Syllabus};
pub use mark::{Mark, Outcome, Row, Status};
pub use report::{Report, Scheme};
pub use roster::Roster;
