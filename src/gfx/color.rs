//! Colours, and the names that a cart gives them.

use crate::blocks::NameMap;
use crate::messages::{Problem, cart as say};
use std::fmt;

/// `0xrrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);
    pub const GRAY: Self = Self(0x7d86a0);

    /// Reads `#rrggbb`, `#rgb` or `rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let value = digits.chars().try_fold(0_u32, |sum, c| Some(sum << 4 | c.to_digit(16)?))?;
        match (digits.len(), text.len()) {
            (6, _) => Some(Self(value)),
            (3, 4) => Some(Self(((value & 0xf00) << 8 | (value & 0xf0) << 4 | value & 0xf) * 0x11)),
            _ => None,
        }
    }

    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// `percent` of the way from this colour to `other`.
    pub fn mixed(self, other: Self, percent: u32) -> Self {
        let mix = |shift: u32| {
            let (from, to) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(mix(16) | mix(8) | mix(0))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette(NameMap<String, Color>);

impl Default for Palette {
    fn default() -> Self {
        let colors = [
            ("black", Color::BLACK),
            ("white", Color::WHITE),
            ("gray", Color::GRAY),
            ("red", Color(0xe8424f)),
            ("orange", Color(0xf58b2e)),
            ("yellow", Color(0xf8d33f)),
            ("green", Color(0x45bf55)),
            ("cyan", Color(0x3ccfe0)),
            ("blue", Color(0x3c6ee8)),
            ("purple", Color(0xa357e0)),
            ("pink", Color(0xf78fc0)),
            ("brown", Color(0x8c5634)),
            ("lime", Color(0xb2ec5d)),
            ("navy", Color(0x161b38)),
            ("slate", Color(0x39426b)),
            ("silver", Color(0xc3cadc)),
        ];
        Self(colors.into_iter().map(|(name, color)| (name.to_owned(), color)).collect())
    }
}

impl Palette {
    pub fn set(&mut self, name: &str, color: Color) {
        self.0.insert(name.to_owned(), color);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Color)> {
        self.0.iter().map(|(name, color)| (name.as_str(), *color))
    }

    /// A name, in capitals or not, or a hex colour.
    pub fn get(&self, text: &str) -> Option<Color> {
        (self.0.get(text).copied())
            .or_else(|| Color::from_hex(text))
            .or_else(|| self.0.get(&text.to_lowercase()).copied())
    }

    pub fn find(&self, text: &str) -> Result<Color, Problem> {
        self.get(text).ok_or_else(|| match text.starts_with('#') {
            true => say::bad_hex_color(text),
            false => {
                let names: Vec<&str> = self.0.keys().take(24).map(String::as_str).collect();
                say::unknown_color(text, names.join(", ")).suggest(text, self.0.keys())
            }
        })
    }
}
