//! Everything the console says about a cart, a file or a command, in one place for translation.

/// Declares one function a message: its name and blanks, what is wrong, and what to try.
macro_rules! problems {
    ($($name:ident($($blank:ident),*) = $message:literal, $hint:literal;)*) => {$(
        pub fn $name($($blank: impl std::fmt::Display),*) -> $crate::messages::Problem {
            $crate::messages::Problem::new(format!($message), format!($hint))
        }
    )*};
}

/// Declares pieces of text that are not a whole problem.
macro_rules! phrases {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub fn $name($($blank: impl std::fmt::Display),*) -> String {
            std::fmt::format(format_args!($text))
        }
    )*};
}

/// Declares short texts with no blanks.
macro_rules! labels {
    ($($name:ident = $text:literal;)*) => {$(pub const $name: &str = $text;)*};
}

#[cfg(target_family = "wasm")]
pub mod browser;
pub mod cart;
pub mod classroom;
pub mod command;
pub mod lab;
mod problem;
pub mod script;
pub mod studio;
pub mod syntax;
pub mod web;
pub mod words;

pub use problem::{Caller, Place, Problem, shorten};
