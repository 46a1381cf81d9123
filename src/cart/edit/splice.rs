//! The stretches of text to replace, so that one value of a YAML file changes.

use crate::cart::yaml::{self, Kind, Node, Style, column_of};
use serde_json::Value;
use std::ops::Range;

/// A key and its value.
type Entry = (Node, Node);
type Splices = Vec<(Range<usize>, String)>;

/// `path` must spell its keys as the file does. With no `value`, the entry is removed.
pub fn changed(text: &str, path: &[String], value: Option<&Value>) -> Option<String> {
    // At the end of the file, a `|` block needs a line end after it.
    let needs_end = !text.ends_with('\n') && value.is_some_and(has_lines);
    let mut text = if needs_end { format!("{text}\n") } else { text.to_owned() };
    loop {
        let root = yaml::parse("", &text).ok()?;
        let copies = unshare(&root, path);
        if copies.is_empty() {
            let splices = Splicer { text: &text }.change(&root, None, path, value);
            return spliced(text, splices.unwrap_or_default());
        }
        text = spliced(text, copies)?;
    }
}

fn has_lines(value: &Value) -> bool {
    match value {
        Value::Object(map) => map.values().any(has_lines),
        other => other.as_str().is_some_and(|text| text.ends_with('\n')),
    }
}

fn spliced(mut text: String, mut splices: Splices) -> Option<String> {
    splices.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    for (range, new) in splices {
        text.get(range.clone())?;
        text.replace_range(range, &new);
    }
    Some(text)
}

/// Writes out the aliases through which a change at `path` would reach something else: one that
/// the path leads through, and those that stand for what is about to change.
fn unshare(root: &Node, path: &[String]) -> Splices {
    let (mut way, mut last) = (vec![root], root);
    for key in path {
        let Some(next) = last.value_of(key).filter(|_| !last.is_leaf()) else { break };
        way.push(next);
        last = next;
    }
    let is_there = way.len() > path.len();
    let is_replaced = is_there || !matches!(last.kind, Kind::Map(_));
    let replaced = if is_replaced { last.all() } else { Vec::new() };
    let changing: Vec<usize> = way.iter().chain(&replaced).map(|node| node.anchor).collect();
    let must_go = |node: &&Node| match node.style {
        Style::Alias(anchor) => {
            changing.contains(&anchor) || std::ptr::eq(*node, last) && !is_there
        }
        _ => false,
    };
    root.all()
        .into_iter()
        .filter(must_go)
        .map(|alias| (alias.span.clone(), copy_of(alias)))
        .collect()
}

/// On one line, with no anchors or aliases.
fn copy_of(node: &Node) -> String {
    match &node.kind {
        Kind::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(copy_of)).join(", ")),
        Kind::Map(entries) => {
            let pair = |(key, value): &Entry| format!("{}: {}", copy_of(key), copy_of(value));
            format!("{{{}}}", Vec::from_iter(entries.iter().map(pair)).join(", "))
        }
        Kind::Scalar { value: words @ Value::String(_), .. } => flow(words),
        Kind::Scalar { text, .. } => text.clone(),
    }
}

struct Splicer<'a> {
    text: &'a str,
}

impl Splicer<'_> {
    /// `owner` is the entry that `node` is the value of, and whether that is inside `{ }`.
    fn change(
        &self,
        node: &Node,
        owner: Option<(&Entry, bool)>,
        path: &[String],
        value: Option<&Value>,
    ) -> Option<Splices> {
        let nested = || {
            let wrap = |inner, key: &String| Value::from_iter([(key.as_str(), inner)]);
            value.map(|value| path.iter().rev().fold(value.clone(), wrap))
        };
        let (Kind::Map(entries), [key, deeper @ ..]) = (&node.kind, path) else {
            return Some(match owner {
                Some((entry, in_flow)) => self.replace(entry, in_flow, &nested()?),
                None => self.first_entry(&nested()?),
            });
        };
        let in_flow = node.style != Style::Block;
        let (at, added) = match node.entry(key) {
            Some(entry) if value.is_none() && deeper.is_empty() => {
                return Some(vec![(self.removed(entry, in_flow), String::new())]);
            }
            Some(entry) => return self.change(&entry.1, Some((entry, in_flow)), deeper, value),
            None if in_flow => {
                let braced = flow(&nested()?);
                let added = &braced[1..braced.len() - 1];
                match entries.last() {
                    Some((_, last)) => (last.span.end, format!(", {added}")),
                    None => (node.span.start + 1, added.to_owned()),
                }
            }
            None => (self.line_end(node.span.end), block(&nested()?, self.column(node.span.start))),
        };
        Some(vec![(at..at, added)])
    }

    fn first_entry(&self, map: &Value) -> Splices {
        let lines = block(map, 0) + "\n";
        let is_on_new_line = self.text.is_empty() || self.text.ends_with('\n');
        vec![(self.text.len()..self.text.len(), lines[usize::from(is_on_new_line)..].to_owned())]
    }

    fn replace(&self, (key, old_value): &Entry, in_flow: bool, value: &Value) -> Splices {
        if let Some(rows) = self.row_by_row(old_value, value) {
            return rows;
        }
        let after_colon = key.after_colon(self.text).unwrap_or(key.span.end);
        let (old, key) = (old_value.span.clone(), key.span.start);
        // Lines that only move under a new key stay as they are, with their comments.
        if let Some(map) = value.as_object().filter(|map| map.len() == 1 && !in_flow)
            && let Some((name, _)) = map.iter().find(|(_, it)| **it == old_value.to_texts())
            && self.line_end(key) < old.end
        {
            let (moved, margin) = (after_colon..old.end, " ".repeat(self.column(key) + 2));
            let lines = self.text[moved.clone()].replace('\n', "\n  ");
            return vec![(moved, format!("\n{margin}{}:{lines}", flow(&name.as_str().into())))];
        }
        let lines = block(value, self.column(key) + 2);
        let (on_key_line, starts_below) =
            (self.line_end(key) >= old.start, lines.starts_with('\n'));
        let has_brackets = old_value.style == Style::Flow;
        if in_flow || on_key_line && (!lines.contains('\n') || has_brackets) {
            let gap = if old.is_empty() { " " } else { "" };
            return vec![(old, format!("{gap}{}", flow(value)))];
        }
        if starts_below
            && value.is_array()
            && matches!(old_value.kind, Kind::List(_))
            && !old_value.is_leaf()
        {
            let from = self.line_start(old.start) - 1;
            return vec![(from..old.end, block(value, self.column(old.start)))];
        }
        // A comment on the key's line stays there, and out of a `|` block.
        let after_key = if self.line_end(key) >= old.end { old.end } else { after_colon };
        let (first, rest) = lines.split_at(lines.find('\n').unwrap_or(lines.len()));
        let new = format!("{first}{}{rest}", self.comment_after(after_key));
        vec![(after_colon..self.line_end(old.end), new)]
    }

    /// With the spaces before it.
    fn comment_after(&self, at: usize) -> &str {
        let rest = &self.text[at..self.line_end(at)];
        rest.find(" #").map_or("", |sign| &rest[rest[..sign].trim_end().len()..])
    }

    /// So that a comment beside a row stays.
    fn row_by_row(&self, old: &Node, value: &Value) -> Option<Splices> {
        let (Kind::List(rows), Value::Array(new_rows)) = (&old.kind, value) else { return None };
        let starts = |(row, new): (&Node, &Value)| {
            row.name().ok().zip(new.as_str()).is_some_and(|(old, new)| old.starts_with(new))
        };
        let is_cut_short = !new_rows.is_empty() && rows.iter().zip(new_rows).all(starts);
        let can_resize = old.style == Style::Block && (new_rows.len() > rows.len() || is_cut_short);
        let is_simple = |row: &Node| row.style != Style::Block && !row.span.is_empty();
        if old.is_leaf()
            || rows.len() != new_rows.len() && !can_resize
            || !rows.iter().all(is_simple)
        {
            return None;
        }
        let is_new = |(row, new): &(&Node, &Value)| {
            row.name().ok().is_none_or(|old| new.as_str() != Some(old))
        };
        let changed = rows.iter().zip(new_rows).filter(is_new);
        let mut splices: Splices =
            changed.map(|(row, new)| (row.span.clone(), flow(new))).collect();
        let (end, margin) = (self.line_end(old.span.end), " ".repeat(self.column(old.span.start)));
        let added =
            new_rows.iter().skip(rows.len()).map(|row| format!("\n{margin}- {}", flow(row)));
        let first_gone = rows.get(new_rows.len()).map(|row| self.line_start(row.span.start) - 1);
        splices.push((first_gone.unwrap_or(end)..end, added.collect()));
        Some(splices)
    }

    fn removed(&self, (key, value): &Entry, in_flow: bool) -> Range<usize> {
        let (start, end) = (key.span.start, value.span.end);
        if !in_flow {
            return self.line_start(start)..self.text.len().min(self.line_end(end) + 1);
        }
        match self.text[end..].trim_start().strip_prefix(',') {
            Some(rest) => start..self.text.len() - rest.trim_start_matches(' ').len(),
            None => self.text[..start].trim_end().trim_end_matches(',').len()..end,
        }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |before| before + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn column(&self, at: usize) -> usize {
        column_of(self.text, at)
    }
}

/// On one line.
pub fn flow(value: &Value) -> String {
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
            let harmless = text.chars().all(|c| c.is_alphanumeric() || " _.-#|>~@".contains(c));
            let reads_back = || {
                yaml::parse("", &format!("[{text}]"))
                    .is_ok_and(|read| read.to_json() == Value::from([text.as_str()]))
            };
            // After a list's dash, another would start a list within it.
            let is_dash = text == "-" || text.starts_with("- ");
            if harmless && !is_dash && reads_back() { text.clone() } else { value.to_string() }
        }
        other => other.to_string(),
    }
}

/// What follows a key's colon, with any further lines at `indent`.
fn block(value: &Value, indent: usize) -> String {
    let margin = format!("\n{}", " ".repeat(indent));
    match value {
        Value::Array(items) if items.iter().any(Value::is_string) => {
            items.iter().map(|item| format!("{margin}- {}", flow(item))).collect()
        }
        Value::Object(map) if !map.is_empty() => map
            .iter()
            .map(|(key, value)| {
                format!("{margin}{}:{}", flow(&key.as_str().into()), block(value, indent + 2))
            })
            .collect(),
        Value::String(text) if text.ends_with('\n') && !text.starts_with([' ', '\n']) => {
            text.lines().fold(" |".into(), |all, line| format!("{all}{margin}{line}"))
        }
        other => format!(" {}", flow(other)),
    }
}
