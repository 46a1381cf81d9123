//! A mistake, where it is, and how it reads in a terminal.

use super::text::Blanks;
use super::{Blank, Id, Text, shorten, words};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_derive::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Deref, DerefMut};

/// Boxed, because nearly every function that can fail returns one.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub message: Text,
    pub hint: Text,
    pub place: Option<Place>,
    /// The calls that led here, innermost first.
    pub callers: Vec<Caller>,
    pub is_warning: bool,
    /// The edit that the hint asks for, where it asks for just one.
    pub fix: Option<Fix>,
}

/// Replaces some bytes of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub file: String,
    pub bytes: std::ops::Range<usize>,
    pub text: String,
}

/// A spot in a file. Lines and columns count characters, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub quote: String,
    /// How many characters are meant, where that is known.
    pub length: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    pub function: String,
    pub place: Place,
}

impl Problem {
    pub(super) fn worded(id: Id, blanks: Blanks) -> Self {
        let (message, hint) = Text::with_hint(id, blanks);
        Self(Box::new(Details {
            message,
            hint,
            place: None,
            callers: Vec::new(),
            is_warning: false,
            fix: None,
        }))
    }

    pub fn is(&self, id: Id) -> bool {
        self.message.is(id)
    }

    /// Sets the place, unless a more exact one is already known.
    pub fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.place = self.place.take().or(place.into());
        self
    }

    pub fn warning(mut self) -> Self {
        self.is_warning = true;
        self
    }

    /// Replaces the hint with the nearest known name, if there is a near one.
    pub fn suggest<S: AsRef<str>>(
        mut self,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        if let Some(near) = nearest(name, known) {
            self.hint = words::did_you_mean(near);
        }
        self
    }

    /// One line a call, with the long middle of a recursion left out.
    pub fn call_chain(&self) -> Vec<Text> {
        const SHOWN: usize = 6;
        let mut lines: Vec<Text> = (self.callers.iter().take(SHOWN))
            .map(|caller| words::called_from(&caller.function, &caller.place))
            .collect();
        if self.callers.len() > SHOWN {
            lines.push(words::more_calls(self.callers.len() - SHOWN));
        }
        lines
    }

    pub fn to_json(&self) -> serde_json::Value {
        let place = self.place.as_ref();
        serde_json::json!({
            "severity": if self.is_warning { "warning" } else { "error" },
            "message": self.message.to_string(),
            "hint": self.hint.to_string(),
            "file": place.map(|place| &place.file),
            "line": place.map(|place| place.line),
            "column": place.map(|place| place.column),
        })
    }
}

impl Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(self.message.to_string()));
        if let Some(place) = &self.place {
            let mark = AnnotationKind::Primary.span(place.marked()).label(self.hint.to_string());
            let snippet = Snippet::source(&place.quote).line_start(place.line);
            group = group.element(snippet.path(&place.file).annotation(mark));
        } else if !self.hint.is_empty() {
            group = group.element(Level::HELP.message(self.hint.to_string()));
        }
        for call in self.call_chain() {
            group = group.element(Level::NOTE.message(call.to_string()));
        }
        f.write_str(&Renderer::plain().term_width(200).render(&[group]))
    }
}

impl Place {
    pub fn new(file: &str, text: &str, line: usize, column: usize) -> Self {
        let quote = text.lines().nth(line.saturating_sub(1)).unwrap_or("");
        // The space gives the marker something to stand under on an empty line.
        let quote = if quote.is_empty() { " " } else { quote };
        let quote = shorten(quote, column + 500);
        Self { file: file.into(), line, column: column.max(1), quote, length: None }
    }

    pub fn with_length(self, characters: usize) -> Self {
        Self { length: Some(characters), ..self }
    }

    /// The bytes of `quote` to underline. With no `length`: a word, a whole quoted text, or one character.
    pub fn marked(&self) -> std::ops::Range<usize> {
        let Some((start, first)) = self.quote.char_indices().nth(self.column - 1) else {
            return self.quote.len()..self.quote.len();
        };
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let after = start + first.len_utf8();
        let rest = &self.quote[after..];
        let more = match first {
            _ if let Some(length) = self.length => {
                rest.chars().take(length.saturating_sub(1)).map(char::len_utf8).sum()
            }
            '"' => rest.find('"').map_or(0, |end| end + 1),
            c if in_word(c) => rest.find(|c| !in_word(c)).unwrap_or(rest.len()),
            _ => 0,
        };
        start..after + more
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl From<Place> for Blank {
    fn from(place: Place) -> Self {
        place.to_string().into()
    }
}

/// The known name that `name` is most likely a slip for.
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let length = name.chars().count();
    let allowed = ((length + 1) / 3).min(3);
    let plain = |text: &str| text.to_lowercase().replace('_', "");
    let wanted = plain(&shorten(name, 100));
    (known.into_iter())
        .filter(|other| other.as_ref() != name && other.as_ref().len() <= 100)
        .map(|other| {
            let other = other.as_ref();
            // Of two that are as near, the one that starts the same for longer is the likelier.
            let same_start = name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
            (
                strsim::osa_distance(&wanted, &plain(other)),
                std::cmp::Reverse(same_start),
                other.to_owned(),
            )
        })
        .filter(|(distance, ..)| *distance <= allowed)
        .min()
        .map(|(.., other)| other)
}
