//! What one file or folder in a download is: a pupil's work, a whole class's, or the teacher's own.

use super::file_names::{self as names, FEEDBACK, KEPT, has_ending};
use super::files::{Item, MAX_BYTES_EACH};
use super::labels::{is_label, labels_among};
use super::platforms::{Account, Platform};
use crate::cart::archive::{self, MAX_PACKED_BYTES, SHELF_NOTE};
use crate::cart::{Role, text};
use crate::classroom::grading::names::could_be_one;
use crate::classroom::grading::roster::Roster;
use crate::classroom::grading::words::folded;
use crate::classroom::grading::{code, decisions};
use crate::classroom::hand_in::{LABEL, Person};
use std::collections::{BTreeMap, BTreeSet};

/// Teams' two folders, folded.
const SUBMITTED: &[&str] = &[
    "submitted files",
    "gesendete dateien",
    "ubermittelte dateien",
    "abgegebene dateien",
    "archivos enviados",
];
const WORKING: &[&str] = &["working files", "arbeitsdateien", "archivos de trabajo"];
const MAX_SCRIPT_PEEKED: u64 = 1 << 20;

/// A file or folder at the top of another.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub file: Option<Item>,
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
    /// One is named like `7a`, and holds several pupils' work.
    are_classes: bool,
}

impl Around {
    pub fn of(entries: &[Entry]) -> Self {
        let lessons: BTreeSet<_> = entries.iter().map(Entry::assignment).collect();
        let (mut downloads, mut are_classes) = (0, false);
        for entry in entries.iter().filter(|entry| entry.account().is_none()) {
            let mut opened = entry.clone();
            opened.look_inside();
            downloads += usize::from(opened.is_a_platforms_download());
            are_classes |= names::is_class_name(entry.stem()) && {
                let inside = entries_of(opened.inside);
                // `p1` may be a pupil, with one game in their folder.
                let is_like_7a =
                    entry.name.starts_with(char::is_numeric) && is_one_named_game(&inside);
                !is_one_pupils(&inside) && (is_like_7a || are_many_pupils(&inside))
            };
        }
        Self {
            is_alone: entries.len() == 1,
            are_assignments: lessons.len() == entries.len() && !lessons.contains(&None),
            are_downloads: downloads * 2 >= entries.len(),
            are_classes,
        }
    }
}

impl Entry {
    pub fn stem(&self) -> &str {
        if self.file.is_some() { names::split_ending(&self.name).0 } else { &self.name }
    }

    /// Whose it is, going by its name.
    pub fn owner(&self) -> &str {
        names::owner_in(names::without_brackets(self.stem()).0)
    }

    pub fn account(&self) -> Option<(Account, &str)> {
        Account::of(&self.name, self.file.is_some())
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
            self.inside = zip.peek_inside();
        }
    }

    /// Notes, rosters, and the results of an earlier run.
    pub fn is_the_teachers(&self) -> bool {
        let is_feedback = |item: &Item| item.name().ends_with(FEEDBACK);
        let Some(file) = &self.file else {
            return self.name == KEPT
                || (!self.inside.is_empty() && self.inside.iter().all(is_feedback));
        };
        let is_our_page = || {
            let page = text::decode(&file.peek(MAX_BYTES_EACH));
            page.contains(names::CLASS_PAGE_POLICY) || page.contains(names::GALLERY_OPENING)
        };
        let endings = [".csv", ".md", ".xlsx", "feedback.zip", LABEL, decisions::ENDING];
        let has_the_ending = endings.iter().any(|ending| has_ending(&self.name, ending));
        self.account().is_none()
            && (has_the_ending || has_ending(&self.name, ".html") && is_our_page())
    }

    pub fn is_teams_working_files(&self) -> bool {
        WORKING.contains(&&*folded(self.stem()))
    }

    /// Teams has `Submitted files/pupil/assignment/Version 1/file`.
    pub fn is_teams_submitted_files(&self) -> bool {
        let versions = self.inside.iter().filter(|item| has_version_at(item, 2));
        let pupils: BTreeSet<_> = versions.map(|item| &item.path[0]).collect();
        self.file.is_none() && (SUBMITTED.contains(&&*folded(&self.name)) || pupils.len() > 1)
    }

    pub fn is_a_teams_pupil(&self, roster: Option<&Roster>) -> bool {
        self.file.is_none()
            && self.inside.iter().any(|item| has_version_at(item, 1))
            && !names::is_assignment(&self.name)
            && !names::is_class_name(&self.name)
            && roster.is_none_or(|it| {
                it.has(&self.name) || !self.inside.iter().any(|item| it.has(&item.path[0]))
            })
    }

    fn is_a_platforms_download(&self) -> bool {
        let parts = || self.inside.iter().flat_map(|item| &item.path);
        let uploader = |item: &Item| Account::of(item.name(), true).map(|(account, _)| account.id);
        let uploaders: BTreeSet<_> = self.inside.iter().map(uploader).collect();
        let is_a_platforms = |part: &String| {
            Account::of(part, true).is_some_and(|(it, _)| it.platform != Platform::Canvas)
        };
        (!uploaders.is_empty()
            && !uploaders.contains(&None)
            && (uploaders.len() > 1 || self.file.is_some()))
            || parts().any(is_a_platforms)
            || parts().any(|part| SUBMITTED.contains(&&*folded(part)))
    }

    /// The roster and the labels are asked first, and the shape of the folder last.
    pub fn holds_a_class(&self, around: &Around, roster: Option<&Roster>) -> bool {
        let is_listed = |entry: &Entry| {
            let owner = entry.owner();
            roster.is_some_and(|it| it.has(owner) || it.has(&names::name_in(owner)))
        };
        if self.inside.is_empty() {
            return false;
        }
        if around.are_downloads && self.is_a_platforms_download() {
            return true;
        }
        let entries = entries_of(self.inside.clone());
        if is_listed(self) || is_one_pupils(&entries) {
            return false;
        }
        let is_assignment = names::is_assignment(&self.name);
        let is_like_its_neighbours = around.are_classes && names::is_class_name(self.stem());
        if entries.iter().any(is_listed) || is_like_its_neighbours || self.holds_strangers_work() {
            true
        } else if around.is_alone || around.are_assignments {
            is_assignment || are_many_pupils(&entries)
        } else {
            is_assignment && self.file.is_none() && are_many_pupils(&entries)
        }
    }

    /// Whether it holds the Hand in files of several people, and is named for none of them.
    fn holds_strangers_work(&self) -> bool {
        let labels = labels_among(&self.inside);
        let is_named =
            |label: &[Person], name: &str| label.iter().any(|it| could_be_one(&it.name, name));
        let is_in_all = |person: &Person| labels.iter().all(|label| is_named(label, &person.name));
        labels.len() > 1
            && !labels[0].iter().any(is_in_all)
            && !labels.iter().any(|label| is_named(label, self.owner()))
    }
}

fn has_version_at(item: &Item, depth: usize) -> bool {
    item.path.len() > depth + 1 && folded(&item.path[depth]).starts_with("version ")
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

fn holds_a_game(file: &Item) -> bool {
    code::is_a_game(&text::decode(&file.peek(MAX_SCRIPT_PEEKED)))
}

/// True for one cart, one Hand in file, or all the carts on one shelf.
pub fn is_one_pupils(entries: &[Entry]) -> bool {
    let files = || entries.iter().filter_map(|entry| entry.file.as_ref());
    let folders = || entries.iter().filter(|entry| entry.file.is_none() && entry.name != KEPT);
    let has = |role| files().any(|file| Role::of(file.name()) == Some(role));
    let is_a_game = |file: &Item| {
        file.is_zip() || (Role::of(file.name()) == Some(Role::Helper) && holds_a_game(file))
    };
    if files().any(is_a_game) {
        return false;
    }
    let is_lesson_cart = |entry: &&Entry| names::is_lesson_cart(&entry.name);
    let lessons: BTreeSet<_> =
        folders().filter(is_lesson_cart).map(|entry| names::lesson_in(&entry.name)).collect();
    files().any(|file| file.name() == SHELF_NOTE || is_label(file))
        || (has(Role::Main) && has(Role::Settings) && folders().count() == 0)
        || (!has(Role::Main) && lessons.len() > 1 && lessons.len() * 3 > folders().count())
        || (!has(Role::Main) && lessons.len() == 1 && entries.len() == 1)
}

fn is_one_named_game(entries: &[Entry]) -> bool {
    matches!(entries, [only] if !names::name_in(only.owner()).is_empty())
}

/// For a folder that may be a class's or one pupil's.
fn are_many_pupils(entries: &[Entry]) -> bool {
    let is_cart = |file: &Item| {
        let is_packed = || archive::unpack("", &file.peek(MAX_PACKED_BYTES)).is_ok();
        let is_script = Role::of(file.name()).is_some_and(|role| role != Role::Notes);
        file.is_zip()
            || has_ending(file.name(), ".png") && is_packed()
            || is_script && holds_a_game(file)
    };
    let is_work = |entry: &&Entry| entry.name != KEPT && entry.file.as_ref().is_none_or(is_cart);
    let works: Vec<&Entry> = entries.iter().filter(is_work).collect();
    let is_named = |entry: &&&Entry| {
        let owner = names::owner_in(names::without_copy_number(entry.stem()).0);
        !names::is_anonymous(owner) && names::version_in(owner).is_none()
    };
    let is_from_drive =
        |entry: &&Entry| entry.stem().ends_with("(1)") && !entry.stem().ends_with(" (1)");
    match works[..] {
        [only] => only.file.is_none() && are_many_pupils(&entries_of(only.inside.clone())),
        _ => works.iter().filter(is_named).count() > 1 || works.iter().any(is_from_drive),
    }
}
