//! Parts of messages.

phrases! {
    did_you_mean(name) = "did you mean `{name}`?";
    called_from(function, place) = "in `{function}`, called from {place}";
    more_calls(count) = "... and {count} more calls";
    text() = "text";
    list() = "an array";
    map() = "a map";
    number() = "a number";
    number_between(low, high) = "a whole number from {low} to {high}";
    true_or_false() = "true or false";
    settings() = "a group of `name: value` lines";
    picture() = "a list of rows, like [.X., XXX]";
    offset() = "a pair like [-1, 0]";
    list_of_text() = "an array of texts";
    list_with(item) = "an array with {item} in it";
    field_of(width, height) = "a field of {width} by {height}";
    list_of(length) = "an array of {length}";
    not_a_number() = "NaN (the result of a sum like 0.0 / 0.0)";
}

/// A beginner's name for one of Rhai's types, from its script name or its Rust one.
pub fn type_of(name: &str) -> String {
    let name = name.to_lowercase();
    let described = match name.trim_end_matches('>').rsplit("::").next().unwrap_or("") {
        "i64" => "a whole number",
        "f64" | "power" => "a decimal number",
        "bool" => "true or false",
        "char" => "a character",
        "()" => "nothing, `()`",
        "array" => "an array",
        "map" => "a map",
        "fn" | "fnptr" => "a function",
        "field" => "a field",
        "piece" => "a piece",
        "bag" => "a bag",

        _ if name.contains("range") => "a range",
        _ if name.contains("str") => "text",
        _ => "another kind of value",
    };
    described.into()
}

pub fn values(count: usize) -> String {
    counted(count, "value", "values")
}

pub fn joined(parts: &[String]) -> String {
    match parts {
        [] => "nothing".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
