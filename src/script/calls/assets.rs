//! The sprites and sounds that scripts have defined. Those of a piece file are its own.

use crate::blocks::{Name, NameMap};
use crate::cart::Settings;
use crate::gfx::Sprite;
use crate::messages::{Problem, api as say};
use crate::sound::Tune;
use std::borrow::Cow;
use std::rc::Rc;

/// Of each of the two.
const MOST: usize = 5000;

#[derive(Clone, Default)]
pub struct Assets {
    pub(super) sprites: Defined<Sprite>,
    pub(super) sounds: Defined<Tune>,
}

pub(super) struct Defined<T> {
    /// With whether the top level defined it.
    by_key: NameMap<String, (Rc<T>, bool)>,
}

impl Assets {
    pub fn sprite<'a>(
        &'a self,
        name: &str,
        file: Option<&Name>,
        settings: &'a Settings,
    ) -> Result<&'a Sprite, Problem> {
        match self.sprites.get(&self.sprites.key_for(name, file)) {
            Some(sprite) => Ok(sprite),
            None => settings.sprite(name).map_err(|it| self.sprites.suggest(it, name, file)),
        }
    }

    /// `key` is from `sound_key`.
    pub fn sound<'a>(&'a self, key: &str, settings: &'a Settings) -> Option<&'a Tune> {
        self.sounds.get(key).or_else(|| settings.sounds.get(key))
    }

    /// What the whole cart calls the sound that this file means.
    pub(super) fn sound_key(
        &self,
        name: &str,
        file: Option<&Name>,
        settings: &Settings,
    ) -> Result<String, Problem> {
        let key = self.sounds.key_for(name, file);
        if self.sounds.get(&key).is_none() {
            settings.sound(name).map_err(|it| self.sounds.suggest(it, name, file))?;
        }
        Ok(key.into())
    }

    /// After the top level has run, which an edit has it do afresh. `running` is what the game had.
    pub fn end_top_level(&mut self, running: &Self) {
        self.sprites.end_top_level(&running.sprites);
        self.sounds.end_top_level(&running.sounds);
    }
}

impl<T> Defined<T> {
    pub fn define(&mut self, name: &str, file: Option<&Name>, thing: T) -> Result<(), Problem> {
        let key = own_key(name, file);
        if self.by_key.len() >= MOST && !self.by_key.contains_key(&*key) {
            return Err(say::too_many_defined(MOST));
        }
        self.by_key.insert(key.into(), (thing.into(), false));
        Ok(())
    }

    fn get(&self, key: &str) -> Option<&T> {
        self.by_key.get(key).map(|(thing, _)| &**thing)
    }

    fn key_for<'a>(&self, name: &'a str, file: Option<&Name>) -> Cow<'a, str> {
        Some(own_key(name, file))
            .filter(|key| self.by_key.contains_key(&**key))
            .unwrap_or(name.into())
    }

    fn suggest(&self, problem: Problem, name: &str, file: Option<&Name>) -> Problem {
        let own = own_key("", file);
        let seen = self.by_key.keys().map(|key| key.strip_prefix(&*own).unwrap_or(key));
        problem.suggest(name, seen.filter(|name| !name.contains('\0')))
    }

    fn end_top_level(&mut self, running: &Self) {
        self.by_key.values_mut().for_each(|(_, is_from_top_level)| *is_from_top_level = true);
        for (key, defined) in running.by_key.iter().filter(|(_, defined)| !defined.1) {
            self.by_key.entry(key.clone()).or_insert_with(|| defined.clone());
        }
    }
}

impl<T> Default for Defined<T> {
    fn default() -> Self {
        Self { by_key: NameMap::default() }
    }
}

impl<T> Clone for Defined<T> {
    fn clone(&self) -> Self {
        Self { by_key: self.by_key.clone() }
    }
}

fn own_key<'a>(name: &'a str, file: Option<&Name>) -> Cow<'a, str> {
    file.map_or(name.into(), |file| format!("{file}\0{name}").into())
}
