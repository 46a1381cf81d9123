//! The bundled course. A lesson is a cart with a lesson.md.

mod carry;
mod customisation;
pub mod stamp;
mod statement;
#[cfg(test)]
mod tests;

pub use carry::{Carried, carry};

use super::Phrases;
use crate::cart::{CartFiles, Role, bundled, text};
use crate::messages::Language;

pub const TEXT: &str = "lesson.md";
pub const GOAL: &str = "goal.png";

pub struct Lesson {
    pub number: usize,
    pub title: String,
    /// The starter, its text and its checks. Not its solutions. It is the same in every language.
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

/// In the user's language, if the lesson has it.
pub fn text_of(files: &CartFiles) -> Option<String> {
    let original = files.files.get(TEXT)?;
    let name = text_name(Language::current());
    let own = files.files.iter().find(|(file, _)| file.eq_ignore_ascii_case(&name));
    Some(text::decode(own.map_or(original, |(_, bytes)| bytes)))
}

/// Whether that file holds a lesson's words, but is not the text that the user reads.
pub fn is_other_wording(files: &CartFiles, file: &str) -> bool {
    let own = text_name(Language::current());
    let has_own = files.files.keys().any(|name| name.eq_ignore_ascii_case(&own));
    let read = if has_own { &own } else { TEXT };
    let file = file.to_lowercase();
    let is_wording =
        file.starts_with("lesson.") && file.ends_with(".md") || Phrases::is_file(&file);
    is_wording && file != read && files.files.contains_key(TEXT)
}

/// For a pupil's new copy: the starter's comments in the user's language.
pub fn translated(mut files: CartFiles) -> CartFiles {
    let phrases = Phrases::of(&files);
    let scripts: Vec<_> = files.texts(Role::Main).chain(files.texts(Role::Helper)).collect();
    for script in scripts {
        let text = phrases.in_comments(&script.text);
        if text != script.text {
            files.files.insert(script.name, text.into());
        }
    }
    files
}

/// For a lesson of the course that is read without the studio: lesson.md is the user's text, and
/// the English becomes a translation.
#[cfg(not(target_family = "wasm"))]
pub fn with_own_text_first(mut files: CartFiles) -> CartFiles {
    let own = files.files.remove(&text_name(Language::current()));
    if let Some(english) = own.and_then(|own| files.files.insert(TEXT.into(), own)) {
        files.files.insert(text_name(Language::ENGLISH), english);
    }
    files
}

fn text_name(language: Language) -> String {
    format!("lesson.{}.md", language.code())
}

fn main_of(files: &CartFiles) -> String {
    files.texts(Role::Main).next().map(|main| main.text).unwrap_or_default()
}
