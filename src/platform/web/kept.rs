//! Drafts and earlier versions, in storage that is small and that several tabs write to.

use super::host;
use super::library::Area;
use crate::old_studio::kept::{DRAFT, Version};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Browsers hold about 5 MB, and earlier versions must not crowd out the carts.
const ROOM_FOR_VERSIONS: usize = 2 << 20;

#[derive(Default)]
pub struct Kept {
    /// By path: the drafts as this tab last saw them.
    drafts: RefCell<HashMap<String, Option<Vec<u8>>>>,
}

impl Kept {
    pub fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>> {
        let path = format!("{cart}/{name}");
        let bytes = read(&path);
        if name.starts_with(DRAFT) {
            self.drafts.borrow_mut().insert(path, bytes.clone());
        }
        bytes
    }

    pub fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) {
        let path = format!("{cart}/{name}");
        if let Some(file) = name.strip_prefix(DRAFT) {
            let seen = self.drafts.get_mut().insert(path.clone(), bytes.map(Vec::from)).flatten();
            let is_foreign = |draft: &Vec<u8>| ![seen.as_deref(), bytes].contains(&Some(draft));
            if let Some(other_tabs) = read(&path).filter(is_foreign) {
                let stamp = host::milliseconds_since_1970() as u64;
                let clash = Version { file: file.into(), stamp, clashed: true };
                Area::Kept.write(&format!("{cart}/{}", clash.name()), &other_tabs);
            }
        }
        let Some(bytes) = bytes else { return Area::Kept.remove(&path) };
        Area::Kept.write(&path, bytes);
        if prunable_stamp(name).is_some() {
            forget_oldest_versions();
        }
    }
}

/// Drafts and clashes stay.
pub fn forget_oldest_versions() {
    let stamp = |path: &str| prunable_stamp(path.split_once('/')?.1);
    let mut versions = Area::Kept.list("");
    versions.retain(|path| stamp(path).is_some());
    versions.sort_by_cached_key(|path| Reverse(stamp(path)));
    let mut bytes = 0;
    for path in versions {
        bytes += read(&path).map_or(0, |version| version.len());
        if bytes > ROOM_FOR_VERSIONS {
            Area::Kept.remove(&path);
        }
    }
}

fn prunable_stamp(name: &str) -> Option<u64> {
    Version::named(name).filter(|version| !version.clashed).map(|version| version.stamp)
}

fn read(path: &str) -> Option<Vec<u8>> {
    Area::Kept.read(path)?.ok()
}
