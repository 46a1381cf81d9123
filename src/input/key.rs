//! The names of keys and buttons.

use crate::messages::{Problem, cart as say};
use indexmap::IndexMap;
use std::cell::Cell;
use std::sync::LazyLock;

const KEYBOARD: &str = "left right up down space enter backspace escape tab shift ctrl alt \
    delete insert home end page_up page_down \
    a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
    f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 \
    comma period slash backslash semicolon quote backquote minus equals \
    left_bracket right_bracket mouse_left mouse_right mouse_middle";
const BUTTONS: &str = "left right up down a b x y l r l2 r2 start select";
/// The prefix of each set of buttons, and of the set that it presses too.
const PADS: [(&str, Device, &str); 5] = [
    ("pad1", Device::Pad(1), "pad"),
    ("pad2", Device::Pad(2), "pad"),
    ("pad3", Device::Pad(3), "pad"),
    ("pad4", Device::Pad(4), "pad"),
    ("touch", Device::Touch, "pad1"),
];

static KEYS: LazyLock<IndexMap<String, Facts>> = LazyLock::new(|| {
    let mut keys = IndexMap::new();
    let mut add = |name: String, device, plainer: &str| {
        let plainer = keys.get_index_of(plainer).map(|index| Key(index as u8));
        keys.insert(name, Facts { device, plainer });
    };
    KEYBOARD.split(' ').for_each(|name| add(name.into(), Device::Keyboard, ""));
    BUTTONS.split(' ').for_each(|button| add(format!("pad_{button}"), Device::AnyPad, ""));
    for side in ["left", "right"] {
        add(format!("{side}_shift"), Device::Keyboard, "shift");
    }
    for digit in 0..10 {
        add(format!("numpad_{digit}"), Device::Keyboard, &digit.to_string());
    }
    for (pad, device, plainer) in PADS {
        for button in BUTTONS.split(' ') {
            add(format!("{pad}_{button}"), device, &format!("{plainer}_{button}"));
        }
    }
    for digit in 0..10 {
        add(format!("row_{digit}"), Device::Keyboard, &digit.to_string());
    }
    keys
});

struct Facts {
    device: Device,
    plainer: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Device {
    /// With the mouse.
    Keyboard,
    AnyPad,
    Pad(u8),
    /// The buttons that the web page shows on a touch screen.
    Touch,
}

thread_local! {
    static USUAL_DEVICE: Cell<Device> = const { Cell::new(Device::Keyboard) };
}

impl Device {
    /// The likeliest, until something is pressed.
    pub(super) fn usual() -> Self {
        USUAL_DEVICE.get()
    }
}

/// Games that are played on this thread name the touch buttons from their first frame.
#[cfg(any(target_family = "wasm", test))]
pub fn expect_touch() {
    USUAL_DEVICE.set(Device::Touch);
}

/// A key, mouse button or pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u8);

impl Key {
    /// There are no more keys than this.
    pub(super) const LIMIT: usize = 192;

    pub fn named(name: &str) -> Option<Self> {
        let index = KEYS.get_index_of(name).or_else(|| KEYS.get_index_of(&name.to_lowercase()));
        index.map(|index| Self(index as u8))
    }

    pub fn find(name: &str) -> Result<Self, Problem> {
        Self::named(name).ok_or_else(|| say::unknown_key(name).suggest(name, Self::names()))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        KEYS.keys().map(String::as_str)
    }

    pub fn name(self) -> &'static str {
        KEYS.get_index(self.index()).map_or("", |(name, _)| name)
    }

    /// The key that this one presses as well: `pad_a` for `pad1_a`, and `shift` for `left_shift`.
    pub fn plainer(self) -> Option<Self> {
        KEYS[self.index()].plainer
    }

    /// Whether `other` is down whenever this key is.
    pub fn presses(self, other: Self) -> bool {
        self.and_plainer().any(|key| key == other)
    }

    /// The button like this one on pad 1, 2, 3 or 4.
    pub fn on_pad(self, number: usize) -> Option<Self> {
        Self::named(&format!("pad{number}_{}", self.name().strip_prefix("pad_")?))
    }

    /// `row_8` for `8`. The platform reports that key by its plain name, which `numpad_8` presses too.
    pub(super) fn in_top_row(self) -> Option<Self> {
        let is_digit = matches!(self.name().as_bytes(), [b'0'..=b'9']);
        is_digit.then(|| Self::named(&format!("row_{}", self.name())))?
    }

    pub fn is_mouse(self) -> bool {
        self.name().starts_with("mouse_")
    }

    pub(super) fn and_plainer(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |key| key.plainer())
    }

    pub(super) fn device(self) -> Device {
        KEYS[self.index()].device
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeySet([u64; Key::LIMIT / 64]);

impl KeySet {
    pub fn keys(self) -> impl Iterator<Item = Key> {
        (0..).zip(self.0).flat_map(|(word, mut bits): (u32, u64)| {
            std::iter::from_fn(move || {
                let key = (bits != 0).then(|| Key((64 * word + bits.trailing_zeros()) as u8));
                bits &= bits.wrapping_sub(1);
                key
            })
        })
    }

    pub(super) fn set(&mut self, key: Key, is_in: bool) {
        let (word, bit) = (&mut self.0[key.index() / 64], key.index() % 64);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.both(other) != Self::default()
    }

    pub(super) fn both(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(super) fn either(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| set.set(key, true));
        set
    }
}
