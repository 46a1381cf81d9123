//! Script values: comparing them, and turning them to and from plain data.

use crate::blocks::{Bag, Field, PieceKind, Pose};
use crate::messages::{Problem, api as say, words};
use crate::script::meter::Meter;
use crate::script::objects::{Piece, SharedField, Tilemap};
use rhai::{Array, Dynamic, ImmutableString, Map};
use serde_json::{Value, json};

/// What `--state` shows of one variable, and of all together.
const MAX_PICTURE_BYTES: [usize; 2] = [32 << 20, 48 << 20];
/// Less than the YAML and JSON readers accept.
const MAX_DATA_NESTING: usize = 64;

/// Equality by content. Numbers compare by value, and a character equals its one-letter text.
/// It gives up, with false, once the meter has stopped the script.
pub fn equal(a: &Dynamic, b: &Dynamic, meter: &Meter) -> bool {
    fn both<T: Clone + 'static>(
        a: &Dynamic,
        b: &Dynamic,
        same: impl Fn(&T, &T) -> bool,
    ) -> Option<bool> {
        Some(same(&*a.read_lock::<T>()?, &*b.read_lock::<T>()?))
    }
    let is_text = |value: &Dynamic| value.is_string() || value.is_char();
    let same_maps = |a: &Map, b: &Map| {
        a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| equal(a, b, meter))
    };
    both::<i64>(a, b, i64::eq)
        .or_else(|| meter.poll().map(|_| false))
        .or_else(|| both::<ImmutableString>(a, b, |a, b| a.ptr_eq(b) || a == b))
        .or_else(|| Some(as_number(a)? == as_number(b)?))
        .or_else(|| {
            both::<Array>(a, b, |a, b| {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| equal(a, b, meter))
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

/// The cell must be inside the field.
pub fn cell_data(field: &Field, x: i32, y: i32) -> Dynamic {
    field.data(x, y).map(map_from_data).unwrap_or_default().into()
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

/// Makes pictures of many values, which share one limit.
pub fn to_pictures() -> impl FnMut(&Dynamic) -> Value {
    let [most, mut left] = MAX_PICTURE_BYTES;
    move |value| {
        let mut writer = Writer { strict: false, size: 0, most: most.min(left) };
        let picture = writer.write(value, 0).inspect(|_| left -= writer.size);
        picture.unwrap_or_else(|_| "...".into())
    }
}

impl Piece {
    pub(in crate::script) fn new(kind: &PieceKind, pose: Pose) -> Self {
        Self {
            name: kind.name.clone(),
            pose,
            data: map_from_data(&kind.data),
            paint: None,
            kick: None,
        }
    }
}

impl std::fmt::Display for Piece {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} at {}, {}, rotation {}",
            self.name, self.pose.x, self.pose.y, self.pose.rotation
        )?;
        if let Some(paint) = &self.paint {
            write!(f, ", colors {paint:?}")?;
        }
        if self.data.is_empty() {
            Ok(())
        } else {
            write!(f, ", data {}", to_picture(&self.data.clone().into(), 4000))
        }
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
            let mut described = json!({ "width": field.board().width(), "height": field.board().height(), "rows": field.rows() });
            let cells = field.all_data().map(|((x, y), data)| {
                self.count(data.len() * 16)?;
                Ok(json!({ "x": x, "y": y, "piece": **field.origin(x, y), "data": data }))
            });
            let cells: Vec<Value> = cells.collect::<Result<_, Problem>>()?;
            if !cells.is_empty() {
                described["cells"] = cells.into();
            }
            described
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
