//! Something to say, which is put into words only when it is shown.

use super::Language;
use fluent_bundle::{FluentArgs, FluentValue};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id {
    /// The area's name, or the path of a module inside it.
    area: &'static str,
    name: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Plain(String),
    Message { id: Id, blanks: Blanks, is_hint: bool },
}

pub(super) type Blanks = Vec<(&'static str, Blank)>;

/// What fills a blank in a message. A number can choose between singular and plural.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    Number(i32),
    Text(Text),
}

impl Id {
    pub(super) const fn new(area: &'static str, name: &'static str) -> Self {
        Self { area, name }
    }

    fn area(self) -> &'static str {
        self.area.trim_end_matches("::id").rsplit("::").next().unwrap_or(self.area)
    }
}

impl Text {
    pub(super) fn new(id: Id, blanks: Blanks) -> Self {
        Self(Kind::Message { id, blanks, is_hint: false })
    }

    /// What a problem says, and its hint. A user's long text is cut short in both.
    pub(super) fn with_hint(id: Id, mut blanks: Blanks) -> (Self, Self) {
        for (_, blank) in &mut blanks {
            if let Blank::Text(Self(Kind::Plain(words))) = blank {
                *words = shorten(words, 300);
            }
        }
        (Self::new(id, blanks.clone()), Self(Kind::Message { id, blanks, is_hint: true }))
    }

    /// Words that are the same in every language, such as a user's own.
    pub fn plain(words: impl Into<String>) -> Self {
        Self(Kind::Plain(words.into()))
    }

    /// A message with no blanks, for a table that knows its entries by name.
    pub fn keyed(area: &'static str, name: &'static str) -> Self {
        Self::new(Id::new(area, name), Vec::new())
    }

    pub fn is(&self, wanted: Id) -> bool {
        matches!(self.0, Kind::Message { id, .. } if id == wanted)
    }

    /// Whether both are the same message, whatever is in their blanks.
    pub fn is_like(&self, other: &Self) -> bool {
        matches!(other.0, Kind::Message { id, .. } if self.is(id))
    }

    /// What fills a blank, in English.
    pub fn blank(&self, name: &str) -> Option<String> {
        let Kind::Message { blanks, .. } = &self.0 else { return None };
        blanks.iter().find(|(blank, _)| *blank == name).map(|(_, blank)| match blank {
            Blank::Number(number) => number.to_string(),
            Blank::Text(text) => text.english(),
        })
    }

    /// The hint that a problem with this message starts out with.
    pub fn own_hint(&self) -> Self {
        match self.0.clone() {
            Kind::Message { id, blanks, .. } => Self(Kind::Message { id, blanks, is_hint: true }),
            Kind::Plain(_) => Self::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.english().is_empty()
    }

    /// For what a script or another program reads.
    pub fn english(&self) -> String {
        self.in_language(Language::ENGLISH)
    }

    /// What a language lacks is said in English.
    pub fn in_language(&self, language: Language) -> String {
        let (id, blanks, is_hint) = match &self.0 {
            Kind::Plain(words) => return words.clone(),
            Kind::Message { id, blanks, is_hint } => (id, blanks, *is_hint),
        };
        let mut filled = FluentArgs::new();
        for (name, blank) in blanks {
            let value = match blank {
                Blank::Number(number) => FluentValue::from(number),
                Blank::Text(text) => FluentValue::from(text.in_language(language)),
            };
            filled.set(*name, value);
        }
        let words = |language: Language| language.words(id.area(), id.name, is_hint, &filled);
        words(language).or_else(|| words(Language::ENGLISH)).unwrap_or_else(|| id.name.into())
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::plain("")
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::current()))
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::plain(words)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self::plain(words)
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        Self::plain(words)
    }
}

impl From<Text> for Blank {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl<T: Clone + Into<Blank>> From<&T> for Blank {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

macro_rules! blanks_from_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Blank {
            fn from(number: $kind) -> Self {
                // Fluent's numbers are floats, which would round a big one.
                i32::try_from(number).map_or_else(|_| number.to_string().into(), Self::Number)
            }
        }
    )*};
}

macro_rules! blanks_as_shown {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Blank {
            fn from(value: $kind) -> Self {
                Self::Text(Text::plain(value.to_string()))
            }
        }
    )*};
}

blanks_from_numbers!(u8, u16, u32, u64, usize, i8, i32, i64, isize);
blanks_as_shown!(&str, String, char, f32, f64, std::rc::Rc<str>, std::borrow::Cow<'_, str>);
blanks_as_shown!(std::path::Display<'_>, std::io::Error, std::sync::Arc<str>, serde_json::Value);
blanks_as_shown!(rhai::ImmutableString, rhai::Identifier, rhai::Dynamic);

pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
