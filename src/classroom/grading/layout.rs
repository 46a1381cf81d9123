//! Sorts a download into pupils, as each platform lays one out.

use super::download::{Download, Item, MAX_BYTES_EACH, MAX_FILES_EACH};
use super::names::{self, KEPT, Platform, Prefix, has_ending};
use super::{code, page};
use crate::cart::archive::SHELF_NOTE;
use crate::cart::{Role, text};
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::{Problem, Text, grading as say};
use std::collections::{BTreeMap, BTreeSet};

const MAX_WRAPPERS: usize = 8;
/// Teams' two folders, folded.
const SUBMITTED: &[&str] =
    &["submitted files", "ubermittelte dateien", "abgegebene dateien", "archivos enviados"];
const WORKING: &[&str] = &["working files", "arbeitsdateien", "archivos de trabajo"];

#[derive(Clone, Default)]
pub struct Pupil {
    pub(super) name: String,
    pub(super) id: String,
    pub(super) late: bool,
    pub(super) platform: Option<Platform>,
    /// Canvas takes feedback back under the number of one of the pupil's uploads.
    pub(super) upload: Option<u64>,
    /// Their row in the roster.
    pub(super) listed: Option<usize>,
    /// Their name is known, and they handed in nothing.
    pub(super) is_absent: bool,
    pub(super) notes: Vec<Text>,
    /// Nothing in their paths names the pupil.
    pub(super) items: Vec<Item>,
}

/// A file or folder at the top of another.
struct Entry {
    name: String,
    file: Option<Item>,
    /// Of a folder, or of a zip that has been looked into.
    inside: Vec<Item>,
}

#[derive(Default)]
pub struct Sorter {
    /// About the whole download.
    pub notes: Vec<Text>,
    depth: usize,
}

impl Sorter {
    pub fn pupils(&mut self, download: &Download) -> Result<Vec<Pupil>, Problem> {
        match download.only_file().filter(|file| file.is_zip()) {
            Some(zip) => {
                let items = zip.unzip(usize::MAX, &mut { MAX_BYTES_EACH })?;
                Ok(self.class(names::split_ending(&download.name).0, items))
            }
            None => Ok(self.class(&download.name, download.items.clone())),
        }
    }

    fn class(&mut self, name: &str, items: Vec<Item>) -> Vec<Pupil> {
        let mut entries = entries_of(items);
        if is_one_pupils(&entries) {
            let items: Vec<Item> = entries.into_iter().flat_map(Entry::into_items).collect();
            let owner = names::owner_in(names::without_brackets(name).0);
            let name = label_among(&items).unwrap_or_else(|| owner.into());
            return vec![Pupil { name, items: filed_under(owner, items), ..Pupil::default() }];
        }
        entries.retain(|entry| !entry.is_the_teachers());
        let is_alone = entries.len() == 1;
        let lessons: BTreeSet<_> = entries.iter().map(|entry| entry.assignment()).collect();
        let are_assignments = lessons.len() == entries.len() && !lessons.contains(&None);
        let (mut pupils, mut plain, mut parts) = (Vec::<Pupil>::new(), Vec::new(), Vec::new());
        self.depth += 1;
        for mut entry in entries {
            if let Some(pupil) = entry.on_a_platform() {
                let same =
                    |other: &&mut Pupil| (other.platform, &other.id) == (pupil.platform, &pupil.id);
                match pupils.iter_mut().find(same) {
                    Some(known) => known.absorb(pupil),
                    None => pupils.push(pupil),
                }
                continue;
            }
            // One zip at a time is held in memory.
            entry.look_inside();
            let stem = entry.stem().to_owned();
            if WORKING.contains(&&*names::folded(&stem)) {
                let started =
                    |entry: Entry| Pupil { name: entry.name, is_absent: true, ..Pupil::default() };
                parts.push(entries_of(entry.inside).into_iter().map(started).collect());
                self.notes.push(say::working_files(stem));
            } else if entry.is_from_teams() {
                let pupil = |entry: Entry| Pupil {
                    name: entry.name,
                    items: entry.inside,
                    ..Pupil::default()
                };
                parts.push(entries_of(entry.inside).into_iter().map(pupil).collect());
            } else if self.depth < MAX_WRAPPERS && entry.holds_a_class(is_alone, are_assignments) {
                let mut part = self.class(&stem, entry.inside);
                for pupil in part.iter_mut().filter(|_| !is_alone) {
                    pupil.items = filed_under(&stem, std::mem::take(&mut pupil.items));
                    if names::is_anonymous(&pupil.name) {
                        pupil.name = format!("{stem}/{}", pupil.name);
                    }
                }
                parts.push(part);
            } else {
                plain.push(entry.into_pupil());
            }
        }
        self.depth -= 1;
        pupils.extend(join_by_name(plain));
        parts.into_iter().fold(pupils, join_assignments)
    }
}

impl Pupil {
    pub(super) fn absorb(&mut self, other: Self) {
        self.late |= other.late;
        self.is_absent &= other.is_absent;
        self.upload = self.upload.max(other.upload);
        if self.platform.is_none() {
            (self.platform, self.id) = (other.platform, other.id);
        }
        self.items.extend(other.items);
        for note in other.notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }
}

impl Entry {
    fn stem(&self) -> &str {
        if self.file.is_some() { names::split_ending(&self.name).0 } else { &self.name }
    }

    fn assignment(&self) -> Option<usize> {
        let holds_files = self.file.as_ref().is_none_or(Item::is_zip);
        names::lesson_in(&self.name).filter(|_| holds_files && names::is_assignment(&self.name))
    }

    fn into_items(self) -> Vec<Item> {
        self.file.map_or_else(|| filed_under(&self.name, self.inside), |file| vec![file])
    }

    fn look_inside(&mut self) {
        if let Some(zip) = self.file.as_ref().filter(|file| file.is_zip()) {
            // A zip that cannot be opened is reported with its pupil.
            self.inside = zip.unzip(MAX_FILES_EACH, &mut { MAX_BYTES_EACH }).unwrap_or_default();
        }
    }

    /// Notes, rosters, and the results of an earlier run.
    fn is_the_teachers(&self) -> bool {
        let Some(file) = &self.file else { return self.name == KEPT };
        let is_class_page = || {
            page::is_class_page(
                &file.read(MAX_BYTES_EACH, &mut { MAX_BYTES_EACH }).unwrap_or_default(),
            )
        };
        let endings = [".csv", ".md", ".xlsx", "feedback.zip", LABEL];
        Prefix::of(&self.name, true).is_none()
            && (endings.iter().any(|ending| has_ending(&self.name, ending))
                || (has_ending(&self.name, ".html") && is_class_page()))
    }

    fn on_a_platform(&self) -> Option<Pupil> {
        let Prefix { platform, name, id, late, upload, rest } =
            Prefix::of(&self.name, self.file.is_some())?;
        let mut items = self.inside.clone();
        if let Some(mut file) = self.file.clone() {
            file.path = vec![rest.into()];
            // Canvas gives every file the time of the download.
            file.time = upload.unwrap_or(file.time);
            items = vec![file];
        }
        Some(Pupil {
            name,
            id: id.into(),
            late,
            platform: Some(platform),
            upload,
            items,
            ..Pupil::default()
        })
    }

    /// Teams has `Submitted files/pupil/assignment/Version 1/file`.
    fn is_from_teams(&self) -> bool {
        let is_version = |item: &&Item| {
            item.path.len() > 3 && names::folded(&item.path[2]).starts_with("version ")
        };
        let pupils: BTreeSet<_> =
            self.inside.iter().filter(is_version).map(|item| &item.path[0]).collect();
        let is_named = SUBMITTED.contains(&&*names::folded(&self.name));
        self.file.is_none() && (is_named || pupils.len() > 1)
    }

    fn holds_a_class(&self, is_alone: bool, are_assignments: bool) -> bool {
        let parts = || self.inside.iter().flat_map(|item| &item.path);
        let on_canvas =
            |item: &Item| Prefix::of(item.name(), true).map(|prefix| prefix.id.to_owned());
        let uploaders: BTreeSet<_> = self.inside.iter().map(on_canvas).collect();
        let is_from_a_platform = (uploaders.len() > 1 && !uploaders.contains(&None))
            || parts().any(|part| Prefix::of(part, false).is_some())
            || parts().any(|part| SUBMITTED.contains(&&*names::folded(part)));
        if is_from_a_platform || self.inside.is_empty() || !(is_alone || are_assignments) {
            return is_from_a_platform;
        }
        let entries = entries_of(self.inside.clone());
        !is_one_pupils(&entries) && (names::is_assignment(&self.name) || are_many_pupils(&entries))
    }

    fn into_pupil(self) -> Pupil {
        let (stem, label) = (self.stem(), label_among(&self.inside));
        let (bare, copy) = names::without_brackets(stem);
        let owner = names::owner_in(bare);
        // Google Drive numbers different pupils' files of one name, and puts no space before the number.
        let is_anonymous = label.is_none() && names::is_anonymous(owner);
        let is_from_drive =
            label.is_none() && copy > 0 && owner == bare && !stem.ends_with(&format!(" ({copy})"));
        let mut notes = Vec::new();
        let name = match label {
            Some(name) if !is_anonymous_or_same(owner, &name) => {
                notes.push(say::labelled(name));
                owner.to_owned()
            }
            Some(name) => name,
            None if is_anonymous || is_from_drive => {
                notes.push(if is_anonymous { say::no_name() } else { say::repeated_name(bare) });
                stem.to_owned()
            }
            None => owner.to_owned(),
        };
        // `Ana_cart.yaml` is Ana's cart.yaml.
        let own_name =
            self.name.strip_prefix(owner).map(|rest| rest.trim_start_matches([' ', '_', '-']));
        let own_name = own_name.filter(|_| owner != bare && self.file.is_some()).map(String::from);
        let mut items = self.into_items();
        if let Some(own_name) = own_name {
            items[0].path = vec![own_name];
        }
        Pupil { name, notes, items, ..Pupil::default() }
    }
}

fn is_anonymous_or_same(owner: &str, labelled: &str) -> bool {
    let (owner_words, known) = (names::words(owner), names::words(labelled));
    names::is_anonymous(owner) || known.iter().all(|word| owner_words.contains(word))
}

fn entries_of(items: Vec<Item>) -> Vec<Entry> {
    let mut entries = BTreeMap::<(String, bool), Entry>::new();
    for mut item in items {
        let (name, is_file) = (item.path[0].clone(), item.path.len() == 1 && !item.is_folder());
        let empty = Entry { name: name.clone(), file: None, inside: Vec::new() };
        let entry = entries.entry((name, is_file)).or_insert(empty);
        if is_file {
            entry.file = Some(item);
        } else if item.path.len() > 1 {
            item.path.remove(0);
            entry.inside.push(item);
        }
    }
    entries.into_values().collect()
}

fn filed_under(folder: &str, mut items: Vec<Item>) -> Vec<Item> {
    items.iter_mut().for_each(|item| item.path.insert(0, folder.into()));
    items
}

fn label_among(items: &[Item]) -> Option<String> {
    let label = items.iter().find(|item| item.name() == LABEL)?;
    let label = Label::read(&label.read(1 << 20, &mut { MAX_BYTES_EACH }).ok()?).ok()?;
    Some(label.pupil).filter(|name| !name.trim().is_empty())
}

/// True for one cart, one Hand in file, or all the carts on one shelf.
fn is_one_pupils(entries: &[Entry]) -> bool {
    let files = || entries.iter().filter_map(|entry| entry.file.as_ref());
    let folders = || entries.iter().filter(|entry| entry.file.is_none() && entry.name != KEPT);
    let has = |role| files().any(|file| Role::of(file.name()) == Some(role));
    let is_a_game = |file: &Item| {
        let script =
            || text::decode(&file.read(1 << 20, &mut { MAX_BYTES_EACH }).unwrap_or_default());
        file.is_zip() || (Role::of(file.name()) == Some(Role::Helper) && code::is_a_game(&script()))
    };
    if files().any(is_a_game) {
        return false;
    }
    let lesson_carts = folders().filter(|entry| names::is_lesson_cart(&entry.name));
    let lessons: BTreeSet<_> = lesson_carts.map(|entry| names::lesson_in(&entry.name)).collect();
    files().any(|file| [SHELF_NOTE, LABEL].contains(&file.name()))
        || (has(Role::Main) && has(Role::Settings) && folders().count() == 0)
        || (!has(Role::Main) && lessons.len() > 1)
        || (!has(Role::Main) && lessons.len() == 1 && entries.len() == 1)
}

/// For the only folder in a download, which may be a class's or one pupil's.
fn are_many_pupils(entries: &[Entry]) -> bool {
    let is_work = |entry: &&Entry| {
        let is_picture = has_ending(&entry.name, ".png");
        let packs = |file: &Item| {
            is_picture
                && file
                    .read(1 << 24, &mut { MAX_BYTES_EACH })
                    .is_ok_and(|png| crate::cart::archive::unpack("", &png).is_ok())
        };
        let plays = |file: &Item| {
            let script =
                || text::decode(&file.read(1 << 20, &mut { MAX_BYTES_EACH }).unwrap_or_default());
            Role::of(file.name()).is_some_and(|role| role != Role::Notes)
                && code::is_a_game(&script())
        };
        let is_cart = |file: &Item| file.is_zip() || packs(file) || plays(file);
        entry.name != KEPT && entry.file.as_ref().is_none_or(is_cart)
    };
    let works: Vec<&Entry> = entries.iter().filter(is_work).collect();
    let is_named = |entry: &&&Entry| {
        let owner = names::owner_in(names::without_copy_number(entry.stem()).0);
        !names::is_anonymous(owner) && names::version_in(owner).is_none()
    };
    let is_from_drive =
        |entry: &&Entry| entry.stem().ends_with("(1)") && !entry.stem().ends_with(" (1)");
    let is_wrapper =
        |entry: &Entry| entry.file.is_none() && are_many_pupils(&entries_of(entry.inside.clone()));
    match works[..] {
        [only] => is_wrapper(only),
        _ => works.iter().filter(is_named).count() > 1 || works.iter().any(is_from_drive),
    }
}

/// Joins `Ana.rhai` with `Ana (1).rhai`, and a loose `cart(1).yaml` with `main(1).rhai`.
fn join_by_name(plain: Vec<Pupil>) -> Vec<Pupil> {
    let is_companion = |pupil: &Pupil| {
        let file = pupil.items.first().filter(|item| item.path.len() == 1).map_or("", Item::name);
        let (stem, ending) = names::split_ending(file);
        let file = format!("{}{ending}", names::without_brackets(stem).0);
        names::is_anonymous(&pupil.name) && Role::of(&file) == Some(Role::Settings)
            || ["tests.rhai", "goal.png"].contains(&&*file) && pupil.name == stem
    };
    let (companions, owners): (Vec<_>, Vec<_>) = plain.into_iter().partition(is_companion);
    let mut pupils = Vec::<Pupil>::new();
    for pupil in owners {
        let key = names::words(&pupil.name);
        let is_same = |other: &&mut Pupil| match names::is_anonymous(&pupil.name) || key.is_empty()
        {
            true => {
                other.items.first().map(|item| &item.path[0])
                    == pupil.items.first().map(|item| &item.path[0])
            }
            false => other.name.to_lowercase() == pupil.name.to_lowercase(),
        };
        match pupils.iter_mut().find(is_same) {
            Some(known) => known.absorb(pupil),
            None => pupils.push(pupil),
        }
    }
    for companion in companions {
        let copy = names::without_brackets(&companion.name).1;
        match pupils.iter_mut().find(|pupil| names::without_brackets(&pupil.name) == ("main", copy))
        {
            Some(main) => {
                main.notes.push(say::joined(companion.items[0].name()));
                main.items.extend(companion.items);
            }
            None => pupils.push(companion),
        }
    }
    pupils
}

/// Moodle gives a pupil a new id in each assignment, so only their name joins them up.
fn join_assignments(mut pupils: Vec<Pupil>, more: Vec<Pupil>) -> Vec<Pupil> {
    let earlier = pupils.len();
    let keys: Vec<_> = more.iter().map(|pupil| pupil.name.to_lowercase()).collect();
    for (mut pupil, key) in more.into_iter().zip(&keys) {
        let on_canvas = pupil.platform == Some(Platform::Canvas);
        let is_same = |index: &usize| match &pupils[*index] {
            other if on_canvas && other.platform == pupil.platform => other.id == pupil.id,
            other => other.name.to_lowercase() == *key,
        };
        let is_unique = on_canvas || keys.iter().filter(|other| *other == key).count() == 1;
        match (0..earlier).filter(is_same).collect::<Vec<_>>()[..] {
            [known] if is_unique => pupils[known].absorb(pupil),
            [] => pupils.push(pupil),
            _ => {
                pupil.notes.push(say::namesake());
                pupils.push(pupil);
            }
        }
    }
    pupils
}
