//! A sprite or a tilemap as cart.yaml writes it: rows of letters, and what each letter stands for.

use crate::cart::edit::{Change, EMPTY, Letters, Thing, Written};
use crate::gfx::Tilemap;
use crate::messages::{Problem, editors as say, pictures};
use indexmap::IndexMap;
use serde_json::Value;

/// As many as there are plain letters to write them with.
pub const MOST_COLORS: usize = 52;

/// The name of each letter's colour or sprite. A map's marker has none.
pub type Legend = IndexMap<char, Option<String>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub thing: Thing,
    pub name: String,
    pub legend: Legend,
    pub letters: Letters,
}

/// What is painted with: a colour, a sprite or a marker, which the legend need not have yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Ink {
    /// The letter that it has, or would like to have.
    pub letter: Option<char>,
    pub name: Option<String>,
}

impl Drawing {
    pub fn read(thing: Thing, name: &str, written: &Written) -> Self {
        let legend = written.copy(&[thing.section(), name, legend_key(thing)]).unwrap_or_default();
        let entry = |(letter, value): (&String, &Value)| {
            let name = value.as_str().map_or_else(|| value.to_string(), String::from);
            Some((letter.chars().next()?, (!value.is_null() && !name.is_empty()).then_some(name)))
        };
        let legend = legend.as_object().into_iter().flatten().filter_map(entry).collect();
        Self { thing, name: name.into(), legend, letters: thing.rows(name, written) }
    }

    /// `None` for an empty cell.
    pub fn ink_of(&self, letter: char) -> Option<Ink> {
        self.legend.get(&letter).map(|name| Ink { letter: Some(letter), name: name.clone() })
    }

    /// Adds it to the legend if it is new.
    pub fn letter_for(&mut self, ink: &Ink) -> Result<char, Problem> {
        let own = ink.letter.filter(|letter| self.legend.get(letter) == Some(&ink.name));
        let alike = self.legend.iter().find(|(_, name)| name.is_some() && **name == ink.name);
        if let Some(letter) = own.or(alike.map(|(letter, _)| *letter)) {
            return Ok(letter);
        }
        let most = if self.thing == Thing::Sprite { MOST_COLORS } else { Tilemap::MAX_LETTERS };
        let is_taken = |letter| self.legend.contains_key(&letter);
        let letter = (ink.letter.filter(|letter| !is_taken(*letter)))
            .or_else(|| free_letter(ink.name.as_deref().unwrap_or(""), is_taken))
            .filter(|_| self.legend.len() < most)
            .ok_or_else(|| say::out_of_letters(&self.name, most))?;
        self.legend.insert(letter, ink.name.clone());
        Ok(letter)
    }

    /// Gives `ink` the letter that was typed, in the legend and in the rows.
    pub fn give_letter(&mut self, ink: &Ink, typed: &str) -> Result<char, Problem> {
        let is_visible = |letter: &char| letter.is_alphanumeric() || letter.is_ascii_punctuation();
        let letter = typed.parse().ok().filter(|letter| *letter != EMPTY && is_visible(letter));
        let letter = letter.ok_or_else(pictures::not_a_letter)?;
        match self.legend.get(&letter) {
            _ if ink.letter == Some(letter) => return Ok(letter),
            Some(Some(sprite)) => return Err(pictures::letter_is_a_tile(typed, sprite)),
            Some(None) => return Err(pictures::letter_is_a_marker(typed)),
            None => {}
        }
        self.legend.insert(letter, ink.name.clone());
        if let Some(old) = ink.letter {
            self.legend.shift_remove(&old);
            self.letters.replace(old, letter);
        }
        Ok(letter)
    }

    /// From the legend, and from the rows.
    pub fn remove(&mut self, letter: char) {
        self.legend.shift_remove(&letter);
        self.letters.replace(letter, EMPTY);
    }

    pub fn changes_from(&self, before: &Self) -> Vec<Change> {
        let (section, key) = (self.thing.section(), legend_key(self.thing));
        let mut changes = Vec::new();
        for (letter, name) in &self.legend {
            if before.legend.get(letter) != Some(name) {
                changes.push(Change::set(
                    &[section, &self.name, key, &letter.to_string()],
                    name.clone(),
                ));
            }
        }
        for letter in before.legend.keys().filter(|letter| !self.legend.contains_key(*letter)) {
            changes.push(Change::remove(&[section, &self.name, key, &letter.to_string()]));
        }
        if self.letters != before.letters {
            changes.push(self.thing.with_rows(&self.name, &self.letters));
        }
        changes
    }
}

/// One of the name's own, if it can be. Letters with accents are for maps of very many tiles.
pub(super) fn free_letter(name: &str, is_taken: impl Fn(char) -> bool) -> Option<char> {
    let own = name.chars().filter(char::is_ascii_alphabetic);
    let accented = ('À'..='ƿ').filter(|letter| letter.is_alphabetic());
    own.chain('a'..='z').chain('A'..='Z').chain(accented).find(|letter| !is_taken(*letter))
}

fn legend_key(thing: Thing) -> &'static str {
    if thing == Thing::Sprite { "colors" } else { "legend" }
}
