//! Minobox, a retro fantasy console for falling-block games.
//!
//! What stays stable is the cart format, the script API and the command line, so this library
//! offers nothing but the command itself. Each module uses only those declared before it.

#![cfg_attr(not(feature = "window"), allow(dead_code))]
#![cfg_attr(target_family = "wasm", allow(unused_imports))]

mod messages;

mod blocks;

mod gfx;
mod input;
mod sound;

mod cart;

mod script;

mod console;

mod lab;

mod inventions;

mod classroom;

mod studio;

mod platform;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
