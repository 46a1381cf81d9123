//! How far a session's cart has got.

use super::machine::Console;
use crate::cart::Cart;
use crate::cart::save_file::Saved;
use crate::messages::Problem;

#[derive(Default)]
pub enum Stage {
    /// No version of the cart has loaded.
    #[default]
    Empty,
    /// The next good edit must boot again.
    BootFailed(Box<Loaded>, Problem),
    Running(Box<Loaded>),
    /// The last frame failed, and the game waits for an edit.
    Crashed(Box<Loaded>, Problem),
}

pub struct Loaded {
    /// The last version that loaded.
    pub cart: Cart,
    pub console: Console,
}

impl Stage {
    pub fn booting(mut loaded: Box<Loaded>, saved: &Saved) -> Self {
        match loaded.console.boot(saved) {
            Ok(()) => Self::Running(loaded),
            Err(problem) => Self::BootFailed(loaded, problem),
        }
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        match self {
            Self::Empty => None,
            Self::BootFailed(loaded, _) | Self::Running(loaded) | Self::Crashed(loaded, _) => {
                Some(loaded)
            }
        }
    }

    pub fn take_loaded(&mut self) -> Option<Box<Loaded>> {
        match std::mem::take(self) {
            Self::Empty => None,
            Self::BootFailed(loaded, _) | Self::Running(loaded) | Self::Crashed(loaded, _) => {
                Some(loaded)
            }
        }
    }

    pub fn console(&self) -> Option<&Console> {
        self.loaded().map(|loaded| &loaded.console)
    }

    pub fn console_mut(&mut self) -> Option<&mut Console> {
        match self {
            Self::Empty => None,
            Self::BootFailed(loaded, _) | Self::Running(loaded) | Self::Crashed(loaded, _) => {
                Some(&mut loaded.console)
            }
        }
    }

    pub fn is_booted(&self) -> bool {
        matches!(self, Self::Running(_) | Self::Crashed(..))
    }

    /// The console, if it has a game to show, edit or rewind.
    pub fn booted(&mut self) -> Option<&mut Console> {
        let is_booted = self.is_booted();
        self.console_mut().filter(|_| is_booted)
    }

    pub fn failure(&self) -> Option<&Problem> {
        match self {
            Self::BootFailed(_, problem) | Self::Crashed(_, problem) => Some(problem),
            Self::Empty | Self::Running(_) => None,
        }
    }

    /// Has a booted game stand crashed, or with `None`, run again.
    pub fn set_crash(&mut self, crash: Option<Problem>) {
        *self = match (std::mem::take(self), crash) {
            (Self::Running(loaded) | Self::Crashed(loaded, _), None) => Self::Running(loaded),
            (Self::Running(loaded) | Self::Crashed(loaded, _), Some(problem)) => {
                Self::Crashed(loaded, problem)
            }
            (unbooted, _) => unbooted,
        };
    }
}
