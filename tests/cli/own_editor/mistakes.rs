//! Errors and warnings, and their fixes.

use super::client::Editor;
use super::{MAIN, RULES, SETTINGS, game};
use crate::support::{Folder, in_repo};
use serde_json::json;

#[test]
fn a_mistake_is_marked_and_mended_however_the_file_is_stored() {
    let script = "let score = 0; print(\"😀\" + scroe);\nfn update() { print(\"a\"); debug(1); }\n";
    let windows = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    for (file, text) in [("a/main.rhai", script), ("Zoë's [7b] 50% #1/bär.rhai", &windows)] {
        let folder = Folder::with(&[(file, "")]);
        let mut editor = Editor::start(&folder);
        editor.set(file, text);
        let mark = editor.wait_for_marks(file, &["`scroe`"]).remove(0);
        assert_eq!(mark["severity"], 1);
        assert_eq!(mark["range"]["start"], editor.spot(file, "|scroe")["position"]);
        assert_eq!(mark["range"]["end"], editor.spot(file, "scroe|")["position"]);
        let action = editor.actions(file, &mark)[0].clone();
        assert_eq!(action["title"], "did you mean `score`?");
        editor.apply(&action["edit"], &[file]);
        assert_eq!(editor.text(file), text.replace("scroe", "score"));
        // A fix is only ever for the text that was checked.
        assert_eq!(editor.actions(file, &mark), json!([]));
        editor.wait_for_marks(file, &[]);
    }
}

#[test]
fn trying_a_fix_prints_nothing_and_saves_nothing() {
    let folder = Folder::new();
    let mut editor = Editor::start(&folder);
    let script = "let n = 0;\nfn update() {\n    print(n); debug(n); save(\"n\", n);\n    n == n + 1;\n    rnadom(1, 2);\n}\n";
    editor.set("main.rhai", script);
    let marks = editor.wait_for_marks("main.rhai", &["", ""]);
    assert!(marks.iter().any(|mark| mark["severity"] == 2), "{marks:?}");
    assert_eq!(editor.quit(), Some(0));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn marks_follow_the_disk_and_the_buffers_and_are_cleared() {
    let folder = game();
    let mut editor = Editor::start(&folder);
    editor.set("game/main.rhai", &MAIN.replace("let score", "let total"));
    editor.wait_for_marks("game/rules.rhai", &["`score`"]);
    editor.set("game/main.rhai", MAIN);
    editor.wait_for_marks("game/rules.rhai", &[]);

    // The editor says nothing of these.
    std::fs::remove_file(folder.path("game/rules.rhai")).unwrap();
    editor.wait_for_marks("game/main.rhai", &["`award`"]);
    folder.write("game/moved.rhai", RULES);
    editor.wait_for_marks("game/main.rhai", &[]);
    folder.append("game/cart.yaml", "titel: Mine\n");
    let mark = editor.wait_for_marks("game/cart.yaml", &["`title`"]).remove(0);
    assert_eq!(mark["range"]["start"], json!({"line": 5, "character": 0}));

    editor.set("game/cart.yaml", SETTINGS);
    editor.wait_for_marks("game/cart.yaml", &[]);
    editor.close("game/cart.yaml");
    editor.wait_for_marks("game/cart.yaml", &["`title`"]);
    editor.close("game/main.rhai");
    editor.wait_for_marks("game/cart.yaml", &[]);
}

#[test]
fn a_picture_counts_as_soon_as_unsaved_settings_name_it() {
    let folder = game();
    folder
        .write("game/hero.png", std::fs::read(in_repo("carts/lessons/01-draw/goal.png")).unwrap());
    let mut editor = Editor::start(&folder);
    let sprite = "sprites: {hero: {image: hero.png, area: [0, 0, 8, 8]}}";
    editor.set("game/cart.yaml", &format!("{SETTINGS}{sprite}"));
    editor.wait_for_marks("game/cart.yaml", &[]);
}

#[test]
fn carts_and_lone_scripts_keep_their_names_apart() {
    let folder = game();
    folder.write("other/main.rhai", "award(1, 2);");
    folder.write("loose/one.rhai", "let lives = 3; fn update() {}");
    folder.write("loose/two.rhai", "print(lives); fn update() {}");
    folder.write(
        "loose/ice.piece.rhai",
        std::fs::read(in_repo("carts/workshop/ice.piece.rhai")).unwrap(),
    );
    let mut editor = Editor::start(&folder);
    let expected = [
        ("game/main.rhai", &[][..]),
        ("other/main.rhai", &["`award`"]),
        ("loose/one.rhai", &[]),
        ("loose/two.rhai", &["`lives`"]),
        ("loose/ice.piece.rhai", &[]),
    ];
    expected.iter().for_each(|(file, _)| editor.open(file));
    expected.iter().for_each(|(file, words)| drop(editor.wait_for_marks(file, words)));

    let uri = "untitled:Untitled-1";
    let document = json!({"uri": uri, "languageId": "rhai", "version": 1, "text": "let a = ;"});
    editor.notify("textDocument/didOpen", json!({"textDocument": document}));
    editor.wait_at(uri, &json!(1), &[""]);
}

#[test]
fn a_fault_of_the_whole_cart_is_marked_in_the_open_file() {
    let folder = game();
    std::fs::remove_file(folder.path("game/main.rhai")).unwrap();
    let mut editor = Editor::start(&folder);
    editor.open("game/rules.rhai");
    editor.wait_for_marks("game/rules.rhai", &["there is no main.rhai"]);
}
