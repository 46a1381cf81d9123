//! Pieces and kick tables, as cart.yaml and `define_piece` write them.

use super::{KickTables, Settings};
use crate::blocks::{
    Data, KickRule, KickTable, Name, PieceKind, PieceSet, Point, Shape, Tile, Turn,
};
use crate::cart::yaml::{Fault, Kind, Node, plain_key};
use crate::gfx::Palette;
use crate::messages::{Problem, cart as say, shorten, words};
use std::collections::BTreeMap;

const MAX_COPIES: i64 = 100;
const MAX_KICKS: usize = 64;
const MAX_KICK_REACH: i64 = 16;
const MAX_NAME_LENGTH: usize = 100;

type Colors = BTreeMap<char, Name>;

pub const PIECE_KEYS: [&str; 11] = [
    "shape",
    "rotations",
    "color",
    "colors",
    "kicks",
    "copies",
    "data",
    "cell_data",
    "passes",
    "tile",
    "by",
];

/// For a key of a piece that belongs inside its `data`.
pub fn misplaced_key(key: &str) -> Option<Problem> {
    (key.starts_with("on_") || key == "hint").then(|| say::goes_in_data(key))
}

/// With no picture, the description changes the piece of that name in `pieces`.
pub(super) fn read_piece(
    (name, file): (&str, Option<&Name>),
    node: &Node,
    settings: &Settings,
    pieces: &PieceSet,
) -> Result<PieceKind, Fault> {
    if name.is_empty() || name.starts_with('.') || name.len() > MAX_NAME_LENGTH {
        return Err(node.fault(say::bad_piece_name(name, MAX_NAME_LENGTH)));
    }
    for (written, key, _) in node.entries()? {
        key.blame(misplaced_key(written).map_or(Ok(()), Err))?;
    }
    let [shape, rotations, color, colors, kicks, copies, data, cell_data, passes, tile, by] =
        node.fields(PIECE_KEYS)?;
    let mut colors =
        colors.map_or(Ok(Colors::new()), |node| read_colors(node, &settings.palette))?;
    let old = pieces.get(name);
    let fresh = |shapes| {
        let color = old.map_or(default_color(name), |old| &old.color);
        // A piece that gives itself a new shape in play is still its inventor's.
        let by = old.filter(|old| old.file.as_ref() == file).map(|old| old.by.clone());
        let kind = PieceKind::new(name, shapes, KickRule::Auto, color);
        PieceKind { by: by.unwrap_or_default(), file: file.cloned(), ..kind }
    };
    let mut kind = match (shape, rotations, old) {
        (Some(_), Some(both), _) => return Err(both.fault(say::shape_and_rotations())),
        (Some(shape), None, _) => fresh(read_shape(shape, &colors)?.rotations()),
        (None, Some(rotations), _) => fresh(read_rotations(rotations, &colors)?),
        (None, None, Some(old)) => PieceKind::clone(old),
        (None, None, None) => return Err(node.fault(say::piece_without_shape(name))),
    };
    kind.colors.append(&mut colors);
    if let Some(color) = color {
        kind.color = color.text()?.into();
        color.blame(settings.palette.find(&kind.color))?;
    }
    if let Some(kicks) = kicks {
        kind.kick_rule = choose_kicks(kicks, &settings.kicks)?;
        kind.kicks = kind.kick_rule.table(&kind.shapes);
    }
    if let Some(copies) = copies {
        kind.copies = copies.number(0, MAX_COPIES)? as usize;
    }
    if let Some(data) = data {
        (kind.data, kind.file) = (read_data(data)?, file.cloned());
    }
    if let Some(cell_data) = cell_data {
        kind.cell_data = read_data(cell_data)?.into();
    }
    if let Some(passes) = passes {
        kind.passes = passes.flag()?;
    }
    if let Some(tile) = tile {
        let sprite = Some(tile.text()?).filter(|sprite| !sprite.is_empty());
        kind.tile = sprite.map(|sprite| Tile { sprite: sprite.into(), file: file.cloned() });
    }
    if let Some(by) = by {
        kind.by = shorten(by.text()?, MAX_NAME_LENGTH);
    }
    Ok(kind)
}

fn read_data(node: &Node) -> Result<Data, Fault> {
    Ok(node.entries()?.into_iter().map(|(key, _, value)| (key.into(), value.to_json())).collect())
}

/// One list for every turn, or a list for each turn. A turn left out kicks as in the table that
/// `from` names, or else not at all.
pub(super) fn read_kicks(node: &Node, tables: &KickTables) -> Result<KickRule, Fault> {
    let mut table = KickTable::default();
    if !matches!(node.kind, Kind::Map(_)) {
        table.as_flattened_mut().fill(read_offsets(node)?);
        return Ok(KickRule::Table(table.into()));
    }
    let (mut base, mut turns) = (None, Vec::new());
    for (turn, key, value) in node.entries()? {
        match *turn.replace([' ', '-'], "").as_bytes() {
            _ if plain_key(turn) == "from" => base = Some(named_kicks(value, tables)?),
            [from @ b'0'..=b'3', b'>', to @ b'0'..=b'3'] if from != to => {
                let turn: Turn = ((from - b'0').into(), (to - b'0').into());
                turns.push((turn, read_offsets(value)?));
            }
            _ => return Err(key.fault(say::bad_turn(turn).suggest(turn, ["from"]))),
        }
    }
    if let Some(base) = base {
        return Ok(base.adding(turns));
    }
    table.as_flattened_mut().fill(vec![(0, 0)]);
    for ((from, to), offsets) in turns {
        table[from][to] = offsets;
    }
    Ok(KickRule::Table(table.into()))
}

/// The rows of a picture: a list, a `|` block, or one line with `/` between the rows.
pub(super) fn read_rows(node: &Node) -> Result<Vec<&str>, Fault> {
    if let Kind::List(rows) = &node.kind {
        return rows.iter().map(Node::text).collect();
    }
    let text = node.text().map_err(|_| node.expected(words::picture()))?;
    match text.trim_end_matches('\n') {
        block if text.contains('\n') => Ok(block.lines().collect()),
        // Rows written under one another with no `|` reach us joined by spaces.
        line if line.contains(' ') => Err(node.fault(say::rows_run_together())),
        line => Ok(line.split('/').collect()),
    }
}

fn read_colors(node: &Node, palette: &Palette) -> Result<Colors, Fault> {
    let mut colors = Colors::new();
    for (name, key, color) in node.entries()? {
        let letter = name.parse().ok().filter(|letter| !"Xx#. /".contains(*letter));
        let letter = letter.ok_or_else(|| key.fault(say::piece_letter(name)))?;
        color.blame(palette.find(color.text()?))?;
        colors.insert(letter, color.text()?.into());
    }
    Ok(colors)
}

fn read_shape(node: &Node, colors: &Colors) -> Result<Shape, Fault> {
    node.blame(Shape::from_lettered(&read_rows(node)?, |letter| colors.contains_key(&letter)))
}

fn read_rotations(node: &Node, colors: &Colors) -> Result<[Shape; 4], Fault> {
    let pictures = node.items();
    if ![1, 2, 4].contains(&pictures.len()) {
        return Err(node.fault(say::rotation_count(pictures.len())));
    }
    let shapes = pictures
        .iter()
        .map(|picture| read_shape(picture, colors))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(odd) = shapes.iter().position(|shape| shape.size != shapes[0].size) {
        return Err(pictures[odd].fault(say::rotation_sizes(shapes[odd].size, shapes[0].size)));
    }
    Ok(std::array::from_fn(|rotation| shapes[rotation % shapes.len()].clone()))
}

/// A table's name, or a table written in place.
fn choose_kicks(node: &Node, tables: &KickTables) -> Result<KickRule, Fault> {
    if !matches!(node.kind, Kind::Scalar { .. }) {
        return read_kicks(node, tables);
    }
    named_kicks(node, tables)
}

fn named_kicks(node: &Node, tables: &KickTables) -> Result<KickRule, Fault> {
    if let Some(own) = tables.get(node.text()?) {
        return Ok(own.clone());
    }
    let built_in = KickRule::BUILT_IN;
    let own = tables.iter().map(|(name, rule)| (name.as_str(), rule));
    let all: Vec<_> = built_in.iter().map(|(name, rule)| (*name, rule)).chain(own).collect();
    node.choice(&all).cloned()
}

fn read_offsets(node: &Node) -> Result<Vec<Point>, Fault> {
    let offset = |pair: &Node| match pair.items() {
        [x, y] => {
            let reach = |n: &Node| n.number(-MAX_KICK_REACH, MAX_KICK_REACH).map(|n| n as i32);
            Ok((reach(x)?, reach(y)?))
        }
        _ => Err(pair.expected(words::offset())),
    };
    match node.items() {
        pairs if (1..=MAX_KICKS).contains(&pairs.len()) => pairs.iter().map(offset).collect(),
        pairs => Err(node.fault(say::kick_count(pairs.len(), MAX_KICKS))),
    }
}

/// Follows from the name alone, so that it stays the same as other pieces come and go.
fn default_color(name: &str) -> &'static str {
    let bright = ["pink", "lime", "red", "orange", "yellow", "green", "cyan", "blue", "purple"];
    bright[name.bytes().map(usize::from).sum::<usize>() % bright.len()]
}
