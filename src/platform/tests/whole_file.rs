use crate::platform::disk::whole_file::{WholeFile, cannot_sync, replace_file, while_held};
use std::fs;
use std::io::{ErrorKind, Write};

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

#[test]
fn an_earlier_file_stays_until_the_new_one_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keys.txt");
    fs::write(&path, "old").unwrap();
    for start in [WholeFile::create, WholeFile::growing] {
        start(&path).unwrap().writer().unwrap().write_all(b"cut o").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
    let whole = WholeFile::create(&path).unwrap();
    whole.writer().unwrap().write_all(b"new").unwrap();
    whole.finish().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_disk_that_cannot_be_synced_is_told_from_one_that_failed() {
    let enotsup = match () {
        () if cfg!(windows) => 50,
        () if cfg!(target_vendor = "apple") => 45,
        () => 95,
    };
    assert!(cannot_sync(&std::io::Error::from_raw_os_error(enotsup)));
    assert!(!cannot_sync(&ErrorKind::StorageFull.into()));
}
