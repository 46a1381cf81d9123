//! Each kind of mistake in a script gets its file, line, cause and fix.

use crate::support::Folder;

const PRELUDE: &str =
    "let score = 0; let field = new_field(10, 20); let p = piece(\"T\"); const SPEED = 3;\n";

/// The script, with `§` where the error must point, and words that the message must have.
/// These are found by `check` too, even in a branch that never runs.
const FOUND_WITHOUT_PLAYING: &[(&str, &str)] = &[
    ("fn update() { §socre += 1; }", "did you mean `score`"),
    ("fn update() { score = §feild.get(0, 0); }", "did you mean `field`"),
    ("fn update() { score += 1; field.§colides(p); }", "did you mean `collides`"),
    ("fn update() { print(`${score} ${§scor}`); }", "did you mean `score`"),
    ("fn update() { [1].map(|x| x + §Score); }", "did you mean `score`"),
    ("fn init() { let lives = 3; } fn update() { §lives -= 1; }", "outside all functions"),
    ("fn draw() { clear_screen(§black); }", "\"black\""),
    ("fn draw() { §sprit(\"cat\", 1, 1); }", "did you mean `sprite`"),
    ("fn draw() { let f = || 1; §f(); }", "f.call(...)"),
    ("fn draw() { let a = score > 1 §? 1 : 2; }", "if test {"),
    ("fn draw() { §cls(); }", "did you mean `clear_screen`"),
    ("fn draw() { §rect(1, 2, 3); }", "rect(x, y, w, h, color)"),
    ("fn draw() { field.§kicked(p); }", "f.kicked(p, turns)"),
    ("fn land(p) {} fn draw() { §land(); }", "land(p)"),
    ("fn land(p) {} fn draw() { p.§land(); }", "land(p)"),
    ("fn draw() { §step(1); }", "tests.rhai"),
    ("fn update() { §sleep(100); }", "count frames"),
    ("fn update() { §timestamp(); }", "frame()"),
    ("fn update() { §blob(10000000000); }", "array"),
    ("fn update() { §eval(\"1\"); }", "function"),
    ("§import \"helpers\" as h;", "already part of the game"),
    ("fn §Update() {}", "did you mean `update`"),
    ("fn §Draw() {}", "did you mean `draw`"),
    ("fn §_draw() {}", "did you mean `draw`"),
    ("fn §udpate() {}", "did you mean `update`"),
    ("fn §update(dt) {}", "fn update()"),
    ("§function update() {}", "write `fn`"),
    ("§var x = 1;", "write `let`"),
    ("fn §spawn() {}", "my_spawn"),
    ("let §new = 1;", "my_new"),
    ("let §loop = 1;", "my_loop"),
    ("fn update() { §SPEED = 4; }", "`let` instead of `const`"),
    ("const M = #{}; fn update() { §M.k = 4; }", "`let` instead of `const`"),
    ("fn update() { switch score { §SPEED => 1 } }", "`switch` case"),
    ("let a = §b; let b = 1;", "before its `let`"),
    ("let §score = 1;", "main.rhai:1:5"),
    ("fn update() {\n    score += 1§ // one\n    score += 2;\n}", "add `;`"),
    ("let a = \"x\"§\n\nlet b = 2;", "add `;`"),
    ("fn update() {\n    if score > 1 §{\n        score = 0;\n}\nfn draw() {}", "never closed"),
    ("fn update() §{\n    score = 0;\n", "never closed"),
    ("fn update() {\n    score = 0;\n    §}\n}", "nothing to close"),
    ("fn update() { print§(1; }", "never closed"),
    ("fn update() { if score §= 3 { } }", "`==`"),
    ("fn update() { if score > 1 §and score < 3 { } }", "`&&`"),
    ("print(§“hello”);", "straight"),
    ("print(§'text');", "double quotes"),
    ("print(§\"text);", "closing quote"),
    ("§-- a Lua comment", "`//`"),
    ("§# a Python comment", "`//`"),
    ("fn update() { score§++; }", "+= 1"),
];

/// `check` points at the text, and a run at the call, which is at `¶`.
const BAD_LITERALS: &[(&str, &str)] = &[
    ("fn update() { ¶pressed(§\"lefft\"); }", "did you mean `left`"),
    ("fn update() { ¶clear_screen(§\"blak\"); }", "did you mean `black`"),
    ("fn update() { ¶play(§\"nope\"); }", "`sounds` in cart.yaml"),
    ("fn update() { field.¶new_piece(§\"Q\"); }", "I O T S Z J L"),
    ("fn update() { field.¶collides(§\"T\"); }", "f.collides(p)"),
];

const FOUND_BY_PLAYING: &[(&str, &str)] = &[
    ("const EVERY = \"30\"; fn update() { score = frame() §% EVERY; }", "take the quotes away"),
    ("let deck = new_bag(); fn update() { score = deck.§next; }", "write `deck.next()`"),
    (
        "let player = #{ health: 3, x: 0 }; fn update() { score = player.§hp; }",
        "did you mean `health`",
    ),
    ("fn update() { field.§get(10, 0); }", "no cell 10, 0 in a field of 10 by 20"),
    ("let a = [1, 2, 3]; fn update() { a[§5]; }", "no item 5 in an array of 3"),
    ("fn update() { 1 §/ score; }", "1 / 0"),
    ("fn fits() {} fn update() { if §!fits() { } }", "`return true;`"),
    ("fn fits() {} fn update() { if §fits() { } }", "`return true;`"),
    ("let a = []; fn update() { §random(0, a.len() - 1); }", "array is empty"),
    ("let m = #{}; fn update() { m[§\"\"]; }", "the empty text"),
    ("fn update() { §new_field(0, -3); }", "0 by -3"),
    ("fn update() { new_bag([]).§next(); }", "0 pieces"),
    ("fn update() { §pixel(0.0 / 0.0, 0, \"red\"); }", "NaN"),
    ("fn update() { if §score { } }", "true or false, but it is a whole number"),
    ("fn update() { score = \"a\" §- 1; }", "text and a whole number"),
    ("fn update() { score = p.§rotaton; }", "did you mean `rotation`"),
    ("fn update() { p.§color = \"red\"; }", "cannot be set"),
    ("fn update() { p.§cells; }", "p.cells()"),
    ("const F = new_field(2, 2); fn update() { F.§set(0, 0, \"T\"); }", "constant"),
    ("const A = [1]; fn update() { A.§push(2); }", "constant"),
    ("fn update() { [2, 1].sort(|a, b| a.§score - b); }", "has no `score`"),
    ("fn draw() { field.§get(1); }", "f.get(x, y)"),
    ("let a = []; fn update() { a.§append(\"\"); }", "write `push`"),
    ("let m = #{ score: 0 }; fn update() { m.§scroe += 1; }", "did you mean `score`"),
    ("let m = #{ score: 0 }; fn update() { m[§\"scroe\"] -= 1; }", "did you mean `score`"),
    ("let m = #{}; fn update() { m[§p.name] += 1; }", "first value"),
    ("fn update() { [2, 0.5].§sort(); }", "sort(|a, b| a - b)"),
    ("fn update() { [#{ a: 1 }, #{ a: 2 }].§sort(); }", "which key"),
    ("fn update() { [[2], [1]].§sort(); }", "an array with another"),
    ("fn update() { for i in 0§..2.5 { } }", "two whole numbers"),
    ("fn over() { true } fn update() { if §over { } }", "`over()`"),
    ("fn fits() { let a = 1; } fn update() { if §fits() { } }", "`fits` gave nothing"),
    (
        "fn empty() {\n let cells = [];\n cells.push(0);\n§}\nlet well = empty();\nfn cell(i) { well[i] }\nfn update() { cell(0); }",
        "`empty` ends here without giving anything back, but main.rhai:7:",
    ),
    ("fn cells() { let c = [1]; §} fn update() { for c in cells() { } }", "`return c;`"),
    ("fn bonus(n) { if n > 1 { return 5; } §} fn update() { score += bonus(0); }", "every way"),
    ("fn left() { let x = 3; §} fn draw() { pixel(left(), 0, \"red\"); }", "`left` ends"),
    ("fn next() { } let held = (); fn update() { held§[0]; held = next(); }", "nothing, `()`"),
    ("fn update() { §save(\"k\", field); }", "f.to_data()"),
    ("fn update() { let s = \"\"; s.pad(2000000, 'x'); §save(\"k\", s); }", "1 MB"),
    ("fn update() { §text(1, 0, 0, \"red\", #{ sise: 2 }); }", "did you mean `size`"),
    ("fn update() { new_field(3, 9).§new_piece(\"I\"); }", "4 wide, but the field is only 3"),
    ("for i in 0..2000 { §define_piece(`p${i}`, #{ shape: [\"X\"] }); }", "limit of 2000"),
];

/// The rows that a command does not explain as they ask.
fn unexplained(command: &str, mark: char, rows: &[(&str, &str)]) -> String {
    let failure = |(script, words): &(&str, &str)| {
        let marked = format!("{PRELUDE}{script}");
        let before = marked.split(mark).next().unwrap().replace(['§', '¶'], "");
        let place = format!(
            "main.rhai:{}:{}\n",
            before.split('\n').count(),
            before.rsplit('\n').next().unwrap().chars().count() + 1
        );
        let ran = Folder::with(&[("main.rhai", &marked.replace(['§', '¶'], ""))]).run(command);
        let jargon = ["i64", "ImmutableString", "__"].iter().any(|word| ran.err.contains(word));
        (jargon || !ran.explains(1, &[&place, words]))
            .then(|| format!("\n{script}\nwanted {words:?} at {place}{}", ran.err))
    };
    rows.iter().filter_map(failure).collect()
}

#[test]
fn a_run_explains_each_mistake() {
    let run = "run . --headless";
    let failures = [
        unexplained(run, '§', FOUND_WITHOUT_PLAYING),
        unexplained(run, '¶', BAD_LITERALS),
        unexplained(run, '§', FOUND_BY_PLAYING),
    ];
    assert!(failures.concat().is_empty(), "{}", failures.concat());
}

#[test]
fn check_explains_what_can_be_found_without_playing() {
    let failures =
        [FOUND_WITHOUT_PLAYING, BAD_LITERALS].map(|rows| unexplained("check .", '§', rows));
    assert!(failures.concat().is_empty(), "{}", failures.concat());
}

#[test]
fn check_looks_into_branches_that_never_run_and_lists_everything_as_json() {
    let script = "let p = piece(\"T\"); let name = \"\";\nfn update() {\n    if false { nmae; clera_screen(\"red\"); }\n    p.moved(1, 0);\n    name = name.trim();\n}\nfn left() { p.moved(-1, 0); }\nfn right() { left; }\nfn fall(stars) { for s in stars { s.y += s.v; } }";
    let folder = Folder::with(&[
        ("main.rhai", script),
        ("cart.yaml", "pieces:\n  A: {shape: []}\n  B: {shape: [Q]}"),
    ]);
    let ran = folder.run("check . --json");
    let found: Vec<serde_json::Value> = serde_json::from_str(&ran.out).unwrap();
    let found: Vec<String> = found
        .iter()
        .map(|p| format!("{} {}:{}", p["severity"], p["file"], p["line"]).replace('"', ""))
        .collect();
    let expected = [
        "error cart.yaml:2",
        "error cart.yaml:3",
        "error main.rhai:3",
        "error main.rhai:3",
        "warning main.rhai:4",
        "warning main.rhai:5",
        "warning main.rhai:7",
        "warning main.rhai:8",
        "warning main.rhai:9",
    ];
    assert_eq!((ran.status, found), (Some(1), expected.map(String::from).into()));
}

#[test]
fn a_warning_fails_nothing_and_a_word_near_a_callback_is_no_slip() {
    let script = "let x = 0; fn unit(n) { n } fn drag() { }\nfn tick() { x == 1; }";
    let folder = Folder::with(&[("main.rhai", &format!("{script}\nx =+ 1; tick();"))]);
    folder.run("check .").assert_explains(0, &["warning", "main.rhai:2:15", "main.rhai:3:3"]);
    folder.ok("run . --headless");
}

#[test]
fn check_raises_no_false_alarm() {
    let script = "let o = #{ go_on: |x| x }; o.later = || 1; define_piece(\"U\", #{ shape: [\"X\"] });
        let es = [#{ x: 0 }]; fn mv() { this.x = es.len(); }
        fn twice(x) { x * 2 } fn grow() { this += 1; } fn ghost(f, p) { f.dropped(p) } fn text(a, b, c, d) {}
        fn update() {
            o.go_on(1); o.later(); [1].map(twice); let n = 1; n.grow(); piece(\"U\"); text(1, 2, 3, \"no colour\");
            try { throw 1; } catch (e) { print(e); } for (v, i) in [1] { print(v + i); } do { n -= 1; } while n > 0;
            let f = Fn(\"twice\"); f.call(1); call(f, 1); type_of(n); 1 in [1]; shuffled([1]).len(); o?.go_on(2);
            es[0].mv(); let kept = []; for s in [#{ y: 1 }] { s.y += 1; kept.push(s); }
        }";
    let folder = Folder::with(&[("main.rhai", script)]);
    assert_eq!(folder.ok("check ."), "No mistakes found.\n");
    folder.ok("run . --headless");
}

#[test]
fn an_error_names_each_file_and_line_on_the_way_to_it() {
    let folder = Folder::with(&[
        ("helpers.rhai", "let rows = [];\nfn first() {\n    rows[0]\n}"),
        ("main.rhai", "fn update() {\n    first();\n}"),
    ]);
    folder.run("run . --headless").assert_explains(
        1,
        &["helpers.rhai:3:10", "rows[0]", "in `first`, called from main.rhai:2:5"],
    );
    folder.write("main.rhai", "\nfn first() {}");
    folder
        .run("run . --headless")
        .assert_explains(1, &["main.rhai:2:4", "helpers.rhai:2:4", "twice"]);
}

#[test]
fn a_closure_that_uses_the_variable_of_its_own_dot_call_is_shown_at_that_line() {
    let script =
        "fn top(list) {\n    list.filter(|a| a > list[0])\n}\nfn update() {\n    top([3, 1]);\n}";
    let folder = Folder::with(&[("main.rhai", script)]);
    for flags in ["", " --no-accelerator"] {
        let ran = folder.run(&format!("run . --headless --frames 1{flags}"));
        ran.assert_explains(1, &["still working on it", "--> main.rhai:2:"]);
    }
}

#[test]
fn a_function_that_calls_itself_is_blamed_and_not_another_that_it_calls() {
    let folder = Folder::with(&[
        ("helpers.rhai", "fn tidy() { deeper(); }\nfn deeper() { }"),
        ("main.rhai", "fn update() {\n    tidy();\n    update();\n}"),
    ]);
    for flags in ["", " --no-accelerator"] {
        let ran = folder.run(&format!("run . --headless{flags}"));
        ran.assert_explains(1, &["limit of 256", "--> main.rhai:3:"]);
    }
}

#[test]
fn a_file_that_has_gone_is_named() {
    let folder = Folder::new();
    folder.ok("new game --from kistris");
    std::fs::rename(folder.path("game/main.rhai"), folder.path("game/game.rhai")).unwrap();
    folder.run("check game").assert_explains(1, &["no main.rhai", "`game.rhai`"]);
    std::fs::rename(folder.path("game/game.rhai"), folder.path("main.rhai")).unwrap();
    let ran = folder.run("check game");
    assert!(ran.explains(1, &["no main.rhai"]) && !ran.err.contains("effects"), "{}", ran.err);
    std::fs::rename(folder.path("main.rhai"), folder.path("game/main.rhai")).unwrap();
    std::fs::remove_file(folder.path("game/cart.yaml")).unwrap();
    for command in ["check game", "run game --headless"] {
        let ran = folder.run(command);
        assert!(
            ran.explains(1, &["no cart.yaml"]) && !ran.err.contains("did you mean"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn an_error_in_a_library_is_shown_at_the_carts_own_call() {
    let main = "let field = new_field(4, 4); define_piece(\"sand\", #{ shape: [\"X\"] });\nfn update() {\n    fill_cell(1, 1, \"snad\");\n}";
    let folder = Folder::with(&[("main.rhai", main), ("cart.yaml", "use: [piece_hooks]")]);
    let ran = folder.run("run . --headless");
    assert!(
        ran.explains(1, &["--> main.rhai:3:", "`sand`"]) && !ran.err.contains("library/"),
        "{}",
        ran.err
    );
}

#[test]
fn in_a_lesson_an_error_is_shown_at_the_pupils_line_in_any_language() {
    for language in ["en", "de"] {
        let folder = Folder::new();
        folder.ok(&format!("--lang {language} lesson 4 -o work"));
        let own = "fn draw() {\n    let nothing = \"\";\n    draw_block(1, 2, nothing);";
        let main = folder.read("work/main.rhai").replace("fn draw() {", own);
        let line = main.lines().position(|line| line.contains("2, nothing)")).unwrap() + 1;
        folder.write("work/main.rhai", main);
        for command in ["run work --headless", "test work"] {
            let words = [
                &format!("--> main.rhai:{line}:"),
                "the colour is empty text",
                "`nothing` is empty",
            ];
            folder.run(command).assert_explains(1, &words);
        }
    }
}
