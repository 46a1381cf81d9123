//! Finds the carts and the saved data in files that were picked or dropped together.

use super::{Folder, SAVES, take_cart};
use crate::cart::{CartFiles, Role, archive, names, text};
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::{Problem, files, shorten, studio as say};
use crate::studio::model::kept::{EDITED, KEPT};
use crate::studio::model::{Files, Outside};
use std::collections::BTreeMap;

const MAX_UNZIPPED_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct Arrival {
    /// Each with what was kept beside it.
    carts: Vec<(CartFiles, Folder)>,
    saves: Vec<(String, Vec<u8>)>,
    problems: Vec<Problem>,
}

type Folders = BTreeMap<Vec<String>, Folder>;

impl Arrival {
    /// Fails if nothing in them can be opened.
    pub fn of(files: Files) -> Result<Self, Problem> {
        let names: Vec<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
        let nothing = say::nothing_to_open(shorten(&names.join(", "), 80));
        let mut arrival = Self::default();
        let folders = arrival.sort_into_folders(files);
        arrival.search(&folders);
        if arrival.carts.is_empty() && arrival.saves.is_empty() {
            return Err(arrival.problems.into_iter().next().unwrap_or(nothing));
        }
        Ok(arrival)
    }

    /// Gives the address of each cart. No work that was here already is lost.
    pub fn take_in(self, outside: &mut Outside) -> Vec<String> {
        for (file, bytes) in &self.saves {
            if let Some(notice) = outside.workspace.bring_in_save(file, bytes) {
                outside.notices.tell(notice);
            }
        }
        let mut addresses = Vec::new();
        for (cart, kept) in self.carts {
            let taken = take_cart(cart, &kept, outside);
            let address = outside.notices.report(taken);
            addresses.extend(address.filter(|address| !addresses.contains(address)));
        }
        self.problems.iter().for_each(|problem| outside.notices.complain(problem));
        addresses
    }

    fn sort_into_folders(&mut self, files: Files) -> Folders {
        let mut folders = Folders::new();
        let mut add = |mut path: Vec<String>, bytes: Vec<u8>| {
            if let Some(file) = path.pop().filter(|file| names::is_plain(file)) {
                folders.entry(path).or_default().insert(file, bytes);
            }
        };
        for (path, bytes) in files {
            let (stem, ending) = stem_and_ending(&path);
            if ending != "zip" {
                add(path.split('/').map(String::from).collect(), bytes);
                continue;
            }
            let zipped = archive::unzip(&path, &bytes, MAX_UNZIPPED_BYTES, |_| true);
            for (inner, bytes) in zipped.unwrap_or_else(|why| vec![(Vec::new(), Err(why))]) {
                match bytes {
                    Ok(bytes) => add([vec![stem.replace('/', "-")], inner].concat(), bytes),
                    Err(problem) => self.problems.push(problem),
                }
            }
        }
        folders
    }

    fn search(&mut self, folders: &Folders) {
        let mut last_cart: &[String] = &[];
        for (path, folder) in folders {
            let name = path.last().map_or("cart", String::as_str);
            let mut kept = folders.get(&[&path[..], &[KEPT.into()]].concat()).cloned();
            let has_main = folder.keys().any(|file| Role::of(file) == Some(Role::Main));
            if !last_cart.is_empty() && path.starts_with(last_cart) {
                continue;
            } else if name == SAVES {
                self.saves.extend(folder.clone());
            } else if has_main || kept.is_some() {
                last_cart = path;
                let above = path.split_last().and_then(|(_, above)| folders.get(above));
                let label = above.and_then(|above| Label::read(above.get(LABEL)?).ok());
                if let Some(label) = label {
                    let seconds = label.seconds.to_string().into();
                    kept.get_or_insert_default().insert(EDITED.into(), seconds);
                }
                let cart = CartFiles { name: name.into(), files: folder.clone(), lone: None };
                self.add(Ok(cart.without_strays()), kept.unwrap_or_default());
            } else {
                for cart in folder.iter().filter_map(|(file, bytes)| cart_of_one_file(file, bytes))
                {
                    self.add(cart, Folder::new());
                }
            }
        }
    }

    fn add(&mut self, cart: Result<CartFiles, Problem>, kept: Folder) {
        match cart.and_then(CartFiles::within_limits) {
            Ok(cart) => self.carts.push((cart, kept)),
            Err(problem) => self.problems.push(problem),
        }
    }
}

fn cart_of_one_file(file: &str, bytes: &[u8]) -> Option<Result<CartFiles, Problem>> {
    let (stem, ending) = stem_and_ending(file);
    match ending.as_str() {
        "png" => Some(archive::unpack(file, bytes)),
        "html" | "htm" => archive::cart_in_page(file, &text::decode(bytes)),
        "rhai" => {
            let files = [("main.rhai".into(), bytes.into())].into();
            Some(Ok(CartFiles { name: stem.into(), files, lone: None }))
        }
        _ if Role::of(file) == Some(Role::Misnamed) => Some(Err(files::txt_ending(file, stem))),
        _ => None,
    }
}

fn stem_and_ending(file: &str) -> (&str, String) {
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    (stem, ending.to_lowercase())
}
