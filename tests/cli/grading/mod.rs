//! Grading a class.

mod attempts;
mod basics;
mod by_hand;
mod layouts;
mod outputs;
mod rosters;
mod whose;

use crate::classroom::{solution, zipped};
use crate::support::{Folder, Ran, in_repo};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::process::Command;

type Row = HashMap<String, String>;

/// A right answer that is the same as nobody else's.
fn right(lesson: usize, pupil: &str) -> String {
    format!("{}\n// by {pupil}\n", solution(lesson, "ours"))
}

fn wrong(lesson: usize) -> String {
    solution(lesson, "wrong_1")
}

fn starter(lesson: usize) -> String {
    let folder = Folder::new();
    folder.ok(&format!("lesson {lesson} -o it"));
    folder.read("it/main.rhai")
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zipped(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>())
}

/// What Download all gives in a browser.
fn shelf_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip_of(&[&[("all-my-carts.md", "")], files].concat())
}

fn unzipped(zip: &[u8]) -> HashMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let count = zip.len();
    let file = |index| {
        let (mut entry, mut text) = (zip.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        (entry.name().unwrap().into_owned(), text)
    };
    (0..count).map(file).collect()
}

fn table(bytes: &[u8], delimiter: u8) -> Vec<Row> {
    let mut table = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(bytes);
    let headings = table.headers().unwrap().clone();
    let row = |record: csv::StringRecord| {
        headings.iter().zip(&record).map(|(heading, cell)| (heading.into(), cell.into())).collect()
    };
    table.records().map(|record| row(record.unwrap())).collect()
}

#[track_caller]
fn grade(folder: &Folder, args: &str) -> Vec<Row> {
    folder.ok(&format!("grade {args} --csv out.csv"));
    table(&folder.bytes("out.csv"), b',')
}

/// Each row as its name and `full`, `part`, or a status that comes with no marks.
fn outcomes(rows: &[Row]) -> Vec<String> {
    let outcome = |row: &Row| match &*row["status"] {
        "marked" if row["failed"] == "0" => format!("{}: full", row["name"]),
        "marked" => format!("{}: part", row["name"]),
        status => {
            assert_eq!(row["passed"], "0", "{row:?}");
            format!("{}: {status}", row["name"])
        }
    };
    rows.iter().map(outcome).collect()
}

/// Grades the files as a folder and as a zip, which must agree.
#[track_caller]
fn graded(files: &[(&str, &[u8])], args: &str) -> Vec<Row> {
    let folder = Folder::new();
    files.iter().for_each(|(name, bytes)| folder.write(&format!("class/{name}"), bytes));
    folder.write("class.zip", zipped(files));
    let rows = grade(&folder, &format!("class {args}"));
    assert_eq!(outcomes(&grade(&folder, &format!("class.zip {args}"))), outcomes(&rows));
    rows
}

#[track_caller]
fn graded_texts(files: &[(&str, &str)], args: &str) -> Vec<Row> {
    graded(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>(), args)
}

#[track_caller]
fn assert_notes(row: &Row, words: &[&str]) {
    assert!(words.iter().all(|word| row["note"].contains(word)), "{words:?} in {:?}", row["note"]);
}
