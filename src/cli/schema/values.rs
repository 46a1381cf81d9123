//! The kinds of value in cart.yaml, in JSON Schema. Each allows all that `cart::yaml::Node` reads as one.

use crate::messages::Text;
use serde_json::{Map, Value, json};

pub fn text() -> Value {
    json!({ "type": ["string", "number", "boolean"] })
}

/// Any text, with some for the editor to offer.
pub fn text_like<'a>(usual: impl IntoIterator<Item = &'a str>) -> Value {
    any_of([json!({ "enum": Vec::from_iter(usual) }), text()])
}

pub fn number(least: i64, most: i64) -> Value {
    let in_quotes = r"^\s*[-+]?[0-9]+(\.0*)?\s*$";
    json!({ "type": ["integer", "string"], "minimum": least, "maximum": most, "pattern": in_quotes })
}

pub fn flag() -> Value {
    let words = any_spelling(["true", "yes", "on", "false", "no", "off"]);
    any_of([json!({ "type": "boolean" }), json!({ "type": "string", "pattern": words })])
}

pub fn choice(words: &[&str]) -> Value {
    let pattern = any_spelling(words.iter().copied());
    any_of([json!({ "enum": words }), json!({ "type": "string", "pattern": pattern })])
}

pub fn nothing() -> Value {
    json!({ "type": "null" })
}

pub fn list(item: Value, least: usize, most: usize) -> Value {
    json!({ "type": "array", "items": item, "minItems": least, "maxItems": most })
}

pub fn one_or_list(item: Value) -> Value {
    any_of([item.clone(), json!({ "type": "array", "items": item })])
}

pub fn any_of<const N: usize>(kinds: [Value; N]) -> Value {
    json!({ "anyOf": kinds.as_slice() })
}

/// A map whose keys are the author's own names.
pub fn named(value: Value) -> Value {
    json!({ "type": ["object", "null"], "additionalProperties": value })
}

/// A map with only these keys.
pub fn fields<'a>(keys: impl IntoIterator<Item = (&'a str, Text, Value)>) -> Value {
    let mut map = some_fields(keys);
    let names = map["properties"].as_object().into_iter().flat_map(Map::keys);
    map["patternProperties"] = json!({ any_spelling(names.map(String::as_str)): {} });
    map["additionalProperties"] = false.into();
    map
}

/// A map with these keys, and any others.
pub fn some_fields<'a>(keys: impl IntoIterator<Item = (&'a str, Text, Value)>) -> Value {
    let described = |(key, help, mut value): (&str, Text, Value)| {
        value["description"] = help.to_string().into();
        (key.to_owned(), value)
    };
    let keys = Map::from_iter(keys.into_iter().map(described));
    json!({ "type": ["object", "null"], "properties": keys })
}

/// A pattern for these words, with any capitals and in British spelling too.
fn any_spelling<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let either_case = |letter: char| match letter {
        'a'..='z' => format!("[{letter}{}]", letter.to_ascii_uppercase()),
        _ => letter.into(),
    };
    let spelt = |word: &str| word.replace("color", "colou?r").chars().map(either_case).collect();
    format!("^({})$", words.into_iter().map(spelt).collect::<Vec<String>>().join("|"))
}
