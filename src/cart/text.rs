//! Turns a file into text, however an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use std::collections::{HashMap, VecDeque};

/// The result has no byte-order mark, and `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = encoding(bytes).decode_with_bom_removal(bytes);
    // DOS tools end a file with Ctrl+Z, and joining two files leaves a mark in the middle.
    let text = text.trim_end_matches('\u{1a}').trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n")
}

/// `text` in the encoding of `original`, with the line ends that each line had there.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let encoding = encoding(original);
    let (raw, _) = encoding.decode_without_bom_handling(original);
    let (mark, raw) = raw.strip_prefix('\u{feff}').map_or(("", &*raw), |rest| ("\u{feff}", rest));
    let usual = if raw.contains("\r\n") {
        "\r\n"
    } else if raw.contains('\r') {
        "\r"
    } else {
        "\n"
    };
    let mut ends: HashMap<&str, VecDeque<&str>> = HashMap::new();
    for line in raw.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
        let (body, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        ends.entry(body).or_default().push_back(end);
    }
    let mut out = mark.to_owned();
    for line in text.split_inclusive('\n') {
        let body = line.trim_end_matches('\n');
        let end = ends.get_mut(body).and_then(VecDeque::pop_front).unwrap_or(usual);
        out.extend([body, if body.len() < line.len() { end } else { "" }]);
    }
    match encoding.encode(&out) {
        _ if encoding == UTF_16LE => out.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => out.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (bytes, _, false) => bytes.into(),
        // Windows-1252 lacks one of the new letters.
        (.., true) => out.clone().into_bytes(),
    }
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
