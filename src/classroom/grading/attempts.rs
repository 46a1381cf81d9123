//! Finds the carts in what one pupil handed in, however they were wrapped in folders and zips.

use super::code;
use super::download::{Item, MAX_BYTES_EACH, MAX_FILES_EACH};
use super::names::{self, KEPT, has_ending};
use crate::cart::archive::{self, MAX_PACKED_BYTES, SHELF_NOTE};
use crate::cart::{CartFiles, Role, text};
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::{Problem, grading as say};
use std::collections::{BTreeMap, BTreeSet};

const MAX_ZIP_DEPTH: usize = 4;
const MAX_ATTEMPTS: usize = 300;
const MAX_SCRIPT_BYTES: u64 = 8 << 20;

pub struct Attempt {
    /// To the cart's folder, or to its one file.
    pub path: Vec<String>,
    pub files: CartFiles,
    pub age: Age,
    /// It is one of all the carts that the pupil has, so it need not be meant for marking.
    pub on_a_shelf: bool,
    /// The files that had edits which were never saved.
    pub drafts: Vec<String>,
}

/// The greater is the newer.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Age {
    pub version: u32,
    /// The numbers added to repeated names, from the outermost inwards.
    pub copies: Vec<u32>,
    pub time: u64,
}

#[derive(Default)]
pub struct Work {
    pub attempts: Vec<Attempt>,
    /// What should have held a cart and could not be read, with its path.
    pub faults: Vec<(Vec<String>, Problem)>,
    /// Essays, screenshots and the like.
    pub other_files: Vec<Vec<String>>,
}

struct Finder {
    folders: BTreeMap<Vec<String>, Vec<Item>>,
    room: u64,
    files_left: usize,
    /// A numbered helper is then a second upload, and no file of its own.
    from_canvas: bool,
    work: Work,
}

/// A script or cart.yaml that has been read.
struct Part<'a> {
    item: &'a Item,
    /// Its name with no copy number, and with nothing that Notepad added.
    meant: String,
    bytes: Vec<u8>,
}

pub fn find(items: &[Item], from_canvas: bool) -> Work {
    let (room, files_left) = (MAX_BYTES_EACH, MAX_FILES_EACH);
    let mut finder =
        Finder { folders: BTreeMap::new(), room, files_left, from_canvas, work: Work::default() };
    items.iter().for_each(|item| finder.sort_in(item.clone(), 0));
    let folders = std::mem::take(&mut finder.folders);
    for (path, files) in folders.iter().filter(|(path, _)| !path.iter().any(|part| part == KEPT)) {
        let first = finder.work.attempts.len();
        finder.search(path, files);
        let files_in = |path: &[String]| folders.get(path).map_or(&[][..], Vec::as_slice);
        let beside = files_in(&path[..path.len().saturating_sub(1)]);
        finder.add_history(first, beside, files_in(&[&path[..], &[KEPT.into()]].concat()));
    }
    finder.work
}

impl Finder {
    fn sort_in(&mut self, item: Item, depth: usize) {
        if let Some(problem) = item.fault() {
            self.work.faults.push((item.path.clone(), problem.clone()));
        } else if item.is_zip() {
            let inside = match depth {
                MAX_ZIP_DEPTH => Err(say::too_many_files(item.name())),
                _ => item.unzip(self.files_left, &mut self.room),
            };
            let inside = self.unless_faulty(&item, inside).unwrap_or_default();
            self.files_left = self.files_left.saturating_sub(inside.len());
            for mut inner in inside {
                inner.path = [&item.path[..], &inner.path].concat();
                self.sort_in(inner, depth + 1);
            }
        } else if !item.is_folder() {
            self.folders.entry(item.path[..item.path.len() - 1].to_vec()).or_default().push(item);
        }
    }

    fn unless_faulty<T>(&mut self, item: &Item, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.work.faults.push((item.path.clone(), problem))).ok()
    }

    fn read(&mut self, item: &Item, most: u64) -> Option<Vec<u8>> {
        let bytes = item.read(most, &mut self.room);
        self.unless_faulty(item, bytes)
    }

    fn search(&mut self, folder: &[String], files: &[Item]) {
        let (mut parts, beside) = (Vec::new(), files.iter().map(Item::name).collect());
        for item in files {
            let meant = self.meant_name(item.name(), &beside);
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
        parts.sort_by_cached_key(|part| age_of(&part.item.path, part.item.time));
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
        let settings = common.iter().find(|(name, _)| Role::of(name) == Some(Role::Settings));
        let settings =
            settings.map(|(_, bytes)| text::decode(bytes).to_lowercase()).unwrap_or_default();
        for item in files.iter().filter(|item| Role::of(item.name()).is_none()) {
            if has_ending(item.name(), ".png") && settings.contains(&item.name().to_lowercase()) {
                common
                    .extend(self.read(item, MAX_SCRIPT_BYTES).map(|png| (item.name().into(), png)));
            } else if !has_ending(item.name(), LABEL) {
                self.open_one_file(item);
            }
        }
        let shared_bytes: usize = common.values().map(Vec::len).sum();
        for game in games {
            let Some(room) = self.room.checked_sub(shared_bytes as u64) else {
                return self
                    .work
                    .faults
                    .push((game.item.path.clone(), say::too_many_files(game.item.name())));
            };
            self.room = room;
            let lone = Some(game.meant.clone()).filter(|_| !is(&game, Role::Main));
            let mut files = common.clone();
            files.insert(game.meant, game.bytes);
            let name = folder.last().cloned().unwrap_or_default();
            self.add(game.item, CartFiles { name, files, lone });
        }
    }

    fn meant_name(&self, file: &str, beside: &BTreeSet<&str>) -> String {
        let (stem, ending) = names::split_ending(file);
        let ending = ending.to_lowercase();
        let ending = ending.strip_suffix(".txt").filter(|real| !real.is_empty()).unwrap_or(&ending);
        let ending = if ending.ends_with(".rhai") { ".rhai" } else { ending };
        let original = format!("{}{ending}", names::without_copy_number(stem).0);
        let is_a_copy =
            matches!(Role::of(&original), Some(Role::Main | Role::Settings | Role::Tests))
                || ((self.from_canvas || stem.ends_with(')')) && beside.contains(&*original));
        if is_a_copy { original } else { format!("{stem}{ending}") }
    }

    /// A packed cart, an exported page, or a script saved as plain text.
    fn open_one_file(&mut self, item: &Item) {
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
        let Some(cart) = cart else { return self.work.other_files.push(item.path.clone()) };
        if let Some(cart) = self.unless_faulty(item, cart) {
            let unpacked: usize = cart.files.values().map(Vec::len).sum();
            self.room = self.room.saturating_sub(unpacked as u64);
            self.add(item, cart);
        }
    }

    fn add(&mut self, item: &Item, files: CartFiles) {
        if self.work.attempts.len() == MAX_ATTEMPTS {
            return self.work.faults.push((item.path.clone(), say::too_many_files(item.name())));
        }
        let (path, age) = (item.path.clone(), age_of(&item.path, item.time));
        self.work.attempts.push(Attempt {
            path,
            files,
            age,
            on_a_shelf: false,
            drafts: Vec::new(),
        });
    }

    /// Adds what the files around a cart's folder say to the attempts from `first` on.
    fn add_history(&mut self, first: usize, beside: &[Item], kept: &[Item]) {
        if self.work.attempts.len() == first {
            return;
        }
        let label = beside.iter().find(|item| item.name() == LABEL);
        let label = label.and_then(|item| {
            let label = Label::read(&self.read(item, 1 << 20)?);
            self.unless_faulty(item, label)
        });
        let stamp = |item: &Item| {
            item.name().strip_prefix("saved-")?.split('-').next()?.parse::<u64>().ok()
        };
        let last_save = kept.iter().filter_map(stamp).max().map(|milliseconds| milliseconds / 1000);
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
            attempt.on_a_shelf = beside.iter().any(|item| item.name() == SHELF_NOTE);
            attempt.age.time = match &label {
                Some(label) => label.seconds,
                None => attempt.age.time.max(last_save.unwrap_or(0)),
            };
        }
    }
}

fn age_of(path: &[String], time: u64) -> Age {
    let stems = || path.iter().map(|part| names::split_ending(part).0);
    let mut copies: Vec<u32> = stems().map(|stem| names::without_copy_number(stem).1).collect();
    while copies.pop_if(|copy| *copy == 0).is_some() {}
    Age { version: stems().find_map(names::version_in).unwrap_or(0), copies, time }
}

impl Attempt {
    /// Without a last `main.rhai`, which says nothing.
    pub fn shown(&self) -> String {
        let path = self.path.join("/");
        path.strip_suffix("/main.rhai").unwrap_or(&path).to_owned()
    }

    /// The main script and its helpers.
    pub fn code(&self) -> String {
        let scripts = self.files.texts(Role::Main).chain(self.files.texts(Role::Helper));
        scripts.map(|script| script.text).collect::<Vec<_>>().join("\n")
    }
}
