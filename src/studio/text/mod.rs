//! Text as it is edited: buffers with undo, what keys do to them, wrapping and finding.

mod buffer;
pub mod colouring;
mod edit;
mod find;
mod line_map;
pub mod rows;
#[cfg(test)]
mod tests;
pub mod yaml_values;

pub use buffer::{Buffer, is_word};
pub use edit::{Edit, Motion};
pub use find::Search;
pub use line_map::LineMap;

#[derive(Clone, Copy, Debug, PartialEq)]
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

    fn indent(self) -> &'static str {
        if self == Self::Rhai { "    " } else { "  " }
    }

    fn comment(self) -> Option<&'static str> {
        match self {
            Self::Rhai => Some("// "),
            Self::Yaml => Some("# "),
            Self::Plain => None,
        }
    }
}

/// The spaces and tabs that a line begins with.
fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
