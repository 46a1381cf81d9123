//! Actions: the names that a cart gives to lists of keys.

use super::{Key, KeySet};
use crate::messages::{Problem, cart as say};
use indexmap::IndexMap;

const MAX_BOUND_ACTIONS: usize = 1000;
const MAX_ACTION_NAME: usize = 100;

/// The actions of cart.yaml, each with at least one key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls(pub IndexMap<String, Vec<Key>>);

impl Controls {
    /// The keys of an action, or else the key of that name. `key:left` is the key in any case.
    pub fn keys(&self, name: &str) -> Result<KeySet, Problem> {
        Bindings::default().with_keys(self, name, |keys| keys.iter().copied().collect())
    }

    /// Whether pressing `key` triggers any action.
    pub fn knows(&self, key: Key) -> bool {
        self.0.values().flatten().any(|&bound| key.presses(bound))
    }

    /// The key to press in order to trigger `name`.
    pub fn first_key(&self, name: &str) -> Result<Key, Problem> {
        Bindings::default().first_key(self, name)
    }
}

/// The keys that a running game has given to actions, in place of those in cart.yaml.
#[derive(Clone, Debug, Default)]
pub struct Bindings(IndexMap<String, Binding>);

#[derive(Clone, Debug)]
struct Binding {
    /// `None` leaves the action as cart.yaml has it.
    keys: Option<Vec<Key>>,
    /// The keys that it was given first, or by the last edit.
    as_written: Option<Vec<Key>>,
}

impl Bindings {
    pub fn bind(&mut self, action: &str, keys: Option<Vec<Key>>) -> Result<(), Problem> {
        if let Some(binding) = self.0.get_mut(action) {
            binding.keys = keys;
        } else if !(1..=MAX_ACTION_NAME).contains(&action.len()) || action.starts_with("key:") {
            return Err(say::bad_action_name(action, MAX_ACTION_NAME));
        } else if self.0.len() >= MAX_BOUND_ACTIONS {
            return Err(say::too_many_actions(MAX_BOUND_ACTIONS));
        } else {
            self.0.insert(action.into(), Binding { as_written: keys.clone(), keys });
        }
        Ok(())
    }

    /// For the top level, when it runs again after an edit. What the player has chosen since
    /// stays, unless the edit has changed these keys.
    pub fn bind_again(&mut self, action: &str, keys: Option<Vec<Key>>) -> Result<(), Problem> {
        match self.0.get_mut(action) {
            Some(binding) if binding.as_written == keys => {}
            Some(binding) => *binding = Binding { as_written: keys.clone(), keys },
            None => self.bind(action, keys)?,
        }
        Ok(())
    }

    /// Hands `read` the keys of an action, or else the one key of that name.
    pub fn with_keys<T>(
        &self,
        controls: &Controls,
        name: &str,
        read: impl FnOnce(&[Key]) -> T,
    ) -> Result<T, Problem> {
        let bound = self.0.get(name).and_then(|binding| binding.keys.as_ref());
        if let Some(keys) = bound.or_else(|| controls.0.get(name)) {
            return Ok(read(keys));
        }
        let key = Key::named(name.strip_prefix("key:").unwrap_or(name)).ok_or_else(|| {
            let actions = controls.0.keys().chain(self.0.keys()).cloned();
            say::unknown_action(name).suggest(name, actions.chain(Key::names().map(String::from)))
        })?;
        Ok(read(&[key]))
    }

    /// The key to press in order to trigger `name`.
    pub fn first_key(&self, controls: &Controls, name: &str) -> Result<Key, Problem> {
        self.with_keys(controls, name, |keys| keys.first().copied())?.ok_or_else(say::no_keys)
    }
}
