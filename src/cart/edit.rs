//! Changes to cart.yaml that leave every other byte, comment and line as it was.

use super::yaml::{self, Kind, Node};
use super::{CartFiles, Role, text};
use crate::messages::{Problem, editors as say};
use serde_json::Value;
use std::ops::Range;

/// The number keeps two pupils who both choose `my-game` from sharing high scores.
pub fn own_copy(cart: CartFiles, name: &str, random: u64) -> Result<CartFiles, Problem> {
    let plain: String =
        name.chars().take(20).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    copy_with_id(
        CartFiles { name: name.into(), ..cart },
        &format!("{plain}-{:06}", random % 1_000_000),
    )
}

/// A copy that lives in a folder and has its own save file.
pub(super) fn copy_with_id(cart: CartFiles, id: &str) -> Result<CartFiles, Problem> {
    let mut cart = cart.in_a_folder();
    let name = cart.names(Role::Settings).next().cloned().unwrap_or_else(|| "cart.yaml".into());
    let old = cart.files.remove(&name).unwrap_or_default();
    let edited = set(&text::decode(&old), &["id"], Some(&id.into()))?;
    cart.files.insert(name, text::encode_like(&old, &edited));
    Ok(cart)
}

/// Scalars come as the text that was typed.
pub fn get(text: &str, path: &[&str]) -> Option<Value> {
    let root = yaml::parse("", text).ok()?;
    path.iter()
        .try_fold(&root, |node, key| entry(node, key).map(|(_, value)| value))
        .map(Node::to_texts)
}

/// Sets the value at `path`, or removes it. The result is read back, so that a layout which this
/// does not understand, such as an alias, is refused and not damaged.
pub fn set(text: &str, path: &[&str], value: Option<&Value>) -> Result<String, Problem> {
    let root = yaml::parse("cart.yaml", text)?;
    let mut changes = Editor { text }.change(&root, None, path, value).unwrap_or_default();
    changes.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    let mut edited = text.to_owned();
    for (range, new) in changes.into_iter().filter(|(range, _)| text.get(range.clone()).is_some()) {
        edited.replace_range(range, &new);
    }
    let as_wanted = get(&edited, path) == value.map(|value| Node::from_json(value).to_texts());
    match yaml::parse("", &edited) {
        Ok(new) if as_wanted && all_but(&new, path) == all_but(&root, path) => Ok(edited),
        _ => Err(say::cannot_edit(path.join(" > "))),
    }
}

fn entry<'a>(node: &'a Node, key: &str) -> Option<&'a (Node, Node)> {
    let Kind::Map(entries) = &node.kind else { return None };
    let named = |spelt: fn(&str) -> String| {
        entries.iter().find(|(name, _)| name.name().is_ok_and(|name| spelt(name) == key))
    };
    // Only the console's own keys may be spelt loosely: `T` and `t` are two pieces.
    named(str::to_owned).or_else(|| named(yaml::plain_key).filter(|_| key.len() > 1))
}

/// Everything that a change at `path` must leave alone.
fn all_but(node: &Node, path: &[&str]) -> Vec<(String, Value)> {
    let (Kind::Map(entries), [key, deeper @ ..]) = (&node.kind, path) else { return Vec::new() };
    let changed = entry(node, key);
    let others = entries
        .iter()
        .filter(|other| !changed.is_some_and(|changed| std::ptr::eq(changed, *other)));
    let others =
        others.map(|(name, value)| (name.name().unwrap_or("").to_owned(), value.to_texts()));
    others.chain(changed.into_iter().flat_map(|(_, value)| all_but(value, deeper))).collect()
}

type Changes = Vec<(Range<usize>, String)>;

struct Editor<'a> {
    text: &'a str,
}

impl Editor<'_> {
    /// `owner` is the key that `node` is the value of, and whether that is inside `{ }`.
    fn change(
        &self,
        node: &Node,
        owner: Option<(&Node, bool)>,
        path: &[&str],
        value: Option<&Value>,
    ) -> Option<Changes> {
        let nested = || {
            path.iter()
                .rev()
                .try_fold(value?.clone(), |inner, key| Some(Value::from_iter([(*key, inner)])))
        };
        let (Kind::Map(entries), [key, deeper @ ..]) = (&node.kind, path) else {
            return match owner {
                Some((key, in_flow)) => self.replace(key, node, in_flow, &nested()?),
                None => Some(vec![(
                    self.text.len()..self.text.len(),
                    format!(
                        "{}\n",
                        &block(&nested()?, 0)
                            [usize::from(self.text.is_empty() || self.text.ends_with('\n'))..]
                    ),
                )]),
            };
        };
        let start = node.offset(self.text)?;
        let in_flow = self.text[start..].starts_with('{');
        match (entry(node, key), value, deeper) {
            (Some((key, old)), None, []) => self.remove(key, old, in_flow),
            (Some((key, old)), ..) => self.change(old, Some((key, in_flow)), deeper, value),
            (None, ..) if in_flow => {
                let end = entries.last().map_or(Some(start + 1), |(_, last)| self.end(last))?;
                let added = flow(&nested()?);
                Some(vec![(
                    end..end,
                    format!(
                        "{}{}",
                        if entries.is_empty() { "" } else { ", " },
                        &added[1..added.len() - 1]
                    ),
                )])
            }
            (None, ..) => {
                let end = self.line_end(self.end(node)?);
                Some(vec![(end..end, block(&nested()?, self.column(start)))])
            }
        }
    }

    fn replace(&self, key: &Node, old: &Node, in_flow: bool, value: &Value) -> Option<Changes> {
        let (key_start, start, end) =
            (key.offset(self.text)?, old.offset(self.text)?, self.end(old)?);
        // Row by row, so that a comment beside a row stays.
        if let (Kind::List(rows), Value::Array(new_rows)) = (&old.kind, value)
            && rows.len() == new_rows.len()
            && rows.iter().all(|row| !self.is_block(row))
        {
            return rows
                .iter()
                .zip(new_rows)
                .map(|(row, new)| Some((row.offset(self.text)?..self.end(row)?, flow(new))))
                .collect();
        }
        let lines = block(value, self.column(key_start) + 2);
        let on_key_line = self.line_end(key_start) >= start;
        if in_flow
            || on_key_line && (!lines.contains('\n') || self.text[start..].starts_with(['[', '{']))
        {
            return Some(vec![(
                start..end,
                format!("{}{}", if start == end { " " } else { "" }, flow(value)),
            )]);
        }
        let after_colon = self.end(key)? + self.text[self.end(key)?..].find(':')? + 1;
        Some(match lines.strip_prefix('\n') {
            Some(_) if !on_key_line && matches!(old.kind, Kind::List(_)) => {
                vec![(self.line_start(start) - 1..end, block(value, self.column(start)))]
            }
            Some(_) if start == end => vec![(self.line_end(end)..self.line_end(end), lines)],
            _ => vec![(after_colon..end, lines)],
        })
    }

    fn remove(&self, key: &Node, old: &Node, in_flow: bool) -> Option<Changes> {
        let (start, end) = (key.offset(self.text)?, self.end(old)?);
        let after_comma = self.text[end..]
            .trim_start()
            .strip_prefix(',')
            .map(|rest| self.text.len() - rest.trim_start_matches(' ').len());
        let range = match (in_flow, after_comma) {
            (true, Some(after)) => start..after,
            (true, None) => self.text[..start].trim_end().trim_end_matches(',').len()..end,
            (false, _) => self.line_start(start)..self.text.len().min(self.line_end(end) + 1),
        };
        Some(vec![(range, String::new())])
    }

    fn is_block(&self, node: &Node) -> bool {
        node.offset(self.text).is_none_or(|start| match node.kind {
            Kind::Scalar { .. } => self.text[start..].starts_with(['|', '>']),
            _ => !self.text[start..].starts_with(['[', '{']),
        })
    }

    fn end(&self, node: &Node) -> Option<usize> {
        let start = node.offset(self.text)?;
        let rest = &self.text[start..];
        let last = match &node.kind {
            Kind::List(items) => items.last(),
            Kind::Map(entries) => entries.last().map(|(_, value)| value),
            Kind::Scalar { .. } if rest.starts_with(['"', '\'']) => {
                return Some(
                    self.text.len()
                        - super::yaml_traps::after_quoted(rest, rest.chars().next()?).len(),
                );
            }
            Kind::Scalar { text, .. } if rest.starts_with(text.as_str()) => {
                return Some(start + text.len());
            }
            // Over several lines: it ends with its last word.
            Kind::Scalar { text, .. } => {
                return text.split_whitespace().try_fold(start, |at, word| {
                    Some(at + self.text[at..].find(word)? + word.len())
                });
            }
        };
        let inner = last.map_or(Some(start), |last| self.end(last))?;
        if self.is_block(node) {
            Some(inner)
        } else {
            Some(inner + self.text[inner..].find([']', '}'])? + 1)
        }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |before| before + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn column(&self, at: usize) -> usize {
        self.text[self.line_start(at)..at].chars().count()
    }
}

/// On one line.
fn flow(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Object(map) => {
            let entries = map
                .iter()
                .map(|(key, value)| format!("{}: {}", flow(&key.as_str().into()), flow(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        Value::String(text) => {
            let harmless = text.chars().all(|c| c.is_alphanumeric() || " _.-#|".contains(c));
            let reads_back = || {
                yaml::parse("", &format!("[{text}]"))
                    .is_ok_and(|read| read.to_json() == Value::from([text.as_str()]))
            };
            if harmless && reads_back() { text.clone() } else { value.to_string() }
        }
        other => other.to_string(),
    }
}

/// What follows a key's colon, with any further lines at `indent`.
fn block(value: &Value, indent: usize) -> String {
    let margin = format!("\n{}", " ".repeat(indent));
    match value {
        Value::Array(items) if !items.is_empty() => {
            items.iter().map(|item| format!("{margin}- {}", flow(item))).collect()
        }
        Value::Object(map) if !map.is_empty() => map
            .iter()
            .map(|(key, value)| {
                format!("{margin}{}:{}", flow(&key.as_str().into()), block(value, indent + 2))
            })
            .collect(),
        Value::String(text) if text.ends_with('\n') => {
            text.lines().fold(" |".into(), |all, line| format!("{all}{margin}{line}"))
        }
        other => format!(" {}", flow(other)),
    }
}
