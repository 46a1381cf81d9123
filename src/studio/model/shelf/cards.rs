//! What the shelf shows of each cart, and in which order.

use crate::cart::{CartFiles, bundled, edit, names, save_file};
use crate::classroom::lessons;
use crate::gfx::Canvas;
use crate::messages::{Problem, people as say};
use crate::studio::model::kept::{self, DRAFT};
use crate::studio::model::transfer::Parcel;
use crate::studio::model::{Preferences, Which, Workspace, lineage};
use std::cmp::Reverse;
use std::rc::Rc;

const FIRST_GAME: &str = "kistris";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Guests,
    Own,
    Games,
    Lessons,
    Projects,
}

#[derive(Clone)]
pub struct Card {
    pub group: Group,
    pub title: String,
    /// What opens.
    pub which: Which,
    /// The user's own cart behind it.
    pub address: Option<String>,
    pub is_lesson: bool,
    pub has_drafts: bool,
    pub edited_at: Option<u64>,
    /// How many checks passed, and of how many.
    pub progress: Option<(usize, usize)>,
    pub(super) save_file: Option<String>,
    pub picture: Option<Rc<Canvas>>,
    /// Why it does not run.
    pub fault: Option<Problem>,
    pub(super) files: CartFiles,
}

pub fn all(
    workspace: &dyn Workspace,
    guests: &[Rc<Parcel>],
    exported: Option<&CartFiles>,
) -> Vec<Card> {
    let mut games: Vec<_> = bundled::names().filter_map(bundled::cart).collect();
    games.sort_by_key(|files| files.name != FIRST_GAME);
    let games: Vec<Card> = exported
        .cloned()
        .map(exported_card)
        .into_iter()
        .chain(games.into_iter().map(game_card))
        .collect();
    let mut own: Vec<Card> =
        workspace.carts().into_iter().map(|it| own_card(workspace, it)).collect();
    let last = Preferences::read(workspace.preferences().as_deref()).last_cart;
    own.sort_by_key(|card| (card.address != last, Reverse(card.edited_at)));
    tell_apart(&mut own, &games);
    let course = lesson_cards(workspace, &mut own);
    let guests = guests.iter().rev().map(guest_card).collect();
    // A pupil who is in the course should not have to scroll past the games for it.
    match course.iter().any(|lesson| lesson.address.is_some()) {
        true => [guests, own, course, games].concat(),
        false => [guests, own, games, course].concat(),
    }
}

impl Card {
    /// The title that its folder is named after, or else the folder's name.
    pub(super) fn name(&self) -> String {
        let is_titled = |title: &String| names::made_portable(title) == self.files.name;
        Some(title(&self.files)).filter(is_titled).unwrap_or_else(|| self.files.name.clone())
    }

    fn new(group: Group, files: CartFiles) -> Self {
        Self {
            group,
            title: title(&files),
            which: Which::BuiltIn(files.clone()),
            address: None,
            is_lesson: lessons::text_of(&files).is_some(),
            has_drafts: false,
            edited_at: None,
            progress: None,
            save_file: None,
            picture: None,
            fault: None,
            files,
        }
    }
}

fn title(files: &CartFiles) -> String {
    let title = edit::setting(files, "title").filter(|title| !title.trim().is_empty());
    title.unwrap_or_else(|| files.name.clone())
}

fn own_card(workspace: &dyn Workspace, address: String) -> Card {
    let (files, state) = (workspace.read(&address), kept::state(workspace, &address));
    let fault = files.as_ref().err().cloned();
    let files = files.unwrap_or_else(|_| CartFiles {
        name: address.rsplit(['/', '\\']).next().unwrap_or("").into(),
        ..CartFiles::default()
    });
    let mut card = Card {
        has_drafts: state.keys().any(|name| name.starts_with(DRAFT)),
        edited_at: lineage::worked_on_at(workspace, &address, &files, &state).filter(|it| *it > 0),
        progress: kept::progress(workspace, &address),
        picture: fault.is_some().then(|| Rc::new(Canvas::screen())),
        fault,
        which: Which::Stored(address.clone()),
        address: Some(address),
        ..Card::new(Group::Own, files)
    };
    if let Some(author) = edit::setting(&card.files, "author") {
        card.title = say::made_by(&card.title, author).to_string();
    }
    card
}

/// Copies share a title, so each goes by its folder, unless that is named after the title.
fn tell_apart(own: &mut [Card], games: &[Card]) {
    let titles: Vec<String> = own.iter().chain(games).map(|card| card.title.clone()).collect();
    for card in own {
        let is_shared = titles.iter().filter(|title| **title == card.title).count() > 1;
        if is_shared && names::made_portable(&card.title) != card.files.name {
            card.title.clone_from(&card.files.name);
        }
    }
}

fn game_card(files: CartFiles) -> Card {
    let id = edit::setting(&files, "id").unwrap_or_else(|| files.name.clone());
    Card { save_file: Some(save_file::file_name(&id)), ..Card::new(Group::Games, files) }
}

fn exported_card(files: CartFiles) -> Card {
    Card::new(Group::Games, files)
}

fn guest_card(guest: &Rc<Parcel>) -> Card {
    let mut card =
        Card { which: Which::Guest(guest.clone()), ..Card::new(Group::Guests, guest.work()) };
    if let Some(makers) = guest.makers().or_else(|| edit::setting(&card.files, "author")) {
        card.title = say::made_by(&card.title, makers).to_string();
    }
    card
}

/// A lesson or project that has been begun has its card here. Only the latest also stays among the user's own.
fn lesson_cards(workspace: &dyn Workspace, own: &mut Vec<Card>) -> Vec<Card> {
    let addresses = own.iter().filter_map(|card| card.address.clone());
    let copies: Vec<_> = addresses.map(|it| (lineage::copy_of(workspace, &it), it)).collect();
    let mut cards = Vec::new();
    let numbered =
        |it: lessons::Lesson| (Group::Lessons, format!("{}. {}", it.number, it.title), it.files);
    let projects = bundled::projects().map(|it| (Group::Projects, lessons::title_of(&it), it));
    for (group, title, files) in lessons::all().into_iter().map(numbered).chain(projects) {
        let begun = copies.iter().filter(|(copy, _)| copy.as_ref() == Some(&files.name));
        let address = lineage::preferred(workspace, begun.map(|(_, address)| address.clone()));
        match own.iter_mut().find(|card| address.is_some() && card.address == address) {
            Some(begun) => {
                begun.title = title;
                cards.push(Card { group, ..begun.clone() });
            }
            None => cards.push(Card { title, ..Card::new(group, files) }),
        }
    }
    let is_in_course = |card: &Card| cards.iter().any(|lesson| lesson.address == card.address);
    let latest = own.iter().find(|card| is_in_course(card)).map(|card| card.address.clone());
    own.retain(|card| !is_in_course(card) || Some(&card.address) == latest.as_ref());
    cards
}
