//! The PNG files of a cart. Only those that cart.yaml names belong to it, since screenshots and
//! packed carts often lie in a cart's folder too.

use super::yaml::{self, Node};
use super::{CartFiles, Role};
use crate::gfx::Sprite;
use crate::gfx::image::{self, PngFault};
use crate::messages::{Problem, cart as say};
use std::collections::HashMap;

/// In all of a cart's PNG files together.
const MAX_PIXELS: usize = 16_000_000;

/// The files that a cart.yaml asks for, in small letters.
pub enum Pictures {
    Named(Vec<String>),
    /// The text has a fault just now, which is no reason to lose them.
    MentionedIn(String),
}

pub fn named_in(files: &CartFiles) -> Pictures {
    let Some(file) = files.texts(Role::Settings).next() else { return Pictures::Named(Vec::new()) };
    let small = file.text.to_lowercase();
    if !small.contains("image") {
        return Pictures::Named(Vec::new());
    }
    let names = yaml::parse(&file.name, &file.text).ok().and_then(|root| image_names(&root));
    names.map_or(Pictures::MentionedIn(small), Pictures::Named)
}

impl Pictures {
    pub fn has(&self, file_name: &str) -> bool {
        let name = file_name.to_lowercase();
        let is_asked_for = || match self {
            Self::Named(names) => names.contains(&name),
            Self::MentionedIn(text) => text.contains(&name),
        };
        name.ends_with(".png") && !Role::is_litter(&name) && is_asked_for()
    }
}

fn image_names(root: &Node) -> Option<Vec<String>> {
    let mut names = Vec::new();
    let Some(sprites) = value_of(root, "sprites")? else { return Some(names) };
    for (.., sprite) in sprites.entries().ok()? {
        if let Some(image) = value_of(sprite, "image")? {
            names.push(image.text().ok()?.to_lowercase());
        }
    }
    Some(names)
}

/// `None` if `node` is no sound group of settings.
fn value_of<'a>(node: &'a Node, key: &str) -> Option<Option<&'a Node>> {
    let entry = node.entries().ok()?.into_iter().find(|(name, ..)| yaml::plain_key(name) == key);
    Some(entry.map(|(.., value)| value))
}

/// Reads each file once, however many sprites are cut from it.
pub(super) struct Sheets<'a> {
    files: &'a CartFiles,
    read: HashMap<&'a str, Result<Sprite, Problem>>,
    pixels: usize,
}

impl<'a> Sheets<'a> {
    pub fn new(files: &'a CartFiles) -> Self {
        Self { files, read: HashMap::new(), pixels: 0 }
    }

    /// The file's own name, and its picture. Capitals make no difference, as on Windows.
    pub fn open(&mut self, name: &str) -> Result<(&'a str, &Sprite), Problem> {
        let (small, files) = (name.to_lowercase(), &self.files.files);
        if name.contains(['/', '\\']) {
            return Err(say::picture_in_folder(name));
        } else if !small.ends_with(".png") {
            return Err(say::picture_ending(name));
        }
        let alike = || files.iter().find(|(file, _)| file.to_lowercase() == small);
        let (file, bytes) =
            (files.get_key_value(name).or_else(alike)).ok_or_else(|| say::picture_missing(name))?;
        let read = self.read.entry(file).or_insert_with(|| {
            let too_many = || say::pictures_too_big(MAX_PIXELS / 1_000_000);
            if self.pixels > MAX_PIXELS {
                return Err(too_many());
            }
            let picture = image::read_sprite(bytes).map_err(|fault| explain(name, fault))?;
            self.pixels += picture.area();
            if self.pixels > MAX_PIXELS { Err(too_many()) } else { Ok(picture) }
        });
        read.as_ref().map(|picture| (file.as_str(), picture)).map_err(Problem::clone)
    }
}

/// Why the file `name` gives no picture.
pub fn explain(name: &str, fault: PngFault) -> Problem {
    match fault {
        PngFault::NotPng => say::picture_not_png(name),
        PngFault::Damaged => say::picture_damaged(name),
        PngFault::TooBig(width, height) => {
            say::picture_too_big(name, width, height, image::MAX_SIDE)
        }
    }
}
