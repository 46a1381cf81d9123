//! A lesson's texts, and which of their translations the user reads.

use super::steps::with_room_to_type;
use crate::cart::{CartFiles, Role, bundled, text};
use crate::classroom::Phrases;
use crate::messages::Language;

pub const TEXT: &str = "lesson.md";
pub const HINTS: &str = "hints.md";
pub const SHOW_ME: &str = "show-me.md";
pub const RUBRIC: &str = "rubric.md";
/// Names and shows what did not come along from the pupil's earlier lesson.
pub const LEFT_BEHIND: &str = "left-behind.md";
/// A lesson that has this is still being written.
pub const FOR_THE_TEACHER: &str = "for-the-teacher.md";

/// In the user's language, if the lesson has it.
pub fn text_of(files: &CartFiles) -> Option<String> {
    files.files.contains_key(TEXT).then(|| text_named(files, TEXT))?
}

/// That file, or its translation into the user's language.
pub fn text_named(files: &CartFiles, name: &str) -> Option<String> {
    let find = |name: &str| files.files.iter().find(|(file, _)| file.eq_ignore_ascii_case(name));
    let (_, bytes) = find(&translation_of(name, Language::current())).or_else(|| find(name))?;
    Some(text::decode(bytes))
}

pub fn is_being_written(files: &CartFiles) -> bool {
    files.files.contains_key(FOR_THE_TEACHER)
}

/// Whether a pupil has no use for that file: it is another language's, or the lesson shows it by itself.
pub fn is_behind_the_scenes(files: &CartFiles, file: &str) -> bool {
    let own = translation_of(TEXT, Language::current());
    let has_own = files.files.keys().any(|name| name.eq_ignore_ascii_case(&own));
    let read = if has_own { &own } else { TEXT };
    let file = file.to_lowercase();
    let is_for_its_writer = is_being_written(files) && [HINTS, SHOW_ME, RUBRIC].contains(&&*file);
    is_wording(&file) && file != read && !is_for_its_writer && files.files.contains_key(TEXT)
}

/// Whether that is one of a lesson's own texts, in any language.
pub(super) fn is_wording(file: &str) -> bool {
    let is_it = |name: &str| file.starts_with(name.trim_end_matches("md")) && file.ends_with(".md");
    [TEXT, HINTS, SHOW_ME, RUBRIC].into_iter().any(is_it) || Phrases::is_file(file)
}

/// For a pupil's new copy: the starter's comments in the user's language.
pub fn translated(mut files: CartFiles) -> CartFiles {
    let (phrases, is_lesson) = (Phrases::of(&files), files.files.contains_key(TEXT));
    for script in files.game_scripts().collect::<Vec<_>>() {
        let text = phrases.in_comments(&script.text);
        let text = if is_lesson { with_room_to_type(&text) } else { text };
        if text != script.text {
            files.files.insert(script.name, text.into());
        }
    }
    files
}

/// For a lesson that is read without the studio: lesson.md and hints.md are in the user's language,
/// and the English becomes a translation.
#[cfg(not(target_family = "wasm"))]
pub fn with_own_text_first(mut files: CartFiles) -> CartFiles {
    for name in [TEXT, HINTS] {
        let own = files.files.remove(&translation_of(name, Language::current()));
        if let Some(english) = own.and_then(|own| files.files.insert(name.into(), own)) {
            files.files.insert(translation_of(name, Language::ENGLISH), english);
        }
    }
    files
}

/// A teacher's new lesson, in their language alone, so that no translation outlives their changes.
pub fn template(title: &str) -> CartFiles {
    let whole = translated(bundled::lesson_template());
    let mut files = whole.clone();
    let own_phrases = translation_of("phrases.md", Language::current());
    files.files.retain(|name, _| Role::of(name) != Some(Role::Notes) || *name == own_phrases);
    for name in [TEXT, HINTS, SHOW_ME, RUBRIC, FOR_THE_TEACHER] {
        files.files.extend(text_named(&whole, name).map(|text| (name.into(), text.into())));
    }
    let text = text_of(&files).unwrap_or_default();
    let body = text.split_once('\n').map_or("", |(_, body)| body);
    files.files.insert(TEXT.into(), format!("# {title}\n{body}").into());
    files
}

/// `lesson.de.md` for `lesson.md`.
pub(super) fn translation_of(name: &str, language: Language) -> String {
    format!("{}.{}.md", name.trim_end_matches(".md"), language.code())
}
