//! A value as a script would write it, cut short in bounded time.

use crate::messages::{shorten, words};
use crate::script::objects::{Piece, SharedField};
use rhai::{Dynamic, Map};

/// At most about `room` characters.
pub fn notation(value: &Dynamic, room: usize) -> String {
    let mut text = String::new();
    write(value, room, &mut text);
    text
}

fn write(value: &Dynamic, room: usize, text: &mut String) {
    if is_in_use(value) {
        text.push_str("...");
    } else if let Ok(items) = value.as_array_ref() {
        text.push('[');
        write_items(items.iter().map(|item| (None, item)), room, text);
        text.push(']');
    } else if let Ok(map) = value.as_map_ref() {
        write_map(&map, room, text);
    } else if let Ok(words) = value.as_immutable_string_ref() {
        text.push_str(&quoted(&shorten(&words, room.saturating_sub(text.len()).max(8))));
    } else if let Ok(letter) = value.as_char() {
        text.push_str(&format!("{letter:?}"));
    } else if let Some(field) = value.read_lock::<SharedField>() {
        text.push_str(&words::field_of(field.board().width(), field.board().height()).to_string());
    } else if let Some(piece) = value.read_lock::<Piece>() {
        let (name, pose) = (quoted(&piece.name), piece.pose);
        let (x, y, rotation) = (pose.x, pose.y, pose.rotation);
        text.push_str(&format!("piece({name}, x: {x}, y: {y}, rotation: {rotation})"));
    } else if value.is_unit() {
        text.push_str("()");
    } else if value.is_fnptr() {
        text.push_str(&words::function().to_string());
    } else if value.is_variant() && !value.type_name().contains("Range") {
        let inner = value.read_lock::<Dynamic>();
        let kind = inner.as_ref().map_or("", |inner| inner.type_name());
        text.push_str(&words::type_of(kind).to_string());
    } else {
        text.push_str(&value.flatten_clone().to_string());
    }
}

fn write_map(map: &Map, room: usize, text: &mut String) {
    if map.is_empty() {
        return text.push_str("#{}");
    }
    text.push_str("#{ ");
    write_items(map.iter().map(|(key, item)| (Some(key.as_str()), item)), room, text);
    text.push_str(" }");
}

fn write_items<'a>(
    items: impl Iterator<Item = (Option<&'a str>, &'a Dynamic)>,
    room: usize,
    text: &mut String,
) {
    for (index, (key, item)) in items.enumerate() {
        if index > 0 {
            text.push_str(", ");
        }
        if text.len() >= room {
            return text.push_str("...");
        }
        if let Some(key) = key {
            text.push_str(&format!("{}: ", key_name(&shorten(key, room))));
        }
        write(item, room, text);
    }
}

pub fn key_name(key: &str) -> String {
    if rhai::is_valid_identifier(key) { key.into() } else { quoted(key) }
}

fn quoted(words: &str) -> String {
    serde_json::Value::from(words).to_string()
}

/// A captured variable that is being changed. Rhai's `is_locked` would go through every item too.
pub fn is_in_use(value: &Dynamic) -> bool {
    value.is_shared() && value.is_locked()
}
