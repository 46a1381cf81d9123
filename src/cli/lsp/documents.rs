//! The files that the editor has open, and the carts that they are part of.

use super::lines::Lines;
use super::{libraries, uri};
use crate::cart::{CartFiles, Role, folder, real_path};
use crate::messages::Problem;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// By their addresses.
#[derive(Clone, Default)]
pub struct Documents(BTreeMap<String, Document>);

#[derive(Clone)]
struct Document {
    file: File,
    version: i32,
    text: Arc<str>,
}

/// A script or a cart.yaml, which need not be on disk.
#[derive(Clone)]
struct File {
    /// A new buffer has none.
    folder: Option<PathBuf>,
    name: String,
}

/// Tells one cart from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home {
    Folder(PathBuf),
    /// The address of a script that is a cart by itself.
    Alone(String),
}

/// A cart as it stands now: the editor's texts, and the rest from the disk.
pub struct Snapshot {
    pub home: Home,
    pub files: CartFiles,
    /// Why the folder's files are missing from it.
    pub unreadable: Option<Problem>,
    /// The name of the file that it was asked for by.
    pub file: String,
    uri: String,
    /// The address and version of each file that is open, by its name.
    open: BTreeMap<String, (String, i32)>,
}

impl Documents {
    /// Takes a file's text, unless the file can be no part of a cart.
    pub fn set(&mut self, uri: &str, version: i32, text: &str) {
        if let Some(file) = self.file(uri) {
            self.0.insert(uri.into(), Document { file, version, text: text.into() });
        }
    }

    pub fn close(&mut self, uri: &str) {
        self.0.remove(uri);
    }

    pub fn text(&self, uri: &str) -> Option<&str> {
        self.0.get(uri).map(|document| &*document.text)
    }

    /// Each of the user's carts that has a file open.
    pub fn carts(&self) -> impl Iterator<Item = Snapshot> {
        let own = self.0.iter().filter(|(uri, _)| !libraries::is_copy(uri));
        let homes = BTreeMap::from_iter(own.map(|(uri, it)| (self.home(uri, &it.file), uri)));
        homes.into_values().filter_map(|uri| self.cart_of(uri))
    }

    /// The disk is read each time, so that no answer or edit is made for a text that has gone.
    pub fn cart_of(&self, uri: &str) -> Option<Snapshot> {
        let file = self.file(uri)?;
        let home = self.home(uri, &file);
        let is_part = |(address, document): &(&String, &Document)| match home {
            Home::Folder(_) => document.file.folder == file.folder,
            Home::Alone(_) => *address == uri,
        };
        let (mut open, mut unsaved) = (BTreeMap::new(), BTreeMap::new());
        for (address, document) in self.0.iter().filter(is_part) {
            open.insert(document.file.name.clone(), (address.clone(), document.version));
            unsaved.insert(document.file.name.clone(), document.text.as_bytes().to_vec());
        }
        let read = match (&home, &file.folder) {
            (Home::Folder(path), _) if path.is_dir() => {
                Some(folder::read_as_edited(path, &unsaved))
            }
            (Home::Alone(_), Some(path)) if open.is_empty() => {
                Some(folder::read(&path.join(&file.name)))
            }
            _ => None,
        };
        let (files, unreadable) = match read {
            Some(Ok(files)) => (files, None),
            other => {
                let lone = matches!(home, Home::Alone(_)).then(|| file.name.clone());
                let name = lone.clone().or_else(|| name_of(file.folder.as_ref()?));
                let files = CartFiles { name: name.unwrap_or_default(), files: unsaved, lone };
                (files, other.and_then(Result::err))
            }
        };
        Some(Snapshot { home, files, unreadable, file: file.name, uri: uri.into(), open })
    }

    fn file(&self, uri: &str) -> Option<File> {
        self.0.get(uri).map(|document| document.file.clone()).or_else(|| File::at(uri))
    }

    /// A folder is a cart if it has a main.rhai or a cart.yaml, saved or not.
    fn home(&self, uri: &str, file: &File) -> Home {
        let open = self.0.values().map(|it| &it.file).filter(|it| it.folder == file.folder);
        let has = |path: &Path, role| {
            open.clone().any(|it| Role::of(&it.name) == Some(role)) || folder::holds(path, role)
        };
        match &file.folder {
            Some(path) if has(path, Role::Main) || has(path, Role::Settings) => {
                Home::Folder(path.clone())
            }
            _ => Home::Alone(uri.into()),
        }
    }
}

impl File {
    fn at(uri: &str) -> Option<Self> {
        if uri.starts_with("untitled:") {
            return Some(Self { folder: None, name: "main.rhai".into() });
        }
        let path = uri::to_path(uri)?;
        // The disk says how a name is spelt, since capitals may make no difference to it.
        let real = real_path(&path).ok().filter(|_| !path.is_symlink());
        let name = name_of(real.as_ref().unwrap_or(&path))?;
        let folder = path.parent().map(|path| real_path(path).unwrap_or_else(|_| path.into()));
        let role = Role::of(&name)?;
        (!matches!(role, Role::Notes | Role::Misnamed)).then_some(Self { folder, name })
    }
}

impl Snapshot {
    /// `None` for a file that the console brings along, such as a library.
    pub fn uri_of(&self, name: &str) -> Option<String> {
        let open = self.open.get(name).map(|(uri, _)| uri.clone());
        open.or_else(|| self.files.files.contains_key(name).then(|| uri::beside(&self.uri, name)))
    }

    /// `None` for a file that is not open.
    pub fn version_of(&self, name: &str) -> Option<i32> {
        self.open.get(name).map(|(_, version)| *version)
    }

    /// A file that the cart does not have is empty.
    pub fn lines(&self, name: &str) -> Lines {
        let bytes = self.files.files.get(name).map_or(&[][..], Vec::as_slice);
        Lines::new(bytes, self.open.contains_key(name))
    }
}

fn name_of(path: &Path) -> Option<String> {
    path.file_name().map(|name| name.to_string_lossy().into())
}
