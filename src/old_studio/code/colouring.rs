//! A colour for each byte of Rhai or YAML. It takes any text, since code is broken while it is typed.

use crate::gfx::Color;
use crate::old_studio::buffer::is_word;
use crate::old_studio::ui::theme;

pub const COMMENT: Color = theme::QUIET;
pub const QUOTED: Color = theme::GOOD;

const KEYWORDS: [&str; 22] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until",
    "break", "continue", "return", "true", "false", "this", "throw", "try", "catch", "private",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rhai,
    Yaml,
    Plain,
}

impl Language {
    /// By a file's name, or by the word after a Markdown fence.
    pub fn of(name: &str) -> Self {
        match name.rsplit('.').next().unwrap_or("").to_lowercase().as_str() {
            "rhai" => Self::Rhai,
            "yaml" | "yml" => Self::Yaml,
            _ => Self::Plain,
        }
    }

    pub fn colors(self, text: &str) -> Vec<Color> {
        let mut colors = Vec::with_capacity(text.len());
        while let Some(first) = text[colors.len()..].chars().next() {
            let (before, rest) = text.split_at(colors.len());
            let token = match self {
                Self::Rhai => rhai_token(rest, first),
                Self::Yaml => yaml_token(before, rest, first),
                Self::Plain => Some((rest.len(), theme::TEXT)),
            };
            let (length, color) = token.unwrap_or((first.len_utf8(), theme::TEXT));
            colors.resize(colors.len() + length, color);
        }
        colors
    }
}

fn rhai_token(rest: &str, first: char) -> Option<(usize, Color)> {
    if rest.starts_with("//") {
        return Some((line_length(rest), COMMENT));
    } else if let Some(inside) = rest.strip_prefix("/*") {
        return Some((inside.find("*/").map_or(rest.len(), |end| end + 4), COMMENT));
    } else if "\"'`".contains(first) {
        return Some((quoted_length(rest, first), QUOTED));
    }
    let (word, after) = split_word(rest)?;
    let color = match word {
        _ if first.is_ascii_digit() => theme::NUMBER,
        _ if KEYWORDS.contains(&word) => theme::KEYWORD,
        _ if after.starts_with('(') => theme::CALL,
        _ => theme::TEXT,
    };
    Some((word.len(), color))
}

fn yaml_token(before: &str, rest: &str, first: char) -> Option<(usize, Color)> {
    let follows = |marks: &str| before.chars().next_back().is_none_or(|last| marks.contains(last));
    if first == '#' && follows(" \t\n") {
        return Some((line_length(rest), COMMENT));
    } else if "\"'".contains(first) && follows(" \t\n[{,") {
        return Some((quoted_length(rest, first), QUOTED));
    }
    let (word, after) = split_word(rest)?;
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !follows("#");
    Some((
        word.len(),
        if after.starts_with(':') {
            theme::CALL
        } else if is_number {
            theme::NUMBER
        } else {
            theme::TEXT
        },
    ))
}

fn split_word(rest: &str) -> Option<(&str, &str)> {
    Some(rest.split_at(rest.len() - rest.trim_start_matches(is_word).len()))
        .filter(|(word, _)| !word.is_empty())
}

fn line_length(rest: &str) -> usize {
    rest.find('\n').unwrap_or(rest.len())
}

/// Only backticks go on past the end of a line.
fn quoted_length(rest: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = rest.char_indices().skip(1).find(|&(_, letter)| {
        let ends = !escaped && letter == quote || letter == '\n' && quote != '`';
        escaped = !escaped && letter == '\\' && quote != '`';
        ends
    });
    end.map_or(rest.len(), |(index, _)| index + 1)
}
