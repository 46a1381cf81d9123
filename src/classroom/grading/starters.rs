//! Which lesson of the course a cart is, and whether any work has been done in it.

use super::code;
use super::download::attempts::Attempt;
use super::download::file_names as names;
use crate::cart::{CartFiles, Role};
use crate::classroom::lessons::{self, stamp};
use std::collections::BTreeSet;

/// How sure it is that an attempt is meant for an exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Unknown,
    Likely,
    Sure,
}

pub struct Starter {
    lesson: usize,
    /// Those that it has had in every release.
    names: BTreeSet<String>,
    fingerprints: [u64; 2],
    pieces: u64,
}

/// What an attempt was found to be.
pub struct Origin {
    pub lesson: Option<usize>,
    /// By the name of a folder or file that it is in.
    pub filed_under: Option<usize>,
    pub is_untouched: bool,
    /// Later lessons whose starters' names it has too, as when a pupil goes on in one file.
    grown_into: Vec<usize>,
    /// It is on a shelf or has an id of its own, so it is known to be no lesson.
    is_other_work: bool,
}

pub fn all() -> Vec<Starter> {
    let starter = |lesson: lessons::Lesson| Starter {
        lesson: lesson.number,
        names: code::top_level(&lesson.earlier_starter()),
        fingerprints: [lesson.starter(), lesson.earlier_starter()]
            .map(|main| fingerprint(&main, lesson.number)),
        pieces: pieces_of(&lesson.files),
    };
    lessons::all().into_iter().map(starter).collect()
}

/// In lesson 1 the name and the colours are the work. Later they are carried over.
fn fingerprint(main: &str, lesson: usize) -> u64 {
    if lesson == 1 { stamp::fingerprint(main) } else { code::undecorated_fingerprint(main) }
}

fn settings_of(cart: &CartFiles) -> String {
    cart.texts(Role::Settings).next().map(|settings| settings.text).unwrap_or_default()
}

pub fn id_of(cart: &CartFiles) -> Option<String> {
    settings_of(cart).lines().find_map(|line| Some(line.strip_prefix("id:")?.trim().into()))
}

/// The one part of cart.yaml in which a lesson has work to do.
fn pieces_of(cart: &CartFiles) -> u64 {
    let settings = settings_of(cart);
    let from_pieces = settings.lines().skip_while(|line| !line.starts_with("pieces:"));
    let is_inside =
        |line: &&str| line.starts_with("pieces:") || !line.starts_with(char::is_alphabetic);
    let lines =
        from_pieces.take_while(is_inside).filter(|line| !line.trim_start().starts_with('#'));
    stamp::hash(lines.collect::<String>())
}

impl Origin {
    pub fn of(attempt: &Attempt, starters: &[Starter]) -> Self {
        let main = attempt.files.texts(Role::Main).next().map(|main| main.text).unwrap_or_default();
        let declared = code::declared(&attempt.code());
        let share = |starter: &Starter| starter.names.intersection(&declared).count();
        let likeness = |starter: &&Starter| 2 * share(starter) as i64 - starter.names.len() as i64;
        let likest = |is_possible: &dyn Fn(&Starter) -> bool| {
            let possible = starters.iter().rev().filter(|starter| is_possible(starter));
            possible.max_by_key(likeness).map(|starter| starter.lesson)
        };

        let id = id_of(&attempt.files);
        let heading =
            main.lines().take(3).filter(|line| line.starts_with("//")).find_map(names::lesson_in);
        let claims = [id.as_deref().and_then(names::lesson_in), heading];
        let filed_under = attempt.found.path.iter().find_map(|part| names::lesson_in(part));
        let prints = [fingerprint(&main, 1), fingerprint(&main, 2)];
        let same = starters.iter().find(|starter| {
            starter.fingerprints.contains(&prints[usize::from(starter.lesson > 1)])
        });
        let only_draws = !declared.contains("update") && main.contains("fill_rect");
        let has_its_names = |starter: &Starter| {
            share(starter) * 5 >= starter.names.len() * 4 && (starter.lesson > 1 || only_draws)
        };
        let lesson = (same.map(|starter| starter.lesson))
            .or_else(|| likest(&|starter| claims.contains(&Some(starter.lesson))))
            .or_else(|| likest(&|starter| starter.lesson == 1 && has_its_names(starter)))
            .or_else(|| likest(&has_its_names))
            .or_else(|| likest(&|starter| Some(starter.lesson) == filed_under));

        let has_no_new_piece = attempt.files.names(Role::Settings).next().is_none()
            || starters.iter().any(|starter| starter.pieces == pieces_of(&attempt.files));
        let is_stamped = stamp::is_as_stamped(&main);
        let is_untouched = (same.is_some() || is_stamped) && has_no_new_piece;
        let has_grown_into = |starter: &&Starter| {
            !is_untouched
                && lesson.is_some_and(|own| own < starter.lesson)
                && starter.names.is_subset(&declared)
        };
        let grown_into =
            starters.iter().filter(has_grown_into).map(|starter| starter.lesson).collect();
        let is_other_work = attempt.on_a_shelf || id.is_some();
        Self { lesson, filed_under, is_untouched, grown_into, is_other_work }
    }

    pub fn fit(&self, lesson: usize) -> Fit {
        match self.lesson {
            Some(own) if own == lesson => Fit::Sure,
            Some(_) if self.grown_into.contains(&lesson) => Fit::Likely,
            None if !self.is_other_work => Fit::Unknown,
            _ => Fit::No,
        }
    }
}
