//! Carts on their way out in a download, and on their way back in. None of this runs a script.

mod arrival;
mod merge;

pub use arrival::Arrival;
pub use merge::take_cart;

use super::kept::KEPT;
use super::{Files, Workspace};
use crate::cart::{Cart, CartFiles, archive, save_file};
use crate::messages::{Problem, studio as say};
use std::collections::BTreeMap;

/// The name of a download of everything.
pub const ALL: &str = "minobox-carts";
/// The folder of a download that holds the games' saved data.
const SAVES: &str = ".saves";

/// Names, and contents.
pub type Folder = BTreeMap<String, Vec<u8>>;

/// A zip with a folder for each cart, and all saved data.
pub fn download_all(workspace: &dyn Workspace) -> Vec<u8> {
    let mut all = vec![(archive::SHELF_NOTE.to_owned(), format!("{}\n", say::shelf_note()).into())];
    let mut names: Vec<String> = Vec::new();
    for address in workspace.carts() {
        let Ok(mut files) = workspace.read(&address) else { continue };
        files.name = crate::cart::names::free_name(&files.name, |name| {
            names.iter().all(|taken| taken != name)
        });
        all.extend(with_what_is_kept(workspace, &address, &files));
        names.push(files.name);
    }
    all.extend(workspace.saves().into_iter().map(in_saves));
    archive::zip(&all)
}

/// The cart's name, and a zip with its folder and its saved data.
pub fn download_cart(
    workspace: &dyn Workspace,
    address: &str,
) -> Result<(String, Vec<u8>), Problem> {
    let files = workspace.read(address)?;
    let mut all = with_what_is_kept(workspace, address, &files);
    let cart = Cart::load_leniently(files.clone());
    let save = save_file::file_name(cart.as_ref().map_or(&files.name, |(cart, _)| cart.id()));
    all.extend(workspace.saves().into_iter().filter(|it| it.0.starts_with(&save)).map(in_saves));
    Ok((files.name, archive::zip(&all)))
}

/// A zip with only the cart's folder.
pub fn zip_of(cart: &CartFiles) -> Vec<u8> {
    archive::zip(&in_folder(cart))
}

fn in_folder(cart: &CartFiles) -> Files {
    let files = cart.clone().in_a_folder().files.into_iter();
    files.map(|(name, bytes)| (format!("{}/{name}", cart.name), bytes)).collect()
}

fn with_what_is_kept(workspace: &dyn Workspace, address: &str, cart: &CartFiles) -> Files {
    let kept = workspace.kept(address).into_iter().filter_map(|name| {
        Some((format!("{}/{KEPT}/{name}", cart.name), workspace.fetch(address, &name)?))
    });
    in_folder(cart).into_iter().chain(kept).collect()
}

fn in_saves((name, bytes): (String, Vec<u8>)) -> (String, Vec<u8>) {
    (format!("{SAVES}/{name}"), bytes)
}
