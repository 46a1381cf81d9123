//! What one file or folder in a download is: a pupil's work, a whole class's, or the teacher's own.

use super::download::{Item, MAX_BYTES_EACH, MAX_FILES_EACH};
use super::names::{self, FEEDBACK, KEPT, Prefix, has_ending};
use super::{Pupil, code, page};
use crate::cart::archive::SHELF_NOTE;
use crate::cart::{Role, text};
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::grading as say;
use std::collections::{BTreeMap, BTreeSet};

/// Teams' two folders, folded.
const SUBMITTED: &[&str] =
    &["submitted files", "ubermittelte dateien", "abgegebene dateien", "archivos enviados"];
pub const WORKING: &[&str] = &["working files", "arbeitsdateien", "archivos de trabajo"];

/// A file or folder at the top of another.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    file: Option<Item>,
    /// Of a folder, or of a zip that has been looked into.
    pub inside: Vec<Item>,
}

/// What all the entries of one folder say about each of them.
pub struct Around {
    pub is_alone: bool,
    /// Each is named for another lesson.
    are_assignments: bool,
    /// At least half are from a platform. Among hand-ins, one that only looks so is still one pupil's.
    are_downloads: bool,
}

impl Around {
    pub fn of(entries: &[Entry]) -> Self {
        let lessons: BTreeSet<_> = entries.iter().map(Entry::assignment).collect();
        let is_download = |entry: &&Entry| {
            let mut opened = Entry::clone(entry);
            opened.look_inside();
            opened.is_a_platforms_download()
        };
        let unclaimed =
            entries.iter().filter(|entry| Prefix::of(&entry.name, entry.file.is_some()).is_none());
        Self {
            is_alone: entries.len() == 1,
            are_assignments: lessons.len() == entries.len() && !lessons.contains(&None),
            are_downloads: unclaimed.filter(is_download).count() * 2 >= entries.len(),
        }
    }
}

impl Entry {
    pub fn stem(&self) -> &str {
        if self.file.is_some() { names::split_ending(&self.name).0 } else { &self.name }
    }

    fn assignment(&self) -> Option<usize> {
        let holds_files = self.file.as_ref().is_none_or(Item::is_zip);
        names::lesson_in(&self.name).filter(|_| holds_files && names::is_assignment(&self.name))
    }

    pub fn into_items(self) -> Vec<Item> {
        self.file.map_or_else(|| filed_under(&self.name, self.inside), |file| vec![file])
    }

    pub fn look_inside(&mut self) {
        if let Some(zip) = self.file.as_ref().filter(|file| file.is_zip()) {
            // A zip that cannot be opened is reported with its pupil.
            self.inside = zip.unzip(MAX_FILES_EACH, &mut { MAX_BYTES_EACH }).unwrap_or_default();
        }
    }

    /// Notes, rosters, and the results of an earlier run.
    pub fn is_the_teachers(&self) -> bool {
        let is_feedback = |item: &Item| item.name().ends_with(FEEDBACK);
        let Some(file) = &self.file else {
            return self.name == KEPT
                || (!self.inside.is_empty() && self.inside.iter().all(is_feedback));
        };
        let is_class_page = || {
            page::is_class_page(
                &file.read(MAX_BYTES_EACH, &mut { MAX_BYTES_EACH }).unwrap_or_default(),
            )
        };
        let endings = [".csv", ".md", ".xlsx", "feedback.zip", LABEL];
        let has_the_ending = endings.iter().any(|ending| has_ending(&self.name, ending));
        (has_the_ending && Prefix::of(&self.name, true).is_none())
            || (has_ending(&self.name, ".html") && is_class_page())
    }

    pub fn on_a_platform(&self) -> Option<Pupil> {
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
    pub fn is_from_teams(&self) -> bool {
        let is_version = |item: &&Item| {
            item.path.len() > 3 && names::folded(&item.path[2]).starts_with("version ")
        };
        let pupils: BTreeSet<_> =
            self.inside.iter().filter(is_version).map(|item| &item.path[0]).collect();
        let is_named = SUBMITTED.contains(&&*names::folded(&self.name));
        self.file.is_none() && (is_named || pupils.len() > 1)
    }

    fn is_a_platforms_download(&self) -> bool {
        let parts = || self.inside.iter().flat_map(|item| &item.path);
        let on_canvas =
            |item: &Item| Prefix::of(item.name(), true).map(|prefix| prefix.id.to_owned());
        let uploaders: BTreeSet<_> = self.inside.iter().map(on_canvas).collect();
        (!uploaders.is_empty()
            && !uploaders.contains(&None)
            && (uploaders.len() > 1 || self.file.is_some()))
            || parts().any(|part| Prefix::of(part, false).is_some())
            || parts().any(|part| SUBMITTED.contains(&&*names::folded(part)))
    }

    pub fn holds_a_class(&self, around: &Around) -> bool {
        if around.are_downloads && self.is_a_platforms_download() {
            return true;
        }
        let (entries, is_assignment) =
            (entries_of(self.inside.clone()), names::is_assignment(&self.name));
        if entries.is_empty() || is_one_pupils(&entries) {
            false
        } else if around.is_alone || around.are_assignments {
            is_assignment || are_many_pupils(&entries)
        } else {
            is_assignment && self.file.is_none() && are_many_pupils(&entries)
        }
    }

    pub fn into_pupil(self) -> Pupil {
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

pub fn entries_of(items: Vec<Item>) -> Vec<Entry> {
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

pub fn filed_under(folder: &str, mut items: Vec<Item>) -> Vec<Item> {
    items.iter_mut().for_each(|item| item.path.insert(0, folder.into()));
    items
}

pub fn label_among(items: &[Item]) -> Option<String> {
    let label = items.iter().find(|item| item.name() == LABEL)?;
    let label = Label::read(&label.read(1 << 20, &mut { MAX_BYTES_EACH }).ok()?).ok()?;
    Some(crate::classroom::hand_in::names_of(&label.people)).filter(|name| !name.trim().is_empty())
}

/// True for one cart, one Hand in file, or all the carts on one shelf.
pub fn is_one_pupils(entries: &[Entry]) -> bool {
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
        || (!has(Role::Main) && lessons.len() > 1 && lessons.len() * 3 > folders().count())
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
