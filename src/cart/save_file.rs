//! The file that holds what one cart has saved.

use super::names::{self, is_device};
use super::{text, yaml};
use serde_json::{Map, Value};

const FORMAT: i64 = 1;
/// Indenting deeper data would make a file of many times its size.
const DEEPEST_INDENTED: usize = 8;

pub type Saved = Map<String, Value>;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer(i64),
}

/// `format` comes last, so that a file that was cut off can be told from a whole one.
pub fn write(saved: &Saved) -> String {
    let root = serde_json::json!({ "data": saved });
    let indented = (depth(&root) <= DEEPEST_INDENTED).then(|| yaml::write(&root));
    // Only some versions of YAML take these for line ends, so they must be escaped.
    let indented = indented.filter(|text| !text.contains(['\u{85}', '\u{2028}', '\u{2029}']));
    let data = indented.unwrap_or_else(|| format!("data: {}\n", on_one_line(&root["data"])));
    format!("# Saved by Minobox. Keep the last line last.\n{data}format: {FORMAT}\n")
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(map) => 1 + map.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// JSON, but for the two things in it that YAML cannot read: a long key, and some rare characters.
fn on_one_line(value: &Value) -> String {
    let entry = |(key, value): (&String, _)| {
        format!("? {}: {}", on_one_line(&key.as_str().into()), on_one_line(value))
    };
    let escaped = |c: char| match c {
        '\u{7f}'..='\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.into(),
    };
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Object(map) => {
            format!("{{{}}}", map.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string().chars().map(escaped).collect(),
    }
}

pub fn read(bytes: &[u8]) -> Result<Saved, Unreadable> {
    let root = yaml::parse("", &text::decode(bytes)).map_err(|_| Unreadable::Damaged)?;
    if let Some(newer) = root.to_json()["format"].as_i64().filter(|&format| format > FORMAT) {
        return Err(Unreadable::Newer(newer));
    }
    let Ok([Some(data), Some(format)]) = root.fields(["data", "format"]) else {
        return Err(Unreadable::Damaged);
    };
    match (format.number(FORMAT, FORMAT), data.entries()) {
        (Ok(_), Ok(all)) => {
            Ok(all.into_iter().map(|(key, _, v)| (key.into(), v.to_json())).collect())
        }
        _ => Err(Unreadable::Damaged),
    }
}

/// A file name that is safe on every system, and different for every id.
pub fn file_name(id: &str) -> String {
    let safe = |(index, c): (usize, char)| match c {
        _ if c.is_alphanumeric() || "-_ ".contains(c) || c == '.' && index > 0 => c.to_string(),
        _ => format!("%{:02x}", u32::from(c)),
    };
    let name: String = id.chars().enumerate().map(safe).collect();
    format!("{}{name}.yaml", if is_device(&name) { "%" } else { "" })
}

/// Whether a save file, or a backup of one, may be called that.
pub fn is_file_name(name: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let ends_well =
        |end: &str| end.is_empty() || end.strip_prefix(".backup").is_some_and(is_number);
    names::is_plain(name) && name.rsplit_once(".yaml").is_some_and(|(_, end)| ends_well(end))
}
