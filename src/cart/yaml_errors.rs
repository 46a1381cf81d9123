//! Why the YAML reader gave up. It says so only in English sentences, which may quote the user's
//! own names, so the cause is read from the text at the place where it stopped.

use super::yaml_traps::{after_quoted, blame_comment, indent, value_of};
use crate::messages::{Place, Problem, cart as say};

/// What our own side of the reading refused.
#[derive(Clone, Copy)]
pub enum Refusal {
    TooBig,
    Tag,
}

pub fn explain(
    file: &str,
    text: &str,
    error: &serde_yaml::Error,
    refusal: Option<Refusal>,
) -> Problem {
    let Some(at) = error.location() else {
        // Only a second document, and aliases that unfold too often, have no place.
        let second = (1..).zip(text.lines()).skip(1).find(|(_, line)| is_document_mark(line));
        return second.map_or_else(say::yaml_too_big, |(line, _)| {
            say::yaml_documents().at(Place::new(file, text, line, 1))
        });
    };
    let place = Place::new(file, text, at.line(), at.column());
    match refusal {
        Some(Refusal::TooBig) => return say::yaml_too_big().at(place),
        Some(Refusal::Tag) => return say::yaml_tag().at(place),
        None => {}
    }
    let (before, after) = text.split_at(text.floor_char_boundary(at.index()));
    let place_of = |offset: usize| {
        let (lines, last) = text[..offset].rsplit_once('\n').unzip();
        let line = lines.map_or(1, |lines| lines.matches('\n').count() + 2);
        Place::new(file, text, line, last.unwrap_or(&text[..offset]).chars().count() + 1)
    };
    let by_tab = |line: &str| line[indent(line)..].starts_with('\t') && !line.trim().is_empty();
    let starts_line = before.rsplit('\n').next().is_none_or(|line| line.trim().is_empty());
    let is_stray_sign =
        after.starts_with(|sign: char| sign.is_control() || "@`%*&\\".contains(sign));
    let read = Reading::of(before);
    if let Some(index) = text.lines().take(at.line()).position(by_tab) {
        say::yaml_tab().at(Place::new(file, text, index + 1, 1))
    } else if let Some(&opened) = read.open.last().filter(|_| !is_stray_sign) {
        blame_comment(say::yaml_unclosed().at(place_of(read.swallowed.unwrap_or(opened))))
    } else if let Some(lone) = read.lone_name.filter(|_| starts_line || after.is_empty()) {
        say::yaml_colon().at(place_of(lone))
    } else if after.starts_with(':') {
        say::yaml_second_colon().at(place)
    } else if starts_line && !is_stray_sign {
        say::yaml_indent().at(place)
    } else {
        let said = error.to_string();
        say::yaml_other(said.split(" at line ").next().unwrap_or(&said)).at(place)
    }
}

fn is_document_mark(line: &str) -> bool {
    line.starts_with("---") || line.trim_end() == "..."
}

/// What is unfinished at the end of some YAML. Places are byte offsets.
#[derive(Default)]
struct Reading {
    /// Brackets and quotes, outermost first.
    open: Vec<usize>,
    /// The first `#` inside them that was meant as a value, but starts a comment.
    swallowed: Option<usize>,
    /// The last line, if it stands where a name belongs and has no colon.
    lone_name: Option<usize>,
}

impl Reading {
    fn of(text: &str) -> Self {
        let (mut read, mut next) = (Self::default(), 0);
        // Lines that are indented more than this carry on a value.
        let mut value_margin = None;
        while let Some(line) = text[next..].split_inclusive('\n').next() {
            let start = next;
            next += line.len();
            let (value, headings) = value_of(line.trim_end());
            let is_blank = line.trim().is_empty() || headings == 0 && value.starts_with('#');
            if is_blank || value_margin.is_some_and(|margin| indent(line) > margin) {
                continue;
            }
            let value_at = start + line.trim_end().len() - value.len();
            let is_heading = value.is_empty() || value.ends_with(':') || value.starts_with('#');
            read.lone_name = (headings == 0 && !is_heading).then_some(value_at);
            value_margin =
                (!is_heading).then(|| line.len() - line.trim_start_matches([' ', '-']).len());
            if value.starts_with(['[', '{', '"', '\'']) {
                let end = read.follow_brackets(text, value_at);
                next = text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1);
            }
        }
        read
    }

    /// Reads on from a bracket or quote to where it is closed, or else to the end.
    fn follow_brackets(&mut self, text: &str, mut at: usize) -> usize {
        while let Some(sign) = text[at..].chars().next() {
            let (start, before) = (at, &text[..at]);
            let starts_value =
                self.open.is_empty() || before.trim_end().ends_with(['[', '{', ',', ':']);
            at += sign.len_utf8();
            match sign {
                '[' | '{' => self.open.push(start),
                ']' | '}' if self.open.last().is_some_and(|&open| pair(&text[open..]) == sign) => {
                    self.open.pop();
                }
                '"' | '\'' if starts_value => {
                    at = text.len() - after_quoted(&text[start..], sign).len();
                    if at == start + 1 || !text[..at].ends_with(sign) {
                        self.open.push(start);
                    }
                }
                '#' if starts_value || before.ends_with(char::is_whitespace) => {
                    at = text[at..].find('\n').map_or(text.len(), |rest| at + rest);
                    let comment = &text[start + 1..at];
                    let is_word = comment
                        .starts_with(|next: char| next.is_alphanumeric() || "#.".contains(next));
                    let is_missed =
                        before.trim_end_matches(' ').ends_with(':') || comment.contains([']', '}']);
                    if starts_value && is_word && is_missed {
                        self.swallowed = self.swallowed.or(Some(start));
                    }
                }
                _ => {}
            }
            if self.open.is_empty() {
                self.swallowed = None;
                break;
            }
        }
        at
    }
}

fn pair(opening: &str) -> char {
    if opening.starts_with('[') { ']' } else { '}' }
}
