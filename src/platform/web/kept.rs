//! Keeps earlier versions from filling the browser's small storage.

use super::library::Area;
use crate::studio::kept::Version;
use std::cmp::Reverse;

/// Browsers hold about 5 MB, and earlier versions must not crowd out the carts.
const ROOM_FOR_VERSIONS: usize = 2 << 20;

pub fn keep(cart: &str, name: &str, bytes: Option<&[u8]>) {
    let path = format!("{cart}/{name}");
    let Some(bytes) = bytes else { return Area::Kept.remove(&path) };
    Area::Kept.write(&path, bytes);
    if prunable_stamp(name).is_some() {
        forget_oldest_versions();
    }
}

/// Drafts, clashes and deleted files stay.
fn forget_oldest_versions() {
    let stamp = |path: &str| prunable_stamp(path.split_once('/')?.1);
    let mut versions = Area::Kept.list("");
    versions.retain(|path| stamp(path).is_some());
    versions.sort_by_cached_key(|path| Reverse(stamp(path)));
    let mut bytes = 0;
    for path in versions {
        bytes += Area::Kept.read(&path).and_then(Result::ok).map_or(0, |version| version.len());
        if bytes > ROOM_FOR_VERSIONS {
            Area::Kept.remove(&path);
        }
    }
}

fn prunable_stamp(name: &str) -> Option<u64> {
    Version::named(name).filter(Version::is_prunable).map(|version| version.stamp)
}
