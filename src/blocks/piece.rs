//! What a piece is, and where one stands.

use super::{Data, KickRule, KickTable, Name, Point, Shape};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct PieceKind {
    pub name: Name,
    pub shapes: [Shape; 4],
    pub kick_rule: KickRule,
    pub kicks: KickTable,
    /// A palette name or `#rrggbb`, looked up when the piece is drawn.
    pub color: String,
    /// The colours of the shapes' letters.
    pub colors: BTreeMap<char, Name>,
    pub copies: usize,
    pub data: Data,
    /// What each cell starts with when the piece locks.
    pub cell_data: Arc<Data>,
    /// It goes through settled cells for as long as it would fit further down.
    pub passes: bool,
    pub tile: Option<Tile>,
    /// Who invented it.
    pub by: String,
    /// The piece file that gave it its picture or its `data`.
    pub file: Option<Name>,
}

/// The sprite that a piece's cells are drawn with, and the piece file that named it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub sprite: String,
    pub file: Option<Name>,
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
            colors: BTreeMap::new(),
            copies: 1,
            data: Data::new(),
            cell_data: Arc::default(),
            passes: false,
            tile: None,
            by: String::new(),
            file: None,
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

    /// The keys of `data` that name a function for the game to call, each with that function.
    pub fn hooks(&self) -> impl Iterator<Item = (&str, &str)> {
        let hooks = self.data.iter().filter(|(key, _)| key.starts_with("on_"));
        hooks.filter_map(|(key, function)| Some((key.as_str(), function.as_str()?)))
    }

    /// Whether it is one of the standard seven, in any colour and with any kicks, and does nothing.
    pub fn is_standard(&self) -> bool {
        !self.passes
            && self.hooks().next().is_none()
            && Self::standard().iter().any(|standard| self.has_shape_of(standard))
    }

    /// In one rotation or another.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let pictures = |kind: &Self| BTreeSet::from(kind.shapes.clone().map(|shape| shape.masks));
        pictures(self) == pictures(other)
    }

    /// The colour of the cells that are drawn with this letter.
    pub fn color_of(&self, letter: char) -> Name {
        self.colors.get(&letter).cloned().unwrap_or_else(|| self.color.as_str().into())
    }

    /// Whether any cell has a colour of its own.
    pub fn is_colored(&self) -> bool {
        let mut marks = self.shapes.iter().flat_map(|shape| &shape.marks);
        !self.colors.is_empty() && marks.any(|&mark| mark != Shape::PLAIN)
    }

    /// Each cell's colour, in reading order. `None` for a plain piece. `paint` has other colours
    /// for the cells of rotation 0.
    pub fn cell_colors(&self, rotation: usize, paint: Option<&[Name]>) -> Option<Vec<Name>> {
        if paint.is_none() && !self.is_colored() {
            return None;
        }
        let letters = self.shapes[rotation].marks.iter();
        let mut colors: Vec<Name> = letters.map(|&letter| self.color_of(letter)).collect();
        if let Some(paint) = paint {
            for (color, origin) in colors.iter_mut().zip(self.origins(rotation)) {
                // An edit may have added cells since the piece was painted.
                if let Some(painted) = paint.get(origin) {
                    color.clone_from(painted);
                }
            }
        }
        Some(colors)
    }

    /// What each cell is called in a field: its colour, or the name of a plain piece.
    pub fn cell_names(&self, rotation: usize, paint: Option<&[Name]>) -> Vec<Name> {
        let plain = || vec![self.name.clone(); self.shapes[rotation].cells.len()];
        self.cell_colors(rotation, paint).unwrap_or_else(plain)
    }

    /// For each cell of a rotation, the number of the cell of rotation 0 that has turned to there.
    /// A picture that is not the first one turned keeps the reading order.
    fn origins(&self, rotation: usize) -> Vec<usize> {
        let turn = |cell| (0..rotation).fold(cell, |(x, y): Point, _| (-y, x));
        let mut turned: Vec<(Point, usize)> =
            self.shapes[0].cells.iter().copied().map(turn).zip(0..).collect();
        turned.sort_unstable_by_key(|&((x, y), _)| (y, x));
        let cells = &self.shapes[rotation].cells;
        let shift = |n: usize| (cells[n].0 - turned[n].0.0, cells[n].1 - turned[n].0.1);
        if cells.len() == turned.len() && (0..cells.len()).all(|n| shift(n) == shift(0)) {
            turned.into_iter().map(|(_, origin)| origin).collect()
        } else {
            (0..cells.len()).collect()
        }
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
