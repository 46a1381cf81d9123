//! Pieces that people invent: giving one a behaviour, and moving pieces from cart to cart.

mod adopt;
pub mod behaviour;
mod extract;
mod game;
mod mix;
mod removal;
mod renaming;
mod scene_test;
mod script_text;

pub use adopt::{Adopted, with_piece, with_piece_file};
pub use extract::{PieceFile, to_share};
pub use game::{Game, definition, function_place};
pub use mix::{Contribution, Mix};
pub use removal::{can_remove, scripts_without};
pub use scene_test::{can_set_scene, with_scene_test};
pub use script_text::plain_stem;
