//! Sorts a download into pupils, as each platform lays one out.

use super::download::{Download, Item, MAX_BYTES_EACH};
use super::entry::{Around, Entry, WORKING, entries_of, filed_under, is_one_pupils, label_among};
use super::names::{self, Platform};
use crate::cart::Role;
use crate::messages::{Problem, Text, grading as say};

const MAX_WRAPPERS: usize = 8;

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
        let around = Around::of(&entries);
        let (mut pupils, mut plain, mut parts) = (Vec::<Pupil>::new(), Vec::new(), Vec::new());
        self.depth += 1;
        for mut entry in entries {
            if let Some(pupil) = entry.on_a_platform() {
                let same =
                    |other: &&mut Pupil| (&other.id, &other.name) == (&pupil.id, &pupil.name);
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
            } else if self.depth < MAX_WRAPPERS && entry.holds_a_class(&around) {
                let mut part = self.class(&stem, entry.inside);
                for pupil in part.iter_mut().filter(|_| !around.is_alone) {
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
        let is_nameless = names::is_anonymous(&pupil.name);
        let is_same = |other: &&mut Pupil| match is_nameless {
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
