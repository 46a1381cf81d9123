//! The places where cart.yaml names a thing or a function.

use super::{Thing, splice};
use crate::cart::Script;
use crate::cart::yaml::{self, Kind, Node, Style, column_of, place_at, plain_key};
use crate::messages::{Place, Problem, editors as say};
use serde_json::Value;
use std::ops::Range;

/// A key, or a value with no parts.
pub struct Mention {
    pub text: String,
    /// With any quotes. What an alias shares is mentioned once for each alias, at the same place.
    pub span: Range<usize>,
    pub meaning: Meaning,
    is_quoted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Thing(Thing),
    Function,
    /// It is in a piece's data, where only a script knows what it means.
    Data,
    Other,
}

impl Mention {
    /// `name` as it has to be written in this place.
    pub fn written(&self, name: &str) -> String {
        let name = Value::from(name);
        if self.is_quoted { name.to_string() } else { splice::flow(&name) }
    }

    pub fn place(&self, file: &Script) -> Place {
        place_at(&file.name, &file.text, self.span.start)
    }
}

/// In the order of the text.
pub fn all(text: &str) -> Result<Vec<Mention>, Problem> {
    let mut found = Vec::new();
    collect(&yaml::parse("cart.yaml", text)?, &mut Vec::new(), false, &mut found);
    Ok(found)
}

/// What to put in, and where, to give a piece this colour. `None` if it has a `color`.
pub fn added_color(
    text: &str,
    piece: &str,
    color: &str,
) -> Result<Option<(usize, String)>, Problem> {
    let root = yaml::parse("cart.yaml", text)?;
    let node = root.setting("pieces").and_then(|(_, pieces)| pieces.value_of(piece));
    let Some(node) = node.filter(|node| node.setting("color").is_none()) else { return Ok(None) };
    let at = node.pairs().first().map_or(0, |(key, _)| key.span.start);
    match (node.style, node.anchor) {
        (Style::Flow, 0) => Ok(Some((at, format!("color: {color}, ")))),
        (Style::Block, 0) => {
            Ok(Some((at, format!("color: {color}\n{}", " ".repeat(column_of(text, at))))))
        }
        _ => Err(say::cannot_edit(format!("pieces > {piece}"))),
    }
}

/// `path` has the keys that lead to the node, or for a key to its map.
fn collect(node: &Node, path: &mut Vec<String>, is_key: bool, found: &mut Vec<Mention>) {
    match &node.kind {
        Kind::Scalar { text, .. } => found.push(Mention {
            text: text.clone(),
            span: node.span.clone(),
            meaning: if node.is_null() && !is_key { Meaning::Other } else { meaning(path, is_key) },
            is_quoted: node.style == Style::Quoted,
        }),
        Kind::List(items) => items.iter().for_each(|item| collect(item, path, false, found)),
        Kind::Map(entries) => {
            for (key, value) in entries.iter() {
                collect(key, path, true, found);
                path.push(plain_key(key.name().unwrap_or("")));
                collect(value, path, false, found);
                path.pop();
            }
        }
    }
}

fn meaning(path: &[String], is_key: bool) -> Meaning {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match (&path[..], is_key) {
        ([section], true) => Thing::ALL
            .into_iter()
            .find(|thing| thing.section() == *section)
            .map_or(Meaning::Other, Meaning::Thing),
        (["tilemaps", _, "legend", _] | ["pieces", _, "tile"], false) => {
            Meaning::Thing(Thing::Sprite)
        }
        (["pieces", _, "data", key], false) if key.starts_with("on_") => Meaning::Function,
        (["pieces", _, "data" | "cell_data", ..], _) => Meaning::Data,
        _ => Meaning::Other,
    }
}
