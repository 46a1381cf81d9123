//! A painted field and a queue of pieces to start a game from. The cart's `set_scene` does that.

use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The lowest rows of the field, with a dot for an empty place.
    pub rows: Vec<String>,
    /// The piece that each letter stands for.
    pub legend: BTreeMap<char, String>,
    pub queue: Vec<String>,
}

impl Scene {
    /// For `set_scene`.
    pub fn arguments(&self) -> [Value; 3] {
        [json!(self.rows), json!(self.legend), json!(self.queue)]
    }
}
