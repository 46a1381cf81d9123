//! What a teacher gives to be graded, as a list of files. None is read until it is needed.

use super::file_names::{has_ending, is_litter};
use crate::cart::{folder, real_path};
use crate::classroom::grading::words::listed;
use crate::messages::{Problem, Text, files, grading as say};
use std::fs::{self, File};
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// For all that one pupil handed in, unzipped.
pub const MAX_BYTES_EACH: u64 = 64 << 20;
/// In one pupil's folder or zip.
pub const MAX_FILES_EACH: usize = 20_000;
const MAX_DEPTH: usize = 16;
/// From byte 128 on. Windows in Western Europe writes a zip's names in it.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone)]
pub struct Download {
    pub(super) name: String,
    pub(super) items: Vec<Item>,
}

#[derive(Clone)]
pub struct Item {
    pub path: Vec<String>,
    /// When it was last changed, in seconds since 1970, or 0.
    pub time: u64,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
    Zipped(Arc<Mutex<Zip>>, usize),
    /// Listed so that a pupil's folder gets a row even when it is empty.
    Folder,
    Broken(Problem),
}

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}
type Zip = ZipArchive<Box<dyn Bytes>>;

impl Download {
    /// A folder, or one file.
    pub fn from_path(place: &Path) -> Result<Self, Problem> {
        let place = real_path(place).map_err(|error| files::unreadable(place.display(), error))?;
        let name = composed(&place.file_name().unwrap_or_default().to_string_lossy());
        if !place.is_dir() {
            let file = Item { path: vec![name.clone()], time: 0, source: Source::Disk(place) };
            return Ok(Self { name, items: vec![file] });
        }
        let mut items = Vec::new();
        for (entry, inside) in listing(&place)? {
            let mut own = Vec::new();
            walk(vec![entry], inside, &mut own);
            items.append(&mut own);
        }
        Ok(Self { name, items })
    }

    /// Files that were picked or dropped together. A path has slashes if the file came in a folder.
    pub fn from_files(files: Vec<(String, Vec<u8>)>) -> Self {
        let item = |(path, bytes): (String, Vec<u8>)| {
            Some(Item { path: parts(&path)?, time: 0, source: Source::Memory(bytes.into()) })
        };
        Self::from_items(files.into_iter().filter_map(item).collect())
    }

    /// Files like those of `from_files`, from the zip that they were kept in.
    pub fn from_zipped_files(title: &str, zip: Vec<u8>) -> Result<Self, Problem> {
        let zip = Item { path: vec![title.into()], time: 0, source: Source::Memory(zip.into()) };
        zip.unzip(usize::MAX, &mut 0).map(Self::from_items)
    }

    fn from_items(mut items: Vec<Item>) -> Self {
        // A browser does not tell when a file was changed.
        items.iter_mut().for_each(|item| item.time = 0);
        let name = items.first().map(|item| item.path[0].clone()).unwrap_or_default();
        if items.iter().any(|item| item.path[0] != name) {
            return Self { name: String::new(), items };
        }
        items
            .iter_mut()
            .filter(|item| item.path.len() > 1)
            .for_each(|item| _ = item.path.remove(0));
        Self { name, items }
    }

    /// Of the folder or file, or of the first few files.
    pub fn title(&self) -> Text {
        if !self.name.is_empty() {
            return Text::plain(&self.name);
        }
        let mut names: Vec<_> = self.items.iter().map(|item| item.path[0].clone()).collect();
        names.dedup();
        listed(&names)
    }

    /// For the teacher's own files, which may lie among the hand-ins.
    pub fn leave_out(&mut self, place: &Path) {
        let Ok(place) = real_path(place) else { return };
        self.items
            .retain(|item| !matches!(&item.source, Source::Disk(path) if path.starts_with(&place)));
    }

    /// The one file that was given, if it was no folder.
    pub(super) fn only_file(&self) -> Option<&Item> {
        match &self.items[..] {
            [file] if file.path == [self.name.as_str()] && !file.is_folder() => Some(file),
            _ => None,
        }
    }
}

impl Item {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.source, Source::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && has_ending(self.name(), ".zip")
    }

    pub fn fault(&self) -> Option<&Problem> {
        match &self.source {
            Source::Broken(problem) => Some(problem),
            _ => None,
        }
    }

    /// Nothing, if it is bigger than `most` or cannot be read. That is reported when it is marked.
    pub fn peek(&self, most: u64) -> Vec<u8> {
        self.read(most, &mut { MAX_BYTES_EACH }).unwrap_or_default()
    }

    /// What a zip holds. Nothing, if it cannot be opened.
    pub fn peek_inside(&self) -> Vec<Item> {
        self.unzip(MAX_FILES_EACH, &mut { MAX_BYTES_EACH }).unwrap_or_default()
    }

    /// Takes what it reads from `room`, even when it fails.
    pub fn read(&self, most: u64, room: &mut u64) -> Result<Vec<u8>, Problem> {
        let (name, allowed) = (self.name(), most.min(*room));
        let too_big = || say::too_big(name, most >> 20, MAX_BYTES_EACH >> 20);
        let bytes = match &self.source {
            Source::Disk(path) if fs::metadata(path).is_ok_and(|file| file.len() > allowed) => {
                return Err(too_big());
            }
            Source::Disk(path) => folder::read_limited(path, allowed)?,
            Source::Memory(bytes) if bytes.len() as u64 > allowed => return Err(too_big()),
            Source::Memory(bytes) => bytes.to_vec(),
            Source::Zipped(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let entry = zip.by_index(*index).map_err(|_| say::damaged(name))?;
                if entry.size() > allowed {
                    return Err(too_big());
                }
                // A zip can lie about its sizes.
                let mut bytes = Vec::new();
                if entry.take(allowed + 1).read_to_end(&mut bytes).is_err() {
                    *room = room.saturating_sub(bytes.len() as u64);
                    return Err(say::damaged(name));
                }
                bytes
            }
            Source::Folder => Vec::new(),
            Source::Broken(problem) => return Err(problem.clone()),
        };
        *room = room.saturating_sub(bytes.len() as u64);
        if bytes.len() as u64 > allowed { Err(too_big()) } else { Ok(bytes) }
    }

    /// What this zip holds, with paths that start inside it.
    pub fn unzip(&self, most_files: usize, room: &mut u64) -> Result<Vec<Item>, Problem> {
        let damaged = || say::damaged(self.name());
        let bytes: Box<dyn Bytes> = match &self.source {
            Source::Disk(path) if path.is_file() => {
                Box::new(BufReader::new(File::open(path).map_err(|_| damaged())?))
            }
            Source::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
            _ => Box::new(Cursor::new(self.read(MAX_BYTES_EACH, room)?)),
        };
        let zip = ZipArchive::new(bytes).map_err(|_| damaged())?;
        if zip.len() > most_files {
            return Err(say::too_many_files(self.name()));
        }
        let (listed, zip) = (zip.metadata(), Arc::new(Mutex::new(zip)));
        let item = |index| {
            let entry = listed.entry(index).ok()?;
            let path = parts(&name_in_zip(entry.name_raw()))?;
            let source =
                if entry.is_dir() { Source::Folder } else { Source::Zipped(zip.clone(), index) };
            // A zip that was made with no clock says 1980.
            let time = entry.last_modified().filter(|time| time.year() > 1980);
            Some(Item { path, time: time.map_or(self.time, seconds_of), source })
        };
        Ok((0..listed.len()).filter_map(item).collect())
    }
}

fn name_in_zip(bytes: &[u8]) -> String {
    let letter = |byte: &u8| match byte.checked_sub(128) {
        Some(high) => CODE_PAGE_850.chars().nth(high.into()).unwrap_or('?'),
        None => char::from(*byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(letter).collect(), String::from)
}

fn walk(path: Vec<String>, place: PathBuf, items: &mut Vec<Item>) {
    let name = &path[path.len() - 1];
    let about = fs::symlink_metadata(&place).ok();
    let changed = about.as_ref().and_then(|about| about.modified().ok());
    let time = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    let source = if about.as_ref().is_some_and(fs::Metadata::is_symlink) {
        Source::Broken(say::link(name))
    } else if !about.is_some_and(|about| about.is_dir()) {
        Source::Disk(place)
    } else if path.len() >= MAX_DEPTH || items.len() > MAX_FILES_EACH * 10 {
        Source::Broken(say::too_many_files(name))
    } else {
        match listing(&place) {
            Err(problem) => Source::Broken(problem),
            Ok(entries) if entries.is_empty() => Source::Folder,
            Ok(entries) => {
                for (entry, inside) in entries {
                    walk([&path[..], &[entry]].concat(), inside, items);
                }
                return;
            }
        }
    };
    items.push(Item { path, time: time.as_secs(), source });
}

fn listing(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let entries = fs::read_dir(folder).map_err(|why| say::cannot_open(folder.display(), why))?;
    let named = entries
        .flatten()
        .map(|entry| (composed(&entry.file_name().to_string_lossy()), entry.path()));
    let mut listing: Vec<_> = named.filter(|(name, _)| !is_litter(name)).collect();
    listing.sort();
    Ok(listing)
}

/// `None` for litter.
fn parts(path: &str) -> Option<Vec<String>> {
    let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    let mut parts: Vec<String> = parts.map(composed).collect();
    if parts.len() > MAX_DEPTH {
        parts.drain(MAX_DEPTH / 2..parts.len() - MAX_DEPTH / 2);
    }
    (!parts.is_empty() && !parts.iter().any(|part| is_litter(part))).then_some(parts)
}

/// macOS stores a letter and its accent apart.
fn composed(name: &str) -> String {
    name.nfc().collect()
}

fn seconds_of(time: zip::DateTime) -> u64 {
    const DAYS_BEFORE: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let (year, month) = (u64::from(time.year()), usize::from(time.month()).clamp(1, 12));
    let leap_days = (year - 1969 + u64::from(month > 2)) / 4;
    let days = (year - 1970) * 365 + leap_days + DAYS_BEFORE[month - 1] + u64::from(time.day()) - 1;
    let minutes = (days * 24 + u64::from(time.hour())) * 60 + u64::from(time.minute());
    minutes * 60 + u64::from(time.second())
}
