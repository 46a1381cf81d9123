//! The numbers and colours that YAML gives as values, found line by line so that any text will do.

use super::Language;
use super::buffer::line_at;
use super::colouring::{self, Ink};
use crate::gfx::{Color, Palette};
use crate::script::tools::analysis::Number;
use std::ops::Range;

pub fn number_at(text: &str, at: usize) -> Option<Number> {
    let span = values(text, at..at).find(|span| (span.start..=span.end).contains(&at))?;
    let written = &text[span.clone()];
    let digits = written.strip_prefix('-').unwrap_or(written);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // `0110` is a row of a picture.
    let is_plain = !whole.is_empty()
        && (whole == "0" || !whole.starts_with('0'))
        && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    let value = written.parse().ok().filter(|_| is_plain)?;
    Some(Number { span, value, decimals: fraction.len() })
}

/// Each with its quotes, on the lines that `bytes` touch.
pub fn colors_in(text: &str, bytes: Range<usize>, palette: &Palette) -> Vec<(Range<usize>, Color)> {
    let color = |span: Range<usize>| {
        let color = palette.get(text[span.clone()].trim_matches(['"', '\'']))?;
        text[..span.start].trim_end().ends_with(':').then_some((span, color))
    };
    values(text, bytes).filter_map(color).collect()
}

/// Without quotes, `#rrggbb` would be a comment.
pub fn written(value: String) -> String {
    if value.starts_with('#') { format!("\"{value}\"") } else { value }
}

/// What stands after a key or in a list in square brackets, on the lines that `bytes` touch.
fn values(text: &str, bytes: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let lines = line_at(text, bytes.start).start..line_at(text, bytes.end).end;
    let part = &text[lines.clone()];
    let inks = colouring::inks(Language::Yaml, part);
    let mut values = Vec::new();
    let mut start = None;
    for (at, letter) in part.char_indices().chain([(part.len(), '\n')]) {
        let is_sign = match inks.get(at) {
            Some(Ink::Quoted) => letter == '\n',
            Some(Ink::Comment) | None => true,
            _ => ":,[]{}\n".contains(letter),
        };
        if !is_sign {
            continue;
        }
        if let Some(start) = start.filter(|_| letter != ':') {
            let value: &str = &part[start..at];
            let start = lines.start + at - value.trim_start().len();
            values.push(start..start + value.trim().len());
        }
        start = (inks.get(at) != Some(&Ink::Comment) && ":,[".contains(letter)).then_some(at + 1);
    }
    values.into_iter()
}
