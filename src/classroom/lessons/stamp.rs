//! Marks a starter that was made for one pupil, so that it is known for a starter while it is untouched.

use crate::script::tools::analysis::{TokenKind, tokens};

const STAMP: &str = "// starter ";

pub fn stamped(main: &str) -> String {
    let lines: Vec<&str> = main.lines().filter(|line| !line.starts_with(STAMP)).collect();
    format!("{}\n\n{}\n", lines.join("\n").trim_end(), stamp_of(main))
}

pub fn is_as_stamped(main: &str) -> bool {
    main.contains(STAMP) && main.contains(&stamp_of(main))
}

fn stamp_of(main: &str) -> String {
    format!("{STAMP}{:016x}", fingerprint(main))
}

/// The same for two scripts that differ only in comments and spacing.
pub fn fingerprint(script: &str) -> u64 {
    let code = tokens(script).into_iter().filter(|token| token.kind != TokenKind::Comment);
    let code: String = code.map(|token| &script[token.span]).collect();
    hash(code.replace(char::is_whitespace, ""))
}

/// FNV-1a, because fingerprints are stored and must be the same in every release.
pub fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, step)
}
