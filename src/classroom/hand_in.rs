//! The one file that a pupil hands in: a zip of the cart's folder, with a label that says whose it is.

use crate::cart::{CartFiles, names};
use crate::messages::{Problem, files, grading as say, shorten};
use serde_json::{Value, json};
use std::io::{self, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const ENDING: &str = ".zip";
/// Lies beside the cart's folder.
pub const LABEL: &str = "minobox-hand-in.json";
const FORMAT: u64 = 2;
const LONGEST_TEXT: usize = 100;
const MOST_PEOPLE: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// One, or the two of a pair.
    pub people: Vec<Person>,
    /// The name of the cart's folder.
    pub cart: String,
    /// When it was handed in, since 1970.
    pub seconds: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub name: String,
    /// A label of format 1 has none.
    pub id: Option<String>,
}

/// The file's name, without its ending, and its bytes. `extra` goes into the cart's folder too.
pub fn make(label: &Label, cart: &CartFiles, extra: &[(String, Vec<u8>)]) -> (String, Vec<u8>) {
    let folder = names::plain(&label.cart);
    let people: Vec<Value> = label.people.iter().map(Person::to_json).collect();
    let json =
        json!({ "format": FORMAT, "people": people, "cart": folder, "seconds": label.seconds });
    let files = cart.clone().in_a_folder().files.into_iter().chain(extra.iter().cloned());
    let mut entries = vec![(LABEL.to_owned(), format!("{json:#}\n").into_bytes())];
    entries.extend(files.map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    (format!("{} - {}", file_name(&names_of(&label.people)), file_name(folder)), zipped(entries))
}

/// `Ana & Ben`, which reads the same in every language.
pub fn names_of(people: &[Person]) -> String {
    people.iter().map(|person| person.name.trim()).collect::<Vec<_>>().join(" & ")
}

impl Label {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let label: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let people = match label["format"].as_u64() {
            Some(1) => words(&label["pupil"]).map(|name| vec![Person { name, id: None }]),
            Some(FORMAT) => Person::list(&label["people"]),
            Some(newer) if newer > FORMAT => return Err(files::newer_format(newer, FORMAT)),
            _ => None,
        };
        match (people, words(&label["cart"]), label["seconds"].as_u64()) {
            (Some(people), Some(cart), Some(seconds)) => Ok(Self { people, cart, seconds }),
            _ => Err(say::damaged(LABEL)),
        }
    }
}

impl Person {
    /// `None` unless it is a list of one or a few people.
    pub fn list(json: &Value) -> Option<Vec<Self>> {
        let list = json.as_array().filter(|list| (1..=MOST_PEOPLE).contains(&list.len()))?;
        let person = |json: &Value| {
            let id = words(&json["id"]).filter(|id| !id.is_empty());
            Some(Self { name: words(&json["name"])?, id })
        };
        list.iter().map(person).collect()
    }

    pub fn to_json(&self) -> Value {
        json!({ "name": self.name.trim(), "id": self.id })
    }
}

fn words(json: &Value) -> Option<String> {
    Some(shorten(json.as_str()?, LONGEST_TEXT))
}

/// As much of a person's name as every system takes in a file's.
pub fn file_name(name: &str) -> String {
    let spaced = name.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), " ");
    let words = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    let short = &words[..words.floor_char_boundary(100)];
    match short.trim_matches(['.', '#', '~', ' ']) {
        "" => "_".into(),
        name => name.into(),
    }
}

/// The paths must all differ.
pub(super) fn zipped(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in entries {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the paths all differ, and memory takes any write")
}
