//! What is a pupil's own in their copy of a lesson, and which of it has a place in a later one.

use super::course::{Lesson, all, main_of, of_cart, with_main};
use super::help::code_in;
use super::parts::{Part, parts};
use super::steps::without_step_comments;
use super::wording::{LEFT_BEHIND, SHOW_ME, is_wording, text_named};
use crate::cart::{CartFiles, Role, edit, text};
use crate::messages::{Text, classroom as say};
use std::collections::HashSet;

/// A starter's function under a comment that begins so is the pupil's in every lesson.
const OWN_MARK: &str = "// Yours";
const MOST_LOOKED_BACK: usize = 20;
const SANDBOX: &str = "sandbox";

#[derive(Clone)]
pub enum Belonging {
    Part {
        part: Part,
        /// The parts before it in the pupil's script, the nearest first. It may need any of them.
        above: Vec<Part>,
        /// The earlier lesson asked for it, so it may be unfinished.
        is_lesson_work: bool,
    },
    File(String, Vec<u8>),
}

pub struct Belongings {
    pub lesson: Lesson,
    /// What the later lesson leaves alone. Each comes after those that it is likely to need.
    pub movable: Vec<Belonging>,
    /// Each with the reason why it has no place.
    pub stuck: Vec<(Belonging, Text)>,
}

/// The parts of one lesson's scripts.
struct Stock {
    starter: Vec<Part>,
    solution: Vec<Part>,
    earlier_starter: Vec<Part>,
}

impl Belongings {
    /// `into` is the copy of `next` that they are to go into.
    pub fn of(previous: &CartFiles, next: &Lesson, into: &CartFiles) -> Self {
        let (course, own) = (all(), parts(&main_of(previous)));
        let lesson = of_cart(previous).unwrap_or_else(|| likest(&course, &own).clone());
        let (old, new, target) = (Stock::of(&lesson), Stock::of(next), parts(&main_of(into)));
        let the_courses: HashSet<Vec<String>> = course.iter().flat_map(every_version).collect();
        let mut movable = files(previous, &lesson, into);
        let (mut replacements, mut stuck) = (Vec::new(), Vec::new());
        for (index, part) in
            own.iter().enumerate().filter(|(_, it)| !the_courses.contains(&it.words))
        {
            let is_lesson_work = !new.marks_as_own(part) && !old.leaves_alone(part);
            let is_extra = !old.has(part);
            let above = own[..index].iter().rev().filter(|it| !it.is_function && !part.is_function);
            let belonging = Belonging::Part {
                part: Part {
                    code: without_step_comments(&part.code),
                    comment: without_step_comments(&part.comment).trim_end().into(),
                    ..part.clone()
                },
                above: above.take(MOST_LOOKED_BACK).cloned().collect(),
                is_lesson_work: is_lesson_work && !is_extra,
            };
            match obstacle(part, &old, &new, &target) {
                Some(reason) => stuck.push((belonging, reason)),
                None if is_extra => movable.push(belonging),
                None => replacements.push(belonging),
            }
        }
        replacements.sort_by_key(Belonging::is_lesson_work);
        movable.append(&mut replacements);
        Self { lesson, movable, stuck }
    }
}

impl Belonging {
    pub fn name(&self) -> &str {
        match self {
            Self::Part { part, .. } => &part.name,
            Self::File(name, _) => name,
        }
    }

    pub fn is_lesson_work(&self) -> bool {
        matches!(self, Self::Part { is_lesson_work: true, .. })
    }

    /// `None` for a picture.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Part { part, .. } => Some(part.code.clone()),
            Self::File(name, _) if name.to_lowercase().ends_with(".png") => None,
            Self::File(_, bytes) => Some(text::decode(bytes)),
        }
    }

    pub fn is_in(&self, files: &CartFiles) -> bool {
        match self {
            Self::Part { part, .. } => {
                part.counterpart(&parts(&main_of(files))).is_some_and(|it| it.words == part.words)
            }
            Self::File(name, bytes) => files.files.get(name) == Some(bytes),
        }
    }

    /// Whether that copy of `lesson` has another version of this, which is not the starter's.
    pub fn differs_from_own_in(&self, copy: &CartFiles, lesson: &Lesson) -> bool {
        let is_own = match self {
            Self::Part { part, .. } => {
                let [own, stock] = [main_of(copy), lesson.starter()].map(|main| parts(&main));
                words_in(&own, part).is_some() && words_in(&own, part) != words_in(&stock, part)
            }
            Self::File(name, _) if Role::of(name) == Some(Role::Settings) => {
                settings(copy, copy).is_some()
            }
            Self::File(name, _) => copy.files.contains_key(name),
        };
        is_own && !self.is_in(copy)
    }

    pub fn put_into(&self, mut files: CartFiles) -> CartFiles {
        match self {
            _ if self.is_in(&files) => files,
            Self::Part { part, above, .. } => {
                let main = main_of(&files);
                let main = part.replacing_in(&main).unwrap_or_else(|| added(part, above, &main));
                with_main(&files, main)
            }
            Self::File(name, bytes) => {
                files.files.insert(name.clone(), bytes.clone());
                files
            }
        }
    }
}

impl Stock {
    fn of(lesson: &Lesson) -> Self {
        Self {
            starter: parts(&lesson.starter()),
            solution: parts(&lesson.solution()),
            earlier_starter: parts(&lesson.earlier_starter()),
        }
    }

    fn has(&self, part: &Part) -> bool {
        let declared = |stock: &Vec<Part>| part.counterpart(stock).is_some();
        [&self.starter, &self.solution, &self.earlier_starter].into_iter().any(declared)
    }

    fn marks_as_own(&self, part: &Part) -> bool {
        part.counterpart(&self.starter).is_some_and(|it| it.comment.starts_with(OWN_MARK))
    }

    fn leaves_alone(&self, part: &Part) -> bool {
        words_in(&self.starter, part) == words_in(&self.solution, part)
    }
}

fn obstacle(part: &Part, old: &Stock, new: &Stock, target: &[Part]) -> Option<Text> {
    let is_wanted = part.counterpart(&new.starter).is_some();
    let is_unchanged = words_in(&old.solution, part) == words_in(&new.starter, part);
    if !old.has(part) {
        is_wanted.then(say::lesson_has_its_own)
    } else if part.name == SANDBOX {
        Some(say::only_for_practice())
    } else if !is_wanted || part.counterpart(target).is_none() {
        Some(say::no_place_here())
    } else if new.marks_as_own(part) || is_unchanged && new.leaves_alone(part) {
        None
    } else {
        Some(say::lesson_has_its_own())
    }
}

fn words_in<'a>(stock: &'a [Part], part: &Part) -> Option<&'a Vec<String>> {
    part.counterpart(stock).map(|it| &it.words)
}

/// The words of every part that the course has ever given a pupil in this lesson.
fn every_version(lesson: &Lesson) -> Vec<Vec<String>> {
    let shown = code_in(&text_named(&lesson.files, SHOW_ME).unwrap_or_default());
    let scripts = [lesson.starter(), lesson.earlier_starter(), lesson.solution(), shown];
    scripts.iter().flat_map(|script| parts(script)).map(|part| part.words).collect()
}

/// For a script that comes without its cart.yaml.
fn likest<'a>(course: &'a [Lesson], own: &[Part]) -> &'a Lesson {
    let likeness = |lesson: &&Lesson| {
        let stock = parts(&lesson.earlier_starter());
        let shared = stock.iter().filter(|part| part.counterpart(own).is_some()).count();
        2 * shared as isize - stock.len() as isize
    };
    course.iter().rev().max_by_key(likeness).expect("the course has lessons")
}

/// A function goes to the end. Anything else keeps its place among the variables.
fn added(part: &Part, above: &[Part], main: &str) -> String {
    let there = parts(main);
    let after = match part.is_function {
        true => there.last(),
        false => above.iter().find_map(|it| it.counterpart(&there)),
    };
    let end_of_the_heading =
        main.find("\n\n").filter(|at| there.iter().all(|it| it.span.start > *at));
    part.added_to(main, after.map(|it| it.span.end).or(end_of_the_heading).unwrap_or(0))
}

/// The pupil's pictures, other scripts and notes, and their cart.yaml if they have added to it.
fn files(previous: &CartFiles, lesson: &Lesson, into: &CartFiles) -> Vec<Belonging> {
    let is_own = |name: &String| {
        !lesson.files.files.contains_key(name)
            && !matches!(Role::of(name), Some(Role::Main | Role::Tests | Role::Settings))
            && !is_wording(&name.to_lowercase())
            && previous.lone.as_ref() != Some(name)
            && name != LEFT_BEHIND
    };
    let own = previous.files.iter().filter(|(name, _)| is_own(name));
    let own = own.map(|(name, bytes)| Belonging::File(name.clone(), bytes.clone()));
    own.chain(settings(previous, into)).collect()
}

/// With the id of the new copy, and its title unless the pupil chose one.
fn settings(previous: &CartFiles, into: &CartFiles) -> Option<Belonging> {
    let mut text = previous.texts(Role::Settings).next()?.text;
    let title = edit::setting(previous, "title");
    let is_stock_title =
        title.is_none() || all().iter().any(|it| edit::setting(&it.files, "title") == title);
    let is_plain = |line: &str| {
        line.trim().is_empty() || ["format:", "id:", "title:"].iter().any(|it| line.starts_with(it))
    };
    if is_stock_title && text.lines().all(is_plain) {
        return None;
    }
    for key in ["id"].into_iter().chain(is_stock_title.then_some("title")) {
        let value = edit::setting(into, key).map(|value| value.as_str().into());
        // A cart.yaml that is too broken for this fails its trial, and is named then.
        text = edit::set(&text, &[key], value.as_ref()).unwrap_or(text);
    }
    let name = into.names(Role::Settings).next().map_or("cart.yaml", String::as_str);
    Some(Belonging::File(name.into(), text.into()))
}
