//! One spelling for each place on disk.

use std::io;
use std::path::{Path, PathBuf};

/// Follows links, and spells the place as its user would. `dunce` would leave a network drive,
/// where schools keep pupils' folders, as `\\?\UNC\server`.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = path.canonicalize()?;
    Ok(real.to_str().and_then(as_people_write_it).map_or(real, PathBuf::from))
}

/// Takes off the `\\?\` that Windows adds. Rust puts it back by itself when a path is long.
pub(super) fn as_people_write_it(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..3) == Some(r":\")).then(|| rest.into()),
    }
}
