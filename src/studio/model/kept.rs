//! What is kept beside a cart. The names are a stored format, on every platform.

use super::Workspace;
use crate::cart::{Role, text};
use crate::messages::Problem;
use std::cmp::Reverse;

/// Inside each cart's folder.
pub const KEPT: &str = ".minobox";
/// Followed by the name of the file that has unsaved edits.
pub const DRAFT: &str = "draft-";
/// Followed by what the cart was copied from.
pub const ORIGIN: &str = "origin-";
/// Holds when the cart was last worked on, in seconds since 1970. A file's own date does not travel.
pub const EDITED: &str = "edited";
/// Holds how many checks passed, and of how many: `3/5`.
pub const PROGRESS: &str = "progress";
/// Holds the number of the lesson's page that was open last, from 0.
pub const PAGE: &str = "page";

const VERSIONS_OF_A_FILE: usize = 100;

/// A file as it once was.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub file: String,
    /// Thousandths of a second since 1970. No two are the same.
    pub stamp: u64,
    pub reason: Reason,
}

/// Why a version was kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A save took its place.
    Saved,
    /// Another program saved it while the studio held unsaved edits.
    Clash,
    /// It was typed in another window, or on another computer, and never saved.
    Unsaved,
    Deleted,
    /// It is from the other of two copies, such as the older one when a download is opened.
    Other,
}

const REASONS: [(Reason, &str); 5] = [
    (Reason::Saved, "saved"),
    (Reason::Clash, "clash"),
    (Reason::Unsaved, "unsaved"),
    (Reason::Deleted, "deleted"),
    (Reason::Other, "other"),
];

impl Version {
    pub fn name(&self) -> String {
        let word = REASONS.iter().find(|(reason, _)| *reason == self.reason).map_or("", |it| it.1);
        format!("{word}-{}-{}", self.stamp, self.file)
    }

    pub fn named(name: &str) -> Option<Self> {
        let [word, stamp, file] = name.splitn(3, '-').collect::<Vec<_>>()[..] else { return None };
        let (reason, _) = REASONS.iter().find(|(_, known)| *known == word)?;
        Some(Self { file: file.into(), stamp: stamp.parse().ok()?, reason: *reason })
    }

    /// The others may be the only copy of somebody's work.
    pub fn is_prunable(&self) -> bool {
        self.reason == Reason::Saved
    }
}

pub fn is_text(file: &str) -> bool {
    Role::of(file).is_some() && !file.to_lowercase().ends_with(".png")
}

/// The newest first.
pub fn versions(workspace: &dyn Workspace, cart: &str) -> Vec<Version> {
    let mut versions: Vec<_> =
        workspace.kept(cart).iter().filter_map(|name| Version::named(name)).collect();
    versions.sort_by_key(|version| Reverse(version.stamp));
    versions
}

/// Adds a version of `file`, unless one that will last as long already holds the same.
pub fn archive(
    workspace: &mut dyn Workspace,
    cart: &str,
    file: &str,
    reason: Reason,
    bytes: &[u8],
) -> Result<(), Problem> {
    let all = versions(workspace, cart);
    let of_file = || all.iter().filter(|version| version.file == file);
    let holds_it =
        |version: &Version| workspace.fetch(cart, &version.name()).as_deref() == Some(bytes);
    let is_kept = match reason {
        Reason::Saved => bytes.is_empty() || of_file().next().is_some_and(holds_it),
        Reason::Deleted => false,
        _ => of_file().filter(|version| !version.is_prunable()).any(holds_it),
    };
    if is_kept {
        return Ok(());
    }
    let after_newest = all.first().map_or(0, |newest| newest.stamp.saturating_add(1));
    let stamp = after_newest.max(workspace.seconds() * 1000);
    workspace.keep(cart, &Version { file: file.into(), stamp, reason }.name(), Some(bytes))?;
    for oldest in of_file().filter(|version| version.is_prunable()).skip(VERSIONS_OF_A_FILE - 1) {
        workspace.keep(cart, &oldest.name(), None).ok();
    }
    Ok(())
}

/// When a cart was last worked on, given the names and a reader of what is kept beside it.
pub fn edited_at(names: &[String], fetch: impl Fn(&str) -> Option<Vec<u8>>) -> Option<u64> {
    let marked = fetch(EDITED).and_then(|bytes| text::decode(&bytes).trim().parse().ok());
    let saves = names.iter().filter_map(|name| Version::named(name)).filter(Version::is_prunable);
    let has_draft = names.iter().any(|name| name.starts_with(DRAFT));
    // Carts from before the mark have only their versions to go by.
    marked.or(saves.map(|version| version.stamp / 1000).max()).or(has_draft.then_some(0))
}

pub fn progress(workspace: &dyn Workspace, cart: &str) -> Option<(usize, usize)> {
    let text = text::decode(&workspace.fetch(cart, PROGRESS)?);
    let (passed, all) = text.trim().split_once('/')?;
    Some((passed.parse().ok()?, all.parse().ok()?))
        .filter(|(passed, all)| passed <= all && *all > 0)
}
