//! Carts on their way into and out of the browser. None of this runs a script.

use super::library::{self, Area};
use super::{host, kept, saves};
use crate::cart::archive::{self, Zipped};
use crate::cart::{CartFiles, Role, text};
use crate::messages::{self, Problem, browser as say};
use crate::old_studio::kept::KEPT;
use crate::platform::web_page;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use wasm_bindgen::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SAVES: &str = ".saves";
const MAX_UNZIPPED_BYTES: u64 = 64 << 20;

#[wasm_bindgen]
pub fn cart_names() -> Vec<String> {
    library::names()
}

#[wasm_bindgen]
pub fn remove_cart(name: &str) {
    library::remove(name);
}

/// A zip with the cart's folder.
#[wasm_bindgen]
pub fn download_cart(name: &str) {
    host::download(
        &format!("{name}.zip"),
        &zipped(&format!("{name}/"), &[Area::Carts, Area::Kept]),
    );
}

/// A zip with a folder for each cart, and all saved data.
#[wasm_bindgen]
pub fn download_all() {
    host::download("minobox-carts.zip", &zipped("", &[Area::Carts, Area::Kept, Area::Saves]));
}

fn zipped(prefix: &str, areas: &[Area]) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        if prefix.is_empty() {
            zip.start_file(archive::SHELF_NOTE, SimpleFileOptions::default())?;
            zip.write_all(say::shelf_note().to_string().as_bytes())?;
        }
        for area in areas {
            for path in area.list(prefix).iter().map(|rest| format!("{prefix}{rest}")) {
                let Some(Ok(bytes)) = area.read(&path) else { continue };
                let path = match area {
                    Area::Carts => path,
                    Area::Kept => path.replacen('/', &format!("/{KEPT}/"), 1),
                    Area::Saves => format!("{SAVES}/{path}"),
                };
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(&bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the paths all differ, and memory takes any write")
}

type Folder = BTreeMap<String, Vec<u8>>;

/// The files that were picked or dropped together.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Arrival {
    folders: BTreeMap<Vec<String>, Folder>,
    /// The names in the library of the carts that were found.
    pub carts: Vec<String>,
    pub problems: Vec<String>,
    pub replaced_saves: Vec<String>,
}

#[wasm_bindgen]
impl Arrival {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `path` has slashes when the file came in a folder.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        let parts = path.split('/').map(String::from).collect();
        let (stem, ending) = stem_and_ending(path);
        if ending != "zip" {
            return self.sort_into_folders(&[], vec![(parts, Ok(bytes))]);
        }
        match archive::unzip(path, &bytes, MAX_UNZIPPED_BYTES, |_| true) {
            Ok(files) => self.sort_into_folders(&[stem.replace('/', "-")], files),
            Err(problem) => self.complain(&problem),
        }
    }

    /// Adds what was found to the library, and overwrites no cart. `names` is only for messages.
    pub fn store(&mut self, names: &str) {
        let (folders, mut found_saves) = (std::mem::take(&mut self.folders), false);
        let mut last_cart = None::<&[String]>;
        for (path, folder) in &folders {
            let name = path.last().map_or("cart", String::as_str);
            if last_cart.is_some_and(|cart| !cart.is_empty() && path.starts_with(cart)) {
                continue;
            } else if name == SAVES {
                let replaced = folder.iter().filter(|(file, bytes)| saves::bring_in(file, bytes));
                self.replaced_saves.extend(replaced.map(|(file, _)| file.clone()));
                found_saves = true;
            } else if folder.keys().any(|file| Role::of(file) == Some(Role::Main)) {
                last_cart = Some(path);
                let kept = folders.get(&[&path[..], &[KEPT.into()]].concat());
                let mut files = folder.clone();
                files.retain(|file, _| Role::of(file).is_some());
                self.take(Ok(CartFiles { name: name.into(), files, lone: None }), kept);
            } else {
                let carts = folder.iter().filter_map(|(file, bytes)| cart_of_one_file(file, bytes));
                carts.for_each(|cart| self.take(cart, None));
            }
        }
        kept::forget_oldest_versions();
        if self.carts.is_empty() && self.problems.is_empty() && !found_saves {
            self.complain(&say::nothing_to_open(names));
        }
    }
}

impl Arrival {
    fn sort_into_folders(&mut self, inside: &[String], files: Zipped) {
        for (mut path, bytes) in files {
            let file = path.pop().filter(|file| archive::is_plain_name(file));
            match (file, bytes) {
                (None, _) => {}
                (Some(file), Ok(bytes)) => {
                    self.folders.entry([inside, &path].concat()).or_default().insert(file, bytes);
                }
                (Some(_), Err(problem)) => self.complain(&problem),
            }
        }
    }

    fn take(&mut self, cart: Result<CartFiles, Problem>, kept: Option<&Folder>) {
        let cart = match cart.and_then(within_limits) {
            Ok(cart) => cart,
            Err(problem) => return self.complain(&problem),
        };
        let kept_path = |name: &str, file: &str| format!("{name}/{file}");
        let kept = || kept.into_iter().flatten();
        // Opening the same download each lesson must not pile up copies.
        let is_same = |name: &String| {
            let has = |(file, bytes): (&String, &Vec<u8>)| {
                Area::Kept.read(&kept_path(name, file)).is_none_or(|own| own.as_ref() == Ok(bytes))
            };
            name.starts_with(&cart.name)
                && library::read(name).is_ok_and(|own| own.files == cart.files)
                && kept().all(has)
        };
        let name = library::names().into_iter().find(is_same);
        let name = name.unwrap_or_else(|| library::create(&cart));
        kept().for_each(|(file, bytes)| Area::Kept.write(&kept_path(&name, file), bytes));
        self.carts.push(name);
    }

    fn complain(&mut self, problem: &Problem) {
        let text = say::on_one_line(&problem.message, &problem.hint).to_string();
        if !self.problems.contains(&text) {
            self.problems.push(text);
        }
    }
}

fn within_limits(cart: CartFiles) -> Result<CartFiles, Problem> {
    use crate::cart::{MAX_BYTES, MAX_FILES};
    use crate::messages::cart as say;
    if cart.files.len() > MAX_FILES {
        Err(messages::files::too_many_files(MAX_FILES))
    } else if cart.files.values().map(Vec::len).sum::<usize>() as u64 > MAX_BYTES {
        Err(messages::files::file_too_big(&cart.name, MAX_BYTES >> 20))
    } else if cart.names(Role::Main).next().is_none() {
        Err(messages::files::no_main(&cart.name))
    } else {
        Ok(cart)
    }
}

fn cart_of_one_file(file: &str, bytes: &[u8]) -> Option<Result<CartFiles, Problem>> {
    let (stem, ending) = stem_and_ending(file);
    match ending.as_str() {
        "png" => Some(archive::unpack(file, bytes)),
        "html" | "htm" => web_page::cart_in(file, &text::decode(bytes)),
        "rhai" => {
            let files = [("main.rhai".into(), bytes.into())].into();
            Some(Ok(CartFiles { name: stem.into(), files, lone: None }))
        }
        _ if Role::of(file) == Some(Role::Misnamed) => {
            Some(Err(crate::messages::files::txt_ending(file, stem)))
        }
        _ => None,
    }
}

fn stem_and_ending(file: &str) -> (&str, String) {
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    (stem, ending.to_lowercase())
}
