//! Which cart each save file belongs to. A name is not enough to tell: two folders can have the
//! same one, and a game from someone else can have any id.

use crate::cart::{Cart, CartFiles, bundled, save_file};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Lies among the save files.
pub const OWNERS: &str = ".owners.json";
const FORMAT: u64 = 1;

/// A cart, as far as its saved data goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    /// Its id, or else its folder's name.
    name: String,
    has_id: bool,
    /// It came from someone else, and is not the user's to edit.
    is_played: bool,
    /// Where it was last seen.
    place: String,
    /// Goes with it when it moves: a folder's random key, or the hash of a played cart. A lone
    /// script and a folder that cannot be written to have none.
    key: String,
}

/// One shelf's save files, and the places that carts lie in.
pub trait SaveFiles {
    fn has(&self, file: &str) -> bool;
    fn read(&self, file: &str) -> Option<Vec<u8>>;
    /// False if it fails.
    fn write(&self, file: &str, bytes: &[u8]) -> bool;
    /// `None` if no cart lies there, and empty if that cart has no key.
    fn key_at(&self, place: &str) -> Option<String>;
    /// Gives that cart a new key. Empty if it cannot take one.
    fn new_key_at(&self, place: &str) -> String;
}

type Owners = BTreeMap<String, Owner>;

/// The file that a cart saves in.
struct Found {
    file: String,
    /// What the file starts with, if the cart has not had it before.
    inheritance: Option<Vec<u8>>,
    is_new: bool,
}

impl Owner {
    /// A bundled cart, or any other of the user's that has this id.
    pub fn with_id(id: &str) -> Self {
        Self { name: id.into(), has_id: true, ..Self::default() }
    }

    pub fn own(files: &CartFiles, place: &str, saves: &impl SaveFiles) -> Self {
        Self { key: saves.key_at(place).unwrap_or_default(), ..Self::of(files, place) }
    }

    pub fn played(files: &CartFiles, place: &str) -> Self {
        Self { is_played: true, key: files.hash(), ..Self::of(files, place) }
    }

    fn of(files: &CartFiles, place: &str) -> Self {
        let id = Cart::load_leniently(files.clone()).ok().and_then(|it| it.0.settings.id.clone());
        let (has_id, name) = (id.is_some(), id.unwrap_or_else(|| files.name.clone()));
        Self { name, has_id, place: place.into(), ..Self::default() }
    }

    /// Whether there is anything to load. Unlike `claim`, this leaves no trace.
    pub fn has_data(&self, saves: &impl SaveFiles) -> bool {
        let found = self.find(&read_owners(saves).unwrap_or_default(), saves);
        found.inheritance.is_some() || saves.has(&found.file)
    }

    /// Gives the name of the cart's file, and records that it is this cart's.
    pub fn claim(mut self, saves: &impl SaveFiles) -> String {
        // Another window may have given the folder its key since this one started.
        if let Some(key) = saves.key_at(&self.place).filter(|_| !self.is_played) {
            self.key = key;
        }
        let Some(mut owners) = read_owners(saves) else {
            return self.find(&Owners::new(), saves).file;
        };
        let Found { file, inheritance, is_new } = self.find(&owners, saves);
        let is_settled = if is_new && saves.has(&file) {
            saves.read(&file).is_none_or(|bytes| saves.write(&unclaimed_copy(&file), &bytes))
        } else {
            inheritance.is_none_or(|bytes| saves.write(&file, &bytes))
        };
        let owner = match owners.get(&file) {
            Some(known) if known.has_id => known.clone(),
            Some(_) if self.is_played => Self { has_id: false, ..self.clone() },
            Some(known) => Self { has_id: false, key: known.key.clone(), ..self.clone() },
            None => self.with_key_of_its_own(&owners, saves),
        };
        if is_settled && owners.insert(file.clone(), owner.clone()) != Some(owner) {
            saves.write(OWNERS, to_json(&owners).as_bytes());
        }
        file
    }

    fn find(&self, owners: &Owners, saves: &impl SaveFiles) -> Found {
        let peers = || owners.iter().filter(|(_, owner)| owner.is_played == self.is_played);
        let known = (peers().find(|(_, owner)| self.has_key_of(owner, saves)))
            .or_else(|| peers().find(|(_, owner)| self.has_name_and_place_of(owner)))
            .or_else(|| peers().find(|(_, owner)| self.is_moved_without_key(owner, saves)));
        if let Some((file, _)) = known {
            return Found { file: file.clone(), inheritance: None, is_new: false };
        }
        // It may be the same cart, in a folder that was made afresh. Both keep the data.
        let last_here = peers().find(|(_, it)| it.name == self.name && it.place == self.place);
        let plain = save_file::file_name(&self.name);
        let inherited = match last_here.filter(|_| !self.place.is_empty()) {
            Some((file, _)) => file.clone(),
            None if owners.contains_key(&plain) => unclaimed_copy(&plain),
            None => plain,
        };
        Found { file: self.free_file(owners), inheritance: saves.read(&inherited), is_new: true }
    }

    /// A copied folder has the key too, but then the first is still where it was.
    fn has_key_of(&self, known: &Self, saves: &impl SaveFiles) -> bool {
        let is_copy =
            || known.place != self.place && saves.key_at(&known.place).as_ref() == Some(&known.key);
        !known.has_id
            && !known.key.is_empty()
            && known.key == self.key
            && (!self.has_id || self.name == known.name)
            && (self.is_played || !is_copy())
    }

    fn has_name_and_place_of(&self, known: &Self) -> bool {
        let is_there = known.place == self.place && (known.is_played || known.key.is_empty());
        known.name == self.name && known.has_id == self.has_id && (known.has_id || is_there)
    }

    fn is_moved_without_key(&self, known: &Self, saves: &impl SaveFiles) -> bool {
        known.name == self.name
            && !(known.has_id || self.has_id)
            && known.key.is_empty()
            && saves.key_at(&known.place).is_none()
    }

    fn with_key_of_its_own(&self, owners: &Owners, saves: &impl SaveFiles) -> Self {
        let is_taken = self.key.is_empty() || owners.values().any(|other| other.key == self.key);
        let key = match self {
            Self { has_id: true, .. } => String::new(),
            Self { is_played: false, .. } if is_taken => saves.new_key_at(&self.place),
            _ => self.key.clone(),
        };
        Self { key, ..self.clone() }
    }

    /// No id gives a name with `~` in it.
    fn free_file(&self, owners: &Owners) -> String {
        let plain = save_file::file_name(&self.name);
        let played = if self.is_played { "~played" } else { "" };
        let stem = format!("{}{played}", plain.trim_end_matches(".yaml"));
        let is_for_bundled = !self.has_id && bundled::names().any(|it| it == stem.to_lowercase());
        let first = if self.is_played { format!("{stem}.yaml") } else { plain };
        let numbered = (2..).map(|number| format!("{stem}~{number}.yaml"));
        // Windows and macOS take `Game` and `game` for one name.
        let is_free =
            |file: &String| owners.keys().all(|it| it.to_lowercase() != file.to_lowercase());
        let mut files = (!is_for_bundled).then_some(first).into_iter().chain(numbered);
        files.find(is_free).unwrap_or_default()
    }
}

/// Holds a file as it was before it had an owner. Any cart of its name may have saved there, so
/// each of them starts with this.
pub fn unclaimed_copy(file: &str) -> String {
    format!(".unclaimed-{file}")
}

/// `None` if a newer release has written them.
fn read_owners(saves: &impl SaveFiles) -> Option<Owners> {
    let all: Value =
        serde_json::from_slice(&saves.read(OWNERS).unwrap_or_default()).unwrap_or_default();
    if all["format"].as_u64() > Some(FORMAT) {
        return None;
    }
    let owner = |(file, it): (&String, &Value)| {
        let text = |key: &str| it[key].as_str().map(String::from);
        let (has_id, is_played) = (it["has_id"] == true, it["played"] == true);
        let (name, place, key) = (text("name")?, text("place")?, text("key")?);
        let owner = Owner { name, has_id, is_played, place, key };
        save_file::is_file_name(file).then(|| (file.clone(), owner))
    };
    Some(all["files"].as_object().into_iter().flatten().filter_map(owner).collect())
}

fn to_json(owners: &Owners) -> String {
    let entry = |(file, Owner { name, has_id, is_played, place, key }): (&String, &Owner)| {
        let owner = json!({
            "name": name, "has_id": has_id, "played": is_played, "place": place, "key": key,
        });
        (file.clone(), owner)
    };
    let files = Value::Object(owners.iter().map(entry).collect());
    format!("{:#}\n", json!({ "format": FORMAT, "files": files }))
}
