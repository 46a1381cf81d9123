//! One file or folder of a download that is somebody's work, with all that is known of whose it is.

use super::file_names::has_ending;
use super::files::{Item, MAX_BYTES_EACH};
use super::platforms::Account;
use crate::classroom::hand_in::Person;
use crate::classroom::lessons::stamp::hash;
use crate::messages::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    Account(Account),
    /// Teams has made it for a pupil.
    Teams,
    /// A folder or a zip that has a name, and perhaps labelled files inside.
    Folder,
    /// One file that has a name, or one Hand in file.
    #[default]
    File,
    /// Google Drive has numbered it, as it does both different pupils' files and one pupil's.
    Numbered,
    Nameless,
}

#[derive(Clone, Default)]
pub struct Submission {
    /// The name of its file or folder.
    pub entry: String,
    pub source: Source,
    /// Whose it is, by its platform or its own name.
    pub name: String,
    /// The people of each different label in it.
    pub labels: Vec<Vec<Person>>,
    /// The class folders that it lies in, such as `7a/`.
    pub section: String,
    /// The same for all that lie side by side.
    pub batch: usize,
    /// Loose files of one batch that have the same may make one cart.
    pub bundle: Option<String>,
    /// In Teams.
    pub assignment: Option<String>,
    /// Nothing shows that this folder is one pupil's and not a class's.
    pub may_be_a_class: bool,
    /// The pupil is known, and has handed in nothing.
    pub is_absent: bool,
    pub notes: Vec<Text>,
    pub items: Vec<Item>,
}

impl Submission {
    pub fn account(&self) -> Option<&Account> {
        match &self.source {
            Source::Account(account) => Some(account),
            _ => None,
        }
    }

    pub fn shown(&self) -> String {
        format!("{}{}", self.section, self.entry)
    }

    /// A decision that is stored under it holds for no other file that comes to have this name.
    pub fn key(&self) -> String {
        let endings = [".rhai", ".yaml", ".zip", ".png", ".html", ".txt", ".json"];
        let counts = |item: &&Item| endings.iter().any(|it| has_ending(item.name(), it));
        let mut room = MAX_BYTES_EACH;
        let hash_of = |item: &Item| hash(item.read(MAX_BYTES_EACH, &mut room).unwrap_or_default());
        let contents = self.items.iter().filter(counts).map(hash_of).fold(0, u64::wrapping_add);
        format!("file:{}#{contents:016x}", self.shown())
    }
}
