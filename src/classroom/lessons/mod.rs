//! Lessons: the bundled course and its projects, and what any cart with a lesson.md has.

mod belongings;
mod carry;
mod course;
mod help;
mod parts;
pub mod stamp;
mod steps;
#[cfg(test)]
mod tests;
mod wording;

pub use carry::{carry, has_more_to_bring};
pub use course::{Lesson, all, of_cart, title_of};
pub use help::{has_answer, hints, share_a_part, with_answer};
pub use steps::{checked_steps, place_of_step};
#[cfg(not(target_family = "wasm"))]
pub use wording::with_own_text_first;
pub use wording::{
    LEFT_BEHIND, RUBRIC, is_behind_the_scenes, is_being_written, template, text_named, text_of,
    translated,
};

pub const GOAL: &str = "goal.png";
/// Among a cart's kept files, this and a step's number record that the pupil has used "Show me" there.
pub const SHOWN: &str = "shown-";
