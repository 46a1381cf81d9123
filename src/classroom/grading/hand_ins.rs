//! Finds the carts in a folder of hand-ins, however deeply they were wrapped in folders and zips.

use crate::cart::archive::{self, MAX_PACKED_BYTES, Zipped};
use crate::cart::{CartFiles, Role, folder};
use crate::messages::{Problem, files, grading as say};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

const MAX_BYTES_EACH: u64 = 64 << 20;
const MAX_CLASS_ZIP_BYTES: u64 = 128 << 20;
const MAX_DEPTH: usize = 8;

pub struct HandIn {
    pub name: String,
    pub files: Result<CartFiles, Problem>,
}

/// What one pupil handed in. It is not read until it is opened.
pub struct Bundle {
    name: String,
    /// Each with the name that it goes by in the cart.
    on_disk: Vec<(String, PathBuf)>,
    unzipped: Zipped,
}

/// `place` is a folder, or one zip of the whole class. `skip` is the teacher's own tests file.
pub fn find_hand_ins(place: &Path, skip: Option<&Path>) -> Result<Vec<Bundle>, Problem> {
    let mut entries = BTreeMap::<String, Bundle>::new();
    let empty =
        |name: &String| Bundle { name: name.clone(), on_disk: Vec::new(), unzipped: Vec::new() };
    if place.is_dir() {
        let skip = skip.and_then(|path| path.canonicalize().ok());
        for (name, path) in listing(place)?
            .into_iter()
            .filter(|(_, path)| skip.is_none() || path.canonicalize().ok() != skip)
        {
            entries.entry(name.clone()).or_insert_with_key(empty).on_disk.push((name, path));
        }
    } else if ends_with(&place.to_string_lossy(), ".zip") {
        let bytes = folder::read_limited(place, MAX_CLASS_ZIP_BYTES)?;
        let mut files =
            archive::unzip(&place.to_string_lossy(), &bytes, MAX_CLASS_ZIP_BYTES, |_| true)?;
        files.retain(|(path, _)| !path.iter().any(|part| is_litter(part)));
        while !files.is_empty()
            && files.iter().all(|(path, _)| path.len() > 2 && path[0] == files[0].0[0])
        {
            files.iter_mut().for_each(|(path, _)| drop(path.remove(0)));
        }
        for file in files {
            entries.entry(file.0[0].clone()).or_insert_with_key(empty).unzipped.push(file);
        }
    } else {
        return Err(say::no_hand_ins(place.display()));
    }
    // The teacher's own notes, and the results of an earlier run.
    entries
        .retain(|name, _| ![".csv", ".html", ".md"].iter().any(|ending| ends_with(name, ending)));
    join_loose_files(&mut entries);
    let stems: Vec<String> = entries.keys().map(|name| stem(name).into()).collect();
    for (bundle, stem) in entries.values_mut().zip(&stems) {
        if stems.iter().filter(|other| *other == stem).count() == 1 {
            bundle.name.clone_from(stem);
        }
    }
    let mut bundles: Vec<_> = entries.into_values().collect();
    bundles.sort_by_cached_key(|bundle| bundle.name.to_lowercase().nfd().collect::<String>());
    if bundles.is_empty() { Err(say::no_hand_ins(place.display())) } else { Ok(bundles) }
}

/// Some platforms put all files side by side: `ana_12_345_main.rhai`, `ana_12_346_cart.yaml`.
fn join_loose_files(entries: &mut BTreeMap<String, Bundle>) {
    let owner = |name: &str, file: &str| {
        Some(name.strip_suffix(file)?.trim_end_matches(|c: char| !c.is_alphabetic()).to_owned())
    };
    for (name, file) in entries
        .keys()
        .flat_map(|name| ["cart.yaml", "tests.rhai", "goal.png"].map(|file| (name.clone(), file)))
        .collect::<Vec<_>>()
    {
        let Some(pupil) = owner(&name, file) else { continue };
        let mut mains: Vec<String> = entries
            .keys()
            .filter(|other| owner(other, "main.rhai").as_ref() == Some(&pupil))
            .cloned()
            .collect();
        if mains.len() > 1 {
            mains.retain(|main| main.strip_suffix("main.rhai") == name.strip_suffix(file));
        }
        if let [main] = &mains[..]
            && let Some(loose) = entries.remove(&name)
            && let Some(bundle) = entries.get_mut(main)
        {
            bundle.on_disk.extend(loose.on_disk.into_iter().map(|(_, path)| (file.into(), path)));
            bundle
                .unzipped
                .extend(loose.unzipped.into_iter().map(|(_, bytes)| (vec![file.into()], bytes)));
        }
    }
}

impl Bundle {
    /// Never empty. Several carts from one pupil are all marked, each under its path, except that
    /// from a pupil's whole shelf only the copies of the cart called `starter` are.
    pub fn open(self, starter: &str) -> Vec<HandIn> {
        let mut gathered = Gathered { files: Vec::new(), room: MAX_BYTES_EACH };
        self.on_disk.into_iter().for_each(|(name, path)| gathered.read(vec![name], &path));
        self.unzipped.into_iter().for_each(|(path, bytes)| gathered.add(path, bytes));
        let notes = gathered
            .files
            .iter()
            .filter_map(|(path, _)| path.split_last())
            .filter(|(name, _)| *name == archive::SHELF_NOTE);
        let shelves: Vec<String> =
            notes.map(|(_, shelf)| format!("{}/", shelf.join("/"))).collect();
        let mut found = carts_among(gathered.files);
        let is_other_work = |cart: &HandIn| {
            shelves.iter().any(|shelf| {
                cart.name.strip_prefix(shelf).is_some_and(|name| !name.starts_with(starter))
            })
        };
        if found.len() > 1 {
            found.retain(|cart| !is_other_work(cart));
            if found.is_empty() {
                return vec![HandIn { name: self.name, files: Err(say::not_on_shelf(starter)) }];
            }
        }
        match &mut found[..] {
            [] => found.push(HandIn { name: self.name, files: Err(say::no_cart_inside()) }),
            [only] => only.name = self.name,
            _ => {}
        }
        found
    }
}

struct Gathered {
    files: Zipped,
    room: u64,
}

impl Gathered {
    fn read(&mut self, path: Vec<String>, place: &Path) {
        let name = &path[path.len() - 1];
        if place.is_symlink() {
            let problem = files::link_out_of_cart(name);
            self.add(path, Err(problem));
        } else if place.is_dir() && path.len() < MAX_DEPTH {
            for (name, inner) in listing(place).unwrap_or_default() {
                self.read([&path[..], &[name]].concat(), &inner);
            }
        } else if is_wanted(name) {
            self.add(path, folder::read_limited(place, self.room.min(MAX_PACKED_BYTES)));
        }
    }

    fn add(&mut self, path: Vec<String>, bytes: Result<Vec<u8>, Problem>) {
        self.room = self.room.saturating_sub(bytes.as_ref().map_or(0, Vec::len) as u64);
        let name = &path[path.len() - 1];
        let inside = match &bytes {
            Ok(bytes) if ends_with(name, ".zip") && path.len() < MAX_DEPTH => {
                archive::unzip(name, bytes, self.room / 2, is_wanted)
            }
            _ => return self.files.push((path, bytes)),
        };
        match inside {
            Err(problem) => self.files.push((path, Err(problem))),
            Ok(files) => {
                for (inner, bytes) in
                    files.into_iter().filter(|(inner, _)| !inner.iter().any(|part| is_litter(part)))
                {
                    self.add([&path[..], &inner].concat(), bytes);
                }
            }
        }
    }
}

type Folder = BTreeMap<String, Result<Vec<u8>, Problem>>;

fn carts_among(files: Zipped) -> Vec<HandIn> {
    let mut folders = BTreeMap::<Vec<String>, Folder>::new();
    for (mut path, bytes) in files {
        let name = path.pop().unwrap_or_default();
        let notepad = Role::of(&name) == Some(Role::Misnamed);
        let name = if notepad { &name[..name.len() - ".txt".len()] } else { &name };
        folders.entry(path).or_default().entry(name.into()).or_insert(bytes);
    }
    let (mut carts, mut others, mut last_cart) = (Vec::new(), Vec::new(), None::<&[String]>);
    for (path, folder) in &folders {
        // What lies inside a cart's folder is not another hand-in.
        if last_cart.is_some_and(|cart| path.starts_with(cart)) {
            continue;
        }
        let shown = |name: &str| {
            path.iter()
                .map(String::as_str)
                .chain([name])
                .collect::<Vec<_>>()
                .join("/")
                .trim_end_matches('/')
                .to_owned()
        };
        if folder.keys().any(|name| Role::of(name) == Some(Role::Main)) {
            last_cart = Some(path);
            carts.push(HandIn { name: shown(""), files: cart_of(folder, None) });
            continue;
        }
        for (name, bytes) in folder {
            let (list, files) = match (Role::of(name), bytes) {
                (Some(Role::Helper), _) => (&mut carts, cart_of(folder, Some(name))),
                (None, Err(problem)) => (&mut others, Err(problem.clone())),
                (None, Ok(bytes)) if ends_with(name, ".png") => {
                    let files = archive::unpack(name, bytes);
                    (if files.is_ok() { &mut carts } else { &mut others }, files)
                }
                _ => continue,
            };
            list.push(HandIn { name: shown(name), files });
        }
    }
    // A screenshot beside a cart is no mistake, but with no cart it is the likeliest one.
    others.truncate(1);
    if carts.is_empty() { others } else { carts }
}

fn cart_of(folder: &Folder, lone: Option<&String>) -> Result<CartFiles, Problem> {
    let belongs = |name: &String| match Role::of(name) {
        Some(Role::Helper) => lone.is_none_or(|lone| lone == name),
        role => matches!(role, Some(Role::Main | Role::Settings)),
    };
    let files = folder
        .iter()
        .filter(|(name, _)| belongs(name))
        .map(|(name, bytes)| Ok((name.clone(), bytes.clone()?)));
    Ok(CartFiles {
        name: "hand-in".into(),
        files: files.collect::<Result<_, Problem>>()?,
        lone: lone.cloned(),
    })
}

fn listing(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let entries =
        std::fs::read_dir(folder).map_err(|why| files::unreadable(folder.display(), why))?;
    let named = entries
        .flatten()
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut listing: Vec<_> = named.filter(|(name, _)| !is_litter(name)).collect();
    listing.sort();
    Ok(listing)
}

/// Narrower than for a cart's own files, since a pupil's name may start with anything.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn is_wanted(name: &str) -> bool {
    Role::of(name).is_some() || ends_with(name, ".png") || ends_with(name, ".zip")
}

fn ends_with(name: &str, ending: &str) -> bool {
    name.get(name.len().saturating_sub(ending.len())..)
        .is_some_and(|end| end.eq_ignore_ascii_case(ending))
}

fn stem(name: &str) -> &str {
    let ending = ["_main.rhai", ".rhai.txt", ".rhai", ".png", ".zip"]
        .into_iter()
        .find(|ending| ends_with(name, ending));
    &name[..name.len() - ending.map_or(0, str::len)]
}
