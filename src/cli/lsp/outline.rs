//! A cart's scripts, outlined for `script::tools::analysis`. Only what has changed is read again.

use super::documents::{Home, Snapshot};
use crate::cart::{Cart, CartFiles, Role, Script, Settings, bundled};
use crate::script::tools::analysis::{Analysis, Source};
use std::rc::Rc;

#[derive(Default)]
pub struct Outline {
    home: Option<Home>,
    /// The last that cart.yaml said while it could be read.
    settings: Rc<Settings>,
    /// cart.yaml and its pictures, as they were when it was last read.
    read_from: CartFiles,
    pub sources: Vec<Source>,
}

impl Outline {
    pub fn update(&mut self, Snapshot { home, files, .. }: &Snapshot) {
        if self.home.as_ref() != Some(home) {
            *self = Self { home: Some(home.clone()), ..Self::default() };
        }
        let in_a_game = files.is_a_lone_piece().then(|| files.clone().in_a_folder());
        let files = in_a_game.as_ref().unwrap_or(files);
        self.read_settings(files);
        let libraries = self.settings.libraries.iter().filter_map(|name| bundled::library(name));
        let mut old = std::mem::take(&mut self.sources);
        let outlined = |script: Script| {
            let is_same = |it: &Source| it.name == script.name && it.text == script.text;
            match old.iter().position(is_same) {
                Some(index) => old.swap_remove(index),
                None => Source::new(script),
            }
        };
        let scripts = libraries.chain(files.game_scripts()).chain(files.texts(Role::Tests));
        self.sources = scripts.map(outlined).collect();
    }

    pub fn analysis(&self) -> Analysis<'_> {
        Analysis::new(&self.sources, &self.settings)
    }

    pub fn source(&self, name: &str) -> Option<&Source> {
        self.sources.iter().find(|source| source.name == name)
    }

    /// They are read beside an empty game, so that no fault in a script stands in their way.
    fn read_settings(&mut self, files: &CartFiles) {
        let mut bare = CartFiles { lone: None, ..files.clone() };
        bare.files.retain(|name, _| matches!(Role::of(name), Some(Role::Settings) | None));
        bare.files.insert("main.rhai".into(), Vec::new());
        if bare != self.read_from {
            self.read_from = bare.clone();
            if let Ok((cart, _)) = Cart::load_leniently(bare) {
                self.settings = cart.settings;
            }
        }
    }
}
