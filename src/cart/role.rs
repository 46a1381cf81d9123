//! The part that a file plays in a cart.

use crate::messages::Place;

pub const PIECE_ENDING: &str = ".piece.rhai";

/// A helper whose functions, variables, sprites and sounds are its own.
pub fn is_piece_file(name: &str) -> bool {
    name.len() > PIECE_ENDING.len() && name.to_lowercase().ends_with(PIECE_ENDING)
}

/// `ice` for `ice.piece.rhai`.
pub fn piece_file_stem(name: &str) -> &str {
    if is_piece_file(name) { &name[..name.len() - PIECE_ENDING.len()] } else { name }
}

#[derive(Clone, Copy, Debug, PartialEq, serde_derive::Serialize, serde_derive::Deserialize)]
pub enum Role {
    Settings,
    Library,
    Helper,
    Main,
    Tests,
    Notes,
    /// Notepad added `.txt`.
    Misnamed,
}

impl Role {
    /// What editors and systems leave lying about.
    pub fn is_litter(name: &str) -> bool {
        name.starts_with(['.', '#', '~'])
            || name.ends_with('~')
            || ["Thumbs.db", "desktop.ini"].contains(&name)
    }

    /// `None` for a file that is no part of a cart, such as an editor's backup.
    pub fn of(file_name: &str) -> Option<Self> {
        let name = file_name.to_lowercase();
        match name.as_str() {
            _ if Self::is_litter(&name) => None,
            "cart.yaml" | "cart.yml" => Some(Self::Settings),
            "main.rhai" => Some(Self::Main),
            "tests.rhai" => Some(Self::Tests),
            _ if name.ends_with(".rhai") => Some(Self::Helper),
            _ if name.ends_with(".md") || name == "goal.png" => Some(Self::Notes),
            _ => name.strip_suffix(".txt").and_then(Self::of).map(|role| match role {
                Self::Notes => Self::Notes,
                _ => Self::Misnamed,
            }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, serde_derive::Serialize, serde_derive::Deserialize)]
pub struct Script {
    pub name: String,
    pub text: String,
    pub role: Role,
}

impl Script {
    pub fn place(&self, line: usize, column: usize) -> Place {
        Place::new(&self.name, &self.text, line, column)
    }
}
