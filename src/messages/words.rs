//! Parts of messages.

use super::{Language, Text};

messages! {
    problems {}
    texts {
        did_you_mean(name);
        called_from(function, place);
        more_calls(count);
        text();
        list();
        map();
        number();
        number_between(low, high);
        true_or_false();
        settings();
        picture();
        offset();
        list_of_text();
        list_with(item);
        field_of(width, height);
        not_a_number();
        language_name();
        values(count);
        nothing();
        both(most, last);
        commas(most, last);
        whole_number();
        decimal_number();
        character();
        unit();
        function();
        field();
        piece();
        bag();
        tilemap();
        range();
        other_value();
    }
}

/// A beginner's name for one of Rhai's types, from its script name or its Rust one.
pub fn type_of(name: &str) -> Text {
    let name = name.to_lowercase();
    match name.trim_end_matches('>').rsplit("::").next().unwrap_or("") {
        "i64" => whole_number(),
        "f64" | "power" => decimal_number(),
        "bool" => true_or_false(),
        "char" => character(),
        "()" => unit(),
        "array" => list(),
        "map" => map(),
        "fn" | "fnptr" => function(),
        "field" => field(),
        "piece" => piece(),
        "bag" => bag(),
        "tilemap" => tilemap(),
        _ if name.contains("range") => range(),
        _ if name.contains("str") => text(),
        _ => other_value(),
    }
}

/// "a, b and c", for a short list.
pub fn joined<T: Clone + Into<Text>>(parts: &[T]) -> Text {
    let mut parts = parts.iter().cloned().map(Into::into);
    let Some(last) = parts.next_back() else { return nothing() };
    match parts.take(50).reduce(commas) {
        Some(most) => both(most, last),
        None => last,
    }
}

impl Language {
    /// As its speakers call it.
    pub fn name(self) -> String {
        language_name().in_language(self)
    }
}
