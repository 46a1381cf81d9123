//! Projects, the teacher's decisions, and the gallery.

use super::*;
use base64::prelude::{BASE64_STANDARD, Engine};

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade,Feedback comments
Participant 11,Ana López,,20.00,
Participant 12,Cy Wu,,20.00,
Participant 13,Benedict Ng,,20.00,Mine";

fn projects() -> Folder {
    let folder = Folder::with(&[("roster.csv", WORKSHEET)]);
    for pupil in ["Ana López_11", "Ben Ng_12"] {
        let cart = format!("class/{pupil}_assignsubmission_file/my-game");
        folder.ok(&format!("new {} --from kistris", cart.replace(' ', "~")));
        folder.append(
            &format!("{cart}/main.rhai"),
            &format!("// by {pupil}\nlet mine = {};\n", pupil.len()),
        );
    }
    folder
}

#[test]
fn a_project_gets_no_mark_until_the_teacher_gives_one() {
    let folder = projects();
    let rows = grade(&folder, "class --project --from kistris --feedback back");
    assert_eq!([&rows[0]["status"], &rows[0]["mark"], &rows[0]["maximum"]], ["marked", "", "10"]);
    let page = folder.read("back/Ana López_11_assignsubmission_file_feedback.html");
    let first_code = page.split("<pre>").nth(1).unwrap();
    assert!(
        first_code.contains("+ let mine = 13;") && first_code.lines().count() < 12,
        "{first_code}"
    );
    folder.run("grade class --lesson 1 --from kistris").assert_explains(2, &["--from"]);
}

#[test]
fn the_decisions_of_version_1_reach_every_output() {
    let folder = projects();
    let given = "--roster roster.csv --decisions @/tests/samples/decisions-1.json";
    let outputs = "--marks marks.csv --feedback back.zip --html class.html --xlsx out.xlsx";
    let rows = grade(&folder, &format!("class --project {given} {outputs}"));
    let cells = |row: &Row| {
        ["name", "mark", "maximum", "rubric: Readable code"].map(|it| row[it].clone()).join("|")
    };
    assert_eq!(
        Vec::from_iter(rows.iter().map(cells)),
        ["Ana López|7.5|10|3.5", "Benedict Ng||10|", "Cy Wu||10|"]
    );
    assert_notes(&rows[1], &["you decided"]);
    let filled = table(&folder.bytes("marks.csv"), b',');
    assert_eq!(
        [&filled[0]["Grade"], &filled[2]["Grade"], &filled[2]["Feedback comments"]],
        ["15.00", "", "Mine"]
    );
    let feedback =
        &unzipped(&folder.bytes("back.zip"))["Ana López_11_assignsubmission_file_feedback.html"];
    let workbook = &unzipped(&folder.bytes("out.xlsx"))["xl/sharedStrings.xml"];
    for output in [
        &rows[0]["comment"],
        &filled[0]["Feedback comments"],
        feedback,
        workbook,
        &folder.read("class.html"),
    ] {
        assert!(output.contains("A fine bomb, Ana!"), "{output}");
    }
    assert!(feedback.contains("7.5/10") && feedback.contains("3.5/6"));

    let rows = grade(&folder, &format!("class --lesson 2 {given}"));
    assert_eq!(rows[0]["comment"], "Try the right wall again.");
    assert_notes(&rows[0], &["has changed since you marked it"]);
}

#[test]
fn a_lessons_rubric_holds_the_marks_back_until_it_is_scored() {
    let folder = Folder::with(&[
        ("jump/main.rhai", "let height = 0;"),
        ("jump/tests.rhai", "fn test_lifts() { assert_eq(height, 1); }"),
        ("jump/rubric.md", "# Rubric\n\n- Style (2 points)\n"),
        ("class/Ana.rhai", "let height = 1;"),
        (
            "mine.json",
            r#"{"format":1,"assignments":{"tests:jump":{"pupils":{"name:ana":{"scores":{"Style":1}}}}}}"#,
        ),
    ]);
    let mark = |args: &str| ["mark", "maximum"].map(|it| grade(&folder, args)[0][it].clone());
    assert_eq!(mark("class --tests jump"), ["", "3"]);
    assert_eq!(mark("class --tests jump --decisions mine.json"), ["2", "3"]);
    folder.write("jump/rubric.md", "- Style\n");
    folder.run("grade class --tests jump").assert_explains(1, &["line 1 of `rubric.md`"]);
}

#[test]
fn decisions_that_cannot_be_read_are_refused() {
    let folder = Folder::with(&[("class/Ana.rhai", "")]);
    let too_high = r#"{"format":1,"assignments":{"project":{"pupils":{"name:ana":{"mark":{"points":11,"out_of":10}}}}}}"#;
    for (json, why) in [
        ("{", "not a file of decisions"),
        (r#"{"format":1,"marks":[]}"#, "`marks`"),
        (r#"{"format":2}"#, "newer"),
        (too_high, "name:ana"),
    ] {
        folder.write("mine.json", json);
        folder.run("grade class --project --decisions mine.json").assert_explains(2, &[why]);
    }
}

/// The games of a gallery, from a copy of the program that has a page beside it.
fn gallery(folder: &Folder, args: &str) -> (String, Vec<Value>) {
    let page = r#"<html><head></head><script id="cart" type="text/plain"></script></html>"#;
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = home.path().join(format!("minobox{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(env!("CARGO_BIN_EXE_minobox"), &program).unwrap();
    std::fs::write(home.path().join("minobox.html"), page).unwrap();
    let mut command =
        folder.set_up(Command::new(program), &format!("gallery class -o wall.html {args}"));
    let ran = Ran::from(&mut command);
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let page = folder.read("wall.html");
    let json = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    (ran.out, serde_json::from_str::<Value>(json).unwrap()["games"].as_array().unwrap().clone())
}

#[test]
fn a_gallery_has_titles_and_first_names_and_nothing_else_of_the_class() {
    let folder = projects();
    let anas = "class/Ana López_11_assignsubmission_file/my-game";
    folder.write(
        &format!("{anas}/cart.yaml"),
        "# by López\nid: secret-id\nauthor: Ana López\ndescription: By López\ntitle: </script>\n",
    );
    folder.write(&format!("{anas}/main.rhai"), "// by Ana López\nfn draw() {}");
    folder.write(&format!("{anas}/notes.md"), "secret notes");
    folder.write(&format!("{anas}/.minobox/draft-main.rhai"), "secret draft");
    folder.write("class/Dee_14_assignsubmission_file/main.rhai", "fn draw( {");
    let (said, games) = gallery(&folder, "");
    assert!(said.contains("(games: 2)") && said.contains("Dee (does not load)"), "{said}");
    assert_eq!([&games[0]["by"], &games[0]["title"], &games[1]["by"]], ["Ana", "</script>", "Ben"]);
    folder.write("it.png", BASE64_STANDARD.decode(games[0]["cart"].as_str().unwrap()).unwrap());
    folder.ok("unpack it.png -o it");
    let files = std::fs::read_dir(folder.path("it")).unwrap();
    let all: String =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(all.contains("fn draw") && !all.contains("secret") && !all.contains("López"), "{all}");

    let (_, games) = gallery(
        &folder,
        "--no-names --roster roster.csv --decisions @/tests/samples/decisions-1.json",
    );
    assert_eq!((games.len(), &games[0]["by"]), (1, &json!("")));
}
