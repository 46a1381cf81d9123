//! The offsets that a turn tries, in order, until the piece fits.

use super::{Point, Shape};

/// Offsets by the rotation turned from, then the rotation turned to.
pub type KickTable = [[Vec<Point>; 4]; 4];

/// The rotation before, and after.
pub type Turn = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum KickRule {
    Auto,
    None,
    Simple,
    Srs,
    SrsI,
    Table(Box<KickTable>),
    /// Another rule, with new lists for some turns.
    Adding(Box<Self>, Vec<(Turn, Vec<Point>)>),
}

/// Clockwise turns from rotations 0 to 3. The turn back uses the same list negated.
const SRS: [[Point; 4]; 4] = [
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
];
const SRS_I: [[Point; 4]; 4] = [
    [(-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(2, 0), (-1, 0), (2, -1), (-1, 2)],
    [(1, 0), (-2, 0), (1, 2), (-2, -1)],
];

impl KickRule {
    pub const BUILT_IN: [(&str, Self); 5] = [
        ("auto", Self::Auto),
        ("none", Self::None),
        ("simple", Self::Simple),
        ("srs", Self::Srs),
        ("srs_i", Self::SrsI),
    ];

    /// This rule, but for the turns that are given.
    pub fn adding(self, mut turns: Vec<(Turn, Vec<Point>)>) -> Self {
        let Self::Adding(base, mut earlier) = self else { return Self::Adding(self.into(), turns) };
        earlier.retain(|(turn, _)| turns.iter().all(|(given, _)| given != turn));
        turns.append(&mut earlier);
        Self::Adding(base, turns)
    }

    pub fn table(&self, shapes: &[Shape; 4]) -> KickTable {
        std::array::from_fn(|from| std::array::from_fn(|to| self.offsets(shapes, from, to)))
    }

    fn offsets(&self, shapes: &[Shape; 4], from: usize, to: usize) -> Vec<Point> {
        match self {
            _ if from == to => vec![(0, 0)],
            Self::Auto => auto(&shapes[from], &shapes[to]),
            Self::None => vec![(0, 0)],
            Self::Simple => vec![(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)],
            Self::Srs => srs(&SRS, from, to),
            Self::SrsI => srs(&SRS_I, from, to),
            Self::Table(table) => table[from][to].clone(),
            Self::Adding(base, turns) => {
                match turns.iter().rfind(|(turn, _)| *turn == (from, to)) {
                    Some((_, offsets)) => offsets.clone(),
                    None => base.offsets(shapes, from, to),
                }
            }
        }
    }
}

fn srs(clockwise: &[[Point; 4]; 4], from: usize, to: usize) -> Vec<Point> {
    let mut offsets = vec![(0, 0)];
    if to == (from + 1) % 4 {
        offsets.extend(clockwise[from]);
    } else if from == (to + 1) % 4 {
        offsets.extend(clockwise[to].map(|(x, y)| (-x, -y)));
    }
    offsets
}

/// Every offset up to as far as the turned shape sticks out, nearest first. Level offsets come
/// before lifted ones, so a piece cannot climb a bare wall.
fn auto(from: &Shape, to: &Shape) -> Vec<Point> {
    let right = (from.min.0 - to.min.0).max(1);
    let left = (to.max.0 - from.max.0).max(1);
    let up = (to.max.1 - from.max.1).max(0);
    let mut offsets: Vec<Point> =
        (-up..=0).flat_map(|y| (-left..=right).map(move |x| (x, y))).collect();
    offsets.sort_by_key(|&(x, y)| (x.abs() - y, -y, x));
    offsets
}
