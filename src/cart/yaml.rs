//! YAML as a tree that keeps each scalar as it was typed, and can say where a node is.

use super::yaml_errors::{self, Refusal};
use super::yaml_traps;
use crate::messages::{self, Place, Problem, cart as say, words};
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::collections::HashSet;

/// Aliases count each time they are used, which is what stops a file that unfolds for ever.
const MAX_NODES: usize = 500_000;
const MAX_TEXT: usize = 16 << 20;
/// serde_yaml's own limit.
const MAX_DEPTH: usize = 128;

#[derive(Clone, Debug)]
pub struct Node {
    /// Its number in reading order, by which `locate` finds it.
    order: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// `123e45` is a number to YAML, but may be meant as a colour, so both readings are kept.
    Scalar {
        text: String,
        value: Value,
    },
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// A problem with one node.
#[derive(Debug)]
pub struct Fault {
    order: usize,
    pub problem: Problem,
}

pub fn parse(file: &str, text: &str) -> Result<Node, Problem> {
    yaml_traps::check_depth(file, text)?;
    let mut first = Walk::default();
    first.read(file, text)?;
    // serde_yaml gives a scalar's own text only to one who knows that a scalar comes next.
    Walk { scalars: first.scalars, ..Walk::default() }.read(file, text)
}

pub fn write(value: &Value) -> String {
    serde_yaml::to_string(value).expect("JSON values have a YAML form")
}

/// The console's own keys may be written with capitals, and in British spelling.
pub fn plain_key(name: &str) -> String {
    name.to_lowercase().replace("colour", "color")
}

/// serde_yaml tells positions only in errors, so this reads up to the node and fails there.
fn line_and_column(text: &str, order: usize) -> Option<(usize, usize)> {
    let at = Walk { stop_at: Some(order), ..Walk::default() }.run(text).err()?.location()?;
    Some((at.line(), at.column()))
}

impl Fault {
    pub fn locate(self, file: &str, text: &str) -> Problem {
        let place = line_and_column(text, self.order)
            .map(|(line, column)| Place::new(file, text, line, column));
        yaml_traps::blame_comment(self.problem.at(place))
    }
}

impl Node {
    pub fn from_json(value: &Value) -> Self {
        let scalar = |text: &str, value| Kind::Scalar { text: text.into(), value };
        let key = |key: &String| Self { order: 0, kind: scalar(key, key.clone().into()) };
        let kind = match value {
            Value::Array(items) => Kind::List(items.iter().map(Self::from_json).collect()),
            Value::Object(map) => {
                Kind::Map(map.iter().map(|(k, v)| (key(k), Self::from_json(v))).collect())
            }
            Value::String(text) => scalar(text, value.clone()),
            other => scalar(&other.to_string(), value.clone()),
        };
        Self { order: 0, kind }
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
        Fault { order: self.order, problem }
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
                return Err(
                    key.fault(say::unknown_setting(name, keys.join(", ")).suggest(name, keys))
                );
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

/// One reading of the text.
#[derive(Default)]
struct Walk {
    count: usize,
    text_bytes: usize,
    /// By order: what YAML makes of each scalar that is not text.
    scalars: std::collections::HashMap<usize, Value>,
    stop_at: Option<usize>,
    depth: usize,
    refusal: Option<Refusal>,
}

impl Walk {
    fn read(&mut self, file: &str, text: &str) -> Result<Node, Problem> {
        self.run(text).map_err(|error| {
            let too_deep = (self.depth >= MAX_DEPTH).then_some(Refusal::TooBig);
            yaml_errors::explain(file, text, &error, self.refusal.or(too_deep))
        })
    }

    fn refuse<E: de::Error>(&mut self, why: Refusal) -> E {
        self.refusal = Some(why);
        E::custom("")
    }

    fn run(&mut self, text: &str) -> Result<Node, serde_yaml::Error> {
        self.deserialize(serde_yaml::Deserializer::from_str(text))
    }

    fn next_order<E: de::Error>(&mut self) -> Result<usize, E> {
        if self.stop_at == Some(self.count) || self.count > MAX_NODES || self.text_bytes > MAX_TEXT
        {
            return Err(self.refuse(Refusal::TooBig));
        }
        self.count += 1;
        Ok(self.count - 1)
    }

    fn other_than_text<E: de::Error>(&mut self, value: impl Into<Value>) -> Result<Node, E> {
        self.scalars.insert(self.count, value.into());
        self.visit_str("")
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Node, D::Error> {
        let known = self.scalars.contains_key(&self.count);
        // An empty file has no scalar to read.
        if known && self.count > 0 {
            reader.deserialize_str(self)
        } else {
            reader.deserialize_any(self)
        }
    }
}

impl<'de> Visitor<'de> for &mut Walk {
    type Value = Node;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a smaller number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.text_bytes += text.len();
        let order = self.next_order()?;
        let value = self.scalars.get(&order).cloned().unwrap_or_else(|| text.into());
        Ok(Node { order, kind: Kind::Scalar { text: text.into(), value } })
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.other_than_text(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.other_than_text(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.other_than_text(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.other_than_text(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.other_than_text(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.other_than_text(value)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Node, A::Error> {
        Err(self.refuse(Refusal::Tag))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let order = self.next_order()?;
        let mut items = Vec::new();
        self.depth += 1;
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        self.depth -= 1;
        Ok(Node { order, kind: Kind::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let order = self.next_order()?;
        let mut entries = Vec::new();
        self.depth += 1;
        while let Some(key) = map.next_key_seed(&mut *self)? {
            entries.push((key, map.next_value_seed(&mut *self)?));
        }
        self.depth -= 1;
        Ok(Node { order, kind: Kind::Map(entries) })
    }
}
