//! Keeps the functions of the tests file, and of each piece file, from the rest of the program.
//!
//! Rhai has one table of functions, and a script reaches into it in three ways: by a name in its
//! text, by `Fn`, and by `is_def_fn`. The first two take only identifiers, and `Extension::FunctionName`
//! holds the third to the same. So a function that is filed under a name which is no identifier is
//! reached only where `link` has put that name in.

use rhai::ImmutableString;

/// Rhai follows a pointer to a script function only if its name is an identifier or starts so.
const ANONYMOUS: &str = "anon$";

/// The console's calls that only a tests file has are registered with this before their names.
pub const HARNESS: &str = "tests$";

/// With this before its name, a call takes the name of the piece file that makes it as a last value.
pub const FROM_PIECE_FILE: &str = "piece$";

pub fn private_name(owner: &str, name: &str) -> ImmutableString {
    format!("{ANONYMOUS}{owner}${name}").into()
}

/// A function's name as the script wrote it.
pub fn plain_name(name: &str) -> &str {
    let private = name.strip_prefix(ANONYMOUS).and_then(|rest| Some(rest.rsplit_once('$')?.1));
    let prefixed = || name.strip_prefix(HARNESS).or_else(|| name.strip_prefix(FROM_PIECE_FILE));
    private.or_else(prefixed).unwrap_or(name)
}

pub fn is_closure(name: &str) -> bool {
    plain_name(name).starts_with(ANONYMOUS)
}
