//! Pixels as plain data: colours, a clipped canvas, the font, sprites and block styles.

mod block;
mod canvas;
mod color;
pub mod font;
pub mod image;
pub mod import;
mod packed;
mod shapes;
pub mod sheet;
mod spans;
mod sprite;
#[cfg(test)]
mod tests;
mod tilemap;

pub use block::{BlockStyle, Brush, Brushes};
pub use canvas::Canvas;
pub use color::{Color, Palette};
pub use packed::PackedCanvas;
pub use sprite::Sprite;
pub use tilemap::Tilemap;

pub const SCREEN_WIDTH: usize = 320;
pub const SCREEN_HEIGHT: usize = 240;
