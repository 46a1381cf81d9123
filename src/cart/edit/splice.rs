//! The stretches of text to replace, so that one value of a YAML file changes.

use super::outline::{Entry, Form, Part};
use crate::cart::yaml;
use saphyr_parser::ScalarStyle;
use serde_json::Value;
use std::collections::HashMap;
use std::ops::Range;

type Splices = Vec<(Range<usize>, String)>;

/// `path` must spell its keys as the file does. With no `value`, the entry is removed.
pub fn changed(text: &str, path: &[String], value: Option<&Value>) -> Option<String> {
    // At the end of the file, a `|` block needs a line end after it.
    let needs_end = !text.ends_with('\n') && value.is_some_and(has_lines);
    let mut text = if needs_end { format!("{text}\n") } else { text.to_owned() };
    loop {
        let root = Part::of_file(&text)?;
        let copies = unshare(&text, &root, path)?;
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

fn entry<'a>(part: &'a Part, key: &str) -> Option<&'a Entry> {
    let Form::Map(entries) = &part.form else { return None };
    entries.iter().find(|entry| entry.key.name() == key)
}

/// Writes out the aliases through which a change at `path` would reach something else: one that
/// the path leads through, and those that stand for what is about to change.
fn unshare(text: &str, root: &Part, path: &[String]) -> Option<Splices> {
    let mut way = vec![root];
    while let Some(next) = path.get(way.len() - 1).and_then(|key| entry(way[way.len() - 1], key)) {
        way.push(&next.value);
    }
    let (last, is_there) = (*way.last()?, way.len() > path.len());
    let is_replaced = is_there || !matches!(last.form, Form::Map(_));
    let replaced = if is_replaced { last.all() } else { Vec::new() };
    let changing: Vec<usize> = way.iter().chain(&replaced).map(|part| part.anchor).collect();
    let all = root.all();
    let anchors: HashMap<usize, &Part> = all.iter().map(|part| (part.anchor, *part)).collect();
    let must_go = |part: &&&Part| match part.form {
        Form::Alias(anchor) => {
            changing.contains(&anchor) || std::ptr::eq(**part, last) && !is_there
        }
        _ => false,
    };
    let copy = |alias: &&Part| Some((alias.span.clone(), copy_of(text, alias, &anchors)?));
    all.iter().filter(must_go).map(copy).collect()
}

/// On one line, with no anchors or aliases.
fn copy_of(text: &str, part: &Part, anchors: &HashMap<usize, &Part>) -> Option<String> {
    let copy = |part: &Part| copy_of(text, part, anchors);
    let joined = |parts: Option<Vec<String>>| parts.map(|parts| parts.join(", "));
    Some(match &part.form {
        Form::Alias(anchor) => copy(anchors.get(anchor)?)?,
        Form::List(items) => format!("[{}]", joined(items.iter().map(copy).collect())?),
        Form::Map(entries) => {
            let pair =
                |entry: &Entry| Some(format!("{}: {}", copy(&entry.key)?, copy(&entry.value)?));
            format!("{{{}}}", joined(entries.iter().map(pair).collect())?)
        }
        Form::Scalar { text: words, style } => match &text[part.span.clone()] {
            typed
                if *style == ScalarStyle::Plain
                    && !typed.contains([',', '[', ']', '{', '}', ':', '\n']) =>
            {
                typed.to_owned()
            }
            _ => Value::from(words.as_str()).to_string(),
        },
    })
}

struct Splicer<'a> {
    text: &'a str,
}

impl Splicer<'_> {
    /// `owner` is the entry that `part` is the value of, and whether that is inside `{ }`.
    fn change(
        &self,
        part: &Part,
        owner: Option<(&Entry, bool)>,
        path: &[String],
        value: Option<&Value>,
    ) -> Option<Splices> {
        let nested = || {
            let wrap = |inner, key: &String| Value::from_iter([(key.as_str(), inner)]);
            value.map(|value| path.iter().rev().fold(value.clone(), wrap))
        };
        let (Form::Map(entries), [key, deeper @ ..]) = (&part.form, path) else {
            return Some(match owner {
                Some((entry, in_flow)) => self.replace(entry, in_flow, &nested()?),
                None => self.first_entry(&nested()?),
            });
        };
        let in_flow = !part.is_block(self.text);
        let (at, added) = match entry(part, key) {
            Some(entry) if value.is_none() && deeper.is_empty() => {
                return Some(vec![(self.removed(entry, in_flow), String::new())]);
            }
            Some(entry) => return self.change(&entry.value, Some((entry, in_flow)), deeper, value),
            None if in_flow => {
                let braced = flow(&nested()?);
                let added = &braced[1..braced.len() - 1];
                match entries.last() {
                    Some(last) => (last.value.span.end, format!(", {added}")),
                    None => (part.span.start + 1, added.to_owned()),
                }
            }
            None => (self.line_end(part.span.end), block(&nested()?, self.column(part.span.start))),
        };
        Some(vec![(at..at, added)])
    }

    fn first_entry(&self, map: &Value) -> Splices {
        let lines = block(map, 0) + "\n";
        let is_on_new_line = self.text.is_empty() || self.text.ends_with('\n');
        vec![(self.text.len()..self.text.len(), lines[usize::from(is_on_new_line)..].to_owned())]
    }

    fn replace(&self, entry: &Entry, in_flow: bool, value: &Value) -> Splices {
        if let Some(rows) = self.row_by_row(&entry.value, value) {
            return rows;
        }
        let (old, key) = (entry.value.span.clone(), entry.key.span.start);
        let lines = block(value, self.column(key) + 2);
        let (on_key_line, starts_below) =
            (self.line_end(key) >= old.start, lines.starts_with('\n'));
        let has_brackets = self.text[old.clone()].starts_with(['[', '{']);
        if in_flow || on_key_line && (!lines.contains('\n') || has_brackets) {
            let gap = if old.is_empty() { " " } else { "" };
            return vec![(old, format!("{gap}{}", flow(value)))];
        }
        if starts_below && value.is_array() && matches!(entry.value.form, Form::List(_)) {
            let from = self.line_start(old.start) - 1;
            return vec![(from..old.end, block(value, self.column(old.start)))];
        }
        // A comment on the key's line stays there, and out of a `|` block.
        let after_key = if self.line_end(key) >= old.end { old.end } else { entry.after_colon };
        let (first, rest) = lines.split_at(lines.find('\n').unwrap_or(lines.len()));
        let new = format!("{first}{}{rest}", self.comment_after(after_key));
        vec![(entry.after_colon..self.line_end(old.end), new)]
    }

    /// With the spaces before it.
    fn comment_after(&self, at: usize) -> &str {
        let rest = &self.text[at..self.line_end(at)];
        rest.find(" #").map_or("", |sign| &rest[rest[..sign].trim_end().len()..])
    }

    /// So that a comment beside a row stays.
    fn row_by_row(&self, old: &Part, value: &Value) -> Option<Splices> {
        let (Form::List(rows), Value::Array(new_rows)) = (&old.form, value) else { return None };
        let can_grow = old.is_block(self.text) && new_rows.len() > rows.len();
        let is_simple = |row: &Part| !row.is_block(self.text) && !row.span.is_empty();
        if rows.len() != new_rows.len() && !can_grow || !rows.iter().all(is_simple) {
            return None;
        }
        let is_new = |(row, new): &(&Part, &Value)| new.as_str() != Some(row.name());
        let changed = rows.iter().zip(new_rows).filter(is_new);
        let mut splices: Splices =
            changed.map(|(row, new)| (row.span.clone(), flow(new))).collect();
        let (end, margin) = (self.line_end(old.span.end), " ".repeat(self.column(old.span.start)));
        let added = new_rows[rows.len()..].iter().map(|row| format!("\n{margin}- {}", flow(row)));
        splices.push((end..end, added.collect()));
        Some(splices)
    }

    fn removed(&self, entry: &Entry, in_flow: bool) -> Range<usize> {
        let (start, end) = (entry.key.span.start, entry.value.span.end);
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
