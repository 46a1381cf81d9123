//! Minobox, a retro fantasy console for falling-block games.
//!
//! What stays stable is the cart format, the script API and the command line, so this library
//! offers nothing but the command itself. Each module uses only those declared before it.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

mod messages;

mod blocks;

mod gfx;
mod input;
mod sound;

mod cart;

mod script;

mod console;

mod classroom;

mod studio;

mod platform;

mod cli;

pub use cli::run;
