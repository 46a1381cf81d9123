//! Keeps a file's own functions from the rest of the program.
//!
//! Rhai has one table of functions, and a script reaches into it in three ways: by a name in its
//! text, by `Fn`, and by `is_def_fn`. The first two take only identifiers, and `Extension::FunctionName`
//! holds the third to the same. So a function that is filed under a name which is no identifier is
//! reached only where `link` has put that name in.

use crate::script::calls::HARNESS;
use rhai::ImmutableString;

/// Rhai follows a pointer to a script function only if its name is an identifier or starts so.
const ANONYMOUS: &str = "anon$";

/// The owner of the tests file's functions.
pub const TESTS: &str = "tests";

pub fn private_name(owner: &str, name: &str) -> ImmutableString {
    format!("{ANONYMOUS}{owner}${name}").into()
}

/// A function's name as the script wrote it.
pub fn plain_name(name: &str) -> &str {
    let private = name.strip_prefix(ANONYMOUS).and_then(|rest| Some(rest.rsplit_once('$')?.1));
    private.or_else(|| name.strip_prefix(HARNESS)).unwrap_or(name)
}

pub fn is_closure(name: &str) -> bool {
    plain_name(name).starts_with(ANONYMOUS)
}
