//! Finds minobox.html, which every exported game is a copy of.

use crate::cart::{folder, real_path, text};
use crate::messages::{Problem, web as say};

const MAX_BYTES: u64 = 32 << 20;

#[cfg(web_runtime)]
const BUILT_IN: Option<&str> =
    Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/target/web/minobox.html")));
#[cfg(not(web_runtime))]
const BUILT_IN: Option<&str> = None;

/// The one beside the program, or else the one that was built into it.
pub fn web_runtime() -> Result<String, Problem> {
    let program = std::env::current_exe().and_then(|path| real_path(&path)).ok();
    match program.map(|path| path.with_file_name("minobox.html")).filter(|path| path.exists()) {
        Some(path) => folder::read_limited(&path, MAX_BYTES).map(|bytes| text::decode(&bytes)),
        None => BUILT_IN.map(String::from).ok_or_else(say::no_runtime),
    }
}
