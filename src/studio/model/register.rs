//! Who works at this computer, and which shelf is whose. docs/your-work.md has the format.

use super::workspace::Workspace;
use crate::classroom::hand_in::{Person, names_of};
use crate::messages::{Problem, Text, files, people as say};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

const FORMAT: u64 = 1;
/// Holds what was stored before anyone gave a name.
pub const FIRST_SHELF: &str = "";

/// Each id that someone has had, with the one that they have now.
pub type EarlierIds = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    owners: Vec<Owner>,
    /// The shelf that was open last.
    pub last: String,
    /// Nobody else uses this computer, so the studio does not ask who is there.
    pub is_private: bool,
    earlier_ids: EarlierIds,
    /// A register that could not be read. It is carried along, so that it can be mended by hand.
    damaged: Option<String>,
}

/// One person or a pair, with their shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub shelf: String,
    /// Someone who has never been asked has an empty name.
    pub people: Vec<Person>,
    /// When they were put in the bin, in seconds since 1970.
    pub removed: Option<u64>,
}

/// Whose a file is, by its own account.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sender {
    pub people: Vec<Person>,
    pub earlier_ids: EarlierIds,
}

impl Register {
    /// Fails only for a newer format, which must not be written over.
    pub fn read(workspace: &dyn Workspace) -> Result<Self, Problem> {
        let Some(text) = workspace.people() else { return Ok(Self::default()) };
        let json: Value = serde_json::from_str(&text).unwrap_or_default();
        if let Some(newer) = json["format"].as_u64().filter(|format| *format > FORMAT) {
            return Err(files::newer_format(newer, FORMAT));
        }
        let owners = json["shelves"].as_array().and_then(|all| all.iter().map(owner).collect());
        let Some(owners) = owners else {
            return Ok(Self { damaged: Some(text), ..Self::default() });
        };
        Ok(Self {
            owners,
            last: json["last"].as_str().unwrap_or(FIRST_SHELF).into(),
            is_private: json["private"] == true,
            earlier_ids: earlier_ids(&json["earlier_ids"]),
            damaged: json["damaged"].as_str().map(String::from),
        })
    }

    /// Reads it afresh first, since another window may have changed it.
    pub fn change<T>(
        workspace: &mut dyn Workspace,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Result<(Self, T), Problem> {
        let before = Self::read(workspace)?;
        let mut register = before.clone();
        let result = change(&mut register);
        if register != before {
            workspace.keep_people(&register.to_json())?;
        }
        Ok((register, result))
    }

    /// Those who are not in the bin.
    pub fn present(&self) -> impl Iterator<Item = &Owner> {
        self.owners.iter().filter(|owner| owner.removed.is_none())
    }

    pub fn removed(&self) -> impl Iterator<Item = &Owner> {
        self.owners.iter().filter(|owner| owner.removed.is_some())
    }

    /// Whether the studio must ask who is there.
    pub fn is_shared(&self) -> bool {
        !self.is_private && self.present().any(Owner::has_a_name)
    }

    pub fn owner(&self, shelf: &str) -> Owner {
        let known = self.owners.iter().find(|owner| owner.shelf == shelf);
        known.cloned().unwrap_or_else(|| Owner::nameless(shelf))
    }

    pub fn owner_mut(&mut self, shelf: &str) -> &mut Owner {
        let index = self.owners.iter().position(|owner| owner.shelf == shelf);
        let index = index.unwrap_or_else(|| {
            self.owners.push(Owner::nameless(shelf));
            self.owners.len() - 1
        });
        &mut self.owners[index]
    }

    /// The shelf of just these people, which is made or taken out of the bin if need be.
    pub fn shelf_for(&mut self, people: &[Person]) -> String {
        let shelf = match self.owners.iter().find(|owner| owner.is_exactly(people)) {
            Some(owner) => owner.shelf.clone(),
            None => {
                let shelf = shelf_name(people);
                self.owner_mut(&shelf).people = people.to_vec();
                self.is_private &= people.len() > 1;
                shelf
            }
        };
        self.owner_mut(&shelf).removed = None;
        shelf
    }

    pub fn forget(&mut self, shelf: &str) {
        self.owners.retain(|owner| owner.shelf != shelf);
    }

    /// Those who have a name, but for those in the bin. Each comes once.
    pub fn people(&self) -> Vec<&Person> {
        let mut people: Vec<&Person> = Vec::new();
        for person in self.present().flat_map(|owner| &owner.people) {
            if !person.name.is_empty() && !people.contains(&person) {
                people.push(person);
            }
        }
        people
    }

    /// Those who are here only as half of a pair. A shelf in the bin comes back only from there.
    pub fn without_a_shelf(&self) -> impl Iterator<Item = &Person> {
        let has_none = |person: &&Person| {
            !self.owners.iter().any(|owner| owner.is_exactly(std::slice::from_ref(person)))
        };
        self.people().into_iter().filter(has_none)
    }

    /// Says who the one person of a shelf is.
    pub fn identify(&mut self, shelf: &str, person: &Person) {
        let before = std::mem::replace(&mut self.owner_mut(shelf).people, vec![person.clone()]);
        before.iter().for_each(|old| self.replace(old, person));
    }

    /// Gives someone another name or another id, on every shelf that they have.
    pub fn replace(&mut self, old: &Person, new: &Person) {
        let everyone = self.owners.iter_mut().flat_map(|owner| &mut owner.people);
        for person in everyone.filter(|person| old.id.is_some() && person.id == old.id) {
            person.clone_from(new);
        }
        if let (Some(old), Some(new)) = (&old.id, &new.id)
            && old != new
        {
            self.earlier_ids.values_mut().filter(|id| *id == old).for_each(|id| id.clone_from(new));
            self.earlier_ids.insert(old.clone(), new.clone());
            self.earlier_ids.remove(new);
        }
    }

    /// Who that person of the sender's is on this computer, by ids alone.
    pub fn recognise(&self, person: &Person, sender: &Sender) -> Option<&Person> {
        let theirs = person.id.as_ref()?;
        let everyone = || self.owners.iter().flat_map(|owner| &owner.people);
        let was_once = |known: &&Person| {
            known.id.as_ref().is_some_and(|ours| {
                self.earlier_ids.get(theirs) == Some(ours)
                    || sender.earlier_ids.get(ours) == Some(theirs)
            })
        };
        everyone().find(|known| known.id == person.id).or_else(|| everyone().find(was_once))
    }

    /// For a file that leaves that shelf.
    pub fn sender(&self, shelf: &str) -> Sender {
        let people = self.owner(shelf).people;
        let mut earlier_ids = self.earlier_ids.clone();
        earlier_ids.retain(|_, id| people.iter().any(|person| person.id.as_ref() == Some(id)));
        Sender { people, earlier_ids }
    }

    fn to_json(&self) -> String {
        let shelf = |owner: &Owner| {
            let people: Vec<Value> = owner.people.iter().map(Person::to_json).collect();
            json!({ "shelf": owner.shelf, "people": people, "removed": owner.removed })
        };
        let mut all = json!({
            "format": FORMAT,
            "shelves": self.owners.iter().map(shelf).collect::<Vec<_>>(),
            "last": self.last,
            "private": self.is_private,
            "earlier_ids": self.earlier_ids,
        });
        if let Some(damaged) = &self.damaged {
            all["damaged"] = damaged.as_str().into();
        }
        format!("{all:#}\n")
    }
}

impl Owner {
    fn nameless(shelf: &str) -> Self {
        Self { shelf: shelf.into(), people: vec![Person::default()], removed: None }
    }

    pub fn has_a_name(&self) -> bool {
        self.people.iter().all(|person| !person.name.is_empty())
    }

    pub fn name(&self) -> Text {
        if self.has_a_name() { names_of(&self.people).into() } else { say::no_name_yet() }
    }

    pub fn includes(&self, person: &Person) -> bool {
        person.id.is_some() && self.people.iter().any(|member| member.id == person.id)
    }

    fn is_exactly(&self, people: &[Person]) -> bool {
        self.people.len() == people.len() && people.iter().all(|person| self.includes(person))
    }
}

pub fn new_id(workspace: &dyn Workspace) -> String {
    format!("{:016x}", workspace.random())
}

/// Whether two names would look the same in a list. That is a reason to ask, and no more.
pub fn look_alike(one: &str, other: &str) -> bool {
    let letters = |name: &str| -> String {
        name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    letters(one) == letters(other)
}

pub fn earlier_ids(json: &Value) -> EarlierIds {
    serde_json::from_value(json.clone()).unwrap_or_default()
}

fn owner(json: &Value) -> Option<Owner> {
    let shelf = json["shelf"].as_str()?;
    let is_a_name = shelf.len() == 16 && shelf.bytes().all(|digit| digit.is_ascii_hexdigit());
    let people = Person::list(&json["people"]).filter(|_| is_a_name || shelf == FIRST_SHELF)?;
    Some(Owner { shelf: shelf.into(), people, removed: json["removed"].as_u64() })
}

/// It follows from the ids, so a download leads back to its shelf even if the register is lost.
fn shelf_name(people: &[Person]) -> String {
    let mut ids: Vec<&str> = people.iter().filter_map(|person| person.id.as_deref()).collect();
    ids.sort_unstable();
    crate::cart::fingerprint(ids.join(" ").bytes())
}
