//! Finds the carts and the saved data in files that were picked or dropped together, and whose they are.

use super::manifest::{MANIFEST, Manifest, SAVES};
use super::saved_data::original_of;
use crate::cart::{Cart, CartFiles, Role, archive, edit, line, names, save_file, text};
use crate::classroom::hand_in::{LABEL, Label, names_of};
use crate::messages::{Problem, files, shorten, studio as say};
use crate::studio::model::kept::{COPY, EDITED, Folder, KEPT, with_drafts};
use crate::studio::model::register::Sender;
use crate::studio::model::workspace::Files;
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_UNZIPPED_BYTES: u64 = 64 << 20;
const LONGEST_CREDIT: usize = 40;

#[derive(Clone, Default)]
pub struct Arrival {
    pub parcels: Vec<Rc<Parcel>>,
    /// Saved data of games that did not come along, such as the bundled ones.
    pub saves: Folder,
    /// Whose shelf it is, if all of it is one file of Download all.
    pub shelf_of: Option<Sender>,
    pub problems: Vec<Problem>,
}

/// A cart, with all that came with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    pub files: CartFiles,
    pub kept: Folder,
    /// Its save file and that file's backups.
    pub saves: Folder,
    pub sender: Option<Sender>,
    /// As its cart.yaml has it.
    pub author: Option<String>,
    /// It is from a download of format 1, which does not say whose it is.
    pub predates_people: bool,
    pub was_worked_on_last: bool,
}

type Folders = BTreeMap<Vec<String>, Folder>;

impl Arrival {
    /// Fails if nothing in them can be opened.
    pub fn of(files: Files) -> Result<Self, Problem> {
        let names: Vec<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
        let nothing = say::nothing_to_open(shorten(&names.join(", "), 80));
        let mut arrival = Self::default();
        let folders = arrival.sort_into_folders(files);
        arrival.search(folders)?;
        if arrival.parcels.is_empty() && arrival.saves.is_empty() && arrival.shelf_of.is_none() {
            return Err(arrival.problems.into_iter().next().unwrap_or(nothing));
        }
        Ok(arrival)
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

    fn search(&mut self, folders: Folders) -> Result<(), Problem> {
        let mut manifests = BTreeMap::new();
        for (path, folder) in &folders {
            if let Some(bytes) = folder.get(MANIFEST) {
                manifests.insert(&path[..], Manifest::read(bytes)?);
            }
        }
        let mut last_cart: &[String] = &[];
        let mut claimed = Vec::new();
        for (path, folder) in &folders {
            let (name, above) = path.split_last().map_or(("cart", &[][..]), |it| (it.0, it.1));
            let kept = inside(&folders, path, KEPT);
            let has_main = folder.keys().any(|file| Role::of(file) == Some(Role::Main));
            if !last_cart.is_empty() && path.starts_with(last_cart) || name == SAVES {
                continue;
            } else if has_main || kept.is_some() {
                last_cart = path;
                let files = CartFiles { name: name.into(), files: folder.clone(), lone: None };
                let mut parcel = Parcel::of(files.without_strays());
                let save = parcel.complete(&folders, (above, kept), manifests.get(above))?;
                claimed.push((above, save));
                self.add(Ok(parcel));
            } else {
                for cart in folder.iter().filter_map(|(file, bytes)| cart_of_one_file(file, bytes))
                {
                    self.add(cart.map(Parcel::of));
                }
            }
        }
        let is_one_download = |above: &[String]| claimed.iter().all(|(place, _)| *place == above);
        if let [(above, manifest)] = manifests.iter().collect::<Vec<_>>()[..]
            && manifest.is_whole_shelf
            && is_one_download(above)
            && claimed.len() >= self.parcels.len()
        {
            self.shelf_of = Some(manifest.sender.clone());
        }
        for (path, folder) in &folders {
            let Some((_, above)) = path.split_last().filter(|(name, _)| *name == SAVES) else {
                continue;
            };
            // Someone else's scores have no place here.
            if self.shelf_of.is_some() || !manifests.contains_key(above) {
                let is_free = |file: &str| !claimed.contains(&(above, original_of(file).into()));
                self.saves.extend(folder.clone().into_iter().filter(|(file, _)| is_free(file)));
            }
        }
        Ok(())
    }

    fn add(&mut self, parcel: Result<Parcel, Problem>) {
        let checked =
            |parcel: Parcel| Ok(Parcel { files: parcel.files.within_limits()?, ..parcel });
        match parcel.and_then(checked) {
            Ok(parcel) => self.parcels.push(parcel.into()),
            Err(problem) => self.problems.push(problem),
        }
    }
}

impl Parcel {
    pub fn of(files: CartFiles) -> Self {
        let author = edit::setting(&files, "author").filter(|name| !name.trim().is_empty());
        Self { files: files.in_a_folder(), author, ..Self::default() }
    }

    /// With its unsaved edits.
    pub fn work(&self) -> CartFiles {
        with_drafts(self.files.clone(), &self.kept)
    }

    /// The names of those who made it, as far as it says.
    pub fn makers(&self) -> Option<String> {
        let people = &self.sender.as_ref()?.people;
        people.iter().all(|person| !person.name.is_empty()).then(|| names_of(people))
    }

    /// Whom to name with it.
    pub fn credit(&self) -> Option<String> {
        self.makers().or_else(|| Some(shorten(self.author.as_ref()?, LONGEST_CREDIT)))
    }

    /// Adds what lies in and around the cart's folder. Gives the name of its save file.
    fn complete(
        &mut self,
        folders: &Folders,
        (above, kept): (&[String], Option<&Folder>),
        manifest: Option<&Manifest>,
    ) -> Result<String, Problem> {
        let beside = |file: &str| folders.get(above).and_then(|folder| folder.get(file));
        let (name, saves) = (&self.files.name, inside(folders, above, SAVES));
        self.kept = kept.cloned().unwrap_or_default();
        let is_a_download = kept.or(saves).is_some() || beside(archive::SHELF_NOTE).is_some();
        self.predates_people = is_a_download && !self.kept.contains_key(COPY);
        if let Some(manifest) = manifest {
            self.sender = Some(manifest.sender.clone());
            self.was_worked_on_last = manifest.last_cart.as_ref() == Some(name);
        } else if let Some(label) = beside(LABEL) {
            let Label { people, seconds, .. } = Label::read(label)?;
            self.sender = Some(Sender { people, ..Sender::default() });
            self.kept.entry(EDITED.into()).or_insert_with(|| seconds.to_string().into());
        }
        let save = manifest.and_then(|it| it.saves.get(name).cloned()).unwrap_or_else(|| {
            let cart = Cart::load_leniently(self.files.clone());
            save_file::file_name(cart.as_ref().map_or(name, |(cart, _)| cart.id()))
        });
        self.saves = saves.cloned().unwrap_or_default();
        self.saves.retain(|file, _| original_of(file) == save);
        Ok(save)
    }
}

fn inside<'a>(folders: &'a Folders, path: &[String], name: &str) -> Option<&'a Folder> {
    folders.get(&[path, &[name.into()]].concat())
}

fn cart_of_one_file(file: &str, bytes: &[u8]) -> Option<Result<CartFiles, Problem>> {
    let (stem, ending) = stem_and_ending(file);
    match ending.as_str() {
        "png" => Some(archive::unpack(file, bytes)),
        "html" | "htm" => archive::cart_in_page(file, &text::decode(bytes)),
        "rhai" => {
            let files = [(file.into(), bytes.into())].into();
            Some(Ok(CartFiles { name: stem.into(), files, lone: Some(file.into()) }.in_a_folder()))
        }
        _ if Role::of(file) == Some(Role::Misnamed) => Some(Err(files::txt_ending(file, stem))),
        "txt" => line::find_in_file(bytes),
        _ => None,
    }
}

fn stem_and_ending(file: &str) -> (&str, String) {
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    (stem, ending.to_lowercase())
}
