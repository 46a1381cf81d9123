//! The user's carts in the browser's storage, as files under paths. docs/web.md has the format.

use super::host;
use crate::cart::{CartFiles, Role, archive};
use crate::messages::{Problem, browser as say};
use base64::prelude::{BASE64_STANDARD, Engine};

/// A top-level folder of the storage.
#[derive(Clone, Copy)]
pub enum Area {
    Carts,
    /// Drafts and earlier versions.
    Kept,
    Saves,
}

impl Area {
    fn key(self, path: &str) -> String {
        let area = match self {
            Self::Carts => "carts",
            Self::Kept => "kept",
            Self::Saves => "saves",
        };
        format!("minobox/1/{area}/{path}")
    }

    /// The rest of each path that starts with `prefix`.
    pub fn list(self, prefix: &str) -> Vec<String> {
        host::keys(&self.key(prefix))
    }

    pub fn read(self, path: &str) -> Option<Result<Vec<u8>, Problem>> {
        let bytes = match host::get(&self.key(path))?.split_once(':') {
            Some(("text", text)) => Some(text.into()),
            Some(("base64", coded)) => BASE64_STANDARD.decode(coded).ok(),
            _ => None,
        };
        Some(bytes.ok_or_else(|| say::stored_file_damaged(path)))
    }

    pub fn write(self, path: &str, bytes: &[u8]) {
        let value = match str::from_utf8(bytes) {
            Ok(text) => format!("text:{text}"),
            Err(_) => format!("base64:{}", BASE64_STANDARD.encode(bytes)),
        };
        host::set(&self.key(path), Some(&value));
    }

    pub fn remove(self, path: &str) {
        host::set(&self.key(path), None);
    }
}

pub fn names() -> Vec<String> {
    let paths = Area::Carts.list("");
    let mains = (paths.iter().filter_map(|path| path.split_once('/')))
        .filter(|(_, file)| Role::of(file) == Some(Role::Main));
    let mut names: Vec<String> = mains.map(|(cart, _)| cart.into()).collect();
    names.dedup();
    names
}

pub fn read(name: &str) -> Result<CartFiles, Problem> {
    let mut cart = CartFiles { name: name.into(), ..CartFiles::default() };
    for file in Area::Carts.list(&format!("{name}/")) {
        if let Some(bytes) = Area::Carts.read(&format!("{name}/{file}")) {
            cart.files.insert(file, bytes?);
        }
    }
    if cart.files.is_empty() { Err(say::cart_gone(name)) } else { Ok(cart) }
}

/// Never overwrites. Gives the name that it is stored under.
pub fn create(cart: &CartFiles) -> String {
    let name =
        archive::free_name(&cart.name, |name| Area::Carts.list(&format!("{name}/")).is_empty());
    let mut files: Vec<_> = cart.clone().in_a_folder().files.into_iter().collect();
    // The main file goes last, so that no other tab lists half a cart.
    files.sort_by_key(|(file, _)| Role::of(file) == Some(Role::Main));
    files.iter().for_each(|(file, bytes)| Area::Carts.write(&format!("{name}/{file}"), bytes));
    name
}

pub fn remove(name: &str) {
    for area in [Area::Carts, Area::Kept] {
        area.list(&format!("{name}/"))
            .iter()
            .for_each(|file| area.remove(&format!("{name}/{file}")));
    }
}
