//! The zips that leave a shelf. Each says whose it is, and each cart in it which copy it is.

use super::manifest::{MANIFEST, Manifest, SAVES};
use super::saved_data;
use crate::cart::{CartFiles, archive, names};
use crate::classroom::hand_in::{self, Label, Person};
use crate::classroom::lessons::SHOWN;
use crate::messages::{Problem, studio as say};
use crate::studio::model::kept::{self, COPY, EDITED, Folder, KEPT};
use crate::studio::model::lineage::note_step;
use crate::studio::model::preferences::Preferences;
use crate::studio::model::register::{Register, Sender, new_id};
use crate::studio::model::workspace::{Files, Workspace};
use std::time::{Duration, UNIX_EPOCH};

/// How the name of a download of everything ends.
pub const ALL: &str = "minobox-carts";
/// The last that has a date with a year of four digits.
const LAST_SECOND: u64 = 253_402_300_799;

/// Its name, and a zip with a folder for each cart of the open shelf, and all saved data.
pub fn download_all(workspace: &mut dyn Workspace, shelf: &str) -> (String, Vec<u8>) {
    let sender = sender(workspace, shelf);
    let mut manifest = Manifest { sender, is_whole_shelf: true, ..Manifest::default() };
    let last_cart = Preferences::read(workspace.preferences().as_deref()).last_cart;
    let mut all = vec![(archive::SHELF_NOTE.to_owned(), format!("{}\n", say::shelf_note()).into())];
    let mut folders: Vec<String> = Vec::new();
    for address in workspace.carts() {
        let Ok(files) = workspace.read(&address) else { continue };
        let is_free = |name: &str| folders.iter().all(|taken| taken != name);
        let folder = names::free_name(&files.name, is_free);
        all.extend(with_what_is_kept(workspace, &address, &files, &folder));
        manifest.saves.extend(workspace.save_file_of(&address).map(|file| (folder.clone(), file)));
        if last_cart.as_ref() == Some(&address) {
            manifest.last_cart = Some(folder.clone());
        }
        folders.push(folder);
    }
    all.extend(workspace.saves().into_iter().map(in_saves));
    all.push((MANIFEST.into(), manifest.to_bytes()));
    (name_for_today(&manifest.sender.people, workspace.seconds()), archive::zip(&all))
}

/// The cart's name, and a zip with its folder and its saved data.
pub fn download_cart(
    workspace: &mut dyn Workspace,
    shelf: &str,
    address: &str,
) -> Result<(String, Vec<u8>), Problem> {
    let files = workspace.read(address)?;
    let mut manifest = Manifest { sender: sender(workspace, shelf), ..Manifest::default() };
    let mut all = with_what_is_kept(workspace, address, &files, &files.name);
    if let Some(file) = workspace.save_file_of(address) {
        let is_its = |(name, _): &(String, Vec<u8>)| saved_data::original_of(name) == file;
        all.extend(workspace.saves().into_iter().filter(is_its).map(in_saves));
        manifest.saves.insert(files.name.clone(), file);
    }
    all.push((MANIFEST.into(), manifest.to_bytes()));
    Ok((files.name, archive::zip(&all)))
}

/// Its name and its bytes. `address` is where the cart is stored, if it is.
pub fn hand_in_file(
    workspace: &mut dyn Workspace,
    people: Vec<Person>,
    files: &CartFiles,
    address: Option<&str>,
) -> (String, Vec<u8>) {
    let label = Label { people, cart: files.name.clone(), seconds: workspace.seconds() };
    let stored = address.and_then(|address| Some((address, workspace.read(address).ok()?)));
    let mut kept = stored.map_or_else(Folder::new, |(at, files)| note_step(workspace, at, &files));
    kept.retain(|name, _| [COPY, EDITED].contains(&name.as_str()) || name.starts_with(SHOWN));
    let extra: Files =
        kept.into_iter().map(|(name, bytes)| (format!("{KEPT}/{name}"), bytes)).collect();
    hand_in::make(&label, files, &extra)
}

/// A zip with only the cart's folder.
pub fn zip_of(cart: &CartFiles) -> Vec<u8> {
    archive::zip(&in_folder(cart, &cart.name))
}

/// Someone with no name gets an id now. A download must be made even when nothing can be written.
fn sender(workspace: &mut dyn Workspace, shelf: &str) -> Sender {
    let id = new_id(workspace);
    let give_id = |register: &mut Register| {
        for person in &mut register.owner_mut(shelf).people {
            person.id.get_or_insert_with(|| id.clone());
        }
        register.sender(shelf)
    };
    match Register::change(workspace, give_id) {
        Ok((_, sender)) => sender,
        Err(_) => give_id(&mut Register::read(workspace).unwrap_or_default()),
    }
}

fn with_what_is_kept(
    workspace: &mut dyn Workspace,
    address: &str,
    cart: &CartFiles,
    folder: &str,
) -> Files {
    let mut kept = kept::all(workspace, address);
    kept.extend(note_step(workspace, address, cart));
    kept.retain(|name, _| kept::travels(name));
    let kept = kept.into_iter().map(|(name, bytes)| (format!("{folder}/{KEPT}/{name}"), bytes));
    in_folder(cart, folder).into_iter().chain(kept).collect()
}

fn in_folder(cart: &CartFiles, folder: &str) -> Files {
    let files = cart.clone().in_a_folder().files.into_iter();
    files.map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

fn in_saves((name, bytes): (String, Vec<u8>)) -> (String, Vec<u8>) {
    (format!("{SAVES}/{name}"), bytes)
}

fn name_for_today(people: &[Person], seconds: u64) -> String {
    let now = UNIX_EPOCH + Duration::from_secs(seconds.min(LAST_SECOND));
    let day = format!("{:.10}", humantime::format_rfc3339_seconds(now).to_string());
    match hand_in::names_of(people).as_str() {
        "" => format!("{day} - {ALL}"),
        names => format!("{} - {day} - {ALL}", hand_in::file_name(names)),
    }
}
