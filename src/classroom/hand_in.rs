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
const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub pupil: String,
    /// The name of the cart's folder.
    pub cart: String,
    /// When it was handed in, since 1970.
    pub seconds: u64,
}

/// The file's name, without its ending, and its bytes.
pub fn make(pupil: &str, cart: &CartFiles, seconds: u64) -> (String, Vec<u8>) {
    let folder = names::plain(&cart.name);
    let label =
        json!({ "format": FORMAT, "pupil": pupil.trim(), "cart": folder, "seconds": seconds });
    let files = cart.clone().in_a_folder().files.into_iter();
    let mut entries = vec![(LABEL.to_owned(), format!("{label:#}\n").into_bytes())];
    entries.extend(files.map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    (format!("{} - {}", file_name(pupil), file_name(folder)), zipped(&entries))
}

impl Label {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let label: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let words = |key: &str| Some(shorten(label[key].as_str()?, 100));
        match (label["format"].as_u64(), words("pupil"), words("cart"), label["seconds"].as_u64()) {
            (Some(format), ..) if format > FORMAT => Err(files::newer_format(format, FORMAT)),
            (Some(_), Some(pupil), Some(cart), Some(seconds)) => Ok(Self { pupil, cart, seconds }),
            _ => Err(say::damaged(LABEL)),
        }
    }
}

/// As much of a person's name as every system takes in a file's.
pub(super) fn file_name(name: &str) -> String {
    let spaced = name.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), " ");
    let words = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    let short = &words[..words.floor_char_boundary(100)];
    match short.trim_matches(['.', '#', '~', ' ']) {
        "" => "_".into(),
        name => name.into(),
    }
}

/// The paths must all differ.
pub(super) fn zipped(entries: &[(String, Vec<u8>)]) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in entries {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the paths all differ, and memory takes any write")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cart::archive;

    #[test]
    fn the_file_is_named_for_pupil_and_lesson_and_holds_what_the_sample_holds() {
        let sample = include_bytes!("../../tests/samples/hand-in-1.zip");
        let contents = |zip: &[u8]| {
            let files = archive::unzip("", zip, 1 << 20, |_| true).unwrap().into_iter();
            files.map(|(path, bytes)| (path, bytes.unwrap())).collect::<Vec<_>>()
        };
        let kept = contents(sample);
        let label = Label::read(&kept[0].1).unwrap();
        assert_eq!((&*label.pupil, &*label.cart), ("Zoë López", "lesson-02-move"));
        let files =
            kept[1..].iter().map(|(path, bytes)| (path[1].clone(), bytes.clone())).collect();
        let cart = CartFiles { name: label.cart.clone(), files, lone: None };
        let (name, zip) = make(" Zoë López ", &cart, label.seconds);
        assert_eq!(name, "Zoë López - lesson-02-move");
        let made = contents(&zip);
        assert_eq!((Label::read(&made[0].1), &made[1..]), (Ok(label), &kept[1..]));
        assert_eq!(make("../A/b:?", &cart, 0).0, "A b - lesson-02-move");
    }

    #[test]
    fn a_newer_or_damaged_label_is_refused() {
        assert!(Label::read(br#"{"format": 2}"#).unwrap_err().is(files::id::newer_format));
        assert!(Label::read(b"{").unwrap_err().is(say::id::damaged));
    }
}
