//! The names of what is kept beside a cart. They are a stored format, on every platform.

use crate::cart::Role;
use crate::classroom::lessons;

/// Inside each cart's folder.
pub const KEPT: &str = ".minobox";
/// Followed by the name of the file that has unsaved edits.
pub const DRAFT: &str = "draft-";
/// Followed by what the cart was copied from.
pub const ORIGIN: &str = "origin-";

/// A file as it once was.
#[derive(Clone)]
pub struct Version {
    pub file: String,
    /// Thousandths of a second since 1970. No two are the same.
    pub stamp: u64,
    /// It was saved by another program while the studio held unsaved edits. These are never pruned.
    pub clashed: bool,
}

impl Version {
    pub fn name(&self) -> String {
        format!("{}-{}-{}", if self.clashed { "clash" } else { "saved" }, self.stamp, self.file)
    }

    pub fn named(name: &str) -> Option<Self> {
        let [kind @ ("saved" | "clash"), stamp, file] = name.splitn(3, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self { file: file.into(), stamp: stamp.parse().ok()?, clashed: kind == "clash" })
            .filter(|_| is_text(file))
    }
}

pub fn is_text(file: &str) -> bool {
    Role::of(file).is_some() && !file.eq_ignore_ascii_case(lessons::GOAL)
}
