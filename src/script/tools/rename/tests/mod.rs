//! In each case, `§` stands before a name that must be renamed, and `¿` before one that must be asked
//! about. The renaming starts from each `§` in turn.

mod identifiers;
mod things;

use super::{Renamer, Renaming, edited};
use crate::cart::CartFiles;
use crate::messages::{Id, Problem, editors, renaming::id};

type Marked<'a> = &'a [(&'a str, &'a str)];

const MARKS: [char; 2] = ['§', '¿'];

fn plain(marked: Marked) -> CartFiles {
    let mut files = CartFiles::default();
    files.files.insert("main.rhai".into(), Vec::new());
    files
        .files
        .extend(marked.iter().map(|(name, text)| ((*name).into(), text.replace(MARKS, "").into())));
    files
}

/// What comes of starting from each `§`, with the old name.
fn attempts(marked: Marked, new: &str) -> Vec<Result<(String, Renaming), Problem>> {
    let attempt = |file: &str, before: &str| {
        let renamer = Renamer::new(&plain(marked))?;
        let (target, _) = renamer.at(file, before.replace(MARKS, "").len())?;
        Ok((target.name.clone(), renamer.rename(&target, new)?))
    };
    let starts = marked
        .iter()
        .flat_map(|(file, text)| text.match_indices('§').map(move |(at, _)| (*file, &text[..at])));
    starts.map(|(file, before)| attempt(file, before)).collect()
}

/// Gives the doubts that come with no edit, each as its line.
#[track_caller]
fn renames(marked: Marked) -> Vec<String> {
    let mut warnings = None;
    for attempt in attempts(marked, "fresh") {
        let (old, Renaming { mut edits, doubts }) = attempt.unwrap_or_else(|it| panic!("{it}"));
        edits
            .iter_mut()
            .for_each(|edit| edit.text = edit.text.replace("fresh", &format!("§{old}")));
        for mut edit in doubts.iter().filter_map(|doubt| doubt.edit.clone()) {
            edit.text = edit.text.replace("fresh", &format!("¿{old}"));
            edits.push(edit);
        }
        for (file, text) in marked {
            assert_eq!(edited(file, &text.replace(MARKS, ""), &edits), *text);
        }
        let told = doubts.iter().filter(|doubt| doubt.edit.is_none());
        warnings = Some(told.map(|doubt| doubt.place.quote.trim().to_owned()).collect());
    }
    warnings.expect("a case has a §")
}

#[track_caller]
fn surely_renames(marked: Marked) {
    assert_eq!(renames(marked), [""; 0]);
}

#[track_caller]
fn refuses(marked: Marked, new: &str, why: Id) {
    match attempts(marked, new).remove(0) {
        Err(problem) => assert!(problem.is(why), "{new} in {marked:?}: {problem}"),
        Ok(_) => panic!("{new} was taken in {marked:?}"),
    }
}

/// The file with the certain edits.
fn result(marked: Marked, new: &str, file: &str) -> String {
    let text = String::from_utf8(plain(marked).files[file].clone()).unwrap();
    edited(file, &text, &attempts(marked, new).remove(0).unwrap().1.edits)
}
