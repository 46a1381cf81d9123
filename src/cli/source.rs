//! Finds the cart that a command names.

use super::failure::Failure;
use crate::cart::{CartFiles, Role, archive, bundled, folder, names};
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::{Problem, command as say, files};
use crate::platform::Saver;
use std::path::{Path, PathBuf};

const MAX_LABEL_BYTES: u64 = 1 << 20;

pub enum Source {
    Bundled(CartFiles),
    Disk(PathBuf),
}

impl Source {
    /// A cart on disk wins over a bundled one of the same name.
    pub fn find(name: &Path) -> Result<Self, Failure> {
        let on_disk = name.exists().then(|| folder::locate(&inside_hand_in(name)));
        let is_cart = |path: &PathBuf| {
            folder::read(path).is_ok_and(|cart| cart.names(Role::Main).next().is_some())
        };
        match (
            on_disk,
            name.to_str().and_then(|it| bundled::cart(it).or_else(|| bundled::project(it))),
        ) {
            (Some(path), bundled) if bundled.is_none() || is_cart(&path) => Ok(Self::Disk(path)),
            (_, Some(files)) => Ok(Self::Bundled(files)),
            _ => {
                let notepad = name.with_added_extension("txt");
                if notepad.exists() {
                    return Ok(Self::Disk(folder::locate(&notepad)));
                }
                let problem = say::no_such_cart(name.display(), bundled_names());
                Err(Failure::Command(problem.suggest(&name.to_string_lossy(), bundled::names())))
            }
        }
    }

    pub fn read(&self) -> Result<CartFiles, Problem> {
        match self {
            Self::Bundled(files) => Ok(files.clone()),
            Self::Disk(path) => refuse_newer_hand_in(path).and_then(|()| folder::read(path)),
        }
    }

    pub fn saver(&self) -> Saver {
        match self {
            Self::Bundled(_) => Saver::ById,
            Self::Disk(path) if path.with_file_name(LABEL).is_file() => Saver::Played(path.clone()),
            Self::Disk(path) => Saver::at(path.clone()),
        }
    }
}

/// The cart's folder, if `path` is a Hand in file that has been unzipped.
fn inside_hand_in(path: &Path) -> PathBuf {
    let label = folder::read_limited(&path.join(LABEL), MAX_LABEL_BYTES);
    let cart = label.and_then(|bytes| Label::read(&bytes)).map(|label| label.cart);
    cart.map_or(path.into(), |cart| path.join(names::plain(&cart)))
}

fn refuse_newer_hand_in(path: &Path) -> Result<(), Problem> {
    if path.is_dir() || !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Ok(());
    }
    let zipped = folder::read_limited(path, folder::MAX_HOLDER_BYTES)?;
    let labels =
        archive::unzip(&path.to_string_lossy(), &zipped, MAX_LABEL_BYTES, |it| it == LABEL)?;
    let mut problems = labels.into_iter().filter_map(|(_, bytes)| Label::read(&bytes.ok()?).err());
    problems.find(|problem| problem.is(files::id::newer_format)).map_or(Ok(()), Err)
}

pub fn help() -> String {
    say::what_a_cart_is(bundled_names()).to_string()
}

fn bundled_names() -> String {
    bundled::names().collect::<Vec<_>>().join(", ")
}
