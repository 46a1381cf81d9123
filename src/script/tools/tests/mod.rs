mod same_game;
mod tidy;

use super::tidy_edits;
use crate::cart::{Role, Script};

/// A script whose brackets or quotes do not pair comes back as it is.
fn tidied(text: &str) -> String {
    let script = Script { name: String::new(), text: text.into(), role: Role::Main };
    let (mut tidied, mut at) = (String::new(), 0);
    for (old, new) in tidy_edits(&script).unwrap_or_default() {
        tidied.extend([&text[at..old.start], &new]);
        at = old.end;
    }
    tidied + &text[at..]
}
