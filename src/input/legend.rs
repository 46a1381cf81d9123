//! What to call an action's keys on the screen, for the device that the player is using.

use super::key::Device;
use super::{InputState, Key};
use std::sync::LazyLock;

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

static STAND_IN_KEYS: LazyLock<Vec<(Key, Key)>> = LazyLock::new(|| {
    STAND_INS.iter().filter_map(|(button, key)| Key::named(button).zip(Key::named(key))).collect()
});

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
        for &(button, stand_in) in &*STAND_IN_KEYS {
            let reaches = |key: &Key| button.presses(*key) || *key == stand_in && !is_bound(button);
            if keys.iter().any(reaches) {
                choices.push(button);
            }
        }
        let rank = |device: &Device| {
            (self.last_use(*device), *device == Device::usual(), *device == Device::Keyboard)
        };
        let device = choices.iter().rev().map(|key| key.device()).max_by_key(rank);
        let on_device = choices.iter().filter(|key| Some(key.device()) == device);
        let mut labels = Vec::new();
        for label in on_device.map(|key| label(*key)) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels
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
    let words = name.replace("numpad", "num").replace("row_", "").replace('_', " ");
    words[..1].to_uppercase() + &words[1..]
}
