//! What `define_piece` has said during play, which a live edit says again to the edited pieces.

use crate::blocks::{Name, PieceSet};
use crate::cart::{Settings, plain_key, scripted};
use crate::messages::Problem;
use indexmap::IndexMap;
use serde_json::{Map, Value};
use std::collections::HashSet;
use std::rc::Rc;

/// More than the pieces that a cart can have, with those that it has removed.
const MOST_KEPT: usize = 5000;

/// A piece, and the piece file that has described it.
type Described = (Name, Option<Name>);

/// For each piece and each piece file, one description that has the effect of all those given.
#[derive(Clone, Default)]
pub struct PieceOverrides(IndexMap<Described, Rc<Map<String, Value>>>);

impl PieceOverrides {
    /// `pieces` has the piece already.
    pub(super) fn add(
        &mut self,
        name: (Name, Option<Name>),
        description: Value,
        pieces: &PieceSet,
    ) {
        let Value::Object(keys) = description else { return };
        let given: Map<_, _> =
            keys.into_iter().map(|(key, value)| (plain_key(&key), value)).collect();
        // The newest goes last, so that it wins over what other files have said of this piece.
        let earlier = self.0.shift_remove(&name).unwrap_or_default();
        let known = Rc::make_mut(self.0.entry(name).or_insert(earlier));
        // A picture makes a new piece, which keeps only the colour of the old one.
        if has_picture(&given) {
            known.retain(|key, _| key == "color");
        }
        for (key, value) in given {
            match (known.get_mut(&key), value) {
                (Some(Value::Object(colors)), Value::Object(more)) if key == "colors" => {
                    colors.extend(more)
                }
                (_, value) => drop(known.insert(key, value)),
            }
        }
        if self.0.len() > MOST_KEPT {
            self.0.retain(|(name, _), _| pieces.get(name).is_some());
        }
    }

    /// Puts into `pieces` what these descriptions make of `edited`, which is what the top level defines.
    pub fn apply(
        &self,
        edited: &PieceSet,
        settings: &Settings,
        pieces: &mut PieceSet,
    ) -> Result<(), Problem> {
        let dealt: HashSet<Name> = pieces.iter().map(|kind| kind.name.clone()).collect();
        for ((name, file), keys) in &self.0 {
            let exists = has_picture(keys) || edited.get(name).is_some();
            // If the edit took away a colour or kick table that it names, the piece stays as it is.
            let description = Map::clone(keys).into();
            if let Ok(kind) = scripted::piece((name, file.as_ref()), &description, settings, edited)
            {
                pieces.define(kind)?;
            }
            if !exists || !dealt.contains(name) {
                pieces.remove(name);
            }
        }
        Ok(())
    }
}

fn has_picture(keys: &Map<String, Value>) -> bool {
    keys.contains_key("shape") || keys.contains_key("rotations")
}
