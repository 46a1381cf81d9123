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
