//! Script values: copying them, comparing them, and turning them to and from plain data.

use super::api::{Piece, SharedField, Tilemap};
use crate::blocks::Bag;
use crate::messages::{Problem, api as say, words};
use rhai::{Array, Dynamic, FnPtr, Map};
use serde_json::{Value, json};
use std::collections::HashMap;

pub const MAX_NESTING: usize = 1000;
/// Less than the YAML and JSON readers accept.
const MAX_DATA_NESTING: usize = 64;

/// Copies values along with what their closures captured, which `Dynamic::clone` leaves shared.
#[derive(Default)]
pub struct Copier {
    /// By the original's address: two closures that share a variable must go on sharing it.
    cells: HashMap<*const Dynamic, Dynamic>,
    depth: usize,
}

impl Copier {
    /// `None` if the value is nested too deeply, or is in the middle of being changed.
    pub fn copy(&mut self, value: &Dynamic) -> Option<Dynamic> {
        self.depth += 1;
        let copy = if self.depth > MAX_NESTING {
            None
        } else if value.is_shared() {
            self.copy_cell(value)
        } else if let Ok(items) = value.as_array_ref() {
            self.copy_all(items.iter()).map(Dynamic::from_array)
        } else if let Ok(map) = value.as_map_ref() {
            self.copy_map(&map).map(Dynamic::from_map)
        } else if let Some(piece) = value.read_lock::<Piece>() {
            self.copy_map(&piece.data).map(|data| Dynamic::from(Piece { data, ..piece.clone() }))
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            let captured = self.copy_all(function.iter_curry());
            captured.map(|captured| function.clone().set_curry(captured).clone().into())
        } else {
            Some(value.clone())
        };
        self.depth -= 1;
        copy
    }

    fn copy_all<'a>(&mut self, values: impl Iterator<Item = &'a Dynamic>) -> Option<Array> {
        let mut copies = Array::with_capacity(values.size_hint().0);
        for value in values {
            copies.push(self.copy(value)?);
        }
        Some(copies)
    }

    fn copy_map(&mut self, map: &Map) -> Option<Map> {
        map.iter().map(|(key, value)| Some((key.clone(), self.copy(value)?))).collect()
    }

    fn copy_cell(&mut self, cell: &Dynamic) -> Option<Dynamic> {
        let inner = cell.read_lock::<Dynamic>()?;
        let address = &raw const *inner;
        if let Some(copy) = self.cells.get(&address) {
            return Some(copy.clone());
        }
        // Noted before it is filled, since a closure may capture the variable that holds it.
        let mut copy = Dynamic::UNIT.into_shared();
        self.cells.insert(address, copy.clone());
        let value = self.copy(&inner)?;
        *copy.write_lock::<Dynamic>()? = value;
        Some(copy)
    }
}

/// Equality by content. Numbers compare by value, and a character equals its one-letter text.
pub fn same(a: &Dynamic, b: &Dynamic) -> bool {
    fn both<T: Clone + 'static>(
        a: &Dynamic,
        b: &Dynamic,
        same: fn(&T, &T) -> bool,
    ) -> Option<bool> {
        Some(same(&*a.read_lock::<T>()?, &*b.read_lock::<T>()?))
    }
    let is_text = |value: &Dynamic| value.is_string() || value.is_char();
    both::<i64>(a, b, i64::eq)
        .or_else(|| Some(as_number(a)? == as_number(b)?))
        .or_else(|| {
            both::<Array>(a, b, |a, b| {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
            })
        })
        .or_else(|| both::<Map>(a, b, same_maps))
        .or_else(|| {
            both::<Piece>(a, b, |a, b| {
                (&a.name, a.pose, &a.paint) == (&b.name, b.pose, &b.paint)
                    && same_maps(&a.data, &b.data)
            })
        })
        .or_else(|| both::<SharedField>(a, b, SharedField::eq))
        .or_else(|| both::<Tilemap>(a, b, Tilemap::eq))
        .or_else(|| both::<Bag>(a, b, Bag::eq))
        .unwrap_or_else(|| {
            (a.type_id() == b.type_id() || is_text(a) && is_text(b))
                && a.to_string() == b.to_string()
        })
}

fn same_maps(a: &Map, b: &Map) -> bool {
    a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| same(a, b))
}

pub fn as_number(value: &Dynamic) -> Option<f64> {
    value.as_float().ok().or_else(|| value.as_int().ok().map(|whole| whole as f64))
}

pub fn from_data(value: &Value) -> Dynamic {
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(n) => {
            n.as_i64().map_or_else(|| n.as_f64().unwrap_or(0.0).into(), Dynamic::from_int)
        }
        Value::String(text) => text.into(),
        Value::Array(items) => Dynamic::from_array(items.iter().map(from_data).collect()),
        Value::Object(map) => Dynamic::from_map(map_from_data(map)),
    }
}

pub fn map_from_data(map: &serde_json::Map<String, Value>) -> Map {
    map.iter().map(|(key, value)| (key.into(), from_data(value))).collect()
}

/// Numbers, text, arrays and maps, of at most `most` bytes. Also gives the size.
pub fn to_data(value: &Dynamic, most: usize) -> Result<(Value, usize), Problem> {
    let mut writer = Writer { strict: true, size: 0, most };
    writer.write(value, 0).map(|data| (data, writer.size))
}

/// Any value, for a person to read. What does not fit in `most` bytes becomes "...".
pub fn to_picture(value: &Dynamic, most: usize) -> Value {
    Writer { strict: false, size: 0, most }.write(value, 0).unwrap_or_else(|_| "...".into())
}

/// One line about any value, in bounded time.
pub fn summary(value: &Dynamic) -> String {
    if let Some(field) = value.read_lock::<SharedField>() {
        return words::field_of(field.board().width(), field.board().height()).to_string();
    }
    if let Some(piece) = value.read_lock::<Piece>() {
        return piece.to_string();
    }
    match (to_picture(value, 4000), value.as_array_ref()) {
        (Value::Null, _) => "()".into(),
        (Value::String(_), Ok(items)) => words::list_of(items.len()).to_string(),
        (picture, _) => picture.to_string().replace("\":", "\": ").replace(',', ", "),
    }
}

struct Writer {
    strict: bool,
    /// About the bytes that the value takes as YAML.
    size: usize,
    most: usize,
}

impl Writer {
    fn write(&mut self, value: &Dynamic, depth: usize) -> Result<Value, Problem> {
        self.count(4 + 2 * depth.saturating_sub(1))?;
        if depth > MAX_DATA_NESTING {
            return if self.strict {
                Err(say::data_too_deep(MAX_DATA_NESTING))
            } else {
                Ok("...".into())
            };
        }
        if let Ok(items) = value.as_array_ref() {
            return items.iter().map(|item| self.write(item, depth + 1)).collect();
        }
        if let Ok(map) = value.as_map_ref() {
            return self.write_map(&map, depth);
        }
        let data: Value = if let Ok(text) = value.as_immutable_string_ref() {
            self.count(text.len())?;
            return Ok(text.as_str().into());
        } else if let Ok(whole) = value.as_int() {
            whole.into()
        } else if let Some(number) = value.as_float().ok().filter(|number| number.is_finite()) {
            number.into()
        } else if let Ok(flag) = value.as_bool() {
            flag.into()
        } else if let Ok(letter) = value.as_char() {
            letter.to_string().into()
        } else if value.is_unit() {
            Value::Null
        } else if self.strict {
            let what = if value.is_float() {
                value.to_string().into()
            } else {
                words::type_of(value.type_name())
            };
            return Err(say::not_data(what));
        } else {
            self.describe(value, depth)?
        };
        self.count(data.to_string().len()).map(|()| data)
    }

    fn write_map(&mut self, map: &Map, depth: usize) -> Result<Value, Problem> {
        let entry = |(key, value): (&rhai::Identifier, _)| {
            self.count(key.len())?;
            Ok((key.to_string(), self.write(value, depth + 1)?))
        };
        map.iter().map(entry).collect()
    }

    fn describe(&mut self, value: &Dynamic, depth: usize) -> Result<Value, Problem> {
        Ok(if let Some(piece) = value.read_lock::<Piece>() {
            let (pose, data) = (piece.pose, self.write_map(&piece.data, depth)?);
            let mut described = json!({ "name": *piece.name, "x": pose.x, "y": pose.y, "rotation": pose.rotation, "data": data });
            if let Some(paint) = &piece.paint {
                described["colors"] = paint.iter().map(|color| &**color).collect();
            }
            described
        } else if let Some(tilemap) = value.read_lock::<Tilemap>() {
            tilemap.to_json()
        } else if let Some(field) = value.read_lock::<SharedField>() {
            json!({ "width": field.board().width(), "height": field.board().height(), "rows": field.rows() })
        } else if let Some(bag) = value.read_lock::<Bag>() {
            json!({ "left": bag.left().map(|name| &**name).collect::<Vec<_>>() })
        } else {
            value.to_string().into()
        })
    }

    fn count(&mut self, bytes: usize) -> Result<(), Problem> {
        self.size += bytes;
        if self.size > self.most { Err(say::data_too_big()) } else { Ok(()) }
    }
}
