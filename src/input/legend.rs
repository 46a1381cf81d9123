//! What to call an action's keys on the screen, for the device that the player is using.

use super::key::Device;
use super::{InputState, Key};

/// The web page's touch buttons, and the key that each presses in a cart that lacks the button.
const STAND_INS: [(&str, &str); 10] = [
    ("touch_left", "left"),
    ("touch_right", "right"),
    ("touch_up", "up"),
    ("touch_down", "down"),
    ("touch_a", "space"),
    ("touch_b", "z"),
    ("touch_x", "x"),
    ("touch_y", "c"),
    ("touch_select", "tab"),
    ("touch_start", "enter"),
];

const SIGNS: [(&str, &str); 16] = [
    ("left", "←"),
    ("right", "→"),
    ("up", "↑"),
    ("down", "↓"),
    ("escape", "Esc"),
    ("comma", ","),
    ("period", "."),
    ("slash", "/"),
    ("backslash", "\\"),
    ("semicolon", ";"),
    ("quote", "'"),
    ("backquote", "`"),
    ("minus", "-"),
    ("equals", "="),
    ("left_bracket", "["),
    ("right_bracket", "]"),
];

impl InputState {
    /// Labels for those of `keys` that are on the device used last, of the devices that have any.
    /// They are what is printed on the keys, so they are the same in every language.
    /// `is_bound` says whether any action of the cart has a key that this one presses.
    pub fn labels(&self, keys: &[Key], is_bound: impl Fn(Key) -> bool) -> Vec<String> {
        let mut choices: Vec<Key> = keys.to_vec();
        for (button, stand_in) in STAND_INS {
            let Some(button) = Key::named(button) else { continue };
            let reaches =
                |key: &Key| button.presses(*key) || key.name() == stand_in && !is_bound(button);
            if keys.iter().any(reaches) {
                choices.push(button);
            }
        }
        // Until something is pressed, the keyboard is the likeliest.
        let rank = |device: &Device| (self.last_use(*device), *device == Device::Keyboard);
        let device = choices.iter().rev().map(|key| key.device()).max_by_key(rank);
        let on_device = choices.iter().filter(|key| Some(key.device()) == device);
        let labels: indexmap::IndexSet<String> = on_device.map(|key| label(*key)).collect();
        labels.into_iter().collect()
    }
}

fn label(key: Key) -> String {
    let name = match (key.device(), key.name().split_once('_')) {
        (Device::Keyboard, _) | (_, None) => key.name(),
        (_, Some((_, button))) => button,
    };
    if let Some((_, sign)) = SIGNS.iter().find(|(known, _)| *known == name) {
        return (*sign).into();
    }
    let words = name.replace("numpad", "num").replace('_', " ");
    words[..1].to_uppercase() + &words[1..]
}
