//! Which kind of computer the keys are named for.

use std::borrow::Cow;
use std::cell::Cell;

thread_local! {
    static CHOSEN: Cell<System> = const { Cell::new(System::Other) };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Mac,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page knows"))]
    Chromebook,
    Other,
}

impl System {
    pub fn current() -> Self {
        CHOSEN.get()
    }

    /// For the thread that shows the studio or a game. A terminal's Ctrl stays Ctrl.
    pub fn choose(self) {
        CHOSEN.set(self);
    }

    /// Gives the keys in some words the names that are printed on them here.
    pub fn name_keys(words: &str) -> Cow<'_, str> {
        if Self::current() != Self::Mac || !words.contains('+') {
            return words.into();
        }
        words.replace("Ctrl+", "Cmd+").replace("Strg+", "Cmd+").replace("Alt+", "Option+").into()
    }
}
