//! The frame round the tabs: the bar at the top, the room for the game, and the sound control.

mod bar;
mod game_size;
mod volume;

use super::*;
use crate::studio::model::Preferences;

fn prefer(user: &mut User, change: impl FnOnce(&mut Preferences)) {
    let mut preferences = user.model().preferences.clone();
    change(&mut preferences);
    user.run(Command::Prefer(preferences));
}
