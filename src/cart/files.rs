//! A cart's files as they were saved, and the part that each one plays.

use super::{Script, text};
use crate::messages::{Problem, files as say};
use std::collections::BTreeMap;

pub const MAX_BYTES: u64 = 8 << 20;
pub const MAX_FILES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CartFiles {
    /// The folder's name.
    pub name: String,
    pub files: BTreeMap<String, Vec<u8>>,
    /// The one file of a cart that has no folder.
    pub lone: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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

impl CartFiles {
    /// A lone file becomes main.rhai.
    pub fn in_a_folder(mut self) -> Self {
        if let Some(main) = self.lone.take().and_then(|lone| self.files.remove(&lone)) {
            self.files.insert("main.rhai".into(), main);
        }
        self
    }

    /// The names of the files that play `role`, in order.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &String> {
        self.files.keys().filter(move |&name| match &self.lone {
            Some(lone) if lone == name => role == Role::Main,
            _ => Role::of(name) == Some(role),
        })
    }

    pub fn texts(&self, role: Role) -> impl Iterator<Item = Script> {
        let script = move |name: &String| Script {
            name: name.clone(),
            text: text::decode(&self.files[name]),
            role,
        };
        self.names(role).map(script)
    }

    /// FNV-1a over what the game runs on. Line ends and encodings make no difference.
    pub fn hash(&self) -> String {
        let files = [Role::Settings, Role::Helper, Role::Main].map(|role| self.texts(role));
        let bytes = files.into_iter().flatten().flat_map(|file| (file.text + "\0").into_bytes());
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        for name in self.names(Role::Misnamed) {
            let meant = &name[..name.len() - ".txt".len()];
            if !self.files.contains_key(meant) {
                return Err(say::txt_ending(name, meant));
            }
        }
        for role in [Role::Settings, Role::Main, Role::Tests] {
            if let [first, second, ..] = self.names(role).collect::<Vec<_>>()[..] {
                return Err(say::twin_files(first, second));
            }
        }
        match (self.names(Role::Main).next(), self.names(Role::Helper).next()) {
            (Some(_), _) => Ok(()),
            (None, Some(other)) => Err(say::no_main_but(&self.name, other)),
            (None, None) => Err(say::no_main(&self.name)),
        }
    }
}
