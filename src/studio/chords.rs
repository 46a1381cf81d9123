//! Finds the keymap's shortcuts among egui's events.

use super::keymap::{Chord, Shortcut};
use egui::{Event, Key, Modifiers, Ui};

impl Shortcut {
    /// Nothing else sees those keys afterwards. A view that a dialog covers gets none.
    pub fn is_pressed(self, ui: &Ui) -> bool {
        is_in_reach(ui) && self.is_pressed_anywhere(ui)
    }

    pub fn is_pressed_anywhere(self, ui: &Ui) -> bool {
        take(ui, self.repeats(), |event| self.is_in(event))
    }

    /// Whether that event is a press of it.
    pub fn is_in(self, event: &Event) -> bool {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
            return false;
        };
        // A French keyboard has signs where others have digits.
        let digit = physical_key.filter(|key| (Key::Num0..=Key::Num9).contains(key));
        [*key].into_iter().chain(digit).any(|key| self.is_made_by(key, *modifiers))
    }

    pub fn is_made_by(self, key: Key, held: Modifiers) -> bool {
        self.chords().any(|chord| matches(chord, key, held))
    }
}

/// For a key that belongs to one control, such as Enter in a text field, and is no shortcut.
pub fn is_key_pressed(ui: &Ui, modifiers: Modifiers, wanted: Key) -> bool {
    let is_it = |event: &Event| {
        matches!(event, Event::Key { key, pressed: true, modifiers: held, .. }
            if *key == wanted && held.matches_exact(modifiers))
    };
    is_in_reach(ui) && take(ui, false, is_it)
}

fn matches(chord: Chord, key: Key, held: Modifiers) -> bool {
    // Some keyboards need Shift for a sign or a digit.
    let is_a_sign = chord.key.len() == 1 && !chord.key.starts_with(char::is_alphabetic);
    Key::from_name(chord.key) == Some(key)
        && chord.ctrl == (held.command || held.ctrl)
        && chord.alt == held.alt
        && (chord.shift == held.shift || is_a_sign)
}

fn is_in_reach(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

fn take(ui: &Ui, counts_repeats: bool, is_it: impl Fn(&Event) -> bool) -> bool {
    ui.input_mut(|input| {
        let taken: Vec<Event> = input.events.extract_if(.., |event| is_it(event)).collect();
        taken
            .iter()
            .any(|event| counts_repeats || !matches!(event, Event::Key { repeat: true, .. }))
    })
}
