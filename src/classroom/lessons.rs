//! The bundled course. A lesson is a cart with a lesson.md.

use crate::cart::{CartFiles, bundled, text};

pub const TEXT: &str = "lesson.md";
pub const GOAL: &str = "goal.png";

pub struct Lesson {
    pub number: usize,
    pub title: String,
    /// The starter, its text and its checks. Not its solutions.
    pub files: CartFiles,
}

pub fn all() -> Vec<Lesson> {
    let lesson = |(files, number): (CartFiles, usize)| {
        let text = text_of(&files).unwrap_or_default();
        Lesson {
            number,
            title: text.lines().next().unwrap_or("").trim_start_matches(['#', ' ']).into(),
            files,
        }
    };
    bundled::lessons().zip(1..).map(lesson).collect()
}

pub fn text_of(files: &CartFiles) -> Option<String> {
    files.files.get(TEXT).map(|bytes| text::decode(bytes))
}
