//! What a piece is, and where one stands.

use super::{KickRule, KickTable, Name, Point, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct PieceKind {
    pub name: Name,
    pub shapes: [Shape; 4],
    pub kick_rule: KickRule,
    pub kicks: KickTable,
    /// A palette name or `#rrggbb`, looked up when the piece is drawn.
    pub color: String,
    pub copies: usize,
    pub data: serde_json::Map<String, serde_json::Value>,
}

/// The top-left corner of a piece's box, and its rotation from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    pub x: i32,
    pub y: i32,
    pub rotation: usize,
}

impl PieceKind {
    pub fn new(name: &str, shapes: [Shape; 4], kick_rule: KickRule, color: &str) -> Self {
        Self {
            name: name.into(),
            kicks: kick_rule.table(&shapes),
            shapes,
            kick_rule,
            color: color.into(),
            copies: 1,
            data: serde_json::Map::new(),
        }
    }

    /// I O T S Z J L, with SRS kicks.
    pub fn standard() -> [Self; 7] {
        let standard = |name, rows: &[&str], kicks, color| {
            let shape = Shape::from_rows(rows).expect("the standard shapes are well formed");
            Self::new(name, shape.rotations(), kicks, color)
        };
        [
            standard("I", &["XXXX"], KickRule::SrsI, "cyan"),
            standard("O", &["XX", "XX"], KickRule::None, "yellow"),
            standard("T", &[".X.", "XXX"], KickRule::Srs, "purple"),
            standard("S", &[".XX", "XX."], KickRule::Srs, "green"),
            standard("Z", &["XX.", ".XX"], KickRule::Srs, "red"),
            standard("J", &["X..", "XXX"], KickRule::Srs, "blue"),
            standard("L", &["..X", "XXX"], KickRule::Srs, "orange"),
        ]
    }

    pub fn cells(&self, pose: Pose) -> impl Iterator<Item = Point> {
        self.shapes[pose.rotation].cells.iter().map(move |&(x, y)| (pose.x + x, pose.y + y))
    }
}

impl Pose {
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn rotated(self, turns: i64) -> Self {
        Self { rotation: (self.rotation + turns.rem_euclid(4) as usize) % 4, ..self }
    }
}
