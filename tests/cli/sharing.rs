//! Carts inside other files, and GIFs.

use crate::classroom::zipped;
use crate::support::{Folder, read_png};
use base64::prelude::{BASE64_STANDARD, Engine};

/// A cartridge whose chunk holds `contents`.
fn cartridge(contents: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
    writer.write_chunk(png::chunk::ChunkType(*b"mbOx"), contents).unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.finish().unwrap();
    bytes
}

#[test]
fn a_packed_cart_shows_its_game_plays_and_unpacks_byte_for_byte() {
    let files: [(&str, &[u8]); 3] = [
        ("main.rhai", b"\xef\xbb\xbfprint(\"hi\");\r\nfn draw() { clear_screen(\"#123456\"); }"),
        ("cart.yaml", b"title: Zo\xeb\n"),
        ("notes.bin", &[0, 255, 13, 10]),
    ];
    let folder = Folder::new();
    files.iter().for_each(|(name, bytes)| folder.write(&format!("cart/{name}"), bytes));
    folder.ok("pack cart -o game.png");
    let (_, pixels) = read_png(&folder.bytes("game.png"));
    assert_eq!(pixels.iter().filter(|pixel| **pixel == 0x123456).count(), 320 * 240);
    assert_eq!(folder.ok("run game.png --headless --frames 1"), "hi\n");
    folder.ok("unpack game.png -o again");
    files
        .iter()
        .for_each(|(name, bytes)| assert_eq!(folder.bytes(&format!("again/{name}")), *bytes));
    folder.run("pack cart -o cart.txt").assert_explains(2, &["cart.txt", "--text"]);
    folder.run("pack cart -o cart/main.rhai").assert_explains(2, &["main.rhai"]);
    folder.run("unpack game.png -o cart").assert_explains(2, &["cart"]);
}

#[test]
fn a_picture_that_is_no_whole_cart_is_refused_by_its_cause() {
    let folder = Folder::new();
    folder.ok("pack snake -o whole.png");
    folder.ok("run snake --headless --frames 1 --screenshot photo.png");
    let whole = folder.bytes("whole.png");
    folder.write("cut.png", &whole[..whole.len() / 2]);
    folder.write("newer.png", cartridge(&[99]));
    folder.write(
        "escape.png",
        cartridge(&[&[1][..], &zipped(&[("main.rhai", b""), ("../out.rhai", b"")])].concat()),
    );
    for (file, cause) in
        [("cut", "damaged"), ("photo", "picture"), ("newer", "99"), ("escape", "../out.rhai")]
    {
        folder.run(&format!("unpack {file}.png -o made")).assert_explains(1, &[cause]);
        folder.run(&format!("run {file}.png --headless --frames 1")).assert_explains(1, &[cause]);
    }
    assert!(!folder.path("made").exists() && !folder.path("out.rhai").exists());
}

#[test]
fn a_gif_takes_as_long_as_the_run() {
    let folder = Folder::new();
    folder.ok("run kistris --headless --frames 120 --gif game.gif");
    let frames = gif::Decoder::new(std::fs::File::open(folder.path("game.gif")).unwrap()).unwrap();
    assert_eq!(frames.into_iter().map(|frame| frame.unwrap().delay).sum::<u16>(), 200);
}

#[test]
fn a_name_that_windows_cannot_hold_is_refused_but_an_old_pack_with_one_opens() {
    let folder = Folder::new();
    // Windows itself has no way to make these files.
    for name in ["aux.rhai", "a*b.rhai", "notes.", "con.md"].iter().filter(|_| !cfg!(windows)) {
        let folder = Folder::with(&[("cart/main.rhai", ""), (&format!("cart/{name}"), "")]);
        folder.run("pack cart -o game.png").assert_explains(1, &[name, "Windows"]);
        assert!(!folder.path("game.png").exists());
    }
    let old = zipped(&[("main.rhai", b"hi();"), ("a*b.rhai", b"fn hi() { print(1); }")]);
    folder.write("old.png", cartridge(&[&[1][..], &old].concat()));
    folder.ok("unpack old.png -o made");
    assert_eq!(folder.ok("run made --headless --frames 1"), "1\n");
}

#[test]
fn a_sync_programs_copy_is_one_mistake_that_says_what_it_is() {
    let script = "fn update() {}\nfn draw() {}\n";
    let folder = Folder::with(&[("cart/main.rhai", script), ("cart/main-LAB-PC07.rhai", script)]);
    let words = ["`main-LAB-PC07.rhai` looks like a copy of `main.rhai`"];
    folder.run("check cart").assert_explains(1, &words);
}

#[test]
fn a_new_cart_has_its_name_as_its_title_and_keeps_drafts_out_of_git() {
    let folder = Folder::new();
    folder.ok("new rocks");
    assert_eq!(folder.read("rocks/.gitignore"), ".minobox/\n");
    assert!(folder.read("rocks/cart.yaml").contains("title: rocks\n"));
}

#[test]
fn a_hand_in_file_and_an_exported_page_are_carts_to_every_command() {
    let (main, tests) = (b"print(7);", b"fn test_a() {}");
    let folder =
        Folder::with(&[("game/main.rhai", "print(7);"), ("game/tests.rhai", "fn test_a() {}")]);
    folder.ok("pack game -o game.png");
    let packed = BASE64_STANDARD.encode(folder.bytes("game.png"));
    folder.write(
        "game.HTML",
        format!(r#"<script id="cart" type="text/plain">{packed}</script></html>"#),
    );
    let label = br#"{"format": 1, "pupil": "Ana", "cart": "game", "seconds": 1}"#;
    let hand_in: [(&str, &[u8]); 4] = [
        ("minobox-hand-in.json", label),
        ("game/main.rhai", main),
        ("game/tests.rhai", tests),
        ("__MACOSX/game/._main.rhai", b""),
    ];
    folder.write("ana.zip", zipped(&hand_in));
    hand_in.iter().for_each(|(name, bytes)| folder.write(&format!("unzipped/{name}"), bytes));
    for cart in ["game.HTML", "ana.zip", "unzipped"] {
        assert_eq!(folder.ok(&format!("run {cart} --headless --frames 1")), "7\n");
        assert!(folder.ok(&format!("test {cart}")).contains("test_a"));
        folder.ok(&format!("check {cart}"));
        folder.ok(&format!("new {cart}-copy --from {cart}"));
        folder.ok(&format!("pack {cart} -o {cart}.png"));
        folder.ok(&format!("unpack {cart} -o {cart}-files"));
        assert_eq!(folder.bytes(&format!("{cart}-files/main.rhai")), main);
    }
    folder.ok("check @/tests/samples/hand-in-1.zip");
}

#[test]
fn a_zip_or_a_page_that_is_not_one_cart_is_refused_by_its_cause() {
    let folder = Folder::with(&[("essay.html", "<html></html>"), ("cut.zip", "PK")]);
    folder.write("none.zip", zipped(&[("essay.txt", b"")]));
    folder.write("two.zip", zipped(&[("a/main.rhai", b""), ("b/main.rhai", b"")]));
    let label = ("minobox-hand-in.json", &br#"{"format": 99}"#[..]);
    folder.write("newer.zip", zipped(&[label, ("a/main.rhai", b"")]));
    for (file, cause) in [
        ("essay.html", "no cart in it"),
        ("none.zip", "no cart in it"),
        ("cut.zip", "damaged"),
        ("two.zip", "several carts: a, b"),
        ("newer.zip", "format 99"),
    ] {
        folder.run(&format!("unpack {file} -o made")).assert_explains(1, &[cause]);
        folder.run(&format!("run {file} --headless")).assert_explains(1, &[cause]);
    }
}
