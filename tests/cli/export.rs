//! `minobox export`, against a small stand-in for minobox.html. tests/web plays the real thing.

use crate::support::{Folder, Ran};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::process::Command;

const BEFORE: &str = r#"<html><head></head><script id="cart" type="text/plain">"#;
const AFTER: &str = "</script><script>run()</script></html>";

/// Runs a copy of the program that has `runtime` beside it.
fn export(folder: &Folder, runtime: &str, args: &str) -> Ran {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = home.path().join(format!("minobox{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(env!("CARGO_BIN_EXE_minobox"), &program).unwrap();
    std::fs::write(home.path().join("minobox.html"), runtime).unwrap();
    Ran::from(
        Command::new(program).arg("export").args(args.split(' ')).current_dir(folder.path("")),
    )
}

#[test]
fn the_page_holds_the_whole_cart_and_none_of_its_text() {
    let main = "print(\"</script><!-- <script>alert(1)\");\r\n";
    let folder = Folder::with(&[("game/main.rhai", main), ("game/cart.yaml", "title: </title>")]);
    let ran = export(&folder, &format!("{BEFORE}an earlier cart{AFTER}"), "game -o game.html");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let page = folder.read("game.html");
    let packed = page.strip_prefix(BEFORE).unwrap().strip_suffix(AFTER).unwrap();
    folder.write("game.png", BASE64_STANDARD.decode(packed).unwrap());
    folder.ok("unpack game.png -o back");
    assert_eq!(folder.read("back/main.rhai"), main);
    assert_eq!(folder.read("back/cart.yaml"), "title: </title>");
}

#[test]
fn game_only_marks_the_page_and_a_later_export_does_not_inherit_it() {
    let folder = Folder::with(&[("game/main.rhai", "")]);
    export(&folder, &format!("{BEFORE}{AFTER}"), "game -o only.html --game-only");
    assert!(folder.read("only.html").contains(r#"<meta id="game-only"></head>"#));
    export(&folder, &folder.read("only.html"), "game -o whole.html");
    assert!(folder.read("whole.html").starts_with(BEFORE));
}

#[test]
fn a_failed_export_says_why_and_overwrites_nothing() {
    let whole = &format!("{BEFORE}{AFTER}");
    let cut_off = whole.trim_end_matches("</html>");
    let folder = Folder::with(&[("bad/main.rhai", "\nlet = 1;"), ("game.html", "before")]);
    for (runtime, args, status, words) in [
        (&whole[..], "bad -o game.html", 1, "main.rhai:2:"),
        (whole, "kistrs -o game.html", 2, "kistris"),
        (whole, "snake -o bad/main.rhai", 2, "bad/main.rhai"),
        (whole, "snake -o nowhere/game.html", 2, "nowhere/game.html"),
        (cut_off, "snake -o game.html", 2, "scripts/build-web"),
        ("<html></html>", "snake -o game.html", 2, "minobox.html is damaged"),
    ] {
        export(&folder, runtime, args).assert_explains(status, &[words]);
        assert_eq!(folder.read("game.html"), "before");
        assert_eq!(folder.read("bad/main.rhai"), "\nlet = 1;");
    }
}

#[test]
fn only_a_name_for_a_web_page_is_taken() {
    let (folder, whole) = (Folder::with(&[("game/main.rhai", "")]), format!("{BEFORE}{AFTER}"));
    for name in ["game.zip", "game.html.txt", "html"] {
        export(&folder, &whole, &format!("game -o {name}")).assert_explains(2, &[name, ".html"]);
        assert!(!folder.path(name).exists());
    }
    assert_eq!(export(&folder, &whole, "game -o GAME.HTM").status, Some(0));
}

#[test]
fn the_title_is_the_games_and_stays_text() {
    let folder = Folder::with(&[("game/main.rhai", ""), ("game/cart.yaml", "title: A & </title>")]);
    export(&folder, &format!("<title>Minobox</title>{BEFORE}{AFTER}"), "game -o a.html");
    assert!(folder.read("a.html").starts_with("<title>A &amp; &lt;/title&gt;</title><html>"));
    export(&folder, &folder.read("a.html"), "a.html -o b.html");
    assert!(folder.read("b.html").starts_with("<title>A &amp; &lt;/title&gt;</title><html>"));
}

#[test]
fn a_cart_that_stops_at_its_start_is_not_said_to_play() {
    let folder = Folder::with(&[("game/main.rhai", "let a = [];\nfn update() { a[1] += 1; }")]);
    let ran = export(&folder, &format!("{BEFORE}{AFTER}"), "game -o game.html");
    ran.assert_explains(0, &["stops at its start", "main.rhai:2:"]);
    assert!(ran.out.contains("with that mistake") && folder.path("game.html").exists());
}
