//! The console's own types of script value.

use crate::blocks::{Field, Name, Pose};
use crate::gfx;
use rhai::{ImmutableString, Map};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

/// Rhai copies a value whenever it is passed on, so the cells are shared until one copy changes.
pub type SharedField = Rc<Field>;

/// The shape and colour are not here: they are looked up by name, so that an edit shows at once.
#[derive(Clone)]
pub struct Piece {
    pub name: Name,
    pub pose: Pose,
    pub data: Map,
    /// From `painted`: a colour for each cell of rotation 0.
    pub paint: Option<Rc<[Name]>>,
    /// The kick test that the last turn passed, if nothing has moved the piece since.
    pub kick: Option<usize>,
}

impl Piece {
    pub(super) fn at(&self, pose: Pose) -> Self {
        Self { pose, kick: None, ..self.clone() }
    }
}

/// The rows are not here: they are looked up by name, so that an edit shows at once.
#[derive(Clone, PartialEq)]
pub struct Tilemap {
    pub name: ImmutableString,
    /// The tiles that `set` has made differ from cart.yaml, by row and then column.
    pub changes: Rc<BTreeMap<(usize, usize), char>>,
}

impl Tilemap {
    pub fn to_json(&self) -> Value {
        let changes = self.changes.iter().map(|((y, x), letter)| json!([x, y, letter.to_string()]));
        json!({ "tilemap": self.name.as_str(), "changes": changes.collect::<Value>() })
    }

    /// How many tiles `set` has changed.
    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    pub fn letter(&self, map: &gfx::Tilemap, (x, y): (usize, usize)) -> char {
        self.changes.get(&(y, x)).copied().unwrap_or_else(|| map.letter(x, y))
    }
}

impl fmt::Display for Tilemap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tilemap {}", self.name)?;
        match self.change_count() {
            0 => Ok(()),
            count => write!(f, ", {count} changed"),
        }
    }
}
