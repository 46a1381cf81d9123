//! The past of a game, as snapshots and the input that followed each. Any frame can be reached by
//! playing on from the snapshot before it, which costs far less than a snapshot a frame.

use crate::blocks::PieceSet;
use crate::cart::Settings;
use crate::gfx::PackedCanvas;
use crate::input::Event;
use crate::script::calls::State;
use crate::script::{Globals, Program, Slots};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

const FRAMES_KEPT: u64 = 5 * 60 * 60;
const MAX_BYTES: isize = 48 << 20;

/// The cart as it was at some time.
#[derive(Clone)]
pub struct Version {
    pub program: Rc<Program>,
    pub settings: Rc<Settings>,
    /// The pieces as the top level left them. Any difference from these was made during play.
    pub defined_pieces: Rc<PieceSet>,
}

pub struct Chapter {
    pub version: Version,
    /// With an empty screen.
    pub state: State,
    pub screen: PackedCanvas,
    pub globals: Globals,
    /// Without the screen, whose parts are shared with other chapters.
    pub bytes: isize,
    /// Something other than playing led here, so the chapter before cannot stand in for this one.
    pub follows_edit: bool,
    pub input: Vec<Vec<Event>>,
    /// The variables that its frames may have changed.
    pub written: Slots,
    /// How long its frames took to play.
    pub time: Duration,
}

pub struct History {
    /// Without this, only the chapter that undoes a failed frame is kept.
    pub rewindable: bool,
    chapters: VecDeque<Chapter>,
    /// The sum over `chapters`, which is asked for in every frame.
    bytes: isize,
}

impl Chapter {
    pub fn start(&self) -> u64 {
        self.state.frame
    }

    pub fn end(&self) -> u64 {
        self.start() + self.input.len() as u64
    }

    fn own_bytes(&self) -> isize {
        self.bytes + self.screen.own_bytes() as isize
    }
}

impl History {
    pub fn new(rewindable: bool) -> Self {
        Self { rewindable, chapters: VecDeque::new(), bytes: 0 }
    }

    pub fn clear(&mut self) {
        self.chapters.clear();
        self.bytes = 0;
    }

    pub fn bytes(&self) -> isize {
        self.bytes
    }

    /// The first and last frames that can be gone to.
    pub fn span(&self) -> (u64, u64) {
        (
            self.chapters.front().map_or(0, Chapter::start),
            self.chapters.back().map_or(0, Chapter::end),
        )
    }

    /// The last chapter that starts at or before `frame`, or else the first.
    pub fn chapter_at(&self, frame: u64) -> Option<&Chapter> {
        self.chapters.get(
            self.chapters.partition_point(|chapter| chapter.start() <= frame).saturating_sub(1),
        )
    }

    pub fn input_at(&self, frame: u64) -> Option<&Vec<Event>> {
        let chapter = self.chapter_at(frame)?;
        chapter.input.get(frame.checked_sub(chapter.start())? as usize)
    }

    /// Counts memory that the newest chapter keeps alive.
    pub fn add_bytes(&mut self, bytes: isize) {
        if let Some(chapter) = self.chapters.back_mut() {
            chapter.bytes += bytes;
            self.bytes += bytes;
        }
    }

    pub fn last(&self) -> Option<&Chapter> {
        self.chapters.back()
    }

    pub fn add_frame(&mut self, events: &[Event], written: Slots, took: Duration) {
        let Some(chapter) = self.chapters.back_mut() else { return };
        chapter.written.add_all(written);
        chapter.input.push(events.to_vec());
        chapter.time += took;
    }

    pub fn forget_after(&mut self, frame: u64) {
        while self.chapters.len() > 1
            && self.chapters.back().is_some_and(|last| last.start() > frame)
        {
            self.remove(self.chapters.len() - 1);
        }
        if let Some(last) = self.chapters.back_mut() {
            last.input.truncate(frame.saturating_sub(last.start()) as usize);
        }
    }

    pub fn add_chapter(&mut self, mut chapter: Chapter) {
        self.bytes += chapter.own_bytes();
        if let Some(empty) = self.chapters.pop_back_if(|last| last.input.is_empty()) {
            chapter.follows_edit |= empty.follows_edit;
            self.bytes -= empty.own_bytes();
        }
        let needed_from =
            chapter.start().saturating_sub(if self.rewindable { FRAMES_KEPT } else { 0 });
        self.chapters.push_back(chapter);
        while self.chapters.get(1).is_some_and(|second| second.start() <= needed_from) {
            self.remove(0);
        }
        while self.bytes() > MAX_BYTES && self.chapters.len() > 1 {
            self.thin_out();
        }
    }

    fn remove(&mut self, index: usize) -> Option<Chapter> {
        self.chapters.remove(index).inspect(|chapter| self.bytes -= chapter.own_bytes())
    }

    /// Gives up the snapshot that is missed least. After an edit, its frames go with it.
    fn thin_out(&mut self) {
        let loss = |&index: &usize| {
            let chapter = &self.chapters[index];
            if chapter.follows_edit {
                100 * chapter.input.len() as u64
            } else {
                chapter.end() - self.chapters[index - 1].start()
            }
        };
        let index = (1..self.chapters.len() - 1).min_by_key(loss).unwrap_or(0);
        let Some(dropped) = self.remove(index) else { return };
        if index > 0 && !dropped.follows_edit {
            self.chapters[index - 1].written.add_all(dropped.written);
            self.chapters[index - 1].input.extend(dropped.input);
            self.chapters[index - 1].time += dropped.time;
        } else {
            self.chapters[index].follows_edit = true;
        }
    }
}
