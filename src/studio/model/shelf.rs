//! The first screen's carts, each with a picture that is made a little at a time.

use super::{Discarded, Which, Workspace, kept, lesson};
use crate::cart::{Cart, CartFiles, bundled};
use crate::classroom::lessons;
use crate::console::{Console, Setup};
use crate::gfx::{Canvas, image};
use crate::messages::Problem;
use crate::script::Gauges;
use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

const FIRST_GAME: &str = "kistris";
const PICTURE_FRAME: u64 = 420;
/// For one picture in all, and for the work of one tick.
const PATIENCE: Duration = Duration::from_millis(250);
const SLICE: Duration = Duration::from_millis(8);
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub bin: Vec<Discarded>,
    /// The cart that this page was exported with.
    pub exported: Option<CartFiles>,
    /// The user's carts and their dates, as the cards show them.
    seen: Option<Vec<(String, Option<u64>)>>,
    looked_at: Duration,
    sitting: Option<Sitting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Own,
    Games,
    Lessons,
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
    pub edited_at: Option<u64>,
    /// How many checks passed, and of how many.
    pub progress: Option<(usize, usize)>,
    pub picture: Option<Rc<Canvas>>,
    /// Why it does not run.
    pub fault: Option<Problem>,
    files: CartFiles,
}

/// A game that is being played for its picture.
struct Sitting {
    card: usize,
    console: Console,
    spent: Duration,
}

impl Shelf {
    pub fn name_of<'a>(&'a self, address: &'a str) -> &'a str {
        let card = self.cards.iter().find(|card| card.address.as_deref() == Some(address));
        card.map_or(address, |card| &card.files.name)
    }

    pub fn is_idle(&self) -> bool {
        self.seen.is_some() && self.cards.iter().all(|card| card.picture.is_some())
    }

    /// Once a tick. True if there is anything new to show.
    pub fn work(&mut self, workspace: &dyn Workspace, gauges: Gauges) -> bool {
        let now = (gauges.clock)();
        if self.seen.is_none() || now > self.looked_at + LOOK_EVERY {
            self.looked_at = now;
            if self.seen != Some(dated_carts(workspace)) {
                self.refresh(workspace);
                return true;
            }
        }
        self.work_on_a_picture(gauges)
    }

    pub fn refresh(&mut self, workspace: &dyn Workspace) {
        let carts = dated_carts(workspace);
        let mut own: Vec<Card> = carts.iter().map(|cart| own_card(workspace, cart)).collect();
        own.sort_by_key(|card| Reverse(card.edited_at));
        let course = lesson_cards(workspace, &mut own);
        let mut games: Vec<_> = bundled::names().filter_map(bundled::cart).collect();
        games.sort_by_key(|files| files.name != FIRST_GAME);
        let games = self.exported.iter().cloned().chain(games).map(game_card);
        let old = std::mem::take(&mut self.cards);
        // A pupil who is in the course should not have to scroll past the games for it.
        self.cards = match course.iter().any(|lesson| lesson.address.is_some()) {
            true => own.into_iter().chain(course).chain(games).collect(),
            false => own.into_iter().chain(games).chain(course).collect(),
        };
        for card in self.cards.iter_mut().filter(|card| card.picture.is_none()) {
            if let Some(same) = old.iter().find(|old| old.files == card.files) {
                card.picture = same.picture.clone();
                card.fault = same.fault.clone();
            }
        }
        self.bin = workspace.discarded();
        self.bin.sort_by_key(|cart| Reverse(cart.seconds));
        self.seen = Some(carts);
        self.sitting = None;
    }

    /// True when one is finished.
    fn work_on_a_picture(&mut self, gauges: Gauges) -> bool {
        let Some(mut sitting) = self.sitting.take() else { return self.begin_picture(gauges) };
        let start = (gauges.clock)();
        let mut result = Ok(());
        while result.is_ok() && sitting.console.frame() < PICTURE_FRAME {
            result = sitting.console.step(&[]);
            if (gauges.clock)() > start + SLICE {
                break;
            }
        }
        sitting.spent += (gauges.clock)() - start;
        if result.is_ok() && sitting.console.frame() < PICTURE_FRAME && sitting.spent < PATIENCE {
            self.sitting = Some(sitting);
            return false;
        }
        let card = &mut self.cards[sitting.card];
        card.picture = Some(Rc::new(sitting.console.screen().clone()));
        card.fault = result.err();
        true
    }

    fn begin_picture(&mut self, gauges: Gauges) -> bool {
        // A lesson's picture is ready at once, so those come first.
        let missing = (0..self.cards.len()).filter(|index| self.cards[*index].picture.is_none());
        let Some(index) = missing.min_by_key(|index| !self.cards[*index].is_lesson) else {
            return false;
        };
        let card = &mut self.cards[index];
        let goal = card.files.files.get(lessons::GOAL).and_then(|png| image::read_png(png));
        let is_unstarted = goal.is_some() && card.address.is_none();
        match (!is_unstarted).then(|| boot(&card.files, gauges)) {
            Some(Ok(console)) if goal.is_none() => {
                self.sitting = Some(Sitting { card: index, console, spent: Duration::ZERO });
                return false;
            }
            booted => card.fault = booted.and_then(Result::err),
        }
        card.picture = Some(Rc::new(goal.unwrap_or_else(Canvas::screen)));
        true
    }
}

fn boot(files: &CartFiles, gauges: Gauges) -> Result<Console, Problem> {
    let mut console = Console::new(&Cart::load(files.clone())?, &Setup::quiet(gauges))?;
    console.boot(&Default::default())?;
    Ok(console)
}

fn dated_carts(workspace: &dyn Workspace) -> Vec<(String, Option<u64>)> {
    let dated = |address: String| {
        let date = lesson::edited_at(workspace, &address).max(workspace.changed_at(&address));
        (address, date)
    };
    workspace.carts().into_iter().map(dated).collect()
}

impl Card {
    fn new(group: Group, title: String, files: CartFiles) -> Self {
        Self {
            group,
            title,
            which: Which::BuiltIn(files.clone()),
            address: None,
            is_lesson: lessons::text_of(&files).is_some(),
            edited_at: None,
            progress: None,
            picture: None,
            fault: None,
            files,
        }
    }
}

/// Named by its folder, since copies share a title.
fn own_card(workspace: &dyn Workspace, (address, date): &(String, Option<u64>)) -> Card {
    let files = workspace.read(address);
    let fault = files.as_ref().err().cloned();
    let files = files.unwrap_or_else(|_| CartFiles {
        name: address.rsplit(['/', '\\']).next().unwrap_or("").into(),
        ..CartFiles::default()
    });
    Card {
        which: Which::Stored(address.clone()),
        address: Some(address.clone()),
        edited_at: date.filter(|date| *date > 0),
        progress: kept::progress(workspace, address),
        picture: fault.is_some().then(|| Rc::new(Canvas::screen())),
        fault,
        ..Card::new(Group::Own, files.name.clone(), files)
    }
}

fn game_card(files: CartFiles) -> Card {
    let title = Cart::load(files.clone()).map_or(files.name.clone(), |cart| cart.title().into());
    Card::new(Group::Games, title, files)
}

/// A lesson that has been begun has its card here. Only the latest also stays among the user's own.
fn lesson_cards(workspace: &dyn Workspace, own: &mut Vec<Card>) -> Vec<Card> {
    let mut cards = Vec::new();
    for lesson in lessons::all() {
        let title = format!("{}. {}", lesson.number, lesson.title);
        let address = lesson::own_copy(workspace, &lesson);
        match own.iter_mut().find(|card| address.is_some() && card.address == address) {
            Some(begun) => {
                begun.title = title;
                cards.push(Card { group: Group::Lessons, ..begun.clone() });
            }
            None => cards.push(Card::new(Group::Lessons, title, lesson.files)),
        }
    }
    let is_in_course = |card: &Card| cards.iter().any(|lesson| lesson.address == card.address);
    let latest = own.iter().find(|card| is_in_course(card)).map(|card| card.address.clone());
    own.retain(|card| !is_in_course(card) || Some(&card.address) == latest.as_ref());
    cards
}
