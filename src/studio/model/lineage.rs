//! Which copy a cart is, and which earlier states of that copy it goes on from.
//!
//! A step is added whenever changed work leaves a shelf or meets work that arrives. So one side
//! holds the other's last step exactly if it has gone on from that work. No clock takes part.

use super::kept::{self, BESIDE, COPY, EDITED, Folder, ORIGIN};
use super::workspace::Workspace;
use crate::cart::{CartFiles, bundled, edit, fingerprint, names, text};
use crate::messages::Problem;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::HashSet;

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Lineage {
    /// The same on every computer that the copy travels to.
    pub copy: String,
    /// The last is the present one.
    steps: Vec<String>,
    /// The fingerprint of the work at the last step.
    work: String,
}

/// What a copy that arrives is to one that is here. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Earlier,
    Later,
    /// Each has changes that the other has not seen.
    Diverged,
}

impl Lineage {
    /// Each start of one lesson is the same copy, and any work on it is later than an untouched start.
    pub fn begin(copy: &str, files: &CartFiles) -> Self {
        Self { copy: copy.into(), steps: vec![copy.into()], work: work(files, &Folder::new()) }
    }

    /// With a step for whatever has changed since the last one.
    pub fn of(files: &CartFiles, kept: &Folder) -> Self {
        let mut lineage = Self::recorded(kept).unwrap_or_else(|| {
            let copy = unrecorded_copy(files, kept);
            Self { steps: vec![copy.clone()], copy, work: String::new() }
        });
        let work = work(files, kept);
        if work != lineage.work {
            lineage.step(work);
        }
        lineage
    }

    pub fn recorded(kept: &Folder) -> Option<Self> {
        let json: Value = serde_json::from_slice(kept.get(COPY)?).ok()?;
        let steps: Vec<String> = serde_json::from_value(json["steps"].clone()).ok()?;
        let (copy, work) = (json["copy"].as_str()?.into(), json["work"].as_str()?.into());
        (json["format"] == FORMAT && !steps.is_empty()).then_some(Self { copy, steps, work })
    }

    pub fn relation_of(&self, arriving: &Self) -> Relation {
        if self.work == arriving.work {
            Relation::Same
        } else if self.goes_on_from(arriving) {
            Relation::Earlier
        } else if arriving.goes_on_from(self) {
            Relation::Later
        } else {
            Relation::Diverged
        }
    }

    /// For work that has taken the other into account, or has been chosen over it.
    pub fn absorbing(mut self, other: &Self) -> Self {
        if self.goes_on_from(other) {
            return self;
        }
        let known: HashSet<String> = self.steps.iter().cloned().collect();
        let unseen = other.steps.iter().filter(|step| !known.contains(*step));
        self.steps.extend(unseen.cloned());
        if self.work != other.work {
            self.step(self.work.clone());
        }
        self
    }

    /// For work that was only adapted to its new place, which is no step.
    pub fn stored_as(self, files: &CartFiles, kept: &Folder) -> Self {
        Self { work: work(files, kept), ..self }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { copy, steps, work } = self;
        let json = json!({ "format": FORMAT, "copy": copy, "steps": steps, "work": work });
        format!("{json:#}\n").into()
    }

    pub fn keep(&self, workspace: &mut dyn Workspace, cart: &str) -> Result<(), Problem> {
        let bytes = self.to_bytes();
        if workspace.fetch(cart, COPY).as_ref() == Some(&bytes) {
            return Ok(());
        }
        workspace.keep(cart, COPY, Some(&bytes))
    }

    fn goes_on_from(&self, other: &Self) -> bool {
        other.steps.last().is_some_and(|last| self.steps.contains(last))
    }

    fn step(&mut self, work: String) {
        self.steps.push(fingerprint(self.steps.concat().bytes().chain(work.bytes())));
        self.work = work;
    }
}

/// Records a step if the work has changed, and gives the cart's state with it. If that cannot be
/// written, work that leaves will seem changed on both sides when it comes back, and the user is asked.
pub fn note_step(workspace: &mut dyn Workspace, address: &str, files: &CartFiles) -> Folder {
    let mut kept = kept::state(workspace, address);
    if let Some(seconds) = worked_on_at(workspace, address, files, &kept) {
        let seconds = seconds.to_string().into_bytes();
        if kept.insert(EDITED.into(), seconds.clone()).as_ref() != Some(&seconds) {
            workspace.keep(address, EDITED, Some(&seconds)).ok();
        }
    }
    let lineage = Lineage::of(files, &kept);
    lineage.keep(workspace, address).ok();
    kept.insert(COPY.into(), lineage.to_bytes());
    kept
}

/// Which copy a stored cart is.
pub fn copy_of(workspace: &dyn Workspace, cart: &str) -> Option<String> {
    let kept = kept::state(workspace, cart);
    match Lineage::recorded(&kept) {
        Some(lineage) => Some(lineage.copy),
        None => Some(unrecorded_copy(&workspace.read(cart).ok()?, &kept)),
    }
}

/// The user's cart that is that copy. Of several, the one that they worked on last.
pub fn find(workspace: &dyn Workspace, copy: &str) -> Option<String> {
    let is_it = |cart: &String| copy_of(workspace, cart).as_deref() == Some(copy);
    preferred(workspace, workspace.carts().into_iter().filter(is_it))
}

pub fn preferred(workspace: &dyn Workspace, carts: impl Iterator<Item = String>) -> Option<String> {
    carts.min_by_key(|cart| {
        (workspace.fetch(cart, BESIDE).is_some(), Reverse(kept::edited_at(workspace, cart)))
    })
}

/// In seconds since 1970. A file's own date counts only for work since the last step, which may
/// have been done in another editor. Otherwise it is just when the file arrived.
pub fn worked_on_at(
    workspace: &dyn Workspace,
    cart: &str,
    files: &CartFiles,
    kept: &Folder,
) -> Option<u64> {
    let is_unchanged = Lineage::recorded(kept).is_some_and(|it| it.work == work(files, kept));
    kept::edited_at(workspace, cart).max(workspace.changed_at(cart).filter(|_| !is_unchanged))
}

/// For a cart that was made outside the studio, or has a `.minobox` folder of format 1 or 2. Since
/// it counts as changed, this can bring two carts together for a question, but never replace one.
fn unrecorded_copy(files: &CartFiles, kept: &Folder) -> String {
    let origins = || kept.keys().filter_map(|name| name.strip_prefix(ORIGIN));
    let mut claims = origins().chain([names::without_number(&files.name)]);
    let lesson = claims.find(|name| bundled::is_lesson(name));
    let origin = lesson.or(origins().next()).map(String::from);
    origin.or_else(|| edit::setting(files, "id")).unwrap_or_else(|| work(files, kept))
}

/// Saving a draft makes no difference, and neither do line ends.
fn work(files: &CartFiles, kept: &Folder) -> String {
    let file = |(name, bytes): (String, Vec<u8>)| {
        let bytes = if kept::is_text(&name) { text::decode(&bytes).into() } else { bytes };
        format!("{name}/{}/", bytes.len()).into_bytes().into_iter().chain(bytes)
    };
    fingerprint(kept::with_drafts(files.clone(), kept).files.into_iter().flat_map(file))
}
