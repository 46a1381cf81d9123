//! No script can hang the console or eat the machine's memory.

use crate::support::{Folder, Ran};
use std::process::Command;

/// The script, the line to blame, and the limit that it meets (time and work can race).
const ENDLESS: &[(&str, usize, &str)] = &[
    ("\nloop {}", 2, "one frame's limit"),
    ("fn init() {\nloop {} }", 2, "one frame's limit"),
    ("fn draw() {\nloop { clear_screen(\"red\"); } }", 2, "one frame's limit"),
    ("fn update() {\nloop { try { loop {} } catch {} } }", 2, "one frame's limit"),
    (
        "fn spin() {\nwhile true {\nfor i in 0..1000 {} } }\nfn update() { spin(); }",
        2,
        "one frame's limit",
    ),
    ("fn update() {\nfor i in 0..9000000000000 {} }", 2, "one frame's limit"),
    ("fn update() { [1, 2].sort(|a, b| {\nloop {} }); }", 2, "one frame's limit"),
    ("\nfn update() { update() }", 2, "limit of 256"),
    ("let f = ();\nfn update() { f = || f.call(); let g = f; g.call(); }", 2, ""),
    ("let s = \"x\";\nloop { s += s }", 2, "100 MB"),
    ("let a = [1];\nloop { a += a }", 2, ""),
    ("let a = [];\na.pad(10000000000, 0);", 2, "100 MB"),
    ("let a = []; a.pad(100000, 0); let b = [];\nb.pad(100000, a);", 2, "100 MB"),
    ("let s = \"\";\ns.pad(10000000000, 'x');", 2, "100 MB"),
    ("let s = \"\"; s.pad(100000, 'x');\ns.replace(\"x\", s);", 2, "100 MB"),
    ("let s = \"x\"; for i in 0..25 { s += s; }\ns.split(\"\");", 2, "100 MB"),
    ("let s = \"x\"; for i in 0..25 { s += s; }\ns.to_chars();", 2, "100 MB"),
    (
        "let s = \"x\"; for i in 0..22 { s += s; } let a = []; a.pad(100000, s);\nprint(a);",
        2,
        "limit",
    ),
    ("let a = []; let row = []; row.pad(50000, 0);\nfn update() { a.push(row); }", 2, "100 MB"),
    ("let a = []; a.pad(3000000, 0);\nloop { a.reverse() }", 2, "one frame's limit"),
    ("let a = [];\nfor i in 0..1000000 { a = [a]; }", 2, "limit"),
    ("let f = || 0;\nloop { let g = f; f = || g; }", 2, "limit"),
    (
        "let f = new_field(64, 256);\nloop { f.placements(f.new_piece(\"T\")); }",
        2,
        "one frame's limit",
    ),
    (
        "let s = \"\"; s.pad(1000000, 'x');\nloop { text(s, 0, 0, \"red\"); }",
        2,
        "one frame's limit",
    ),
    ("let a = [];\nloop { a = [take(a)]; }", 2, "limit"),
    ("let s = \"x\"; for i in 0..26 { s += s; }\nprint([s]);", 2, "100 MB"),
    (
        "let t = \"x\"; for i in 0..22 { t += t; } let s = \"\"; s.pad(23, 'a'); fn update() {\ns.replace(\"a\", t) }",
        2,
        "100 MB",
    ),
];

/// Two equal texts of 4 MB, and an array for each that holds it 100,000 times.
const HEAVY: &str = "fn text() { let s = \"x\"; for i in 0..22 { s += s; } s } \
    let s = text(); let t = text(); let a = []; a.pad(100000, s); let b = []; b.pad(100000, t);";

/// Runs headless, where the system refuses more than 512 MB of heap on top of the 256 MB stack.
fn run_capped(folder: &Folder) -> Ran {
    let args = "run . --headless --frames 1000";
    if !cfg!(target_os = "linux") {
        return folder.run(args);
    }
    let script = format!("ulimit -d {}; exec \"$0\" {args} >/dev/null", (512 + 256) << 10);
    Ran::from(
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_minobox")])
            .current_dir(folder.path("")),
    )
}

#[test]
fn endless_work_and_endless_growth_are_stopped_and_explained() {
    let failure = |(script, line, words): &(&str, usize, &str)| {
        let ran = run_capped(&Folder::with(&[("main.rhai", script)]));
        (!ran.explains(1, &[&format!("main.rhai:{line}:"), words]))
            .then(|| format!("\n{script}\n{:?} {}", ran.status, ran.err))
    };
    let failures: String = ENDLESS.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn work_on_an_array_that_holds_one_big_text_many_times_is_stopped() {
    for work in [
        "t.crop(1); t += 'y'; a.index_of(t);",
        "switch a { [\"x\"] => 1 }",
        "(a + b).sort();",
        "a == b;",
        "let p = piece(\"T\"); let q = p; p.data.k = a; q.data.k = b; p == q;",
    ] {
        let ran =
            run_capped(&Folder::with(&[("main.rhai", &format!("{HEAVY}\nloop {{ {work} }}"))]));
        ran.assert_explains(1, &["main.rhai:2:", "one frame's limit"]);
    }
}

#[test]
fn a_huge_script_is_refused() {
    let script = format!("let x = 0;\n{}", format!("{}\n", "x+=1;".repeat(10_000)).repeat(154));
    run_capped(&Folder::with(&[("main.rhai", &script)])).assert_explains(1, &["words and signs"]);
}

#[test]
fn the_state_of_many_variables_that_share_one_text_is_cut_short() {
    let copies: String = (0..40).map(|number| format!("let v{number} = s;")).collect();
    let script = format!("let s = \"x\"; for i in 0..24 {{ s += s; }} {copies} let last = 7;");
    let folder = Folder::with(&[("main.rhai", &script)]);
    folder.ok("run . --headless --frames 1 --state state.json");
    let state = std::fs::read_to_string(folder.path("state.json")).unwrap();
    assert!(state.len() < 49 << 20 && state.contains("\"...\"") && state.contains("\"last\": 7"));
}

#[test]
fn an_array_that_is_wrapped_a_little_every_frame_is_stopped() {
    let folder =
        Folder::with(&[("main.rhai", "let a = []; fn update() { for i in 0..5 { a = [a]; } }")]);
    run_capped(&folder).assert_explains(1, &["`a` is nested deeper than the limit"]);
}

#[test]
fn a_script_that_nests_or_chains_without_end_is_refused() {
    for (start, part) in [
        ("", "("),
        ("", "{"),
        ("1", " + 1"),
        ("[1]", ".len()"),
        ("[1]", "[0]"),
        ("", "!"),
        ("", "||"),
        ("if true {}", " else if true {}"),
    ] {
        let script = format!("{start}{}", format!("{part}\n").repeat(50_000));
        run_capped(&Folder::with(&[("main.rhai", &script)])).assert_explains(1, &["main.rhai:"]);
    }
}

#[test]
fn huge_shapes_are_clipped() {
    let script = "fn draw() { circle(0, 0, 2000000000, \"red\"); line(0, 0, 9e18, 5, \"red\"); fill_rect(-9e18, 0, 1e300, 9, \"red\"); }";
    Folder::with(&[("main.rhai", script)]).ok("run . --headless");
}

#[test]
fn an_endless_test_fails_alone() {
    let tests = "fn test_spins() { loop {} } fn test_steps() { loop { step(1000); } } fn test_fine() { step(1); }";
    let ran = Folder::with(&[("main.rhai", ""), ("tests.rhai", tests)]).run("test .");
    ran.assert_explains(1, &["one frame's limit", "108000 frames"]);
    assert!(ran.out.ends_with("ok    test_fine\n1 passed, 2 failed\n"), "{}", ran.out);
}
