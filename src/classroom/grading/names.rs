//! What the names of files and folders say: whose work it is, for which lesson, and which attempt.

use crate::cart::Role;
use unicode_normalization::UnicodeNormalization;

/// Where the studio keeps a cart's drafts and earlier versions.
pub const KEPT: &str = ".minobox";
/// Ends the name of every feedback page, which tells an earlier run's from hand-ins.
pub const FEEDBACK: &str = "feedback.html";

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
    "archiv", "spiel", "mein", "juego", "mi", "final", "work", "copy", "of",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

/// What a platform puts in front of a pupil's file or folder.
#[derive(Debug, PartialEq)]
pub struct Prefix<'a> {
    pub platform: Platform,
    pub name: String,
    pub id: &'a str,
    pub late: bool,
    /// Canvas numbers all uploads in the order that they came.
    pub upload: Option<u64>,
    /// The file's own name.
    pub rest: &'a str,
}

impl<'a> Prefix<'a> {
    pub fn of(entry: &'a str, is_file: bool) -> Option<Self> {
        Self::moodle(entry).or_else(|| Self::canvas(entry).filter(|_| is_file))
    }

    /// `Ana López_11_assignsubmission_file`, then perhaps `_` and a file's name.
    fn moodle(entry: &'a str) -> Option<Self> {
        let (who, plugin) = entry.split_once("_assignsubmission_")?;
        let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let rest = match plugin.split_once('_') {
            Some((_, rest)) => rest,
            None if plugin.contains('.') => plugin,
            None => "",
        };
        Some(Self {
            platform: Platform::Moodle,
            name: name.into(),
            id,
            late: false,
            upload: None,
            rest,
        })
    }

    /// `lopezana_LATE_102_5003_main.rhai`, or `lopezana_102_text.html`. Anonymous marking has
    /// `anon_x7Rk2` for the name and the id.
    fn canvas(entry: &'a str) -> Option<Self> {
        let parts: Vec<&str> = entry.split('_').collect();
        let is_late = |part: &&str| part.eq_ignore_ascii_case("late");
        let at =
            (1..parts.len() - 1).find(|&at| is_number(parts[at]) || parts[at - 1] == "anon")?;
        let upload = parts[at + 1].parse().ok().filter(|_| parts.len() > at + 2);
        let is_typed = ["text.html", "link.html"].contains(&parts[at + 1]);
        let is_date =
            parts[at].len() == 4 && parts[at].starts_with("20") && parts[at + 1].len() == 2;
        if !is_typed && (upload.is_none() || is_date) {
            return None;
        }
        let rest = entry.splitn(at + 2 + usize::from(!is_typed), '_').last()?;
        let late = at > 1 && (is_late(&parts[at - 1]) || parts[0] == "LATE");
        let words = parts[..at].iter().filter(|part| !(late && is_late(part)));
        let name = words.copied().collect::<Vec<_>>().join(" ");
        if lesson_in(&format!("{name} {}", parts[at])).is_some() {
            return None;
        }
        Some(Self { platform: Platform::Canvas, name, id: parts[at], late, upload, rest })
    }
}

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
    number_after(stem, &["version", "v"])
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

/// True if the name does not say whose work it is.
pub fn is_anonymous(name: &str) -> bool {
    let says_nothing = |word: &String| is_number(word) || COMMON_NAMES.contains(&&**word);
    let words = words(name);
    let is_common = words.iter().all(says_nothing) && !words.iter().all(|word| is_number(word));
    is_common || is_assignment(name) || is_lesson_cart(name)
}

/// `Ana`, from `Ana - lesson-03-falling`, `Ana_lesson3`, `Ana_main` or `main - Ana`.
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
        ["main", "cart", "tests", "goal", "minobox-carts"].contains(&rest)
            || words(rest).first().is_some_and(|word| LESSON_WORDS.contains(&&**word))
    };
    let end = stem.match_indices(separators).find(|(at, _)| names_the_work(&stem[at + 1..]));
    let owner = end.map(|(at, _)| stem[..at].trim_end_matches(separators));
    owner.filter(|owner| !owner.is_empty() && !is_anonymous(owner)).unwrap_or(stem)
}

/// In small letters with no accents.
pub fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|c| !unicode_normalization::char::is_combining_mark(*c));
    letters.collect::<String>().to_lowercase().replace('ß', "ss")
}

/// Folded runs of letters, and runs of digits.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = folded(text).chars().collect();
    let runs = letters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn number_after(name: &str, known: &[&str]) -> Option<u32> {
    let words = words(name);
    words.windows(2).filter(|pair| known.contains(&&*pair[0])).find_map(|pair| pair[1].parse().ok())
}
