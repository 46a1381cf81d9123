//! Changes to a piece: its cells, their colours and its kicks.

use super::{Change, EMPTY, Letters, Written};
use crate::blocks::{KickRule, Name, PieceKind, Point, Shape, Turn};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// How many pictures a piece's `rotations` has, if it is written that way.
pub fn picture_count(written: &Written, name: &str) -> Option<usize> {
    written
        .get(&["pieces", name, "rotations"])
        .map(|pictures| pictures.as_array().map_or(1, Vec::len))
}

/// Whether the console would bring this piece back if cart.yaml no longer had it.
pub fn is_standard(written: &Written, name: &str) -> bool {
    let is_wanted =
        written.node(&["standard_pieces"]).is_none_or(|flag| flag.flag().unwrap_or(true));
    is_wanted && PieceKind::standard().iter().any(|kind| *kind.name == *name)
}

/// A shape in the middle of a square of this side.
pub fn letters_of(shape: &Shape, side: usize) -> Letters {
    let (mut letters, margin) = (Letters::new(side, side), (side as i32 - shape.size) / 2);
    for (&(x, y), &mark) in shape.cells.iter().zip(&shape.marks) {
        letters.set(((x + margin) as usize, (y + margin) as usize), mark);
    }
    letters
}

/// The letter for cells of this colour. It is added to `colors` if it is new.
pub fn letter_for(color: &str, colors: &mut BTreeMap<char, Name>) -> Option<char> {
    if let Some((letter, _)) = colors.iter().find(|(_, known)| ***known == *color) {
        return Some(*letter);
    }
    let own =
        color.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase());
    let mut choices = own.chain('A'..='Z').chain('a'..='w');
    let letter = choices.find(|letter| *letter != Shape::PLAIN && !colors.contains_key(letter))?;
    colors.insert(letter, color.into());
    Some(letter)
}

/// Gives a piece the cells of `grid`: as its `shape`, or as one picture of its `rotations`.
/// `None` if the grid is empty.
pub fn redrawn(
    written: &Written,
    kind: &PieceKind,
    rotation: usize,
    grid: &Letters,
    colors: &BTreeMap<char, Name>,
) -> Option<Vec<Change>> {
    let (name, trimmed) = (&*kind.name, grid.trimmed()?);
    let (pictures, change) = match picture_count(written, name) {
        None => {
            let change = Change::set(&["pieces", name, "shape"], trimmed.written());
            (vec![trimmed], change)
        }
        Some(count) => {
            let mut pictures = boxed(kind, count);
            pictures[rotation % count] = grid.clone();
            let rows: Value = pictures.iter().map(Letters::written).collect();
            (pictures, Change::set(&["pieces", name, "rotations"], rows))
        }
    };
    let used: BTreeSet<char> =
        pictures.iter().flat_map(Letters::filled).map(|(_, letter)| letter).collect();
    let mut changes = vec![change];
    if used.iter().all(|letter| !colors.contains_key(letter)) {
        changes.push(Change::remove(&["pieces", name, "colors"]));
        return Some(changes);
    }
    for (letter, color) in colors {
        let path = ["pieces", name, "colors", &letter.to_string()];
        changes.push(if used.contains(letter) {
            Change::set(&path, &**color)
        } else {
            Change::remove(&path)
        });
    }
    Some(changes)
}

/// Gives one turn these kicks, and leaves the other turns as they are.
pub fn with_kicks(written: &Written, kind: &PieceKind, turn: Turn, offsets: &[Point]) -> Change {
    let (name, key) = (&*kind.name, turn_key(turn));
    let mut table = match written.get(&["pieces", name, "kicks"]) {
        Some(Value::Object(table)) => {
            let spelt = table.keys().find(|known| known.replace([' ', '-'], "") == key);
            return Change::set(&["pieces", name, "kicks", spelt.unwrap_or(&key)], json!(offsets));
        }
        Some(Value::String(base)) => json!({"from": base}),
        _ => built_in_name(kind).map_or_else(|| every_turn(kind), |base| json!({"from": base})),
    };
    table[key] = json!(offsets);
    Change::set(&["pieces", name, "kicks"], table)
}

/// Gives every turn these kicks.
pub fn with_kicks_for_every_turn(name: &str, offsets: &[Point]) -> Change {
    Change::set(&["pieces", name, "kicks"], json!(offsets))
}

pub fn with_kick_table(name: &str, table: &str) -> Change {
    Change::set(&["pieces", name, "kicks"], table)
}

pub fn with_copies(name: &str, copies: usize) -> Change {
    Change::set(&["pieces", name, "copies"], copies)
}

/// Names the function for one of the piece's hooks.
pub fn with_hook(name: &str, hook: &str, function: &str) -> Change {
    Change::set(&["pieces", name, "data", hook], function)
}

/// All that makes the piece what it is, naming none of its cart's kick tables.
pub fn description(kind: &PieceKind) -> Value {
    let mut piece = json!({"color": kind.color});
    let first = &kind.shapes[0];
    let rows = first.lettered_rows();
    let as_shape = Shape::from_lettered(&rows, |_| true).map(Shape::rotations);
    if as_shape.is_ok_and(|shapes| shapes == kind.shapes) {
        piece["shape"] = rows.into();
    } else {
        piece["rotations"] = boxed(kind, 4).iter().map(Letters::written).collect();
    }
    if !kind.colors.is_empty() {
        piece["colors"] =
            kind.colors.iter().map(|(letter, color)| (letter.to_string(), &**color)).collect();
    }
    if kind.kick_rule != KickRule::Auto {
        piece["kicks"] = built_in_name(kind).map_or_else(|| every_turn(kind), Value::from);
    }
    if kind.copies != 1 {
        piece["copies"] = kind.copies.into();
    }
    if !kind.data.is_empty() {
        piece["data"] = kind.data.clone().into();
    }
    if !kind.cell_data.is_empty() {
        piece["cell_data"] = Map::clone(&kind.cell_data).into();
    }
    if kind.passes {
        piece["passes"] = true.into();
    }
    if let Some(tile) = &kind.tile {
        piece["tile"] = tile.sprite.as_str().into();
    }
    if !kind.by.is_empty() {
        piece["by"] = kind.by.as_str().into();
    }
    piece
}

/// What a new piece starts as.
pub fn one_cell() -> Value {
    json!({"shape": [Shape::PLAIN]})
}

/// What a click does to a cell: it takes the brush's letter, or is emptied if it has that already.
pub fn toggled(cell: char, brush: char) -> char {
    if cell == brush { EMPTY } else { brush }
}

fn boxed(kind: &PieceKind, count: usize) -> Vec<Letters> {
    kind.shapes[..count].iter().map(|shape| letters_of(shape, shape.size as usize)).collect()
}

fn built_in_name(kind: &PieceKind) -> Option<&'static str> {
    KickRule::BUILT_IN.into_iter().find(|(_, rule)| *rule == kind.kick_rule).map(|(name, _)| name)
}

fn every_turn(kind: &PieceKind) -> Value {
    let turns =
        (0..4).flat_map(|from| (0..4).map(move |to| (from, to))).filter(|(from, to)| from != to);
    turns
        .map(|turn| (turn_key(turn), json!(kind.kicks[turn.0][turn.1])))
        .collect::<Map<_, _>>()
        .into()
}

fn turn_key((from, to): Turn) -> String {
    format!("{from}>{to}")
}
