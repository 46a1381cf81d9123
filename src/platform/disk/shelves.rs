//! Where each person's shelf lies in the folder of carts. The first lies in that folder itself.

use super::paths::{name, visible_entries};
use crate::cart::{Role, folder, names, real_path};
use crate::platform::shelf_id::{FIRST_SHELF, is_shelf_id};
use crate::studio::kept::KEPT;
use std::path::{Path, PathBuf};

/// Everyone's exports.
pub const SHARED: &str = "shared";
const PEOPLE: &str = "people";
/// Takes its place where the user has a cart called `people`.
const HIDDEN_PEOPLE: &str = ".people";
/// In each shelf but the first.
pub const SAVES: &str = ".saves";

pub fn folder_of(home: &Path, shelf: &str) -> PathBuf {
    if shelf == FIRST_SHELF {
        return home.into();
    }
    let [usual, hidden] = [PEOPLE, HIDDEN_PEOPLE].map(|people| home.join(people).join(shelf));
    let is_in_the_way = || is_cart(&home.join(PEOPLE)) || home.join(PEOPLE).is_file();
    if !usual.is_dir() && (hidden.is_dir() || is_in_the_way()) { hidden } else { usual }
}

/// The shelf that `path` lies on.
pub fn shelf_of(home: &Path, path: &Path) -> Option<String> {
    let (home, path) = (real_path(home).ok()?, real_path(path).ok()?);
    let top = path.strip_prefix(&home).ok()?.iter().next()?;
    let other = other_shelf_above(&path).filter(|shelf| shelf.starts_with(&home));
    other.map(name).or_else(|| (top != SHARED).then(|| FIRST_SHELF.into()))
}

/// The folder of a shelf other than the first, if `path` is in one.
pub fn other_shelf_above(path: &Path) -> Option<&Path> {
    path.ancestors().skip(1).find(|folder| is_other_shelf(folder))
}

/// Moving this folder would take other people's work along.
pub fn holds_shelves(folder: &Path) -> bool {
    visible_entries(folder).any(|inner| is_other_shelf(&inner))
}

/// The entries of a shelf's folder that are carts, broken ones included.
pub fn carts_in(shelf: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    visible_entries(shelf).filter(|path| is_cart(path))
}

pub fn is_reserved(name: &str) -> bool {
    [SHARED, PEOPLE].iter().any(|reserved| name.eq_ignore_ascii_case(reserved))
}

pub fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let path = |name: &str| folder.join(format!("{name}{ending}"));
    let is_free = |name: &str| !(ending.is_empty() && is_reserved(name) || path(name).exists());
    path(&names::free_name(name, is_free))
}

fn is_cart(path: &Path) -> bool {
    let path = folder::locate(path);
    folder::holds(&path, Role::Main) || path.join(KEPT).is_dir()
}

fn is_other_shelf(folder: &Path) -> bool {
    let is_people = |above: &Path| [PEOPLE, HIDDEN_PEOPLE].contains(&&*name(above).to_lowercase());
    folder.parent().is_some_and(is_people) && is_shelf_id(&name(folder))
}
