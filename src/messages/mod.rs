//! Everything that the console says, as ids with arguments. Each module here is an area, whose
//! words are in `assets/languages/LANGUAGE/AREA.ftl`.

/// Declares a function for each message, which takes its blanks. A problem's `.hint` says what to try.
macro_rules! messages {
    (
        problems { $($(#[$problem_meta:meta])* $problem:ident($($problem_blank:ident),*);)* }
        texts { $($(#[$text_meta:meta])* $text:ident($($text_blank:ident),*);)* }
    ) => {
        $(
            $(#[$problem_meta])*
            pub fn $problem(
                $($problem_blank: impl Into<$crate::messages::Blank>),*
            ) -> $crate::messages::Problem {
                let blanks = vec![$((stringify!($problem_blank), $problem_blank.into())),*];
                $crate::messages::Problem::worded(id::$problem, blanks)
            }
        )*
        $(
            $(#[$text_meta])*
            pub fn $text($($text_blank: impl Into<$crate::messages::Blank>),*) -> $crate::messages::Text {
                let blanks = vec![$((stringify!($text_blank), $text_blank.into())),*];
                $crate::messages::Text::new(id::$text, blanks)
            }
        )*

        /// For telling messages apart, whatever the language.
        #[allow(non_upper_case_globals, dead_code, unused_imports)]
        pub mod id {
            use $crate::messages::Id;
            $(pub const $problem: Id = Id::new(module_path!(), stringify!($problem));)*
            $(pub const $text: Id = Id::new(module_path!(), stringify!($text));)*
        }

        #[cfg(test)]
        pub(super) const DECLARED: &[(&str, &[&str])] = &[
            $((stringify!($problem), &[$(stringify!($problem_blank)),*]),)*
            $((stringify!($text), &[$(stringify!($text_blank)),*]),)*
        ];
    };
}

pub mod advice;
pub mod api;
#[cfg(any(target_family = "wasm", test))]
#[cfg_attr(test, allow(dead_code, reason = "a test holds these to their words"))]
pub mod browser;
pub mod cart;
pub mod classroom;
pub mod code;
pub mod command;
pub mod console;
pub mod devices;
pub mod editors;
pub mod engine;
pub mod files;
pub mod grading;
pub mod keys;
pub mod lab;
mod language;
pub mod people;
pub mod pictures;
pub mod pieces;
mod problem;
pub mod renaming;
pub mod script;
pub mod sharing;
pub mod sounds;
pub mod studio;
pub mod syntax;
mod system;
#[cfg(test)]
mod tests;
mod text;
pub mod time;
pub mod toolbar;
pub mod tooling;
pub mod warnings;
pub mod web;
pub mod words;

pub use language::Language;
pub use problem::{Caller, Fix, Place, Problem, nearest};
pub use system::System;
pub use text::{Blank, Id, Text, shorten};
