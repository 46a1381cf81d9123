//! Renaming and formatting.

use super::client::Editor;
use super::{MAIN, RULES, SETTINGS, game};
use lsp_server::ResponseError;
use serde_json::{Value, json};

fn rename(
    editor: &mut Editor,
    file: &str,
    around: &str,
    new: &str,
) -> Result<Value, ResponseError> {
    let mut asked = editor.spot(file, around);
    asked["newName"] = new.into();
    editor.request("textDocument/rename", asked)
}

fn format(editor: &mut Editor, file: &str) -> Result<Value, ResponseError> {
    let options = json!({"tabSize": 4, "insertSpaces": true});
    let asked = json!({"textDocument": {"uri": editor.uri(file)}, "options": options});
    editor.request("textDocument/formatting", asked)
}

#[test]
fn a_rename_reaches_closed_files_and_the_settings() {
    let folder = game();
    let rules = format!("\u{feff}fn first() {{ \"😀\" + score }}\n{RULES}").replace('\n', "\r\n");
    folder.write("game/rules.rhai", &rules);
    let mut editor = Editor::start(&folder);
    editor.open("game/main.rhai");
    let range = editor.ask("prepareRename", "game/main.rhai", "sco|re");
    assert_eq!([&range["start"]["character"], &range["end"]["character"]], [4, 9]);
    let edit = rename(&mut editor, "game/main.rhai", "sco|re", "total").unwrap();
    editor.apply(&edit, &["game/main.rhai", "game/rules.rhai"]);
    assert_eq!(editor.text("game/rules.rhai"), rules[3..].replace("score", "total"));

    let edit = rename(&mut editor, "game/cart.yaml", "c|oin", "ping").unwrap();
    editor.apply(&edit, &["game/main.rhai", "game/cart.yaml"]);
    assert_eq!(editor.text("game/cart.yaml"), SETTINGS.replace("coin", "ping"));
    editor.wait_for_marks("game/main.rhai", &[]);
    assert_eq!((editor.shown.len(), folder.read("game/main.rhai")), (0, MAIN.into()));
}

#[test]
fn a_rename_that_would_break_the_game_is_refused_with_the_reason() {
    let folder = game();
    let mut editor = Editor::start(&folder);
    for (around, new, named) in
        [("clear_|screen", "wipe", "clear_screen"), ("sco|re", "while", "while")]
    {
        let refusal = rename(&mut editor, "game/main.rhai", around, new).unwrap_err();
        assert!(refusal.code == -32803 && refusal.message.contains(named), "{refusal:?}");
    }
}

#[test]
fn the_doubts_of_a_rename_are_told_and_stay_marked_until_they_are_settled() {
    let folder = game();
    let rules = format!(
        "{RULES}let kept = [\"coin\", \"coin\"];\nfn replay() {{ save(\"a\", kept); play(load(\"b\", 0)); }}\n"
    );
    folder.write("game/rules.rhai", &rules);
    let mut editor = Editor::start(&folder);
    let edit = rename(&mut editor, "game/main.rhai", "c|oin", "ping").unwrap();
    editor.apply(&edit, &["game/main.rhai", "game/cart.yaml"]);
    assert!(editor.shown[0].contains("rules.rhai:5"), "{:?}", editor.shown);

    let doubts = ["`coin` is now `ping`"; 3];
    editor.wait_for_marks("game/rules.rhai", &doubts);
    editor.set("game/rules.rhai", &format!("// Moved down.\n{rules}"));
    let mark = editor.wait_for_marks("game/rules.rhai", &doubts).remove(0);
    let actions = editor.actions("game/rules.rhai", &mark);
    assert_eq!(actions[0]["title"], "Rename here too");
    editor.apply(&actions[0]["edit"], &["game/rules.rhai"]);
    assert!(editor.text("game/rules.rhai").contains("[\"ping\", \"coin\"]"));

    let mark = editor.wait_for_marks("game/rules.rhai", &doubts[1..]).remove(0);
    let leave_it = editor.actions("game/rules.rhai", &mark)[1]["command"].clone();
    editor.request("workspace/executeCommand", leave_it).unwrap();
    editor.wait_for_marks("game/rules.rhai", &["What is stored keeps the old name"]);
    editor.set("game/rules.rhai", RULES);
    editor.wait_for_marks("game/rules.rhai", &[]);
}

#[test]
fn formatting_indents_and_says_why_it_cannot() {
    let folder = game();
    let mut editor = Editor::start(&folder);
    let tidy = format!("\u{feff}{}", MAIN.replace('\n', "\r\n"));
    editor.set("game/main.rhai", &tidy.replace("    ", "\t\t").replace("let", "  let"));
    let edits = format(&mut editor, "game/main.rhai").unwrap();
    editor.edit("game/main.rhai", &edits);
    assert_eq!(editor.text("game/main.rhai"), tidy);
    assert_eq!(format(&mut editor, "game/cart.yaml").unwrap(), json!([]));
    editor.set("game/main.rhai", "\nfn draw() {\n");
    assert!(format(&mut editor, "game/main.rhai").unwrap_err().message.starts_with("main.rhai:2"));
}
