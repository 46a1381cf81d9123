//! YAML as a tree that keeps each scalar as it was typed, and knows where each node is written.

use crate::messages::{self, Place, Problem, cart as say, words};
use serde_json::Value;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Node {
    /// From its first byte to its last, with no anchor before and no comment after.
    pub span: Range<usize>,
    pub style: Style,
    /// The number by which aliases know it, or 0.
    pub anchor: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// `123e45` is a number to YAML, but may be meant as a colour, so both readings are kept.
    Scalar {
        text: String,
        value: Value,
    },
    List(Rc<[Node]>),
    Map(Rc<[(Node, Node)]>),
}

/// How a node is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Quoted,
    /// Laid out by indentation, so that it cannot share a line with what follows.
    Block,
    /// In brackets.
    Flow,
    /// As `*name`. Its kind is that of the node with this anchor.
    Alias(usize),
}

/// A problem at a byte of the file.
#[derive(Debug)]
pub struct Fault {
    pub(super) at: usize,
    pub problem: Problem,
}

/// The console's own keys may be written with capitals, and in British spelling.
pub fn plain_key(name: &str) -> String {
    name.to_lowercase().replace("colour", "color")
}

/// In characters, from 0.
pub fn column_of(text: &str, at: usize) -> usize {
    text[..at].chars().rev().take_while(|letter| *letter != '\n').count()
}

pub fn place_at(file: &str, text: &str, at: usize) -> Place {
    let at = text.floor_char_boundary(at);
    Place::new(file, text, text[..at].matches('\n').count() + 1, column_of(text, at) + 1)
}

impl Fault {
    pub fn locate(self, file: &str, text: &str) -> Problem {
        blame_comment(self.problem.at(place_at(file, text, self.at)))
    }
}

/// When the value that a problem is about was swallowed by a `#`, says that instead.
fn blame_comment(problem: Problem) -> Problem {
    let Some(place) = &problem.place else { return problem };
    let rest: String = place.quote.chars().skip(place.column - 1).collect();
    let value = rest.trim_start_matches([' ', '[']);
    let word = value.split([' ', ',', ']', '}']).next().unwrap_or("");
    let is_in_a_block = problem.is(say::id::rows_out_of_line) || problem.is(say::id::yaml_tab);
    if !word.starts_with('#') || word.len() < 2 || is_in_a_block {
        return problem;
    }
    let column = place.column + rest.len() - value.len();
    say::hash_starts_comment(word).at(Place { column, ..place.clone() })
}

impl Node {
    pub(super) fn null(span: Range<usize>) -> Self {
        let kind = Kind::Scalar { text: String::new(), value: Value::Null };
        Self { span, style: Style::Plain, anchor: 0, kind }
    }

    pub fn from_json(value: &Value) -> Self {
        let kind = match value {
            Value::Array(items) => Kind::List(items.iter().map(Self::from_json).collect()),
            Value::Object(map) => {
                let entry = |(key, value): (&String, _)| {
                    (Self::from_json(&key.as_str().into()), Self::from_json(value))
                };
                Kind::Map(map.iter().map(entry).collect())
            }
            Value::String(text) => Kind::Scalar { text: text.clone(), value: value.clone() },
            other => Kind::Scalar { text: other.to_string(), value: value.clone() },
        };
        Self { kind, ..Self::null(0..0) }
    }

    /// Itself and all that is written inside it, in order.
    pub fn all(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match &self.kind {
            _ if self.is_leaf() => Vec::new(),
            Kind::List(items) => items.iter().collect(),
            _ => self.pairs().iter().flat_map(|(key, value)| [key, value]).collect(),
        };
        std::iter::once(self).chain(inner.into_iter().flat_map(Self::all)).collect()
    }

    pub fn is_leaf(&self) -> bool {
        matches!((&self.kind, self.style), (Kind::Scalar { .. }, _) | (_, Style::Alias(_)))
    }

    /// For a key, the offset just after its colon.
    pub fn after_colon(&self, text: &str) -> Option<usize> {
        let rest = text[self.span.end..].trim_start_matches([' ', '\t']).strip_prefix(':')?;
        Some(text.len() - rest.len())
    }

    /// A map's keys and values, unchecked. Anything else has none.
    pub fn pairs(&self) -> &[(Self, Self)] {
        if let Kind::Map(pairs) = &self.kind { pairs } else { &[] }
    }

    /// The entry for one of the author's own names, which are exact.
    pub fn entry(&self, name: &str) -> Option<&(Self, Self)> {
        self.pairs().iter().find(|(key, _)| key.name().unwrap_or("") == name)
    }

    pub fn value_of(&self, name: &str) -> Option<&Self> {
        self.entry(name).map(|(_, value)| value)
    }

    /// The entry for one of the console's own keys, however it is spelt.
    pub fn setting(&self, key: &str) -> Option<&(Self, Self)> {
        self.pairs().iter().find(|(name, _)| name.name().is_ok_and(|name| plain_key(name) == key))
    }

    pub fn to_json(&self) -> Value {
        self.convert(|_, value| value.clone())
    }

    /// With every scalar as the text that was typed.
    pub fn to_texts(&self) -> Value {
        self.convert(|text, _| text.into())
    }

    fn convert(&self, scalar: fn(&str, &Value) -> Value) -> Value {
        match &self.kind {
            Kind::Scalar { text, value } => scalar(text, value),
            Kind::List(items) => items.iter().map(|item| item.convert(scalar)).collect(),
            Kind::Map(entries) => (entries.iter())
                .map(|(key, value)| (key.name().unwrap_or("").to_owned(), value.convert(scalar)))
                .collect(),
        }
    }

    pub fn fault(&self, problem: Problem) -> Fault {
        Fault { at: self.span.start, problem }
    }

    /// Pins the problem of a failed `result` on this node.
    pub fn blame<T>(&self, result: Result<T, Problem>) -> Result<T, Fault> {
        result.map_err(|problem| self.fault(problem))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, Kind::Scalar { value: Value::Null, .. })
    }

    /// Any scalar as it was typed, even `null`.
    pub fn name(&self) -> Result<&str, Fault> {
        match &self.kind {
            Kind::Scalar { text, .. } if !text.is_empty() => Ok(text),
            _ => self.text(),
        }
    }

    pub fn text(&self) -> Result<&str, Fault> {
        match &self.kind {
            Kind::Scalar { text, .. } if !self.is_null() => Ok(text),
            _ => Err(self.expected(words::text())),
        }
    }

    pub fn number(&self, low: i64, high: i64) -> Result<i64, Fault> {
        let number = self.text().ok().and_then(|text| text.trim().parse::<f64>().ok());
        let fits = |n: &f64| n.fract() == 0.0 && (low as f64..=high as f64).contains(n);
        number
            .filter(fits)
            .map(|n| n as i64)
            .ok_or_else(|| self.expected(words::number_between(low, high)))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        match self.text().unwrap_or("").to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.expected(words::true_or_false())),
        }
    }

    /// One of a few words.
    pub fn choice<T: Clone>(&self, choices: &[(&str, T)]) -> Result<T, Fault> {
        let word = self.text()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|(_, choice)| choice.clone()).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            self.fault(say::unknown_choice(word, names.join(", ")).suggest(word, names))
        })
    }

    /// A list, or one thing standing for a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.kind {
            Kind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Names and their values. A heading with nothing under it has none.
    pub fn entries(&self) -> Result<Vec<(&str, &Self, &Self)>, Fault> {
        let Kind::Map(entries) = &self.kind else {
            return if self.is_null() {
                Ok(Vec::new())
            } else {
                Err(self.expected(words::settings()))
            };
        };
        let mut seen = HashSet::new();
        (entries.iter())
            .map(|(key, value)| match key.name()? {
                name if seen.insert(name) => Ok((name, key, value)),
                name => Err(key.fault(say::key_twice(name))),
            })
            .collect()
    }

    /// The values of `keys`, in that order. Any other key is a fault.
    pub fn fields<const N: usize>(&self, keys: [&str; N]) -> Result<[Option<&Self>; N], Fault> {
        let mut values = [None; N];
        for (name, key, value) in self.entries()? {
            let spelt = plain_key(name);
            let Some(index) = keys.iter().position(|known| *known == spelt) else {
                // A script's map has no text, and so no indent to check.
                let problem = match self.span.is_empty() {
                    true => say::unknown_key_in_map(name, keys.join(", ")),
                    false => say::unknown_setting(name, keys.join(", ")),
                };
                return Err(key.fault(problem.suggest(name, keys)));
            };
            if values[index].replace(value).is_some() {
                return Err(key.fault(say::key_twice(name)));
            }
        }
        Ok(values)
    }

    pub fn expected(&self, wanted: messages::Text) -> Fault {
        self.fault(match &self.kind {
            _ if self.is_null() => say::value_missing(wanted),
            Kind::Scalar { text, .. } => say::wrong_value(wanted, format!("`{text}`")),
            Kind::List(_) => say::wrong_value(wanted, words::list()),
            Kind::Map(_) => say::wrong_value(wanted, words::settings()),
        })
    }
}
