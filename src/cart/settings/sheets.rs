//! Opens the PNG files that sprites are cut from.

use crate::cart::CartFiles;
use crate::cart::names::folded;
use crate::gfx::Sprite;
use crate::gfx::image::{self, PngFault};
use crate::messages::{Problem, cart as say};
use std::collections::HashMap;

/// In all of a cart's PNG files together.
const MAX_PIXELS: usize = 16_000_000;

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

    /// The file's own name, and its picture.
    pub fn open(&mut self, name: &str) -> Result<(&'a str, &Sprite), Problem> {
        let (small, files) = (folded(name), &self.files.files);
        if name.contains(['/', '\\']) {
            return Err(say::picture_in_folder(name));
        } else if !small.ends_with(".png") {
            return Err(say::picture_ending(name));
        }
        let alike = || files.iter().find(|(file, _)| folded(file) == small);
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
fn explain(name: &str, fault: PngFault) -> Problem {
    match fault {
        PngFault::NotPng => say::picture_not_png(name),
        PngFault::Damaged => say::picture_damaged(name),
        PngFault::TooBig(width, height) => {
            say::picture_too_big(name, width, height, image::MAX_SIDE)
        }
    }
}
