//! Between a file's bytes and its text.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// A byte-order mark decides the encoding, and is dropped. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    unmarked.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` in UTF-8, with the usual line end of `original`, and a byte-order mark if that had one.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (old, ..) = UTF_8.decode(original);
    let [both, returns, feeds] = ["\r\n", "\r", "\n"].map(|end| old.matches(end).count());
    let counts = [("\r", returns - both), ("\r\n", both), ("\n", feeds - both)];
    let usual = counts.into_iter().max_by_key(|(_, count)| *count).map_or("\n", |(end, _)| end);
    let mark = if Encoding::for_bom(original).is_some() { "\u{feff}" } else { "" };
    format!("{mark}{}", text.replace('\n', usual)).into()
}
