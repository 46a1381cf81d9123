//! Finds the cart that a command names.

use super::Failure;
use crate::cart::{CartFiles, Role, bundled, folder};
use crate::messages::{Problem, command as say};
use std::path::{Path, PathBuf};

pub enum Source {
    Bundled(CartFiles),
    Disk(PathBuf),
}

impl Source {
    /// A cart on disk wins over a bundled one of the same name.
    pub fn find(name: &Path) -> Result<Self, Failure> {
        let on_disk = name.exists().then(|| folder::locate(name));
        let is_cart = |path: &PathBuf| {
            folder::read(path).is_ok_and(|cart| cart.names(Role::Main).next().is_some())
        };
        match (on_disk, name.to_str().and_then(bundled::cart)) {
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
            Self::Disk(path) => folder::read(path),
        }
    }
}

pub fn help() -> String {
    say::what_a_cart_is(bundled_names()).to_string()
}

fn bundled_names() -> String {
    bundled::names().collect::<Vec<_>>().join(", ")
}
