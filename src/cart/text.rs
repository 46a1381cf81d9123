//! Between a file's bytes and its text, and between two texts.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use similar::{Algorithm, DiffOp};

/// Comparing two unrelated texts takes time by the square of their lines.
const MOST_LINES_COMPARED: usize = 3000;

/// A byte-order mark decides the encoding, and is dropped. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    unmarked_encoding(bytes).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// For a file with no byte-order mark.
pub fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }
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

/// The steps from the old lines to the new. Where the first and the last difference are very far
/// apart, all between them counts as replaced.
pub fn compare(old: &[impl AsRef<str>], new: &[impl AsRef<str>]) -> Vec<DiffOp> {
    let old: Vec<&str> = old.iter().map(AsRef::as_ref).collect();
    let new: Vec<&str> = new.iter().map(AsRef::as_ref).collect();
    let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let backwards = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = backwards.take_while(|(a, b)| a == b).count();
    let (old_len, new_len) = (old.len() - head - tail, new.len() - head - tail);
    if old_len.saturating_mul(new_len) <= MOST_LINES_COMPARED.pow(2) {
        return similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    }
    let steps = [
        DiffOp::Equal { old_index: 0, new_index: 0, len: head },
        DiffOp::Replace { old_index: head, old_len, new_index: head, new_len },
        DiffOp::Equal { old_index: head + old_len, new_index: head + new_len, len: tail },
    ];
    steps.into_iter().filter(|step| !step.old_range().is_empty()).collect()
}
