//! The one pupil whose work the teacher is looking at, with their game running.

use crate::classroom::grading::Report;
use crate::classroom::grading::changes::Changes;
use crate::console::{MemoryStore, SessionPlayback};
use crate::input::{Event, Key};
use crate::script::Gauges;

/// Every pupil's game gets the same pieces, so that they can be compared.
const SEED: u64 = 1;

pub struct Review {
    /// Into the report's rows.
    pub row: usize,
    /// Into its exams.
    pub exam: usize,
    /// The row's key, by which it is found when the class has been marked again.
    pub key: String,
    pub changes: Option<Changes>,
    /// It saves only into memory.
    pub game: Option<SessionPlayback>,
    /// The game may have a new picture.
    pub has_moved: bool,
}

impl Review {
    /// With no `exam`, it opens the first that has work in it.
    pub fn open(report: &Report, row: usize, exam: Option<usize>, gauges: Gauges) -> Option<Self> {
        let pupil = report.rows.get(row)?;
        let with_work = pupil.marks.iter().position(|mark| mark.cart.is_some());
        let index = exam.filter(|it| *it < pupil.marks.len()).or(with_work).unwrap_or(0);
        let (exam, cart) = (&report.exams()[index], pupil.marks[index].cart.as_ref());
        let play = |cart| {
            let store = Box::new(MemoryStore::default());
            SessionPlayback::new(exam.playable(cart), store, gauges, SEED)
        };
        Some(Self {
            row,
            exam: index,
            key: pupil.key().into(),
            changes: cart.and_then(|cart| Changes::of(cart, &exam.starter)),
            game: cart.cloned().map(play),
            has_moved: true,
        })
    }

    /// A release reaches the game whoever has the keys, so that none stays down.
    pub fn send(&mut self, event: &Event, has_keys: bool) {
        let is_the_studios = |key: Key| {
            let name = key.name();
            name.starts_with("mouse_")
                || name.strip_prefix('f').is_some_and(|it| it.parse::<u8>().is_ok())
        };
        let is_for_game = match event {
            Event::Down(key) => !is_the_studios(*key) && has_keys,
            Event::Up(key) => !is_the_studios(*key),
            Event::Text(_) => has_keys,
            Event::Mouse(..) => false,
        };
        if let Some(game) = self.game.as_mut().filter(|_| is_for_game) {
            game.send(event.clone());
        }
    }
}

/// How many rows on that key goes.
pub fn step_of(event: &Event) -> Option<isize> {
    match event {
        Event::Down(key) if key.name() == "page_down" => Some(1),
        Event::Down(key) if key.name() == "page_up" => Some(-1),
        _ => None,
    }
}
