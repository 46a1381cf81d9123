//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempPath;

/// A sync program or a virus scanner holds a file for a moment, and Windows then refuses a rename.
const WAITS_IN_MILLISECONDS: [u64; 5] = [5, 15, 40, 90, 150];
/// What Windows says when another program has the file open, or has locked a part of it.
const SHARING_VIOLATIONS: [i32; 2] = [32, 33];
/// macOS's ENOTTY and ENOTSUP, which Rust gives no kind.
const NO_SYNC_ON_APPLE: [i32; 2] = [25, 45];
/// Windows's "incorrect function" and "not supported".
const NO_SYNC_ON_WINDOWS: [i32; 2] = [1, 50];

/// A file that is being written. One that is dropped before `finish` leaves all as it was.
pub struct WholeFile {
    file: File,
    draft: TempPath,
    path: PathBuf,
}

impl WholeFile {
    /// Until it is finished it is `NAME.XXXXXX.part`, which a program that is killed leaves behind.
    pub fn create(path: &Path) -> io::Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::drafted_as(&format!("{}.", &name[..name.floor_char_boundary(200)]), path)
    }

    /// Like `create`, but where there is no earlier file to spare, it has its name from the start.
    pub fn growing(path: &Path) -> io::Result<Self> {
        if path.exists() {
            return Self::create(path);
        }
        let (file, path) = (File::create_new(path)?, std::path::absolute(path)?);
        Ok(Self { file, draft: TempPath::try_from_path(&path)?, path })
    }

    /// Another handle on the same file, to write with.
    pub fn writer(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// It then also outlasts a power cut.
    pub fn finish(self) -> io::Result<()> {
        sync(&self.file)?;
        self.put_in_place()
    }

    fn drafted_as(prefix: &str, path: &Path) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // A file of our own making gets the usual permissions, which a temporary one would not.
        let draft = (tempfile::Builder::new().prefix(prefix).suffix(".part"))
            .make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        // Whoever could not read the earlier file must not read this one.
        if let Some(earlier) = fs::metadata(path).ok().filter(|it| cfg!(unix) && it.is_file()) {
            file.set_permissions(earlier.permissions()).ok();
        }
        Ok(Self { file, draft, path: path.into() })
    }

    fn put_in_place(self) -> io::Result<()> {
        let Self { file, mut draft, path } = self;
        drop(file);
        if *draft != *path {
            while_held(|| fs::rename(&draft, &path))?;
        }
        draft.disable_cleanup(true);
        Ok(())
    }
}

/// The folder must be there. With `wait_for_disk`, the file also outlasts a power cut.
pub fn replace_file(path: &Path, bytes: &[u8], wait_for_disk: bool) -> io::Result<()> {
    let mut whole = WholeFile::drafted_as(".", path)?;
    whole.file.write_all(bytes)?;
    if wait_for_disk { whole.finish() } else { whole.put_in_place() }
}

/// Waits for the disk, if it is one that can be waited for.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

/// Network drives say this, such as a Mac's SMB share.
pub fn cannot_sync(error: &io::Error) -> bool {
    let is_among = |codes: [i32; 2]| error.raw_os_error().is_some_and(|it| codes.contains(&it));
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_vendor = "apple") && is_among(NO_SYNC_ON_APPLE)
        || cfg!(windows) && is_among(NO_SYNC_ON_WINDOWS)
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
