//! A cart's files as they were saved.

use super::pictures::Pictures;
use super::{Role, Script, is_piece_file, names, text};
use crate::messages::{Problem, files as say};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_BYTES: u64 = 8 << 20;
pub const MAX_FILES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CartFiles {
    /// The folder's name.
    pub name: String,
    pub files: BTreeMap<String, Vec<u8>>,
    /// The one file of a cart that has no folder.
    pub lone: Option<String>,
}

impl CartFiles {
    /// The names of the files that play `role`, in order.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &String> {
        self.files.keys().filter(move |&name| match &self.lone {
            Some(lone) if lone == name => role == Role::Main,
            _ => Role::of(name) == Some(role),
        })
    }

    pub fn texts(&self, role: Role) -> impl Iterator<Item = Script> {
        let script = move |name: &String| Script {
            name: name.clone(),
            text: text::decode(&self.files[name]),
            role,
        };
        self.names(role).map(script)
    }

    pub fn is_a_lone_piece(&self) -> bool {
        self.lone.as_deref().is_some_and(is_piece_file)
    }

    /// The cart's own scripts without its tests, in the order that their top levels run.
    pub fn game_scripts(&self) -> impl Iterator<Item = Script> {
        let (pieces, helpers): (Vec<_>, Vec<_>) =
            self.texts(Role::Helper).partition(|script| is_piece_file(&script.name));
        helpers.into_iter().chain(pieces).chain(self.texts(Role::Main))
    }

    /// A fingerprint of what the game runs on. Line ends and encodings make no difference.
    pub fn hash(&self) -> String {
        let files = [Role::Settings, Role::Helper, Role::Main].map(|role| self.texts(role));
        let texts = files.into_iter().flatten().flat_map(|file| (file.text + "\0").into_bytes());
        let sprites = self.sprite_pictures();
        let sheets = self.files.iter().filter(|(name, _)| sprites.has(name));
        let bytes = texts.chain(sheets.flat_map(|(_, bytes)| bytes.iter().copied()));
        fingerprint(bytes)
    }

    /// The PNG files that cart.yaml and `define_sprite` cut sprites from.
    pub fn sprite_pictures(&self) -> Pictures {
        let settings = self.texts(Role::Settings).next().map(|it| it.text).unwrap_or_default();
        Pictures::named_in(&settings).and(self.pictures_in_scripts())
    }

    /// Those of them that a script names.
    pub(super) fn scripted_pictures(&self) -> Self {
        let named = Pictures::Named(self.pictures_in_scripts());
        let files = self.files.iter().filter(|(name, _)| named.has(name));
        Self {
            files: files.map(|(name, png)| (name.clone(), png.clone())).collect(),
            ..Self::default()
        }
    }

    fn pictures_in_scripts(&self) -> Vec<String> {
        let scripts = self.game_scripts().filter(|script| script.text.contains("define_sprite"));
        let texts: String = scripts.map(|script| names::folded(&script.text)).collect();
        texts.split('"').filter(|text| text.ends_with(".png")).map(String::from).collect()
    }

    /// Tells which pictures belong to the cart: those that cart.yaml or a lesson's text names.
    pub fn wanted_pictures(&self) -> impl Fn(&str) -> bool + use<> {
        let sprites = self.sprite_pictures();
        let pages = self.files.iter().filter(|(name, _)| name.to_lowercase().ends_with(".md"));
        let pages: String = pages.map(|(_, bytes)| names::folded(&text::decode(bytes))).collect();
        let pages = pages.replace("%20", " ");
        move |name| {
            let small = names::folded(name);
            let is_linked = |before: &&str| pages.contains(&format!("{before}{small}"));
            let is_shown = || ["](", "](./", "](<", "]: "].iter().any(is_linked);
            sprites.has(name) || small.ends_with(".png") && !Role::is_litter(name) && is_shown()
        }
    }

    /// Without the files that are no part of a cart.
    pub fn without_strays(mut self) -> Self {
        let is_wanted = self.wanted_pictures();
        self.files.retain(|name, _| Role::of(name).is_some() || is_wanted(name));
        self
    }

    pub fn within_limits(self) -> Result<Self, Problem> {
        if self.files.len() > MAX_FILES {
            Err(say::too_many_files(MAX_FILES))
        } else if self.files.values().map(Vec::len).sum::<usize>() as u64 > MAX_BYTES {
            Err(say::file_too_big(&self.name, MAX_BYTES >> 20))
        } else if self.files.is_empty() {
            Err(say::no_main(&self.name))
        } else {
            Ok(self)
        }
    }

    /// A script, and another that a sync program seems to have made from it: its name begins the
    /// same, as in `main-LAB-PC07.rhai` or `main (conflicted copy).rhai`, and so do most functions.
    pub fn conflicted_copy(&self) -> Option<(String, String)> {
        let functions_in = |name: &String| functions(&text::decode(&self.files[name]));
        for original in self.names(Role::Main).chain(self.names(Role::Helper)) {
            let stem = original.rsplit_once('.').map_or(original.as_str(), |(stem, _)| stem);
            let is_named_after = |copy: &&String| {
                let rest = copy.strip_prefix(stem).filter(|_| *copy != original);
                // `bomb.piece.rhai` may well have been made from `bomb.rhai`, and clashes with nothing.
                let rest = rest.filter(|_| !is_piece_file(copy));
                rest.is_some_and(|rest| rest.starts_with([' ', '-', '.', '(', '_']))
            };
            for copy in self.names(Role::Helper).filter(is_named_after) {
                let (ours, theirs) = (functions_in(original), functions_in(copy));
                if 2 * ours.intersection(&theirs).count() > ours.len().max(theirs.len()) {
                    return Some((original.clone(), copy.clone()));
                }
            }
        }
        None
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        for name in self.names(Role::Misnamed) {
            let meant = &name[..name.len() - ".txt".len()];
            if !self.files.contains_key(meant) {
                return Err(say::txt_ending(name, meant));
            }
        }
        for role in [Role::Settings, Role::Main, Role::Tests] {
            if let [first, second, ..] = self.names(role).collect::<Vec<_>>()[..] {
                return Err(say::twin_files(first, second));
            }
        }
        if let Some((original, copy)) = self.conflicted_copy() {
            return Err(say::conflicted_copy(copy, original));
        }
        let has_callback = |script: &Script| {
            functions(&script.text).iter().any(|(name, _)| name == "update" || name == "draw")
        };
        let is_alone = self.names(Role::Helper).count() == 1;
        let game = || self.texts(Role::Helper).find(|script| is_alone || has_callback(script));
        match self.names(Role::Main).next() {
            Some(_) => Ok(()),
            None if let Some(game) = game() => Err(say::no_main_but(&self.name, game.name)),
            None => Err(say::no_main(&self.name)),
        }
    }
}

/// FNV-1a, as 16 hexadecimal digits. It is stored, so it never changes.
pub fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
}

/// The name and the number of parameters of each function that begins a line.
fn functions(script: &str) -> BTreeSet<(String, usize)> {
    let mut parts = script.split("/*");
    let first = parts.next().unwrap_or("");
    let after_comments = parts.map(|part| part.split_once("*/").map_or("", |(_, after)| after));
    let head = |line: &str| {
        let (name, rest) = line.strip_prefix("fn ")?.split_once('(')?;
        let parameters = rest.split_once(')')?.0.split(',').filter(|it| !it.trim().is_empty());
        Some((name.trim().to_owned(), parameters.count()))
    };
    [first].into_iter().chain(after_comments).flat_map(str::lines).filter_map(head).collect()
}
