//! The block primitives: field, pieces, kicks, bag, and the searches over them. No game rules.

mod bag;
mod board;
pub mod bot;
mod field;
mod kicks;
mod life;
mod living_cells;
mod loose_cells;
pub mod path;
mod perft;
mod piece;
mod piece_set;
mod placements;
pub mod planner;
mod polyominoes;
mod random;
mod shape;
#[cfg(test)]
pub mod tests;

pub use bag::Bag;
pub use board::Board;
pub use field::Field;
pub use kicks::{KickRule, KickTable, Turn};
pub use life::Life;
pub use perft::perft;
pub use piece::{PieceKind, Pose, Tile};
pub use piece_set::PieceSet;
pub use placements::{placements, placements_in_color};
pub use polyominoes::{MAX_POLYOMINO_CELLS, polyominoes};
pub use random::Random;
pub use shape::Shape;

/// The name of a piece, or of whatever fills a cell.
pub type Name = std::sync::Arc<str>;

/// Names in the order they came. A frame looks up hundreds, so the hash is a quick one.
pub type NameMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
pub type NameSet<K> = indexmap::IndexSet<K, foldhash::fast::RandomState>;

/// An x, y pair. x grows right and y grows down.
pub type Point = (i32, i32);

/// Numbers, text, arrays and maps, under keys that a script has chosen.
pub type Data = serde_json::Map<String, serde_json::Value>;
