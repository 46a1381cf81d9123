//! The user's carts in the browser's storage, as files under paths. docs/web.md has the format.

use super::host;
use crate::cart::{CartFiles, names};
use crate::messages::{Problem, browser as say};
use crate::studio::Discarded;
use base64::prelude::{BASE64_STANDARD, Engine};

/// A top-level folder of a shelf.
#[derive(Clone, Copy)]
pub enum Area {
    Carts,
    /// Drafts and earlier versions.
    Kept,
    /// When each cart last changed.
    Dates,
    /// What a cart with no id is known by among the saves.
    Keys,
    Saves,
    /// Deleted carts, each with its part of the first four areas.
    Bin,
    Studio,
    Records,
}

/// Where the parts of a cart are.
const PARTS: [Area; 4] = [Area::Carts, Area::Kept, Area::Dates, Area::Keys];
const DATE: &str = "changed";

impl Area {
    fn name(self) -> &'static str {
        match self {
            Self::Carts => "carts",
            Self::Kept => "kept",
            Self::Dates => "dates",
            Self::Keys => "keys",
            Self::Saves => "saves",
            Self::Bin => "bin",
            Self::Studio => "studio",
            Self::Records => "records",
        }
    }

    fn key(self, path: &str) -> String {
        format!("{}/{path}", self.name())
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

    pub fn read_text(self, path: &str) -> Option<String> {
        String::from_utf8(self.read(path)?.ok()?).ok()
    }

    pub fn write(self, path: &str, bytes: &[u8]) {
        let value = match str::from_utf8(bytes) {
            Ok(text) => format!("text:{text}"),
            Err(_) => format!("base64:{}", BASE64_STANDARD.encode(bytes)),
        };
        host::set(&self.key(path), Some(&value));
    }

    /// `None` removes it.
    pub fn set(self, path: &str, bytes: Option<&[u8]>) {
        bytes.map_or_else(|| self.remove(path), |bytes| self.write(path, bytes));
    }

    pub fn remove(self, path: &str) {
        host::set(&self.key(path), None);
    }
}

pub fn carts() -> Vec<String> {
    let paths = Area::Carts.list("");
    let carts = paths.iter().filter_map(|path| path.split_once('/'));
    let mut names: Vec<String> = carts.map(|(cart, _)| cart.into()).collect();
    names.dedup();
    names
}

pub fn has(name: &str) -> bool {
    !Area::Carts.list(&format!("{name}/")).is_empty()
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

/// `None` deletes the file.
pub fn write(name: &str, file: &str, bytes: Option<&[u8]>) {
    Area::Carts.set(&format!("{name}/{file}"), bytes);
    let now = host::seconds_since_1970().to_string();
    Area::Dates.write(&format!("{name}/{DATE}"), now.as_bytes());
}

pub fn changed_at(name: &str) -> Option<u64> {
    Area::Dates.read_text(&format!("{name}/{DATE}"))?.parse().ok()
}

/// Never overwrites. Gives the name that it is stored under.
pub fn create(cart: &CartFiles) -> String {
    let name = names::free_name(&cart.name, is_free);
    let files = cart.clone().in_a_folder().files;
    files.iter().for_each(|(file, bytes)| write(&name, file, Some(bytes)));
    name
}

pub fn rename(name: &str, wish: &str) -> Result<String, Problem> {
    let new_name = names::made_portable(wish);
    if !has(name) {
        return Err(say::cart_gone(name));
    }
    if new_name != name {
        if !is_free(&new_name) && (has(&new_name) || new_name.to_lowercase() != name.to_lowercase())
        {
            return Err(say::name_taken(&new_name));
        }
        for area in PARTS {
            move_all(&area.key(&format!("{name}/")), &area.key(&format!("{new_name}/")));
        }
    }
    Ok(new_name)
}

pub fn discard(name: &str) {
    let mut ids = (host::seconds_since_1970()..).map(|seconds| format!("{seconds}-{name}"));
    let id = ids.find(|id| Area::Bin.list(&format!("{id}/")).is_empty());
    let id = id.unwrap_or_default();
    for area in PARTS {
        move_all(&area.key(&format!("{name}/")), &in_bin(&id, area));
    }
}

pub fn discarded() -> Vec<Discarded> {
    let paths = Area::Bin.list("");
    let mut ids: Vec<&str> = paths.iter().filter_map(|path| path.split('/').next()).collect();
    ids.dedup();
    let described = |id: &str| {
        let (seconds, name) = id.split_once('-')?;
        Some(Discarded { id: id.into(), name: name.into(), seconds: seconds.parse().ok()? })
    };
    ids.into_iter().filter_map(described).collect()
}

/// Gives the name that it is back under.
pub fn restore(id: &str) -> Result<String, Problem> {
    let found = discarded().into_iter().find(|cart| cart.id == id);
    let name = names::free_name(&found.ok_or_else(|| say::cart_gone(id))?.name, is_free);
    for area in PARTS {
        move_all(&in_bin(id, area), &area.key(&format!("{name}/")));
    }
    Ok(name)
}

pub fn erase(id: &str) {
    for path in Area::Bin.list(&format!("{id}/")) {
        Area::Bin.remove(&format!("{id}/{path}"));
    }
}

/// A download unzips onto disks that take `Game` and `game` for one name.
fn is_free(name: &str) -> bool {
    let folder = format!("{}/", name.to_lowercase());
    !Area::Carts.list("").iter().any(|path| path.to_lowercase().starts_with(&folder))
}

fn in_bin(id: &str, area: Area) -> String {
    Area::Bin.key(&format!("{id}/{}/", area.name()))
}

/// The page stores all of a frame's changes together, so this is never half done.
fn move_all(from: &str, to: &str) {
    for rest in host::keys(from) {
        let value = host::get(&format!("{from}{rest}"));
        host::set(&format!("{from}{rest}"), None);
        host::set(&format!("{to}{rest}"), value.as_deref());
    }
}
