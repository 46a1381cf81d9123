//! What is kept beside a cart. The names are a stored format, on every platform.

use super::Workspace;
use crate::cart::{CartFiles, Role, edit, text};
use crate::classroom::lessons::SHOWN;
use crate::messages::Problem;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Inside each cart's folder.
pub const KEPT: &str = ".minobox";
/// Followed by the name of the file that has unsaved edits.
pub const DRAFT: &str = "draft-";
/// Holds the cart's `Lineage`.
pub const COPY: &str = "copy";
/// The cart arrived beside another of the same copy, and has not been worked on since.
pub const BESIDE: &str = "beside";
/// Followed by what the cart was copied from, in a folder of format 1 or 2.
pub const ORIGIN: &str = "origin-";
/// Holds when the cart was last worked on, in seconds since 1970. A file's own date does not travel.
pub const EDITED: &str = "edited";
/// Holds how many checks passed, and of how many: `3/5`.
pub const PROGRESS: &str = "progress";
/// Holds the number of the lesson's page that was open last, from 0.
pub const PAGE: &str = "page";
/// Holds a lesson's `StepWork`, as JSON.
pub const STEP_WORK: &str = "step-work";
/// Holds a fingerprint of the earlier lesson, as it was when the pupil's game was last offered from it.
pub const CARRIED: &str = "carried";

const VERSIONS_OF_A_FILE: usize = 100;

/// Names, and contents.
pub type Folder = BTreeMap<String, Vec<u8>>;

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
    /// It is from the other of two copies, such as the one that later work has replaced.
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

pub fn draft_of(file: &str) -> String {
    format!("{DRAFT}{file}")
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

/// The new file that the one with these bytes has become, since it or one of its versions holds them.
pub fn renamed_to(
    workspace: &dyn Workspace,
    cart: &str,
    bytes: &[u8],
    before: &Folder,
    after: &Folder,
) -> Option<String> {
    let all = versions(workspace, cart);
    let once_held = |file: &str| {
        let mut of_file = all.iter().filter(|version| version.file == file);
        of_file.any(|version| workspace.fetch(cart, &version.name()).as_deref() == Some(bytes))
    };
    let mut new = after.iter().filter(|(name, _)| !before.contains_key(*name));
    new.find(|(name, now)| *now == bytes || once_held(name)).map(|(name, _)| name.clone())
}

pub fn move_versions(
    workspace: &mut dyn Workspace,
    cart: &str,
    from: &str,
    to: &str,
) -> Result<(), Problem> {
    if from.to_lowercase() == to.to_lowercase() {
        // Windows and macOS take the two names for one.
        let between = format!("renamed-{to}");
        move_versions(workspace, cart, from, &between)?;
        return move_versions(workspace, cart, &between, to);
    }
    for version in versions(workspace, cart).into_iter().filter(|version| version.file == from) {
        let Some(bytes) = workspace.fetch(cart, &version.name()) else { continue };
        workspace.keep(cart, &Version { file: to.into(), ..version }.name(), Some(&bytes))?;
        workspace.keep(cart, &version.name(), None)?;
    }
    Ok(())
}

pub fn all(workspace: &dyn Workspace, cart: &str) -> Folder {
    fetch_each(workspace, cart, |_| true)
}

/// All but the versions.
pub fn state(workspace: &dyn Workspace, cart: &str) -> Folder {
    fetch_each(workspace, cart, |name| Version::named(name).is_none())
}

/// Whether it goes along in a download. Anything else belongs to this computer.
pub fn travels(name: &str) -> bool {
    Version::named(name).is_some()
        || [DRAFT, ORIGIN, SHOWN].iter().any(|start| name.starts_with(start))
        || [COPY, BESIDE, EDITED, PROGRESS, PAGE].contains(&name)
}

/// The cart with its unsaved edits.
pub fn work(workspace: &dyn Workspace, cart: &str) -> Result<CartFiles, Problem> {
    Ok(with_drafts(workspace.read(cart)?, &state(workspace, cart)))
}

pub fn with_drafts(mut files: CartFiles, kept: &Folder) -> CartFiles {
    for (name, draft) in kept {
        if let Some(file) = name.strip_prefix(DRAFT).filter(|file| is_text(file)) {
            files.files.insert(file.into(), draft.clone());
        }
    }
    files
}

/// Changes cart.yaml and its draft alike, so that saving the draft does not take the change back.
pub fn change_setting(
    workspace: &mut dyn Workspace,
    cart: &str,
    key: &str,
    value: &str,
) -> Result<(), Problem> {
    let settings = |files: CartFiles| -> Result<(String, Vec<u8>), Problem> {
        let files = edit::with_setting(files, key, value)?;
        let name = files.names(Role::Settings).next().cloned().unwrap_or_default();
        Ok((name.clone(), files.files[&name].clone()))
    };
    let (name, saved) = settings(workspace.read(cart)?)?;
    if workspace.fetch(cart, &draft_of(&name)).is_some() {
        let (_, draft) = settings(work(workspace, cart)?)?;
        workspace.keep(cart, &draft_of(&name), Some(&draft))?;
    }
    workspace.write(cart, &name, Some(&saved))
}

/// When a cart was last worked on in the studio.
pub fn edited_at(workspace: &dyn Workspace, cart: &str) -> Option<u64> {
    let marked = workspace.fetch(cart, EDITED);
    // A folder of format 1 has only its versions to go by.
    marked.and_then(|bytes| text::decode(&bytes).trim().parse().ok()).or_else(|| {
        let last_save = versions(workspace, cart).into_iter().find(Version::is_prunable)?;
        Some(last_save.stamp / 1000)
    })
}

/// It can be found again, so a failure to write it is no matter.
pub fn note_progress(workspace: &mut dyn Workspace, cart: &str, (passed, all): (usize, usize)) {
    if progress(workspace, cart) != Some((passed, all)) {
        workspace.keep(cart, PROGRESS, Some(format!("{passed}/{all}").as_bytes())).ok();
    }
}

pub fn progress(workspace: &dyn Workspace, cart: &str) -> Option<(usize, usize)> {
    let text = text::decode(&workspace.fetch(cart, PROGRESS)?);
    let (passed, all) = text.trim().split_once('/')?;
    Some((passed.parse().ok()?, all.parse().ok()?))
        .filter(|(passed, all)| passed <= all && *all > 0)
}

fn fetch_each(workspace: &dyn Workspace, cart: &str, is_wanted: fn(&str) -> bool) -> Folder {
    let names = workspace.kept(cart).into_iter().filter(|name| is_wanted(name));
    names.filter_map(|name| workspace.fetch(cart, &name).map(|bytes| (name, bytes))).collect()
}
