//! In a game with `failing_pieces: switch_off`, one piece's mistake does not stop the rest.

use super::machine::{Console, FailedFrame};
use crate::input::Event;
use crate::messages::{Problem, pieces as say};

impl Console {
    /// Switches off the piece file whose hook ran last, and plays the frame again. That is kept only
    /// if the frame then runs, so a mistake in the game itself stops it as in any other.
    pub(super) fn go_on_without_failing_pieces(
        &mut self,
        mut failure: FailedFrame,
        events: &[Event],
    ) -> Result<(), Problem> {
        let (first, mut notices) = (failure.problem.clone(), Vec::new());
        let before = {
            let state = self.vm.host.state.borrow();
            (state.pieces.clone(), state.switched_off.clone())
        };
        while let Some(piece) = failure.last_hooked.take()
            && let Some(file) = &piece.file
        {
            self.intervene(|state| state.switch_off_file(file));
            let place = failure.problem.place.as_ref().filter(|place| place.file == **file);
            let at = place.map_or(file.to_string(), |place| format!("{file}:{}", place.line));
            notices.push(say::switched_off(&*piece.name, at, failure.problem.message.clone()));
            match self.try_frame(events) {
                Err(next) => failure = next,
                Ok(()) => {
                    self.notices.append(&mut notices);
                    return Ok(());
                }
            }
        }
        if !notices.is_empty() {
            self.intervene(|state| (state.pieces, state.switched_off) = before);
        }
        Err(first)
    }
}
