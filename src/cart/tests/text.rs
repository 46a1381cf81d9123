use crate::cart::text;

#[test]
fn files_are_read_however_they_were_saved() {
    let clean = "title: Zoë\nid: z";
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{windows}").encode_utf16().flat_map(to_bytes).collect()
    };
    let saved: [Vec<u8>; 5] = [
        format!("\u{feff}{windows}").into(),
        clean.replace('\n', "\r").into(),
        b"title: Zo\xeb\r\nid: z".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saved {
        assert_eq!(text::decode(&bytes), clean);
    }
}

#[test]
fn a_file_is_saved_as_utf_8_with_its_usual_line_end() {
    for (original, saved) in [
        (&b""[..], "ë\nŁ\n"),
        (b"a\r\n\xeb\nc\r\n", "ë\r\nŁ\r\n"),
        (b"a\nb\r\nc\n", "ë\nŁ\n"),
        (b"a\rb\r", "ë\rŁ\r"),
        (b"\xef\xbb\xbfa\n", "\u{feff}ë\nŁ\n"),
        (b"\xff\xfea\0\r\0\n\0", "\u{feff}ë\r\nŁ\r\n"),
    ] {
        assert_eq!(text::encode_like(original, "ë\nŁ\n"), saved.as_bytes(), "{original:?}");
    }
}

#[test]
fn a_change_is_found_however_long_the_text() {
    use similar::DiffTag::{Equal, Replace};
    let old: Vec<String> = (0..9000).map(|line| line.to_string()).collect();
    let mut new = old.clone();
    let steps = |new: &[String]| {
        Vec::from_iter(text::compare(&old, new).iter().map(|it| (it.tag(), it.new_range())))
    };
    new[8000] = "changed".into();
    assert_eq!(steps(&new), [(Equal, 0..8000), (Replace, 8000..8001), (Equal, 8001..9000)]);
    new[0] = "changed".into();
    assert_eq!(steps(&new), [(Replace, 0..8001), (Equal, 8001..9000)]);
}
