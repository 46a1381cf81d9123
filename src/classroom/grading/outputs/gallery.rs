//! The class's games, for a page that plays them all. Nothing else of the class goes into it.

use crate::cart::{Cart, CartFiles, Role, archive, edit};
use crate::classroom::grading::code;
use crate::classroom::grading::decisions::GalleryChoices;
use crate::classroom::grading::download::file_names::GALLERY_OPENING;
use crate::classroom::grading::exam::Exam;
use crate::classroom::grading::mark::{Mark, Row, Status};
use crate::classroom::grading::report::Report;
use crate::classroom::grading::words::{folded, listed};
use crate::gfx::{Canvas, image};
use crate::messages::{Problem, Text, grading as say};
use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use serde_json::{Value, json};
use std::collections::HashSet;

/// One game that can be in the gallery. A pair or a group has one between them.
pub struct Exhibit<'a> {
    pub makers: Vec<&'a Row>,
    mark: &'a Mark,
    exam: &'a Exam,
}

pub struct Gallery {
    /// The element that holds the games, for the page's body.
    pub element: String,
    pub games: usize,
    /// For the teacher.
    pub notes: Vec<Text>,
}

impl Exhibit<'_> {
    /// One maker who is to be left out is enough.
    pub fn is_left_out(&self, choices: &GalleryChoices) -> bool {
        self.makers.iter().flat_map(|row| &row.pupil.keys).any(|key| choices.left_out.contains(key))
    }

    /// Its place on the wall, and what the page gets of it.
    fn entry(&self, hide_names: bool) -> Result<(String, Value), Problem> {
        let cart = self.mark.cart.clone().unwrap_or_default();
        let cart = without_traces(self.exam.playable(cart))?;
        let title = Cart::load(cart.clone())?.title().to_owned();
        let screen = self.mark.screenshot.as_deref().and_then(image::read_png);
        let packed = archive::pack(&cart, &title, &screen.unwrap_or_else(Canvas::screen));
        let names = self.makers.iter().map(|row| row.pupil.first_name.as_str());
        let by: Vec<&str> = names.filter(|name| !hide_names && !name.is_empty()).collect();
        let entry =
            json!({ "title": title, "by": by.join(" & "), "cart": BASE64_STANDARD.encode(packed) });
        // In the order of the class, a wall with no names would still tell whose each game is.
        let place = if hide_names { cart.hash() } else { folded(&by.concat()) };
        Ok((place, entry))
    }
}

/// Without its folder's name, its author, its description, its id and its comments.
fn without_traces(cart: CartFiles) -> Result<CartFiles, Problem> {
    let mut cart = CartFiles { name: say::untitled_game().to_string(), ..cart.in_a_folder() };
    let scripts: Vec<_> = cart.texts(Role::Main).chain(cart.texts(Role::Helper)).collect();
    for script in scripts {
        cart.files.insert(script.name, code::without_comments(&script.text).into_bytes());
    }
    let settings = cart.texts(Role::Settings).next();
    if let Some(settings) = settings {
        let mut edited = edit::without_comments(&settings.text)?;
        for key in ["author", "description", "id"] {
            edited = edit::set(&edited, &[key], None)?;
        }
        cart.files.insert(settings.name, edited.into_bytes());
    }
    // Each game keeps its own high scores.
    let id = format!("gallery-{}", cart.hash());
    edit::with_setting(cart, "id", &id)?.within_limits()
}

impl Report {
    /// Each pupil's game, if it starts and is known to be theirs. Of a term, their last lesson.
    pub fn exhibits(&self) -> Vec<Exhibit<'_>> {
        let mut exhibits = IndexMap::<u64, Exhibit>::new();
        for row in self.rows.iter().filter(|row| row.pupil.questions.is_empty()) {
            let can_be_played = |(_, mark): &(&Exam, &Mark)| {
                [Status::Marked, Status::UnchangedStarter].contains(&mark.status)
            };
            if let Some((exam, mark)) = self.exams().iter().zip(&row.marks).rfind(can_be_played) {
                let new = Exhibit { makers: Vec::new(), mark, exam };
                exhibits.entry(mark.source).or_insert(new).makers.push(row);
            }
        }
        exhibits.into_values().collect()
    }

    pub fn gallery(&self, choices: &GalleryChoices) -> Result<Gallery, Problem> {
        let (exhibits, mut entries) = (self.exhibits(), Vec::new());
        let mut accounted_for = HashSet::new();
        for exhibit in &exhibits {
            if !exhibit.is_left_out(choices) {
                let Ok(entry) = exhibit.entry(choices.hide_names) else { continue };
                entries.push(entry);
            }
            accounted_for.extend(exhibit.makers.iter().map(|row| row.key()));
        }
        let lacks =
            |row: &&Row| row.status() != Status::Missing && !accounted_for.contains(row.key());
        let lacking = self.rows.iter().filter(lacks);
        let lacking: Vec<_> =
            lacking.map(|row| format!("{} ({})", row.name(), row.status().word())).collect();
        if entries.is_empty() {
            return Err(say::gallery_empty());
        }
        entries.sort_by(|(one, _), (other, _)| one.cmp(other));
        let games: Vec<Value> = entries.into_iter().map(|(_, entry)| entry).collect();
        let json = json!({
            "title": say::gallery_title().to_string(),
            "help": say::gallery_help().to_string(),
            "back": say::gallery_back().to_string(),
            "games": games,
        });
        // A title must not be able to end the element.
        let element =
            format!("{GALLERY_OPENING}{}</script>", json.to_string().replace('<', "\\u003c"));
        let notes = (!lacking.is_empty()).then(|| say::not_in_gallery(listed(&lacking)));
        Ok(Gallery { element, games: games.len(), notes: notes.into_iter().collect() })
    }
}
