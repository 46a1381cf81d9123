//! `minobox trace` and `run --profile`.

use crate::support::Folder;
use serde_json::{Value, json};

const GAME: &str = r#"let score = 0;
fn add(points) {
    score += points;
}
fn update() {
    print("noise");
    if pressed("space") {
        add(5);
        save("score", score);
    }
    if frame() == 30 { score /= 0; }
}
fn dot() { fill_rect(4, 4, 2, 2, "red"); }
fn draw() {
    if frame() == 2 { dot(); }
    let sum = 0;
    for i in 0..frame() / 10 * 1000 {
        sum += i * i;
    }
}"#;

fn folder() -> Folder {
    Folder::with(&[("game/main.rhai", GAME), ("keys.txt", "3 tap space\n12 restart\n")])
}

#[test]
fn a_frame_is_listed_a_statement_a_line_with_what_each_changed() {
    let listed = folder().ok("trace game --frame 3 --input keys.txt");
    let lines: Vec<_> = listed.lines().collect();
    assert_eq!(
        lines[2..4],
        ["main.rhai:8  add(5);", "main.rhai:3    score += points;  => score = 5"]
    );
    assert_eq!(lines.len(), 9, "{listed}");
    let steps: Value =
        serde_json::from_str(&folder().ok("trace game --frame 3 --input keys.txt --json")).unwrap();
    assert_eq!((&steps[3]["line"], &steps[3]["changed"]), (&json!(3), &json!({ "score": "5" })));
}

#[test]
fn a_pixel_or_a_variable_gives_its_line_its_frame_and_its_callers() {
    let ask = |flags: &str| folder().ok(&format!("trace game --input keys.txt {flags}"));
    let changed = "main.rhai:3  score += points;  (frame 3)\n  called from main.rhai:8  add(5);\n";
    assert_eq!(
        [ask("--frame 3 --variable score"), ask("--frame 11 --variable score")],
        [changed; 2]
    );
    assert!(
        ask("--frame 2 --variable score").starts_with("main.rhai:1  let score = 0;  (at the start")
    );
    assert!(ask("--frame 14 --variable score").contains("before frame 12"));
    let drawn: Value = serde_json::from_str(&ask("--frame 9 --pixel 5,5 --json")).unwrap();
    assert_eq!([&drawn["line"], &drawn["frame"], &drawn["callers"][0]["line"]], [13, 2, 15]);
}

#[test]
fn a_question_with_no_answer_says_why() {
    let run = |flags: &str| folder().run(&format!("trace game {flags}"));
    run("--frame 1 --pixel 5,5").assert_explains(1, &["nothing has drawn"]);
    run("--frame 1 --pixel 500,5").assert_explains(2, &["319"]);
    run("--frame 1 --variable scroe").assert_explains(2, &["did you mean `score`"]);
    run("--frame 31").assert_explains(1, &["main.rhai:11"]);
    let failing = run("--frame 30");
    failing.assert_explains(1, &["divides by zero"]);
    assert!(failing.out.lines().last().unwrap().starts_with("main.rhai:11"));
}

#[test]
fn a_profile_names_the_costliest_line_first_and_changes_nothing() {
    let script = "let walls = []; walls.pad(2000, 7);\nfn draw() {\nclear_screen(\"black\");
        for i in 0..200 {\nif walls.contains(i) && frame() == 0 { print(i); }\n}\n}";
    let folder = Folder::with(&[("game/main.rhai", script)]);
    let [plain, profiled] = ["", "--profile"]
        .map(|flag| folder.run(&format!("run game --headless --frames 100 {flag}")));
    assert_eq!((profiled.status, profiled.out), (Some(0), plain.out));
    assert!(profiled.err.lines().nth(1).unwrap().starts_with("main.rhai:5 "), "{}", profiled.err);
}

#[test]
fn a_loop_that_changes_each_of_5000_maps_is_traced_whole() {
    let script = "let all = []; all.pad(5000, #{ x: 0, y: 0 });
        fn update() { for i in 0..all.len() {\nall[i].x += 1;\n} }";
    let folder = Folder::with(&[("main.rhai", script)]);
    let steps = folder.ok("trace . --frame 0");
    assert_eq!(steps.lines().count(), 5001);
    assert!(steps.trim_end().ends_with("=> all[4999].x = 1"));
    assert!(folder.ok("trace . --frame 0 --variable all").starts_with("main.rhai:3 "));
}

#[test]
fn a_frame_that_fails_after_the_last_listed_statement_still_gives_its_error() {
    let script = "let n = 0;\nfn update() {\nfor i in 0..120000 { n += 1; }\nn /= 0;\n}";
    let run = Folder::with(&[("main.rhai", script)]).run("trace . --frame 0");
    run.assert_explains(1, &["only its first", "divides by zero", "main.rhai:4"]);
}

#[test]
fn a_trace_and_a_state_file_show_a_cells_data() {
    let script = "let field = field_from([\".T\"]);\nfn update() { field.set_cell_data(1, 0, #{ fuse: frame() }); }";
    let folder = Folder::with(&[("main.rhai", script)]);
    let steps = folder.ok("trace . --frame 2");
    assert!(steps.contains("field.cell_data(1, 0).fuse = 2"), "{steps}");
    folder.ok("run . --headless --frames 3 --state end.json");
    assert_eq!(folder.json("end.json")["field"]["cells"][0]["data"]["fuse"], 2);
}
