//! Finds the carts in what one pupil handed in, however they were wrapped in folders and zips.

use super::file_names::{self as names, KEPT, has_ending};
use super::files::{Item, MAX_BYTES_EACH, MAX_FILES_EACH};
use super::labels::{self, MAX_LABEL_BYTES};
use super::platforms::Platform;
use super::submission::{Source, Submission};
use crate::cart::archive::{self, MAX_PACKED_BYTES};
use crate::cart::{CartFiles, Role, text};
use crate::classroom::grading::code;
use crate::classroom::hand_in::{LABEL, Label, Person};
use crate::classroom::lessons::SHOWN;
use crate::messages::{Problem, grading as say};
use indexmap::IndexMap;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MAX_ZIP_DEPTH: usize = 4;
const MAX_ATTEMPTS: usize = 300;
const MAX_SCRIPT_BYTES: u64 = 8 << 20;

pub struct Attempt {
    pub found: Whereabouts,
    pub files: CartFiles,
    /// It is one of all the carts that the pupil has, so it need not be meant for marking.
    pub on_a_shelf: bool,
    /// The files that had edits which were never saved.
    pub drafts: Vec<String>,
    /// The steps at which the pupil used "Show me".
    pub shown_steps: BTreeSet<usize>,
}

/// Where a file was found, and all that tells how new it is.
#[derive(Clone)]
pub struct Whereabouts {
    pub submission: Arc<Submission>,
    pub path: Vec<String>,
    /// When it was last changed, in seconds since 1970, or 0.
    pub time: u64,
    /// When the studio last saved it, by the versions that are kept beside it.
    pub saved: Option<u64>,
    /// On the label beside it.
    pub people: Vec<Person>,
    /// When it was handed in, by the pupil's clock.
    pub labelled: Option<u64>,
    /// The states of this copy that the studio says it goes on from. The last is its own.
    pub steps: Vec<String>,
}

#[derive(Default)]
pub struct Work {
    pub attempts: Vec<Attempt>,
    /// What should have held a cart and could not be read.
    pub faults: Vec<(Whereabouts, Problem)>,
    /// Essays, screenshots and the like.
    pub other_files: Vec<Whereabouts>,
}

/// A file, and the submission that it is part of.
#[derive(Clone)]
struct Upload {
    item: Item,
    submission: Arc<Submission>,
}

struct Finder {
    folders: BTreeMap<Vec<String>, Vec<Upload>>,
    room: u64,
    files_left: usize,
    work: Work,
}

/// A script or cart.yaml that has been read.
struct Part<'a> {
    item: &'a Upload,
    /// Its name with no copy number, and with nothing that Notepad added.
    meant: String,
    bytes: Vec<u8>,
}

/// The limits are for all of these together.
pub fn find<'a>(submissions: impl Iterator<Item = &'a Arc<Submission>>) -> Work {
    // Files of two submissions never make one cart, unless they are of one bundle.
    let mut bundles = IndexMap::<_, Vec<&Arc<Submission>>>::new();
    for (index, submission) in submissions.enumerate() {
        let bundle = submission.bundle.as_ref().ok_or(index);
        bundles.entry((submission.batch, bundle)).or_default().push(submission);
    }
    let (room, files_left) = (MAX_BYTES_EACH, MAX_FILES_EACH);
    let mut finder = Finder { folders: BTreeMap::new(), room, files_left, work: Work::default() };
    bundles.values().for_each(|bundle| finder.search_bundle(bundle));
    finder.work
}

impl std::ops::Deref for Upload {
    type Target = Item;

    fn deref(&self) -> &Item {
        &self.item
    }
}

impl Upload {
    fn whereabouts(&self) -> Whereabouts {
        let (submission, path) = (self.submission.clone(), self.path.clone());
        Whereabouts {
            submission,
            path,
            time: self.time,
            saved: None,
            people: Vec::new(),
            labelled: None,
            steps: Vec::new(),
        }
    }
}

impl Finder {
    fn search_bundle(&mut self, bundle: &[&Arc<Submission>]) {
        for submission in bundle {
            for item in submission.items.iter().cloned() {
                self.sort_in(Upload { item, submission: Arc::clone(submission) }, 0);
            }
        }
        let folders = std::mem::take(&mut self.folders);
        let files_in = |path: &[String]| folders.get(path).map_or(&[][..], Vec::as_slice);
        for (path, files) in folders.iter().filter(|(path, _)| !path.contains(&KEPT.into())) {
            let first = self.work.attempts.len();
            self.search(path, files);
            let beside = path.split_last().map_or(&[][..], |(_, above)| files_in(above));
            self.add_history(first, beside, files_in(&[&path[..], &[KEPT.into()]].concat()));
        }
    }

    fn sort_in(&mut self, upload: Upload, depth: usize) {
        if let Some(problem) = upload.fault() {
            self.work.faults.push((upload.whereabouts(), problem.clone()));
        } else if upload.is_zip() {
            let inside = match depth {
                MAX_ZIP_DEPTH => Err(say::too_many_files(upload.name())),
                _ => upload.unzip(self.files_left, &mut self.room),
            };
            let inside = self.unless_faulty(&upload, inside).unwrap_or_default();
            self.files_left = self.files_left.saturating_sub(inside.len());
            for mut item in inside {
                item.path = [&upload.path[..], &item.path].concat();
                self.sort_in(Upload { item, submission: upload.submission.clone() }, depth + 1);
            }
        } else if !upload.is_folder() {
            let folder = upload.path[..upload.path.len() - 1].to_vec();
            self.folders.entry(folder).or_default().push(upload);
        }
    }

    fn unless_faulty<T>(&mut self, item: &Upload, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.work.faults.push((item.whereabouts(), problem))).ok()
    }

    fn read(&mut self, item: &Upload, most: u64) -> Option<Vec<u8>> {
        let bytes = item.read(most, &mut self.room);
        self.unless_faulty(item, bytes)
    }

    fn search(&mut self, folder: &[String], files: &[Upload]) {
        let (mut parts, beside) = (Vec::new(), files.iter().map(|it| it.name()).collect());
        for item in files {
            let meant = meant_name(item, &beside);
            if matches!(
                Role::of(&meant),
                Some(Role::Main | Role::Helper | Role::Settings | Role::Tests)
            ) {
                parts.extend(self.read(item, MAX_SCRIPT_BYTES).map(|bytes| Part {
                    item,
                    meant,
                    bytes,
                }));
            }
        }
        // The newest of each name comes last, and so replaces the others.
        parts.sort_by_cached_key(|part| {
            let found = part.item.whereabouts();
            (found.numbers(), found.upload(), found.time)
        });
        let is = |part: &Part, role| Role::of(&part.meant) == Some(role);
        let is_game = |part: &Part| {
            is(part, Role::Main)
                || (is(part, Role::Helper) && code::is_a_game(&text::decode(&part.bytes)))
        };
        let (mut games, mut shared): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_game);
        if games.is_empty() {
            (games, shared) = shared.into_iter().partition(|part| is(part, Role::Helper));
        }
        // A cart may keep `draw` in one file and `update` in another.
        if let Some(main) = games.iter().rfind(|part| is(part, Role::Main)) {
            let taken = code::top_level(&text::decode(&main.bytes));
            let is_helper = |part: &mut Part| {
                let own = code::top_level(&text::decode(&part.bytes));
                !is(part, Role::Main) && !taken.is_empty() && own.is_disjoint(&taken)
            };
            shared.extend(games.extract_if(.., is_helper));
        }
        let mut common: BTreeMap<_, _> =
            shared.into_iter().map(|part| (part.meant, part.bytes)).collect();
        let scripts = games.iter().map(|part| (&part.meant, &part.bytes));
        let names_pictures = |(name, bytes): (&String, &Vec<u8>)| {
            let text = text::decode(bytes).to_lowercase();
            (Role::of(name) == Some(Role::Settings) || text.contains("define_sprite"))
                .then_some(text)
        };
        let settings: String = common.iter().chain(scripts).filter_map(names_pictures).collect();
        for item in files.iter().filter(|item| Role::of(item.name()).is_none()) {
            if has_ending(item.name(), ".png") && settings.contains(&item.name().to_lowercase()) {
                common
                    .extend(self.read(item, MAX_SCRIPT_BYTES).map(|png| (item.name().into(), png)));
            } else if !labels::is_label(item) {
                self.open_one_file(item);
            }
        }
        let shared_bytes: usize = common.values().map(Vec::len).sum();
        for game in games {
            let Some(room) = self.room.checked_sub(shared_bytes as u64) else {
                return self
                    .work
                    .faults
                    .push((game.item.whereabouts(), say::too_many_files(game.item.name())));
            };
            self.room = room;
            let lone = Some(game.meant.clone()).filter(|_| !is(&game, Role::Main));
            let mut files = common.clone();
            files.insert(game.meant, game.bytes);
            let name = folder.last().cloned().unwrap_or_default();
            self.add(game.item, CartFiles { name, files, lone });
        }
    }

    /// A packed cart, an exported page, or a script saved as plain text.
    fn open_one_file(&mut self, item: &Upload) {
        let name = item.name();
        let is = |endings: &[&str]| endings.iter().any(|ending| has_ending(name, ending));
        let bytes = match is(&[".png", ".html", ".htm", ".txt"]) {
            true => item.read(MAX_PACKED_BYTES * 2, &mut self.room).unwrap_or_default(),
            false => Vec::new(),
        };
        let cart = if is(&[".png"]) {
            let is_packed = bytes.windows(4).any(|chunk| chunk == b"mbOx");
            is_packed.then(|| archive::unpack(name, &bytes))
        } else if is(&[".txt"]) && code::is_a_game(&text::decode(&bytes)) {
            let files = [("main.rhai".into(), bytes)].into();
            Some(Ok(CartFiles { files, ..CartFiles::default() }))
        } else {
            archive::cart_in_page(name, &text::decode(&bytes))
        };
        let Some(cart) = cart else { return self.work.other_files.push(item.whereabouts()) };
        if let Some(cart) = self.unless_faulty(item, cart) {
            let unpacked: usize = cart.files.values().map(Vec::len).sum();
            self.room = self.room.saturating_sub(unpacked as u64);
            self.add(item, cart);
        }
    }

    fn add(&mut self, item: &Upload, files: CartFiles) {
        let found = item.whereabouts();
        if self.work.attempts.len() == MAX_ATTEMPTS {
            return self.work.faults.push((found, say::too_many_files(item.name())));
        }
        let (drafts, shown_steps) = Default::default();
        self.work.attempts.push(Attempt { found, files, on_a_shelf: false, drafts, shown_steps });
    }

    /// Adds what the files around a cart's folder say to the attempts from `first` on.
    fn add_history(&mut self, first: usize, beside: &[Upload], kept: &[Upload]) {
        if self.work.attempts.len() == first {
            return;
        }
        let label = beside.iter().find(|item| item.name() == LABEL);
        let label = label.and_then(|item| {
            let label = Label::read(&self.read(item, MAX_LABEL_BYTES)?);
            self.unless_faulty(item, label)
        });
        let people = beside.iter().find(|item| labels::is_label(item));
        let people = people.map(|item| labels::people_in(item)).unwrap_or_default();
        let on_a_shelf = beside.iter().any(|item| labels::marks_a_shelf(item));
        let stamp = |item: &Upload| {
            item.name().strip_prefix("saved-")?.split('-').next()?.parse::<u64>().ok()
        };
        let last_save = kept.iter().filter_map(stamp).max().map(|milliseconds| milliseconds / 1000);
        let steps = kept.iter().find(|item| item.name() == "copy").map(steps_in);
        let shown_step = |item: &Upload| item.name().strip_prefix(SHOWN)?.parse::<usize>().ok();
        let mut drafts = Vec::new();
        for (item, file) in
            kept.iter().filter_map(|item| Some((item, item.name().strip_prefix("draft-")?)))
        {
            drafts.extend(
                self.read(item, MAX_SCRIPT_BYTES).map(|draft| (file, text::decode(&draft))),
            );
        }
        for attempt in &mut self.work.attempts[first..] {
            let saved = |file: &str| attempt.files.files.get(file).map(|bytes| text::decode(bytes));
            let unsaved = drafts.iter().filter(|(file, draft)| saved(file).as_ref() != Some(draft));
            attempt.drafts = unsaved.map(|(file, _)| file.to_string()).collect();
            attempt.shown_steps = kept.iter().filter_map(shown_step).collect();
            attempt.on_a_shelf = on_a_shelf;
            attempt.found.people.clone_from(&people);
            attempt.found.labelled = label.as_ref().map(|label| label.seconds);
            attempt.found.saved = last_save;
            attempt.found.steps = steps.clone().unwrap_or_default();
        }
    }
}

fn steps_in(lineage: &Upload) -> Vec<String> {
    let mut json: Value =
        serde_json::from_slice(&lineage.peek(MAX_LABEL_BYTES)).unwrap_or_default();
    json.get_mut("steps").and_then(|it| serde_json::from_value(it.take()).ok()).unwrap_or_default()
}

fn meant_name(upload: &Upload, beside: &BTreeSet<&str>) -> String {
    // On Canvas a numbered helper is a second upload, and no file of its own.
    let from_canvas = upload.submission.account().is_some_and(|it| it.platform == Platform::Canvas);
    let (stem, ending) = names::split_ending(upload.name());
    let ending = ending.to_lowercase();
    let ending = ending.strip_suffix(".txt").filter(|real| !real.is_empty()).unwrap_or(&ending);
    let ending = if ending.ends_with(".rhai") { ".rhai" } else { ending };
    let original = format!("{}{ending}", names::without_copy_number(stem).0);
    let is_a_copy = matches!(Role::of(&original), Some(Role::Main | Role::Settings | Role::Tests))
        || ((from_canvas || stem.ends_with(')')) && beside.contains(&*original));
    if is_a_copy { original } else { format!("{stem}{ending}") }
}

impl Whereabouts {
    /// Without a last `main.rhai`, which says nothing.
    pub fn shown(&self) -> String {
        let path = self.path.join("/");
        path.strip_suffix("/main.rhai").unwrap_or(&path).to_owned()
    }

    /// The platform's own order of a pupil's submissions.
    pub fn sent(&self) -> Option<u64> {
        let teams_version = || {
            let assignment = self.submission.assignment.as_ref()?;
            let mut below = self.path.iter().skip_while(|part| *part != assignment);
            names::version_in(below.nth(1).filter(|_| below.next().is_some())?).map(u64::from)
        };
        self.submission.account().and_then(|account| account.sent).or_else(teams_version)
    }

    pub fn upload(&self) -> Option<u64> {
        self.submission.account()?.upload
    }

    /// The version in its name, and the numbers that were added to repeated names, from the
    /// outermost inwards. Google Drive's say nothing, since their order is not known.
    pub fn numbers(&self) -> (u32, Vec<u32>) {
        let is_drives = |part: &&String| {
            self.submission.source == Source::Numbered && **part == self.submission.entry
        };
        let parts = || self.path.iter().filter(|part| !is_drives(part));
        let stems = || parts().map(|part| names::split_ending(part).0);
        let mut copies: Vec<u32> = stems().map(|stem| names::without_copy_number(stem).1).collect();
        while copies.pop_if(|copy| *copy == 0).is_some() {}
        (stems().filter_map(names::version_in).next_back().unwrap_or(0), copies)
    }

    /// The name that it goes by in a folder that may be a whole class's.
    pub fn name_in_folder(&self) -> Option<String> {
        let mut below = self.path.iter().skip_while(|part| **part != self.submission.entry);
        let part = below.nth(1).filter(|_| self.submission.may_be_a_class)?;
        let stem = names::without_copy_number(names::split_ending(part).0).0;
        Some(names::name_in(stem).to_lowercase()).filter(|name| name.chars().count() > 1)
    }
}

impl Attempt {
    pub fn shown(&self) -> String {
        self.found.shown()
    }

    /// The main script and its helpers.
    pub fn code(&self) -> String {
        let scripts = self.files.texts(Role::Main).chain(self.files.texts(Role::Helper));
        scripts.map(|script| script.text).collect::<Vec<_>>().join("\n")
    }
}
