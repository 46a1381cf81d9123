//! What the names of files and folders say: whose work it is, for which lesson, and which attempt.

use crate::cart::{Role, bundled};
use crate::classroom::grading::words::{is_number, words};
use std::sync::LazyLock;

/// Where the studio keeps a cart's drafts and earlier versions.
pub const KEPT: &str = ".minobox";
/// Ends the name of every feedback page, which tells an earlier run's from hand-ins.
pub const FEEDBACK: &str = "feedback.html";
/// Lets no script run, and nothing be fetched. It also tells a class page from a hand-in.
pub const CLASS_PAGE_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
/// Only a gallery has it.
pub const GALLERY_OPENING: &str = r#"<script id="gallery" type="application/json">"#;

/// In the languages of the course, as `folded` writes them.
const LESSON_WORDS: &[&str] = &["lesson", "lektion", "leccion"];
const ASSIGNMENT_WORDS: &[&str] = &[
    "assignment",
    "homework",
    "task",
    "week",
    "aufgabe",
    "hausaufgabe",
    "woche",
    "tarea",
    "semana",
    "submissions",
    "abgaben",
    "entregas",
    "classroom",
];
/// Names that many pupils' files share.
const COMMON_NAMES: &[&str] = &[
    "main", "cart", "carts", "minobox", "my", "game", "code", "script", "untitled", "archive",
    "archiv", "spiel", "mein", "juego", "mi", "final", "work", "copy", "of", "v", "version",
    "revision", "old", "new", "project", "projekt", "proyecto", "kopie", "copia",
];
const CLASS_WORDS: &[&str] = &[
    "class", "form", "year", "grade", "period", "section", "group", "set", "klasse", "kurs",
    "gruppe", "clase", "curso", "grupo",
];
/// Those of `lesson-03-falling` and the others.
static LESSON_NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| bundled::lessons().flat_map(|lesson| words(&lesson.name)).collect());

/// Narrower than for a cart's own files, since a pupil's name may start with anything.
pub fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && name != KEPT)
        || name.starts_with("~$")
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini", "___All_Errors.txt"].contains(&name)
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    let end = name.get(name.len().saturating_sub(ending.len())..);
    end.is_some_and(|end| end.eq_ignore_ascii_case(ending))
}

/// A file's name and its ending, such as `.rhai.txt`.
pub fn split_ending(file: &str) -> (&str, &str) {
    let is_ending =
        |end: &str| (2..=6).contains(&end.len()) && end[1..].chars().all(char::is_alphanumeric);
    let at = file.rfind('.').filter(|&at| at > 0 && is_ending(&file[at..])).unwrap_or(file.len());
    let is_doubled = Role::of(file) == Some(Role::Misnamed) || has_ending(&file[..at], ".rhai");
    file.split_at(if is_doubled { file[..at].rfind('.').unwrap_or(at) } else { at })
}

/// Takes off the `(1)` that browsers and Google Drive add to a repeated name.
pub fn without_brackets(stem: &str) -> (&str, u32) {
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match numbered.map(|(name, number)| (name.trim_end(), number.parse())) {
        Some((name, Ok(number @ ..1000))) if !name.is_empty() => (name, number),
        _ => (stem, 0),
    }
}

/// Also takes off the `-1` that Canvas, Safari and the studio add, and a file manager's ` copy`.
pub fn without_copy_number(stem: &str) -> (&str, u32) {
    let (name, number) = without_brackets(stem);
    let copy =
        [" - Copy", " - Kopie", " - copia", " copy"].iter().find_map(|end| name.strip_suffix(end));
    let dashed = name.rsplit_once('-').and_then(|(name, digits)| {
        let counts_something_else = name.ends_with(|c: char| c.is_ascii_digit())
            || digits.starts_with('0')
            || words(name).last().is_none_or(|word| LESSON_WORDS.contains(&&**word));
        Some((
            name,
            digits.parse::<u32>().ok().filter(|&more| more < 100 && !counts_something_else)?,
        ))
    });
    let (name, more) = copy.map(|name| (name, 1)).or(dashed).unwrap_or((name, 0));
    (name, number + more)
}

/// Teams' `Version 2`, or a pupil's own `main_v2`.
pub fn version_in(stem: &str) -> Option<u32> {
    number_after(stem, &["version", "revision", "v"])
}

pub fn lesson_in(name: &str) -> Option<usize> {
    number_after(name, LESSON_WORDS).map(|number| number as usize)
}

/// Like `lesson-03-falling`, as the studio names a pupil's copy.
pub fn is_lesson_cart(name: &str) -> bool {
    matches!(name.splitn(3, '-').collect::<Vec<_>>()[..], ["lesson", number, _] if is_number(number))
}

/// What a teacher would call the folder of a whole class's work.
pub fn is_assignment(name: &str) -> bool {
    let is_known =
        |word: &String| LESSON_WORDS.contains(&&**word) || ASSIGNMENT_WORDS.contains(&&**word);
    words(name).first().is_some_and(is_known) && !is_lesson_cart(name)
}

/// Like `7a` or `Klasse 7`.
pub fn is_class_name(name: &str) -> bool {
    let words = words(name);
    let is_class_word = |word: &String| CLASS_WORDS.contains(&&**word);
    let is_short = |word: &String| word.chars().count() <= 2;
    let is_like_7a = words.len() > 1 && words.iter().any(|word| is_number(word));
    (is_like_7a || words.iter().any(is_class_word))
        && words.iter().all(|word| is_class_word(word) || is_short(word))
}

/// The words of a file's name that may be a person's: `Ana`, of `7b_lesson3_Ana_final`.
pub fn name_in(stem: &str) -> String {
    let mut parts: Vec<&str> = stem.split([' ', '_', '-']).collect();
    let is_a_lessons_name = |title: &[&str]| {
        words(&title.join(" ")).iter().all(|it| is_number(it) || LESSON_NAMES.contains(it))
    };
    let is_lesson_word = |part: &&str| lesson_in(&format!("{part} 1")).is_some();
    if let Some(at) =
        parts.iter().position(is_lesson_word).filter(|at| is_a_lessons_name(&parts[at + 1..]))
    {
        parts.truncate(at);
    }
    let is_about_work = |word: &String| {
        [LESSON_WORDS, ASSIGNMENT_WORDS, COMMON_NAMES, CLASS_WORDS]
            .iter()
            .any(|it| it.contains(&&**word))
    };
    parts.retain(|part| !part.contains(char::is_numeric) && !words(part).iter().all(is_about_work));
    parts.join(" ")
}

/// True if the name does not say whose work it is. A number, or `p17`, may be a pupil's.
pub fn is_anonymous(name: &str) -> bool {
    let words = words(name);
    let is_common = |word: &String| COMMON_NAMES.contains(&&**word);
    let is_all_common = words.iter().all(|word| is_number(word) || is_common(word));
    (is_all_common && words.iter().any(is_common))
        || (is_assignment(name) || is_lesson_cart(name)) && name_in(name).is_empty()
}

/// `Ana`, from `Ana - lesson-03-falling`, `Ana_lesson3`, `Ana_main` or `main - Ana`. Nothing is
/// cut off that may be a name, so `7b_lesson3_Ana` stays whole.
pub fn owner_in(stem: &str) -> &str {
    let separators = [' ', '_', '-'];
    if let Some((first, last)) = stem.rsplit_once(" - ")
        && is_anonymous(first)
        && !is_assignment(first)
        && !is_anonymous(last)
    {
        return last;
    }
    let names_the_work = |rest: &str| {
        let is_a_lesson = words(rest).first().is_some_and(|word| LESSON_WORDS.contains(&&**word));
        ["main", "cart", "tests", "goal", "minobox-carts"].contains(&rest)
            || is_a_lesson && name_in(rest).is_empty()
    };
    let end = stem.match_indices(separators).find(|(at, _)| names_the_work(&stem[at + 1..]));
    let owner = end.map(|(at, _)| stem[..at].trim_end_matches(separators));
    let is_a_person = |owner: &&str| !owner.is_empty() && !is_anonymous(owner);
    owner.filter(is_a_person).unwrap_or(stem)
}

/// `7b Ana` for `7b_lesson3_Ana`, which is the same in every lesson.
pub fn without_lesson(stem: &str) -> String {
    let mut parts: Vec<&str> = stem.split([' ', '_', '-']).filter(|it| !it.is_empty()).collect();
    for length in [1, 2] {
        let is_lesson = |run: &[&str]| {
            let run = run.join(" ");
            words(&run).len() == 2 && lesson_in(&run).is_some()
        };
        if let Some(at) = parts.windows(length).position(is_lesson) {
            parts.drain(at..at + length);
            return parts.join(" ");
        }
    }
    stem.into()
}

fn number_after(name: &str, known: &[&str]) -> Option<u32> {
    let words = words(name);
    words.windows(2).filter(|pair| known.contains(&&*pair[0])).find_map(|pair| pair[1].parse().ok())
}
