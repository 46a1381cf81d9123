//! What a pupil has changed, from the cart that they began with.

use super::code;
use crate::cart::{CartFiles, Role, Script, bundled, text};
use similar::DiffTag;
use std::collections::HashSet;
use std::sync::LazyLock;

const CONTEXT: usize = 2;
/// Of each file. A whole class's changes are held at once.
const MAX_LINES: usize = 3000;
const MAX_FILES: usize = 12;

/// Each with its lines of code.
static BUNDLED: LazyLock<Vec<(CartFiles, HashSet<String>)>> = LazyLock::new(|| {
    let carts = bundled::names().filter_map(bundled::cart).chain(bundled::lessons());
    let with_lines = |cart| {
        let lines = lines_of(&cart);
        (cart, lines)
    };
    carts.chain(bundled::projects()).chain([bundled::starter()]).map(with_lines).collect()
});

pub struct Changes {
    /// The name of the cart that it was compared with.
    pub starter: String,
    /// Only those that differ in more than comments and spacing.
    pub files: Vec<ChangedFile>,
}

pub struct ChangedFile {
    pub name: String,
    /// Runs of changed lines, each with a few lines around it.
    pub hunks: Vec<Vec<Line>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// With its number in the pupil's file.
    Same(usize, String),
    Added(usize, String),
    Removed(String),
}

impl Changes {
    /// With no starter, it compares with the bundled cart that most of the code is from, if any is.
    pub fn of(cart: &CartFiles, starter: &CartFiles) -> Option<Self> {
        let starter = if starter.files.is_empty() { likest_bundled(cart)? } else { starter };
        let before = sources(starter);
        let changed = |new: Script| {
            let is_it = |old: &&Script| {
                old.role == new.role && (new.role != Role::Helper || old.name == new.name)
            };
            let old = before.iter().find(is_it).map_or("", |old| &old.text);
            let hunks = hunks(old, &new.text, new.role);
            (!hunks.is_empty()).then_some(ChangedFile { name: new.name, hunks })
        };
        let files = sources(cart).into_iter().filter_map(changed).collect();
        Some(Self { starter: starter.name.clone(), files })
    }
}

/// The scripts and cart.yaml.
pub fn sources(cart: &CartFiles) -> Vec<Script> {
    let all = [Role::Main, Role::Helper, Role::Settings].map(|role| cart.texts(role));
    all.into_iter().flatten().take(MAX_FILES).collect()
}

fn lines_of(cart: &CartFiles) -> HashSet<String> {
    let scripts = cart.texts(Role::Main).chain(cart.texts(Role::Helper));
    let lines = scripts.flat_map(|script| comparable(&script.text, script.role));
    lines.filter(|line| line.len() > 3).collect()
}

fn likest_bundled(cart: &CartFiles) -> Option<&'static CartFiles> {
    let own = lines_of(cart);
    let shared = |lines: &HashSet<String>| own.intersection(lines).count();
    let likeness = |lines: &HashSet<String>| shared(lines) * 2000 / (own.len() + lines.len());
    let (likest, lines) = BUNDLED.iter().max_by_key(|(_, lines)| likeness(lines))?;
    (shared(lines) * 2 > lines.len()).then_some(likest)
}

/// A starter's comments are translated, and each copy of a cart has an `id` of its own.
fn comparable(text: &str, role: Role) -> Vec<String> {
    let code = if role == Role::Settings { text.into() } else { code::without_comments(text) };
    let is_bookkeeping = |line: &str| {
        role == Role::Settings
            && ["id:", "format:", "author:"].iter().any(|it| line.starts_with(it))
    };
    let plain =
        |line| if is_bookkeeping(line) { String::new() } else { line.split_whitespace().collect() };
    code.lines().take(MAX_LINES).map(plain).collect()
}

fn hunks(old: &str, new: &str, role: Role) -> Vec<Vec<Line>> {
    let (before, after) = (comparable(old, role), comparable(new, role));
    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let steps = text::compare(&before, &after);
    let mut hunks = Vec::new();
    for group in similar::group_diff_ops(steps, CONTEXT) {
        let mut lines = Vec::new();
        for (tag, gone, come) in group.iter().map(similar::DiffOp::as_tag_tuple) {
            let is_changed = tag != DiffTag::Equal;
            let gone = gone.filter(|at| is_changed && !before[*at].is_empty());
            lines.extend(gone.filter_map(|at| Some(Line::Removed((*old.get(at)?).into()))));
            for (at, text) in come.filter_map(|at| Some((at, *new.get(at)?))) {
                let line =
                    if is_changed && !after[at].is_empty() { Line::Added } else { Line::Same };
                lines.push(line(at + 1, text.into()));
            }
        }
        if lines.iter().any(|line| !matches!(line, Line::Same(..))) {
            hunks.push(lines);
        }
    }
    hunks
}
