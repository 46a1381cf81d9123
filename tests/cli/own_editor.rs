//! `minobox lsp`, as an editor speaks to it.

mod client;
mod edits;
mod mistakes;
mod neovim;

use crate::support::Folder;
use client::Editor;
use serde_json::{Value, json};

const MAIN: &str = "let score = 0;
fn update() {
    award(10, 2);
    play(\"coin\");
}
fn draw() {
    clear_screen(\"sky\");
    high_scores_draw();
}
";
const RULES: &str =
    "// Adds ![points](x).\nfn award(points, times) {\n    score += points * times;\n}\n";
const SETTINGS: &str = "use: [high_scores]\npalette:\n  sky: \"#123456\"\nsounds:\n  coin: C5\n";

fn game() -> Folder {
    Folder::with(&[
        ("game/main.rhai", MAIN),
        ("game/rules.rhai", RULES),
        ("game/cart.yaml", SETTINGS),
    ])
}

fn labels(completions: &Value) -> Vec<&str> {
    let items = completions["items"].as_array().unwrap();
    items.iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[test]
fn help_comes_from_every_file_and_from_unsaved_text() {
    let folder = game();
    let mut editor = Editor::start(&folder);
    editor.open("game/main.rhai");
    let hover = editor.ask("hover", "game/main.rhai", "aw|ard");
    let expected = "```rhai\naward(points, times)\n```\nAdds !\\[points](x).";
    assert_eq!(hover["contents"]["value"], expected);
    let help = editor.ask("signatureHelp", "game/main.rhai", "10, |2");
    assert_eq!(help["signatures"][0]["parameters"][1]["label"], json!([14, 19]));
    assert_eq!(help["activeParameter"], 1);

    editor.set("game/new.rhai", "fn awake() {}");
    editor.set("game/cart.yaml", "palette: {skin: red}");
    editor.set("game/main.rhai", "fn draw() { /* 😀 */ awa\n clear_screen(\"sk");
    let found = editor.ask("completion", "game/main.rhai", "awa|");
    assert!(["award", "awake"].iter().all(|name| labels(&found).contains(name)), "{found}");
    let (start, end) = (json!({"line": 0, "character": 21}), json!({"line": 0, "character": 24}));
    assert_eq!(found["items"][0]["textEdit"]["range"], json!({"start": start, "end": end}));
    assert_eq!(labels(&editor.ask("completion", "game/main.rhai", "\"sk|")), ["skin"]);
    // While cart.yaml cannot be read, what it last said still counts.
    editor.set("game/cart.yaml", "palette: {skin: red");
    assert_eq!(labels(&editor.ask("completion", "game/main.rhai", "\"sk|")), ["skin"]);
}

#[test]
fn a_definition_is_found_in_a_script_in_the_settings_and_in_a_library() {
    let folder = game();
    folder.append("game/cart.yaml", "pieces:\n  T: {data: {on_land: update}}\n");
    let mut editor = Editor::start(&folder);
    editor.open("game/main.rhai");
    for (from, spot, to, name) in [
        ("game/main.rhai", "aw|ard", "game/rules.rhai", "|award"),
        ("game/rules.rhai", "sco|re", "game/main.rhai", "|score"),
        ("game/main.rhai", "s|ky", "game/cart.yaml", "|sky"),
        ("game/cart.yaml", "up|date", "game/main.rhai", "|update"),
    ] {
        let found = editor.ask("definition", from, spot);
        assert_eq!(found["uri"], editor.uri(to), "{spot}");
        assert_eq!(found["range"]["start"], editor.spot(to, name)["position"]);
    }
    assert_eq!(editor.ask("definition", "game/main.rhai", "clear_|screen"), Value::Null);

    let found = editor.ask("definition", "game/main.rhai", "high_|scores");
    let copy =
        std::path::Path::new(found["uri"].as_str().unwrap().strip_prefix("file://").unwrap());
    let line = found["range"]["start"]["line"].as_u64().unwrap() as usize;
    let library = std::fs::read_to_string(copy).unwrap();
    assert!(library.lines().nth(line).unwrap().starts_with("fn high_scores_draw("));
    assert!(copy.metadata().unwrap().permissions().readonly());
    assert_eq!(editor.quit(), Some(0));
    assert!(!copy.exists());
}

#[test]
fn references_are_those_of_the_same_thing() {
    let folder = game();
    folder.append("game/rules.rhai", "fn other(score) { score + 1 }\n");
    let mut editor = Editor::start(&folder);
    for (around, with_definition, files) in [
        ("|score", true, &["main.rhai", "rules.rhai"][..]),
        ("|score", false, &["rules.rhai"]),
        ("c|oin", true, &["cart.yaml", "main.rhai"]),
        ("s|ky", true, &["cart.yaml", "main.rhai"]),
        ("|clear_screen", true, &["main.rhai"]),
    ] {
        let mut asked = editor.spot("game/main.rhai", around);
        asked["context"] = json!({"includeDeclaration": with_definition});
        let found = editor.request("textDocument/references", asked).unwrap();
        let mut found: Vec<_> = found.as_array().unwrap().iter().map(|it| &it["uri"]).collect();
        found.sort_by_key(|uri| uri.as_str());
        assert_eq!(
            json!(found),
            Value::from_iter(files.iter().map(|it| editor.uri(&format!("game/{it}"))))
        );
    }
}

#[test]
fn a_bad_request_gets_an_error_and_the_server_lives_on() {
    let folder = game();
    let mut editor = Editor::spawn(&mut folder.command("lsp --stdio"), &folder);
    let code =
        |editor: &mut Editor, method, params| editor.request(method, params).unwrap_err().code;
    assert_eq!(code(&mut editor, "textDocument/hover", json!({})), -32002);
    editor.request("initialize", json!({"capabilities": {}, "rootUri": "not an address"})).unwrap();
    assert_eq!(code(&mut editor, "initialize", json!({})), -32600);
    assert_eq!(code(&mut editor, "textDocument/unheardOf", json!({})), -32601);
    assert_eq!(code(&mut editor, "textDocument/hover", json!({"position": -1})), -32602);
    editor.notify("textDocument/didOpen", json!(7));
    for body in [&b"{not json"[..], b"\xff\xfe", b"[]"] {
        assert_eq!(editor.send_bytes(body)["error"]["code"], -32700);
    }
    for uri in [editor.uri("game/main.rhai"), editor.uri("gone/main.rhai"), "git:/a.rhai".into()] {
        for method in ["hover", "completion", "definition", "signatureHelp"] {
            let nowhere = json!({"line": 4_000_000_000_u32, "character": 99});
            let asked = json!({"textDocument": {"uri": uri}, "position": nowhere});
            editor.request(&format!("textDocument/{method}"), asked).unwrap();
        }
    }
    let hover = editor.ask("hover", "game/main.rhai", "sco|re");
    assert_eq!(hover["contents"], json!({"kind": "plaintext", "value": "let score = 0"}));
    assert_eq!(editor.quit(), Some(0));
    // An editor that goes away without a word leaves no server behind.
    assert_eq!(folder.run("lsp").status, Some(1));
}

#[test]
fn it_speaks_the_editors_language_unless_another_was_asked_for() {
    let folder = Folder::with(&[("a.rhai", "print(nothing_here);")]);
    for (command, words) in [("lsp", "keine Variable"), ("lsp --lang es", "ninguna variable")] {
        let mut editor = Editor::spawn(folder.command(command).env_remove("MINOBOX_LANG"), &folder);
        editor.request("initialize", json!({"capabilities": {}, "locale": "de-CH"})).unwrap();
        editor.open("a.rhai");
        editor.wait_for_marks("a.rhai", &[words]);
    }
}
