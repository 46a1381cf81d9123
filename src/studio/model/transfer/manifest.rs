//! The file in a download that says whose it is. docs/your-work.md has the format.

use crate::classroom::hand_in::Person;
use crate::messages::{Problem, files};
use crate::studio::model::register::{Sender, earlier_ids};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// These lie beside the carts' folders.
pub const MANIFEST: &str = "minobox-download.json";
pub const SAVES: &str = ".saves";
/// Of the whole zip. One of format 1 has no manifest.
const FORMAT: u64 = 2;

#[derive(Clone, Default)]
pub struct Manifest {
    pub sender: Sender,
    /// It was made by Download all.
    pub is_whole_shelf: bool,
    /// The save file of each cart's folder.
    pub saves: BTreeMap<String, String>,
    /// The folder of the cart that was worked on last.
    pub last_cart: Option<String>,
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        if let Some(newer) = json["format"].as_u64().filter(|format| *format > FORMAT) {
            return Err(files::newer_format(newer, FORMAT));
        }
        let people = Person::list(&json["people"]);
        let people = people.filter(|people| people.iter().all(|person| person.id.is_some()));
        Ok(Self {
            sender: Sender {
                people: people.ok_or_else(|| files::pack_damaged(MANIFEST))?,
                earlier_ids: earlier_ids(&json["earlier_ids"]),
            },
            is_whole_shelf: json["whole_shelf"] == true,
            saves: serde_json::from_value(json["saves"].clone()).unwrap_or_default(),
            last_cart: json["last_cart"].as_str().map(String::from),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let json = json!({
            "format": FORMAT,
            "people": self.sender.people.iter().map(Person::to_json).collect::<Vec<_>>(),
            "earlier_ids": self.sender.earlier_ids,
            "whole_shelf": self.is_whole_shelf,
            "saves": self.saves,
            "last_cart": self.last_cart,
        });
        format!("{json:#}\n").into()
    }
}
