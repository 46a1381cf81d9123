//! The hooks that the `piece_hooks` library knows. What each does to a game is in that library.

use crate::blocks::PieceKind;

pub const LIBRARY: &str = "piece_hooks";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    Land,
    Spawn,
    Turn,
    Fall,
    Frame,
    Action,
    Draw,
    Level,
    Tick,
    Clear,
    DrawCell,
}

impl Hook {
    pub const ALL: [Self; 11] = [
        Self::Land,
        Self::Spawn,
        Self::Turn,
        Self::Fall,
        Self::Frame,
        Self::Action,
        Self::Draw,
        Self::Level,
        Self::Tick,
        Self::Clear,
        Self::DrawCell,
    ];

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|hook| hook.key() == key)
    }

    /// Its key in a piece's `data`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Land => "on_land",
            Self::Spawn => "on_spawn",
            Self::Turn => "on_turn",
            Self::Fall => "on_fall",
            Self::Frame => "on_frame",
            Self::Action => "on_action",
            Self::Draw => "on_draw",
            Self::Level => "on_level",
            Self::Tick => "on_tick",
            Self::Clear => "on_clear",
            Self::DrawCell => "on_draw_cell",
        }
    }

    pub fn parameters(self) -> &'static [&'static str] {
        if matches!(self, Self::Tick | Self::Clear | Self::DrawCell) { &["x", "y"] } else { &[] }
    }

    /// The library's function by which a game calls it, if that is not `run_hook`.
    pub fn caller(self) -> Option<&'static str> {
        match self {
            Self::Level => Some("run_level_hooks"),
            Self::Tick => Some("run_tick_hooks"),
            Self::Clear => Some("run_clear_hooks"),
            Self::DrawCell => Some("run_draw_cell_hooks"),
            _ => None,
        }
    }

    pub fn only_draws(self) -> bool {
        matches!(self, Self::Draw | Self::DrawCell)
    }

    /// The function that this piece names for it.
    pub fn of(self, kind: &PieceKind) -> Option<&str> {
        kind.data.get(self.key())?.as_str()
    }
}
