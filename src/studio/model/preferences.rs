//! One person's choices that outlast a run.

use crate::sound::Samples;
use serde_json::{Value, json};
use std::ops::RangeInclusive;

const FORMAT: u64 = 3;
/// In percent.
pub const ZOOMS: [u32; 7] = [80, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub zoom: u32,
    pub high_contrast: bool,
    /// A language's code. Without one, the system's is used.
    pub language: Option<String>,
    /// The address of the cart that was worked on last, whatever the clocks say.
    pub last_cart: Option<String>,
    /// In points. Until a pane has been dragged, its width follows the window's.
    pub lesson_width: Option<f32>,
    pub game_width: Option<f32>,
    pub is_muted: bool,
    /// In percent. It is kept while the sound is muted.
    pub volume: u32,
}

impl Preferences {
    /// Only Mute makes silence, so that silence always shows.
    pub const VOLUMES: RangeInclusive<u32> = 10..=100;

    /// Whatever is missing or makes no sense gets its usual value.
    pub fn read(json: Option<&str>) -> Self {
        let all: Value = json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        let words = |key: &str| all[key].as_str().map(String::from);
        let width = |key: &str| all[key].as_f64().map(|width| width.clamp(0.0, 10_000.0) as f32);
        let (least, most) = Self::VOLUMES.into_inner();
        Self {
            zoom: ZOOMS.into_iter().find(|zoom| all["zoom"] == *zoom).unwrap_or(100),
            high_contrast: all["high_contrast"] == true,
            language: words("language"),
            last_cart: words("last_cart"),
            lesson_width: width("lesson_width"),
            game_width: width("game_width"),
            is_muted: all["muted"] == true,
            volume: all["volume"].as_f64().map_or(most, |it| (it as u32).clamp(least, most)),
        }
    }

    /// The name that work was handed in under, which only format 1 holds.
    pub fn pupil_in(json: &str) -> Option<String> {
        serde_json::from_str::<Value>(json).ok()?["pupil"].as_str().map(String::from)
    }

    pub fn to_json(&self) -> String {
        let all = json!({
            "format": FORMAT,
            "zoom": self.zoom,
            "high_contrast": self.high_contrast,
            "language": self.language,
            "last_cart": self.last_cart,
            "lesson_width": self.lesson_width,
            "game_width": self.game_width,
            "muted": self.is_muted,
            "volume": self.volume,
        });
        format!("{all:#}\n")
    }

    /// The settings of whoever used the studio last, for a game that runs without it.
    #[cfg(any(feature = "window", test))]
    pub fn of_last_person(workspace: &mut dyn super::Workspace) -> Self {
        workspace.open_shelf(&super::register::Register::read(workspace).unwrap_or_default().last);
        Self::read(workspace.preferences().as_deref())
    }

    /// What the speaker gets. The volume is squared, since the ear then hears even steps.
    pub fn for_speaker(&self, samples: &Samples) -> Samples {
        let gain = if self.is_muted { 0 } else { self.volume.pow(2) as i32 };
        samples.map(|sample| (i32::from(sample) * gain / 10_000) as i16)
    }

    pub fn zoomed(&self, steps: isize) -> Self {
        let now = ZOOMS.iter().position(|zoom| *zoom == self.zoom).unwrap_or(0);
        let zoom = ZOOMS[now.saturating_add_signed(steps).min(ZOOMS.len() - 1)];
        Self { zoom, ..self.clone() }
    }

    /// These, but for what was changed between `old` and `new`.
    pub fn with_changes(self, old: &Self, new: &Self) -> Self {
        fn pick<T: Clone + PartialEq>(own: T, old: &T, new: &T) -> T {
            if old == new { own } else { new.clone() }
        }
        Self {
            zoom: pick(self.zoom, &old.zoom, &new.zoom),
            high_contrast: pick(self.high_contrast, &old.high_contrast, &new.high_contrast),
            language: pick(self.language, &old.language, &new.language),
            last_cart: pick(self.last_cart, &old.last_cart, &new.last_cart),
            lesson_width: pick(self.lesson_width, &old.lesson_width, &new.lesson_width),
            game_width: pick(self.game_width, &old.game_width, &new.game_width),
            is_muted: pick(self.is_muted, &old.is_muted, &new.is_muted),
            volume: pick(self.volume, &old.volume, &new.volume),
        }
    }
}
