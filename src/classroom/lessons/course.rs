//! The ten lessons, with what the course has beside each starter.

use super::stamp::{fingerprint, is_as_stamped};
use super::wording::text_of;
use crate::cart::{CartFiles, Role, bundled, edit};

#[derive(Clone)]
pub struct Lesson {
    pub number: usize,
    pub title: String,
    /// The starter, its texts and its checks. It is the same in every language.
    pub files: CartFiles,
}

pub fn all() -> Vec<Lesson> {
    let lesson = |(files, number)| Lesson { number, title: title_of(&files), files };
    bundled::lessons().zip(1..).map(lesson).collect()
}

/// In the user's language.
pub fn title_of(files: &CartFiles) -> String {
    let text = text_of(files).unwrap_or_default();
    text.lines().next().unwrap_or("").trim_start_matches(['#', ' ']).into()
}

/// The lesson that a cart's id says it is a copy of.
pub fn of_cart(cart: &CartFiles) -> Option<Lesson> {
    let (number, files) = bundled::lesson_with_id(&edit::setting(cart, "id")?)?;
    Some(Lesson { number, title: title_of(&files), files })
}

impl Lesson {
    pub fn starter(&self) -> String {
        main_of(&self.files)
    }

    /// The starter of an earlier release, which pupils may still have and hand in.
    pub fn earlier_starter(&self) -> String {
        self.beside("solutions/earlier_starter.rhai")
    }

    /// Whether that copy's script is still as it was handed out, with or without the pupil's own game.
    pub fn is_untouched(&self, copy: &CartFiles) -> bool {
        let main = main_of(copy);
        is_as_stamped(&main) || fingerprint(&main) == fingerprint(&self.starter())
    }

    pub(super) fn solution(&self) -> String {
        self.beside("solutions/ours.rhai")
    }

    /// Tests that give no mark. A file of them holds from the lesson in its name until the next such file.
    pub(super) fn guards(&self) -> String {
        let file = |number| bundled::course_file(&format!("guards-{number:02}.rhai"));
        (1..=self.number).rev().find_map(file).unwrap_or_default()
    }

    fn beside(&self, path: &str) -> String {
        let folder = self.files.name.trim_start_matches("lesson-");
        bundled::course_file(&format!("{folder}/{path}")).unwrap_or_default()
    }
}

pub(super) fn main_of(files: &CartFiles) -> String {
    files.texts(Role::Main).next().map(|main| main.text).unwrap_or_default()
}

pub(super) fn with_main(files: &CartFiles, main: String) -> CartFiles {
    let mut files = files.clone();
    let name = files.names(Role::Main).next().cloned().unwrap_or_else(|| "main.rhai".into());
    files.files.insert(name, main.into());
    files
}
