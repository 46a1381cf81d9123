//! Turns a file into text, however an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The result has no byte-order mark, and `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = encoding(bytes).decode_with_bom_removal(bytes);
    // DOS tools end a file with Ctrl+Z, and joining two files leaves a mark in the middle.
    let text = text.trim_end_matches('\u{1a}').trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n")
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
