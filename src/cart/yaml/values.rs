//! Between YAML and plain data. The only user of serde_yaml, which is no longer maintained.

use serde_json::Value;

pub fn write(value: &Value) -> String {
    serde_yaml::to_string(value).expect("JSON values have a YAML form")
}

/// What a scalar without quotes stands for. `write` goes by the same rules when it adds quotes.
pub fn of_plain(text: &str) -> Value {
    if ["", "~", "null", "Null", "NULL"].contains(&text) {
        return Value::Null;
    }
    let may_be_more_than_text = text.starts_with(|first| "0123456789+-.tTfF".contains(first))
        && !text.contains(char::is_whitespace);
    match may_be_more_than_text.then(|| serde_yaml::from_str(text)) {
        Some(Ok(value @ (Value::Bool(_) | Value::Number(_)))) => value,
        _ => text.into(),
    }
}
