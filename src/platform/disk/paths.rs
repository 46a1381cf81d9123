//! Small things that are asked of paths.

use super::whole_file::while_held;
use crate::messages::{Problem, files as say};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn visible_entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).filter(|path| !name(path).starts_with('.'))
}

/// It need not be there.
pub fn remove(file: &Path) -> Result<(), Problem> {
    unless_missing(file, while_held(|| fs::remove_file(file)))
}

/// With all that is in it. Of a link to a folder, only the link goes.
pub fn remove_folder(folder: &Path) -> Result<(), Problem> {
    unless_missing(folder, while_held(|| fs::remove_dir_all(folder)))
}

fn unless_missing(path: &Path, result: io::Result<()>) -> Result<(), Problem> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => blame(path, result),
    }
}

pub fn blame(path: &Path, result: io::Result<()>) -> Result<(), Problem> {
    result.map_err(|why| say::unwritable(address(path), why))
}

/// As a user would write it, without the `\\?\` that Windows puts before a full path.
pub fn address(path: &Path) -> String {
    let whole = path.to_string_lossy();
    match whole.strip_prefix(r"\\?\") {
        Some(rest) => rest.strip_prefix(r"UNC\").map_or(rest.into(), |share| format!(r"\\{share}")),
        None => whole.into(),
    }
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
