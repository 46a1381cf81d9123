//! Changes to cart.yaml that leave every other value, comment and line as it was.

mod letters;
pub mod mentions;
pub mod notes;
pub mod pieces;
mod splice;
pub mod sprites;
mod things;

pub use letters::{EMPTY, Letters, Spot};
pub use things::Thing;

use super::yaml::{self, Kind, Node};
use super::{CartFiles, Role, text};
use crate::messages::{Problem, editors as say};
use serde_json::Value;

/// A path of keys in cart.yaml, and its new value.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    path: Vec<String>,
    value: Option<Value>,
}

/// cart.yaml as the author wrote it, which `Settings` has forgotten.
pub struct Written(Node);

/// Every line keeps its number.
pub fn without_comments(text: &str) -> Result<String, Problem> {
    let root = yaml::parse("cart.yaml", text)?;
    let leaves = root.all().into_iter().filter(|node| node.is_leaf() && !node.span.is_empty());
    let (mut kept, mut at) = (String::new(), 0);
    for span in leaves.map(|node| node.span.clone()).chain(std::iter::once(text.len()..text.len()))
    {
        // Between two values, a `#` can only start a comment.
        let lines = text[at..span.start].split('\n');
        let lines =
            lines.map(|line| line.split_once('#').map_or(line, |(before, _)| before.trim_end()));
        kept += &lines.collect::<Vec<_>>().join("\n");
        kept += &text[span.clone()];
        at = span.end;
    }
    Ok(kept)
}

impl Change {
    pub fn set(path: &[&str], value: impl Into<Value>) -> Self {
        Self { value: Some(value.into()), ..Self::remove(path) }
    }

    pub fn remove(path: &[&str]) -> Self {
        Self { path: path.iter().map(|key| (*key).to_owned()).collect(), value: None }
    }
}

impl Written {
    pub fn read(text: &str) -> Result<Self, Problem> {
        yaml::parse("cart.yaml", text).map(Self)
    }

    pub fn has(&self, path: &[&str]) -> bool {
        self.node(path).is_some()
    }

    /// Scalars come as the text that was typed.
    pub fn get(&self, path: &[&str]) -> Option<Value> {
        self.node(path).map(Node::to_texts)
    }

    /// A value that means the same wherever it is set: `3` stays a number, and `0011` a row.
    pub fn copy(&self, path: &[&str]) -> Option<Value> {
        self.node(path).map(faithful)
    }

    fn node(&self, path: &[&str]) -> Option<&Node> {
        let mut node = &self.0;
        for key in self.spelt(path) {
            node = node.value_of(&key)?;
        }
        Some(node)
    }

    /// `path` in the file's own spelling, which may be `Colour` for `color`.
    fn spelt(&self, path: &[&str]) -> Vec<String> {
        let (mut node, mut spelt) = (Some(&self.0), Vec::new());
        for (depth, &key) in path.iter().enumerate() {
            // The author's own names are exact: `Hero` and `hero` are two sprites.
            let is_ours = matches!((depth, path[0]), (0 | 2, _) | (3, "sounds" | "music"));
            let mut names = node.into_iter().flat_map(entries).map(|(name, _)| name);
            let loose = names.find(|name| is_ours && yaml::plain_key(name) == key);
            let key = loose.unwrap_or(key);
            node = node.and_then(|node| node.value_of(key));
            spelt.push(key.to_owned());
        }
        spelt
    }
}

pub fn apply(text: &str, changes: &[Change]) -> Result<String, Problem> {
    changes.iter().try_fold(text.to_owned(), |text, change| {
        let path: Vec<&str> = change.path.iter().map(String::as_str).collect();
        set(&text, &path, change.value.as_ref())
    })
}

/// Sets the value at `path`, or removes it. Whatever shared that value through an alias gets a copy
/// of its own. The result is read back, so that a layout which this does not understand is refused
/// and not damaged.
pub fn set(text: &str, path: &[&str], value: Option<&Value>) -> Result<String, Problem> {
    let (old, wanted) =
        (Written::read(text)?, value.map(|value| Node::from_json(value).to_texts()));
    if old.get(path) == wanted {
        return Ok(text.to_owned());
    }
    let spelt = old.spelt(path);
    let is_right = |edited: &String| {
        Written::read(edited).is_ok_and(|new| {
            new.get(path) == wanted && all_but(&new.0, &spelt) == all_but(&old.0, &spelt)
        })
    };
    let edited = splice::changed(text, &spelt, value).filter(is_right);
    edited.ok_or_else(|| say::cannot_edit(path.join(" > ")))
}

/// `stem`, or else `stem2`, `stem3`... whichever is free first. After `walk1` comes `walk2`.
pub fn free_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let word = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let last = stem[word.len()..].parse::<u16>().ok().filter(|_| !word.is_empty());
    let (word, first) = last.map_or((stem, 2), |last| (word, u32::from(last) + 1));
    let numbered = (first..).map(|number| format!("{word}{number}"));
    std::iter::once(stem.to_owned())
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

/// The number keeps two pupils who both choose `my-game` from sharing high scores.
pub fn own_copy(cart: CartFiles, name: &str, random: u64) -> Result<CartFiles, Problem> {
    with_setting(CartFiles { name: name.into(), ..cart }, "id", &fresh_id(name, random))
}

pub fn fresh_id(name: &str, random: u64) -> String {
    format!("{}{:06}", super::names::id_stem(name), random % 1_000_000)
}

/// The text under a top-level key of cart.yaml, whatever is wrong with the rest of the cart.
pub fn setting(cart: &CartFiles, key: &str) -> Option<String> {
    let file = cart.texts(Role::Settings).next()?;
    let root = super::yaml::parse(&file.name, &file.text).ok()?;
    root.setting(key)?.1.text().ok().map(String::from)
}

/// A copy that lives in a folder, with a new `id`, `title` or `author`.
pub fn with_setting(cart: CartFiles, key: &str, value: &str) -> Result<CartFiles, Problem> {
    let mut cart = cart.in_a_folder();
    let name = cart.names(Role::Settings).next().cloned().unwrap_or_else(|| "cart.yaml".into());
    let old = cart.files.remove(&name).unwrap_or_default();
    let edited = set(&text::decode(&old), &[key], Some(&value.into()))?;
    cart.files.insert(name, text::encode_like(&old, &edited));
    Ok(cart)
}

fn entries(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    node.pairs().iter().map(|(key, value)| (key.name().unwrap_or(""), value))
}

/// Everything that a change at `path` must leave alone.
fn all_but(node: &Node, path: &[String]) -> Vec<(String, Value)> {
    let [key, deeper @ ..] = path else { return Vec::new() };
    let others = entries(node).filter(|(name, _)| name != key);
    let within = node.value_of(key).into_iter().flat_map(|value| all_but(value, deeper));
    others.map(|(name, value)| (name.to_owned(), value.to_texts())).chain(within).collect()
}

fn faithful(node: &Node) -> Value {
    match &node.kind {
        Kind::Scalar { text, value } => {
            let is_written_so = value.is_null() || value.to_string().eq_ignore_ascii_case(text);
            if is_written_so { value.clone() } else { text.as_str().into() }
        }
        Kind::List(items) => items.iter().map(faithful).collect(),
        Kind::Map(_) => entries(node).map(|(key, value)| (key, faithful(value))).collect(),
    }
}
