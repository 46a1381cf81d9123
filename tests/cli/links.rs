//! Carts as text and as links.

use crate::classroom::zipped;
use crate::support::Folder;

const PAGE: &str = "https://school.test/minobox.html";

#[test]
fn a_link_to_a_copy_of_kistris_is_one_short_line_that_unpacks_whole() {
    let folder = Folder::new();
    folder.ok("new mine --from kistris");
    folder.write("mine/diary.txt", "secret");
    folder.write("mine/.minobox/draft-main.rhai", "secret");
    let (text, link) =
        (folder.run("pack mine --text"), folder.ok(&format!("pack mine --link {PAGE}")));
    assert_eq!((text.err.as_str(), text.out.lines().count()), ("", 1));
    assert_eq!(link, format!("{PAGE}#{}", text.out));
    assert!(link.len() < 20_000, "{}", link.len());
    folder.write("link.txt", link);
    folder.ok("unpack link.txt -o back");
    for file in ["cart.yaml", "main.rhai", "tests.rhai"] {
        assert_eq!(folder.bytes(&format!("back/{file}")), folder.bytes(&format!("mine/{file}")));
    }
    assert!(!folder.path("back/diary.txt").exists() && !folder.path("back/.minobox").exists());
}

#[test]
fn commands_take_a_file_with_a_cart_as_text_however_it_was_saved() {
    let tests = "fn test_a() { assert_eq(a, 1); }";
    let folder =
        Folder::with(&[("game/main.rhai", "let a = 1; print(a);"), ("game/tests.rhai", tests)]);
    let text = folder.ok("pack game --text");
    let saved = format!("\u{feff}{}\r\n{}", &text[..40], text[40..].replace('\n', "\r\n"));
    folder.write("notepad.txt", &saved);
    folder.write("powershell", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
    for file in ["notepad.txt", "powershell"] {
        assert_eq!(folder.ok(&format!("run {file} --headless --frames 1")), "1\n");
        assert_eq!(folder.ok(&format!("pack {file} --text")), text);
    }
    folder.ok("check notepad.txt");
    folder.ok("test notepad.txt");
    folder.write("cut.txt", &text[..60]);
    folder.run("check cut.txt").assert_explains(1, &["cut off"]);
    folder.write("note.txt", "Dear Ana");
    folder.run("run note.txt --headless").assert_explains(1, &["is not a cart"]);
}

#[test]
fn a_piece_as_text_goes_into_a_mix() {
    let ice = "define_piece(\"ice\", #{ shape: [\"XX\"], color: \"cyan\" });\n";
    let folder = Folder::with(&[("ice.piece.rhai", ice)]);
    folder.write("ice.txt", folder.ok("pack ice.piece.rhai --text"));
    assert!(folder.read("ice.txt").len() < 300);
    folder.ok("mix ice.txt -o mixed");
    assert!(folder.read("mixed/ice.piece.rhai").contains("define_piece(\"ice\""));
}

#[test]
fn a_hand_in_goes_as_text_without_its_pupil() {
    let label = br#"{ "format": 2, "people": [{ "name": "Ana", "id": "5f0c9a1e77b24d3c" }], "cart": "game", "seconds": 1 }"#;
    let folder = Folder::with(&[("game/main.rhai", "let a;")]);
    let inside: [(&str, &[u8]); 3] = [
        ("minobox-hand-in.json", label),
        ("game/main.rhai", b"let a;"),
        ("game/.minobox/shown-1", b""),
    ];
    folder.write("ana.zip", zipped(&inside));
    assert_eq!(folder.ok("pack ana.zip --text"), folder.ok("pack game --text"));
}

#[test]
fn pack_says_first_that_a_cart_stops_at_its_start() {
    let folder = Folder::with(&[("game/main.rhai", "let a = [];\nfn draw() { a[1] += 1; }")]);
    for form in ["--text", "-o game.png"] {
        let ran = folder.run(&format!("pack game {form}"));
        ran.assert_explains(0, &["stops at its start", "main.rhai:2:"]);
        assert_eq!(ran.out.lines().count(), 1);
    }
}

#[test]
fn pack_needs_one_form_and_a_real_address() {
    let folder = Folder::new();
    folder.run("pack snake").assert_explains(2, &["--text", "--link"]);
    folder.run("pack snake --text -o a.png").assert_explains(2, &["--text"]);
    folder.run("pack snake --link minobox.html").assert_explains(2, &["https://"]);
    folder
        .run("pack snake --link http://localhost/")
        .assert_explains(0, &["only on this computer"]);
}
