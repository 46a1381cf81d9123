//! A lesson as the studio shows it, and the pupil's own copy of one.

use super::Workspace;
use super::kept::{self, ORIGIN};
use crate::cart::CartFiles;
use crate::classroom::lessons;

pub struct Lesson {
    /// Markdown.
    pub text: String,
}

impl Lesson {
    pub fn of(files: &CartFiles) -> Option<Self> {
        Some(Self { text: lessons::text_of(files)? })
    }
}

/// Of several copies, the one that was worked on last.
pub fn own_copy(workspace: &dyn Workspace, lesson: &lessons::Lesson) -> Option<String> {
    let name = &lesson.files.name;
    let is_copy = |address: &String| {
        let folder = address.rsplit(['/', '\\']).next().unwrap_or("");
        is_copy_of(name, folder, &workspace.kept(address))
    };
    let copies = workspace.carts().into_iter().filter(is_copy);
    copies.rev().max_by_key(|address| edited_at(workspace, address))
}

/// Goes by the cart's name, and by the names of what is kept beside it.
pub fn is_copy_of(lesson: &str, cart: &str, kept: &[String]) -> bool {
    stem(cart) == lesson || kept.iter().any(|name| name.strip_prefix(ORIGIN) == Some(lesson))
}

/// A name without the number that a second copy gets, as in `walls-2` or `walls (1)`.
pub fn stem(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match numbered.or(name.rsplit_once('-')) {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem.trim_end(),
        _ => name,
    }
}

pub fn edited_at(workspace: &dyn Workspace, cart: &str) -> Option<u64> {
    kept::edited_at(&workspace.kept(cart), |name| workspace.fetch(cart, name))
}
