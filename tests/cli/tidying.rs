//! `minobox fmt`.

use crate::support::Folder;

const MESSY: &str =
    "  // Bär\r\nfn draw() {\nif true {\r\n\t\tprint(`a\r\n      b`);\r      }\r\n}";
const TIDY: &str =
    "// Bär\r\nfn draw() {\n    if true {\r\n        print(`a\r\n      b`);\r    }\r\n}";

#[test]
fn only_the_indents_change_whatever_the_encoding_and_the_line_ends() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = Folder::new();
        let files = ["game/main.rhai", "game/tests.rhai", "alone.rhai"];
        files.iter().for_each(|file| folder.write(file, encode(MESSY)));
        let ran = folder.run("fmt game --check");
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (Some(1), "main.rhai is not tidy\ntests.rhai is not tidy\n")
        );
        assert_eq!(folder.bytes("game/main.rhai"), encode(MESSY));
        assert_eq!(folder.ok("fmt game"), "Tidied main.rhai\nTidied tests.rhai\n");
        folder.ok("fmt alone.rhai");
        files.iter().for_each(|file| assert_eq!(folder.bytes(file), encode(TIDY)));
        assert_eq!(folder.ok("fmt game --check"), "Every script is tidy.\n");
    }
}

#[test]
fn a_script_that_cannot_be_read_is_named_and_left_as_it_is() {
    let folder = Folder::with(&[("game/main.rhai", MESSY), ("game/open.rhai", "fn a() {\nb();")]);
    folder.write("game/torn.rhai", b"\xef\xbb\xbf  // \xff\n");
    folder
        .run("fmt game")
        .assert_explains(1, &["open.rhai:1", "`torn.rhai` has bytes that are not UTF-8"]);
    assert_eq!(folder.read("game/open.rhai"), "fn a() {\nb();");
    assert_eq!(folder.bytes("game/torn.rhai"), b"\xef\xbb\xbf  // \xff\n");
    assert_eq!(folder.read("game/main.rhai"), TIDY);
}

#[test]
fn a_cart_that_cannot_be_written_is_refused_whole() {
    let folder = Folder::with(&[("game/a.rhai", " let a = 1;"), ("game/main.rhai", MESSY)]);
    folder.ok("pack game -o game.png");
    for cart in ["game.png", "snake"] {
        folder
            .run(&format!("fmt {cart}"))
            .assert_explains(2, &["cannot be changed", "minobox new"]);
    }
    assert_eq!(folder.run("fmt game.png --check").status, Some(1));

    let mut permissions = folder.path("game/main.rhai").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("game/main.rhai"), permissions).unwrap();
    folder.run("fmt game").assert_explains(2, &["main.rhai` cannot be written"]);
    assert_eq!(folder.read("game/a.rhai"), " let a = 1;");
}
