//! A game's variables as a tree that opens a level at a time.

use super::notation::{key_name, notation};
use super::variables::each_variable;
use crate::blocks::{Bag, PieceSet};
use crate::gfx::Color;
use crate::script::Program;
use crate::script::calls::Host;
use crate::script::objects::{Piece, SharedField};
use crate::script::values::map_from_data;
use rhai::Dynamic;

const MOST_PARTS: usize = 500;
const TEXT_ROOM: usize = 80;

pub type Picture = Vec<Vec<Option<Color>>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Such as `score`, `[3]` or `x`. With those of its parents, it is the node's path.
    pub name: String,
    pub text: String,
    pub children: usize,
    pub is_constant: bool,
    /// The rows of a field or a piece.
    pub picture: Option<Picture>,
}

/// The parts of the value at `path`. The empty path gives the top-level variables.
pub fn inspect(
    host: &Host,
    program: &Program,
    path: &[String],
    color: &dyn Fn(&str) -> Color,
) -> Vec<Node> {
    let pieces = host.state.borrow().pieces.clone();
    let mut nodes = Vec::new();
    let mut add = |name: &str, value: &Dynamic, is_constant: bool| {
        nodes.push(Node {
            name: name.into(),
            text: notation(value, TEXT_ROOM),
            children: count_parts(value),
            is_constant,
            picture: picture(value, &pieces, color),
        });
    };
    each_variable(host, program, &mut |name, value, is_constant| match path {
        [] => add(name, value, is_constant),
        [variable, inner @ ..] if variable == name => follow(value, inner, &mut |value| {
            each_part(value, &mut |name, part| add(name, part, is_constant));
        }),
        _ => {}
    });
    nodes
}

/// Lends the part of `value` at `path`, if there is one.
pub(super) fn follow(value: &Dynamic, path: &[String], lend: &mut dyn FnMut(&Dynamic)) {
    let [wanted, rest @ ..] = path else { return lend(value) };
    // Naming each item of an array would take far longer than looking at the one.
    if let Ok(items) = value.as_array_ref() {
        let index = wanted.strip_prefix('[').and_then(|index| index.strip_suffix(']'));
        let item = index.and_then(|index| items.get(index.parse::<usize>().ok()?));
        return item.into_iter().for_each(|item| follow(item, rest, lend));
    }
    each_part(value, &mut |name, part| {
        if name == wanted {
            follow(part, rest, lend);
        }
    });
}

fn count_parts(value: &Dynamic) -> usize {
    if let Ok(items) = value.as_array_ref() {
        items.len()
    } else if let Ok(map) = value.as_map_ref() {
        map.len()
    } else {
        let mut count = 0;
        each_part(value, &mut |_, _| count += 1);
        count
    }
}

fn each_part(value: &Dynamic, visit: &mut dyn FnMut(&str, &Dynamic)) {
    if let Ok(items) = value.as_array_ref() {
        for (index, item) in items.iter().enumerate().take(MOST_PARTS) {
            visit(&format!("[{index}]"), item);
        }
    } else if let Ok(map) = value.as_map_ref() {
        map.iter().take(MOST_PARTS).for_each(|(key, item)| visit(&key_name(key), item));
    } else if let Some(piece) = value.read_lock::<Piece>() {
        visit("name", &(&*piece.name).into());
        visit("x", &i64::from(piece.pose.x).into());
        visit("y", &i64::from(piece.pose.y).into());
        visit("rotation", &(piece.pose.rotation as i64).into());
        visit("data", &piece.data.clone().into());
    } else if let Some(field) = value.read_lock::<SharedField>() {
        for ((x, y), data) in field.all_data().take(MOST_PARTS) {
            visit(&format!("cell_data({x}, {y})"), &map_from_data(data).into());
        }
    } else if let Some(bag) = value.read_lock::<Bag>() {
        for (index, name) in bag.left().enumerate().take(MOST_PARTS) {
            visit(&format!("[{index}]"), &(&**name).into());
        }
    }
}

fn picture(value: &Dynamic, pieces: &PieceSet, color: &dyn Fn(&str) -> Color) -> Option<Picture> {
    if let Some(field) = value.read_lock::<SharedField>() {
        let cell =
            |x, y| Some(field.get(x, y)).filter(|name| !name.is_empty()).map(|name| color(name));
        let row = |y| (0..field.board().width()).map(|x| cell(x, y)).collect();
        return Some((0..field.board().height()).map(row).collect());
    }
    let piece = value.read_lock::<Piece>()?;
    let (kind, rotation) = (pieces.find(&piece.name).ok()?, piece.pose.rotation);
    let (shape, names) =
        (&kind.shapes[rotation], kind.cell_names(rotation, piece.paint.as_deref()));
    let cell = |x, y| Some(color(names.get(shape.cells.iter().position(|&cell| cell == (x, y))?)?));
    let row = |y| (shape.min.0..=shape.max.0).map(|x| cell(x, y)).collect();
    Some((shape.min.1..=shape.max.1).map(row).collect())
}
