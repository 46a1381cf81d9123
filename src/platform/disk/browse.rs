//! What the Open dialog shows, and the files of what is chosen in it.

use super::paths::{address, ending, entries, name, visible_entries};
use crate::cart::folder::{self, MAX_HOLDER_BYTES};
use crate::cart::{Role, archive, is_piece_file, line};
use crate::classroom::hand_in::LABEL;
use crate::messages::{Problem, files as say};
use crate::studio::{Entry, Files, Listing};
use directories::UserDirs;
use std::fs;
use std::path::{Path, PathBuf};

/// What the dialog offers, besides folders.
const ENDINGS: [&str; 10] =
    ["png", "jpg", "jpeg", "gif", "zip", "rhai", "html", "htm", "csv", "txt"];
/// One of these lies at the top of a download, and so of the folder that it was unzipped into.
const SIGNS_OF_A_DOWNLOAD: [&str; 3] = ["minobox-download.json", LABEL, archive::SHELF_NOTE];
/// A download's deepest files lie in `CART/.minobox`.
const DEEPEST: usize = 4;

/// `wanted` is as the user typed it, and `last` is the folder that was shown before.
pub fn listing(wanted: Option<&str>, last: Option<&Path>, shelf: &Path) -> Listing {
    let places = places(shelf);
    let usual = last.or(places.first().map(PathBuf::as_path)).unwrap_or(shelf);
    // Windows copies a path with quotes around it.
    let mut shown: PathBuf = match wanted {
        Some(typed) => usual.join(typed.trim().trim_matches('"')).components().collect(),
        None => usual.into(),
    };
    if shown.is_file() {
        shown.pop();
    }
    let is_offered = |path: &PathBuf| path.is_dir() || ENDINGS.contains(&&*ending(path));
    let entry = |path: PathBuf| Entry {
        name: name(&path),
        is_folder: path.is_dir() && !folder::holds(&path, Role::Main) && !is_unzipped(&path),
        address: address(&path),
    };
    let mut entries: Vec<Entry> = visible_entries(&shown).filter(is_offered).map(entry).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Listing {
        folder: address(&shown),
        parent: shown.parent().map(address),
        places: places.iter().map(|place| (name(place), address(place))).collect(),
        entries,
        trouble: fs::read_dir(&shown).err().map(|error| say::unreadable(shown.display(), error)),
    }
}

/// The contents of something that holds carts without being one.
pub fn load(path: &Path) -> Option<Result<Files, Problem>> {
    if is_unzipped(path) {
        let (mut files, mut room) = (Files::new(), MAX_HOLDER_BYTES);
        return Some(gather(path, &name(path), &mut room, &mut files).map(|()| files));
    }
    if path.is_dir() || !holds_carts(path) && !is_picture(path) && !is_piece_file(&name(path)) {
        return None;
    }
    let bytes = folder::read_limited(path, MAX_HOLDER_BYTES);
    let is_packed_cart = bytes.as_ref().is_ok_and(|bytes| archive::unpack("", bytes).is_ok());
    (!is_packed_cart).then(|| Ok(vec![(name(path), bytes?)]))
}

pub fn holds_carts(path: &Path) -> bool {
    let holds_a_line = || {
        let bytes = folder::read_limited(path, MAX_HOLDER_BYTES);
        bytes.is_ok_and(|bytes| line::find_in_file(&bytes).is_some())
    };
    match &*ending(path) {
        _ if !path.is_file() => is_unzipped(path),
        "zip" | "html" | "htm" => true,
        _ => line::may_be_in(&name(path)) && holds_a_line(),
    }
}

fn is_picture(path: &Path) -> bool {
    let mut start = [0; 4];
    if path.is_file() {
        _ = fs::File::open(path).and_then(|mut file| std::io::Read::read(&mut file, &mut start));
    }
    crate::gfx::import::is_picture(&name(path), &start)
}

/// Safari unzips what it downloads.
fn is_unzipped(path: &Path) -> bool {
    SIGNS_OF_A_DOWNLOAD.iter().any(|sign| path.join(sign).is_file())
}

fn gather(folder: &Path, shown: &str, room: &mut u64, files: &mut Files) -> Result<(), Problem> {
    for path in entries(folder).filter(|path| !path.is_symlink()) {
        let inner = format!("{shown}/{}", name(&path));
        if path.is_file() {
            let bytes = folder::read_limited(&path, MAX_HOLDER_BYTES)?;
            let too_big = || say::file_too_big(address(folder), MAX_HOLDER_BYTES >> 20);
            *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_big)?;
            files.push((inner, bytes));
        } else if inner.matches('/').count() < DEEPEST {
            gather(&path, &inner, room, files)?;
        }
    }
    Ok(())
}

/// The usual places that exist, with the likeliest first.
fn places(shelf: &Path) -> Vec<PathBuf> {
    let user = UserDirs::new();
    let usual = user.iter().flat_map(|user| {
        [user.download_dir(), user.desktop_dir(), user.document_dir(), Some(user.home_dir())]
    });
    let drives = ('C'..='Z').filter(|_| cfg!(windows)).map(|drive| format!("{drive}:\\").into());
    let mut places: Vec<PathBuf> = usual.flatten().map(PathBuf::from).collect();
    places.dedup();
    places.push(shelf.into());
    places.into_iter().chain(drives).filter(|place| place.is_dir()).collect()
}
