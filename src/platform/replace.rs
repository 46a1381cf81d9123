//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

/// A sync program or a virus scanner holds a file for a moment, and Windows then refuses a rename.
const WAITS_IN_MILLISECONDS: [u64; 5] = [5, 15, 40, 90, 150];
/// What Windows says when another program has the file open, or has locked a part of it.
const SHARING_VIOLATIONS: [i32; 2] = [32, 33];

/// The folder must be there. With `wait_for_disk`, the file also outlasts a power cut.
pub fn replace_file(path: &Path, bytes: &[u8], wait_for_disk: bool) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // A file of our own making gets the usual permissions, which a temporary one would not.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    if wait_for_disk {
        draft.as_file().sync_all()?;
    }
    let draft = draft.into_temp_path();
    while_held(|| fs::rename(&draft, path))
}

/// Tries again for a moment, if another program seems to hold the file.
pub fn while_held(mut act: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait in WAITS_IN_MILLISECONDS {
        match act() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    act()
}

fn is_held(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
        || cfg!(windows) && error.raw_os_error().is_some_and(|it| SHARING_VIOLATIONS.contains(&it))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome and the number of tries, when the first `failures` tries end in `kind`.
    fn tried(kind: ErrorKind, failures: usize) -> (bool, usize) {
        let mut tries = 0;
        let result = while_held(|| {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(kind.into()) }
        });
        (result.is_ok(), tries)
    }

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        assert_eq!(tried(ErrorKind::PermissionDenied, 2), (true, 3));
        assert_eq!(tried(ErrorKind::PermissionDenied, 99), (false, 6));
        assert_eq!(tried(ErrorKind::StorageFull, 2), (false, 1));
    }

    #[test]
    fn a_write_that_fails_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("taken/inside")).unwrap();
        assert!(replace_file(&folder.path().join("taken"), b"new", false).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
