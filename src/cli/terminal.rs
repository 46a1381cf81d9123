//! Standard output and error. Unlike `println!`, these do not panic when a pipe has closed.

use crate::console::Setup;
use crate::platform::GAUGES;
use std::fmt::Display;
use std::io::{Write, stderr, stdout};
use std::rc::Rc;

#[cfg(all(windows, feature = "window"))]
pub use crate::platform::desktop::windows_console::{close_if_ours, show_if_unseen};

/// Other systems open no terminal by themselves.
#[cfg(not(all(windows, feature = "window")))]
pub fn close_if_ours() {}

#[cfg(not(all(windows, feature = "window")))]
pub fn show_if_unseen(_: &str) {}

pub fn print<T: Display + ?Sized>(text: &T) {
    writeln!(stdout(), "{text}").ok();
}

pub fn tell(text: &(impl Display + ?Sized)) {
    writeln!(stderr(), "{text}").ok();
}

/// A console whose cart prints to standard output.
pub fn setup(seed: u64) -> Setup {
    Setup { seed, print: Rc::new(print::<str>), ..Setup::quiet(GAUGES) }
}
