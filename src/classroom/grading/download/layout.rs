//! Sorts downloads into submissions, as each platform lays one out. It never joins two of them.

use super::entry::{Around, Entry, entries_of, filed_under, is_one_pupils};
use super::file_names::{self as names, has_ending};
use super::files::{Download, MAX_BYTES_EACH};
use super::labels::{MAX_LABEL_BYTES, is_label, labels_among};
use super::platforms::{self, Account, Platform};
use super::submission::{Source, Submission};
use crate::cart::{Role, text};
use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::roster::{Kind, Roster};
use crate::messages::{Problem, Text, grading as say};
use std::collections::{HashMap, HashSet};

const MAX_WRAPPERS: usize = 8;

pub struct Sorter<'a> {
    /// About the downloads as a whole.
    pub notes: Vec<Text>,
    roster: Option<&'a Roster>,
    decisions: &'a Decisions,
    batches: usize,
}

/// Where a folder's entries lie.
#[derive(Clone, Default)]
struct Place {
    section: String,
    depth: usize,
}

impl<'a> Sorter<'a> {
    pub fn new(roster: Option<&'a Roster>, decisions: &'a Decisions) -> Self {
        Self { notes: Vec::new(), roster, decisions, batches: 0 }
    }

    /// A file that an earlier download had too is taken once.
    pub fn submissions(&mut self, downloads: &[Download]) -> Result<Vec<Submission>, Problem> {
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for download in downloads {
            let mut found = self.download(download)?;
            if downloads.len() > 1 {
                let key = |it: &Submission| {
                    it.account().is_none().then(|| (it.key(), it.assignment.clone()))
                };
                let keys: Vec<_> = found.iter().map(key).collect();
                let mut is_new = keys.iter().map(|key| key.is_none() || !seen.contains(key));
                found.retain(|_| is_new.next().unwrap_or(true));
                seen.extend(keys);
            }
            all.append(&mut found);
        }
        Ok(all)
    }

    fn download(&mut self, download: &Download) -> Result<Vec<Submission>, Problem> {
        let (name, place) = (&download.name, Place::default());
        let zip = download.only_file().filter(|file| file.is_zip());
        let items = match zip {
            Some(zip) => zip.unzip(usize::MAX, &mut { MAX_BYTES_EACH })?,
            None => download.items.clone(),
        };
        let whole = Entry { name: name.clone(), file: zip.cloned(), inside: items };
        let is_a_pupils_folder = download.only_file().is_none() || zip.is_some();
        if is_one_pupils(&entries_of(whole.inside.clone()))
            || is_a_pupils_folder && whole.account().is_some()
        {
            return Ok(self.class(vec![whole], &Place { depth: MAX_WRAPPERS, ..place }));
        }
        Ok(self.class(entries_of(whole.inside), &place))
    }

    fn class(&mut self, mut entries: Vec<Entry>, place: &Place) -> Vec<Submission> {
        entries.retain(|entry| !entry.is_the_teachers());
        let (around, accounts) = (Around::of(&entries), self.accounts(&entries));
        let is_brightspace = |(it, _): &(Account, String)| it.platform == Platform::Brightspace;
        let has_an_index = accounts.iter().flatten().any(is_brightspace);
        self.batches += 1;
        let blank = Submission {
            section: place.section.clone(),
            batch: self.batches,
            ..Default::default()
        };
        let (mut own, mut deeper) = (Vec::new(), Vec::new());
        for (mut entry, account) in entries.into_iter().zip(accounts) {
            if let Some((account, file)) = account {
                own.push(uploaded(entry, account, file, &blank));
                continue;
            } else if has_an_index && entry.name == "index.html" {
                continue;
            }
            // One zip at a time is held in memory.
            entry.look_inside();
            let is_said_to_be_a_class =
                self.decisions.classes.contains(&format!("{}{}", place.section, entry.name));
            if entry.is_teams_working_files() {
                self.notes.push(say::working_files(entry.stem()));
                let absent = |pupil| Submission { is_absent: true, ..on_teams(&pupil, &blank) };
                own.extend(entries_of(entry.inside).into_iter().map(absent));
            } else if entry.is_teams_submitted_files() {
                own.extend(
                    entries_of(entry.inside).into_iter().flat_map(|it| assignments(it, &blank)),
                );
            } else if entry.is_a_teams_pupil(self.roster) {
                own.extend(assignments(entry, &blank));
            } else if place.depth < MAX_WRAPPERS
                && (is_said_to_be_a_class || entry.holds_a_class(&around, self.roster))
            {
                deeper.extend(self.inner_class(entry, &around, place));
            } else {
                let is_listed = self.roster.is_some_and(|roster| roster.has(entry.owner()));
                let mut submission = plain(entry, &blank);
                submission.may_be_a_class &= !is_listed;
                own.push(submission);
            }
        }
        join_companions(own).into_iter().chain(deeper).collect()
    }

    fn inner_class(&mut self, entry: Entry, around: &Around, place: &Place) -> Vec<Submission> {
        let stem = entry.stem().to_owned();
        let is_a_section = !names::is_assignment(&stem) && names::lesson_in(&stem).is_none();
        let mut inner = Place { depth: place.depth + 1, ..place.clone() };
        if is_a_section && !around.is_alone {
            inner.section += &format!("{stem}/");
        }
        let mut found = self.class(entries_of(entry.inside), &inner);
        for submission in found.iter_mut().filter(|_| !around.is_alone) {
            submission.items = filed_under(&stem, std::mem::take(&mut submission.items));
            if submission.source == Source::Nameless {
                submission.name = format!("{stem}/{}", submission.name);
            }
        }
        found
    }

    /// Of each entry, with the file's own name.
    fn accounts(&self, entries: &[Entry]) -> Vec<Option<(Account, String)>> {
        let is_on = |account: &Account, platform| account.platform == platform;
        let all = || entries.iter().filter_map(Entry::account);
        let uploads: Vec<_> = all().filter(|(it, _)| is_on(it, Platform::Canvas)).collect();
        let has_gradebook = self.roster.is_some_and(|it| matches!(it.kind, Kind::Canvas { .. }));
        let is_canvas = has_gradebook || !platforms::are_canvas_lookalikes(&uploads);
        let receipt = |entry: &Entry| {
            let (account, file) = entry.account()?;
            let receipt = entry.file.as_ref().filter(|_| file == ".txt")?.peek(MAX_LABEL_BYTES);
            let receipt = text::decode(&receipt);
            let (name, user) = platforms::named_in_receipt(&receipt)?;
            Some((account.id, (name.to_owned(), user.to_owned())))
        };
        let receipts: HashMap<_, _> = entries.iter().filter_map(receipt).collect();
        let account = |entry: &Entry| {
            let (mut account, file) = entry.account()?;
            if let Some(who) = receipts.get(&account.id) {
                (account.name, account.id) = who.clone();
            }
            (is_canvas || !is_on(&account, Platform::Canvas)).then(|| (account, file.into()))
        };
        entries.iter().map(account).collect()
    }
}

fn uploaded(entry: Entry, account: Account, own_name: String, blank: &Submission) -> Submission {
    let mut items = entry.inside;
    if let Some(mut file) = entry.file {
        file.path = vec![if own_name.is_empty() { entry.name.clone() } else { own_name }];
        items = vec![file];
    }
    if !account.stamp.is_empty() {
        items = filed_under(&account.stamp, items);
        // These files have the time of the download.
        items.iter_mut().for_each(|item| item.time = 0);
    }
    Submission {
        entry: entry.name,
        name: account.name.clone(),
        labels: labels_among(&items),
        bundle: Some(format!("{}/{}", account.key(), account.stamp)),
        source: Source::Account(account),
        items,
        ..blank.clone()
    }
}

fn on_teams(pupil: &Entry, blank: &Submission) -> Submission {
    let (entry, name) = (pupil.name.clone(), pupil.name.clone());
    Submission { entry, name, source: Source::Teams, ..blank.clone() }
}

/// What a pupil's folder in Teams has for each assignment.
fn assignments(pupil: Entry, blank: &Submission) -> Vec<Submission> {
    let empty = on_teams(&pupil, blank);
    let submission = |entry: Entry| {
        let assignment = entry.file.is_none().then(|| entry.name.clone());
        let items = entry.into_items();
        Submission { assignment, labels: labels_among(&items), items, ..empty.clone() }
    };
    let found: Vec<_> = entries_of(pupil.inside).into_iter().map(submission).collect();
    if found.is_empty() { vec![Submission { is_absent: true, ..empty }] } else { found }
}

fn plain(entry: Entry, blank: &Submission) -> Submission {
    let (stem, owner) = (entry.stem(), entry.owner().to_owned());
    let (bare, copy) = names::without_brackets(stem);
    let is_loose = entry.file.as_ref().is_some_and(|file| !file.is_zip());
    let is_a_hand_in = entry.inside.iter().any(|item| item.path.len() == 1 && is_label(item));
    let source = if owner.is_empty() || names::is_anonymous(&owner) {
        Source::Nameless
    } else if copy > 0 && !stem.ends_with(&format!(" ({copy})")) {
        Source::Numbered
    } else if is_loose || is_a_hand_in {
        Source::File
    } else {
        Source::Folder
    };
    let mut submission = Submission {
        entry: entry.name.clone(),
        name: if source == Source::Nameless { stem.into() } else { owner.clone() },
        labels: labels_among(&entry.inside),
        bundle: (is_loose && source == Source::File).then(|| owner.clone()),
        may_be_a_class: !is_loose && !is_one_pupils(&entries_of(entry.inside.clone())),
        source,
        ..blank.clone()
    };
    // `Ana_cart.yaml` is Ana's cart.yaml.
    let own_name = entry.name.strip_prefix(&owner).filter(|_| is_loose && owner != bare);
    let own_name = own_name.map(|rest| rest.trim_start_matches([' ', '_', '-']).to_owned());
    submission.items = entry.into_items();
    if let Some(own_name) = own_name {
        submission.items[0].path = vec![own_name];
    }
    submission
}

/// A loose `cart(1).yaml` goes with `main(1).rhai`.
fn join_companions(submissions: Vec<Submission>) -> Vec<Submission> {
    let unnumbered = |submission: &Submission| {
        let (stem, ending) = names::split_ending(&submission.entry);
        let (bare, copy) = names::without_brackets(stem);
        (format!("{bare}{ending}"), copy)
    };
    let is_companion = |submission: &Submission| {
        let (file, _) = unnumbered(submission);
        matches!(Role::of(&file), Some(Role::Settings | Role::Tests)) || file == "goal.png"
    };
    let (companions, mut all): (Vec<_>, Vec<_>) = submissions.into_iter().partition(is_companion);
    let is_main = |file: &str| file.starts_with("main.") && has_ending(file, ".rhai");
    let files = all.iter().map(unnumbered).enumerate().filter(|(_, (file, _))| is_main(file));
    let mains: HashMap<u32, usize> = files.map(|(at, (_, copy))| (copy, at)).collect();
    for companion in companions {
        match mains.get(&unnumbered(&companion).1) {
            Some(&main) => {
                all[main].notes.push(say::joined(&companion.entry));
                all[main].items.extend(companion.items);
            }
            None => all.push(companion),
        }
    }
    all
}
