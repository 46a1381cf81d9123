//! The file that holds what one cart has saved.

use super::{text, yaml};
use serde_json::{Map, Value};

const FORMAT: i64 = 1;

pub type Saved = Map<String, Value>;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer(i64),
}

/// `format` comes last, so that a file that was cut off can be told from a whole one.
pub fn write(saved: &Saved) -> String {
    let data = yaml::write(&serde_json::json!({ "data": saved }));
    format!("# Saved by Minobox. Keep the last line last.\n{data}format: {FORMAT}\n")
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

/// Windows keeps these names for devices, whatever follows the dot.
pub(super) fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or("").trim_end().to_lowercase();
    let numbered = stem.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || matches!(numbered, Some("com" | "lpt"))
}
