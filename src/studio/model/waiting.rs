//! Long work that the user waits for. It has a dialog with its progress, and ends when that closes.

use super::{Command, Dialog, Model};
use crate::classroom::{Job, News, Worker};
use crate::console::{Control, SessionPlayback, Trace};
use crate::gfx::image::{GIF_EVERY, Gif};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Problem, Text, files, studio as say};
use crate::script::Gauges;
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

const GIF_FRAMES: u64 = 8 * 60;
const SLICE: Duration = Duration::from_millis(12);

pub enum Wait {
    Filming(Box<Filming>),
    Tracing(Tracing),
}

/// The game stands in its past for as long as this lasts.
pub struct Filming {
    name: String,
    gif: Gif<Vec<u8>>,
    frames: RangeInclusive<u64>,
    next: u64,
}

pub struct Tracing {
    check: String,
    worker: Box<dyn Worker>,
    frames: u64,
}

impl Wait {
    pub fn title(&self) -> Text {
        match self {
            Self::Filming(_) => say::making_a_gif(),
            Self::Tracing(_) => say::see_it_fail(),
        }
    }

    /// The share that is done, and that in words.
    pub fn progress(&self) -> (f32, Text) {
        match self {
            Self::Filming(filming) => {
                let (first, last) = filming.frames.clone().into_inner();
                let percent = (filming.next - first) * 100 / (last + 1 - first);
                (percent as f32 / 100.0, say::percent(percent))
            }
            Self::Tracing(Tracing { frames, .. }) => (0.0, say::playing_the_check(frames)),
        }
    }
}

impl Model {
    pub(super) fn start_filming(&mut self, name: String) -> Result<(), Problem> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let playback = &mut open.game.playback;
        if playback.progress().is_some() {
            playback.control(Control::Stop);
        }
        let (first, now, _) = playback.session().timeline();
        let next = now.saturating_sub(GIF_FRAMES).max(first + 1).min(now);
        let gif = Gif::new(Vec::new(), SCREEN_WIDTH, SCREEN_HEIGHT).map_err(no_gif)?;
        self.wait_for(Wait::Filming(Filming { name, gif, frames: next..=now, next }.into()));
        Ok(())
    }

    pub(super) fn start_tracing(&mut self, check: String) {
        let Some(project) = self.project() else { return };
        let job = Job::of_failure(project.saved().clone(), check.clone());
        let worker = self.workspace.worker(job);
        self.wait_for(Wait::Tracing(Tracing { check, worker, frames: 0 }));
    }

    /// In place of the cart's tick, so that no game, save or outside change comes in between.
    pub(super) fn tick_job(&mut self) -> bool {
        let Some(open) = &mut self.open else { return false };
        match &mut self.wait {
            Some(Wait::Filming(filming)) => {
                let result = filming.work(&mut open.game.playback, self.gauges);
                if !matches!(result, Ok(false)) {
                    self.finish_filming(result.map(drop));
                }
            }
            Some(Wait::Tracing(tracing)) => {
                if let Some(trace) = tracing.work() {
                    open.game.open_failure(trace, tracing.check.clone(), open.lesson.is_some());
                    self.end_wait();
                }
            }
            None => return false,
        }
        true
    }

    /// Whatever could reach the game or the dialog puts an end to the work first.
    pub(super) fn make_way_for(&mut self, command: &Command) {
        use Command::{DismissNotices, Point, Prefer, Report, Tell};
        if !matches!(command, Point(_) | Prefer(_) | Tell(_) | Report(_) | DismissNotices) {
            self.end_wait();
        }
    }

    /// Puts the game back as it was.
    pub(super) fn end_wait(&mut self) -> Option<Wait> {
        let wait = self.wait.take()?;
        self.dialog = None;
        if let (Wait::Filming(filming), Some(open)) = (&wait, &mut self.open) {
            open.game.playback.look_back(*filming.frames.end(), Duration::MAX);
        }
        Some(wait)
    }

    fn wait_for(&mut self, wait: Wait) {
        self.dialog = Some(Dialog::Waiting(wait.title()));
        self.wait = Some(wait);
    }

    fn finish_filming(&mut self, result: io::Result<()>) {
        let Some(Wait::Filming(filming)) = self.end_wait() else { return };
        let Filming { name, gif, .. } = *filming;
        let bytes = result.and_then(|()| gif.finish()).map_err(no_gif);
        let exported = bytes.and_then(|bytes| self.export(&name, ".gif", &bytes));
        self.notices.report(exported);
    }
}

impl Filming {
    /// True once it has every picture.
    fn work(&mut self, playback: &mut SessionPlayback, gauges: Gauges) -> io::Result<bool> {
        let deadline = (gauges.clock)() + SLICE;
        while let Some(screen) = playback.look_back(self.next, deadline) {
            self.gif.add(&screen)?;
            self.next += GIF_EVERY as u64;
            if !self.frames.contains(&self.next) {
                return Ok(true);
            } else if (gauges.clock)() >= deadline {
                break;
            }
        }
        Ok(false)
    }
}

impl Tracing {
    /// `Some` once it has ended, with the trace if the check has failed again.
    fn work(&mut self) -> Option<Option<Trace>> {
        for news in self.worker.news() {
            match news {
                News::Frames(frames) => self.frames = frames,
                News::Traced(traced) => return Some(Some(*traced)),
                News::Done | News::Crashed => return Some(None),
                _ => {}
            }
        }
        None
    }
}

fn no_gif(why: io::Error) -> Problem {
    files::unwritable("GIF", why.to_string())
}
