//! Reads a cart from disk, and writes a new one.

use super::files::{MAX_BYTES, MAX_FILES};
use super::{CartFiles, Role, archive, names, real_path, text};
use crate::messages::{Problem, files as say};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Of a zip or a page.
pub const MAX_HOLDER_BYTES: u64 = 64 << 20;

/// The folder or lone file that `path` stands for.
pub fn locate(path: &Path) -> PathBuf {
    let path = real_path(path).unwrap_or_else(|_| path.to_owned());

    let name = path.file_name().unwrap_or_default();
    let role = Role::of(&name.to_string_lossy());
    match path.parent() {
        // One file of a folder that is clearly a cart.
        Some(folder)
            if path.is_file()
                && role.is_some_and(|role| role != Role::Notes)
                && holds(folder, Role::Settings) =>
        {
            let in_cart = role == Some(Role::Settings) || holds(folder, Role::Main);
            if in_cart { folder.to_owned() } else { path }
        }
        // Unzipping often puts a folder inside one of the same name.
        _ if !holds(&path, Role::Main) && holds(&path.join(name), Role::Main) => path.join(name),
        _ => path,
    }
}

pub fn holds(folder: &Path, role: Role) -> bool {
    let plays_it = |name: &str| Role::of(name) == Some(role);
    entries(folder, plays_it).is_ok_and(|found| !found.is_empty())
}

/// `path` comes from `locate`.
pub fn read(path: &Path) -> Result<CartFiles, Problem> {
    read_as_edited(path, &BTreeMap::new())
}

/// Like `read`, with an editor's `unsaved` files in place of those on disk.
pub fn read_as_edited(
    path: &Path,
    unsaved: &BTreeMap<String, Vec<u8>>,
) -> Result<CartFiles, Problem> {
    let edited = |mut cart: CartFiles| {
        cart.files.extend(unsaved.clone());
        cart
    };
    let cart = edited(read_files(path, |name| Role::of(name).is_some())?);
    let is_wanted = cart.wanted_pictures();
    let is_missing = |name: &str| is_wanted(name) && !cart.files.contains_key(name);
    if entries(path, is_missing).is_ok_and(|missing| !missing.is_empty()) {
        return read_files(path, |name| Role::of(name).is_some() || is_wanted(name)).map(edited);
    }
    Ok(cart)
}

/// Like `read`, but takes whichever of a folder's files are `wanted`.
pub fn read_files(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<CartFiles, Problem> {
    let name_of =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let mut cart = CartFiles { name: name_of(path.file_name()), ..CartFiles::default() };
    if !path.is_dir() {
        match Role::of(&cart.name) {
            Some(Role::Misnamed) => {
                return Err(say::txt_ending(&cart.name, name_of(path.file_stem())));
            }
            Some(Role::Main | Role::Helper | Role::Tests) => {}
            _ => return read_packed(path, &cart.name),
        }
        cart.files.insert(cart.name.clone(), read_limited(path, MAX_BYTES)?);
        let stem = name_of(path.file_stem());
        cart.lone = Some(std::mem::replace(&mut cart.name, stem.trim_end_matches(".piece").into()));
        if Role::of(&name_of(path.file_name())) == Some(Role::Main) {
            cart.name = name_of(path.parent().and_then(Path::file_name));
        }
        return Ok(cart);
    }
    let entries = entries(path, wanted).map_err(|error| say::unreadable(path.display(), error))?;
    if entries.len() > MAX_FILES {
        return Err(say::too_many_files(MAX_FILES));
    }
    let mut total = 0;
    for file in entries {
        let name = name_of(file.file_name());
        if !real_path(&file).is_ok_and(|real| real.starts_with(path)) && file.is_symlink() {
            return Err(say::link_out_of_cart(name));
        }
        let bytes = read_limited(&file, MAX_BYTES)?;
        total += bytes.len() as u64;
        if total > MAX_BYTES {
            return Err(say::file_too_big(path.display(), MAX_BYTES >> 20));
        }
        cart.files.insert(name, bytes);
    }
    Ok(cart)
}

/// Whether it is a file with a whole cart inside, which cannot be edited where it lies.
pub fn is_packed(path: &Path) -> bool {
    let role = Role::of(&path.file_name().unwrap_or_default().to_string_lossy());
    path.is_file() && !matches!(role, Some(Role::Main | Role::Helper | Role::Tests))
}

fn read_packed(path: &Path, name: &str) -> Result<CartFiles, Problem> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "png" => archive::unpack(name, &read_limited(path, archive::MAX_PACKED_BYTES)?),
        "zip" => archive::cart_in_zip(name, &read_limited(path, MAX_HOLDER_BYTES)?),
        "html" | "htm" => {
            let page = text::decode(&read_limited(path, MAX_HOLDER_BYTES)?);
            archive::cart_in_page(name, &page).unwrap_or_else(|| Err(say::no_cart_inside(name)))
        }
        _ => super::line::find_in_file(&read_limited(path, MAX_HOLDER_BYTES)?)
            .unwrap_or_else(|| Err(say::not_a_cart(path.display()))),
    }
}

/// Reads a plain file. A pipe or a device is refused, since reading one might never end.
pub fn read_limited(path: &Path, most: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| say::unreadable(path.display(), error);
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(say::not_a_file(path.display()));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(most + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > most {
        return Err(say::file_too_big(path.display(), most >> 20));
    }
    Ok(bytes)
}

/// Fails with `AlreadyExists` unless `folder` is missing or empty.
pub fn create(folder: &Path, cart: &CartFiles) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    let written = cart.files.iter().try_for_each(|(name, bytes)| {
        // A pack of an earlier release may hold a name that Windows cannot.
        let is_refused = cfg!(windows) && names::is_plain(name) && !names::is_portable(name);
        let name = if is_refused { names::made_portable(name) } else { name.clone() };
        File::create_new(folder.join(name))?.write_all(bytes)
    });
    // Half a cart would stand in the way of the next try.
    written.inspect_err(|error| {
        if error.kind() != io::ErrorKind::AlreadyExists {
            fs::remove_dir_all(folder).ok();
        }
    })
}

fn entries(folder: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if wanted(&entry.file_name().to_string_lossy()) && !entry.path().is_dir() {
            found.push(entry.path());
        }
    }
    Ok(found)
}
