//! Beginners' slips. In a row, `«` and `»` stand round what the message must underline.

use super::{check, fixed};
use crate::cart::{CartFiles, Role, Script, bundled};
use crate::script::tools::analysis::Source;

const PRELUDE: &str =
    "let score = 0; let x = 1; let a = [1]; let m = #{ health: 3 }; const TOP = 2;\n";

/// The script, words of the message or its hint, and the script after the fix, or "" for no fix.
type Row = (&'static str, &'static str, &'static str);

const SINGLE_TOKENS: &[Row] = &[
    ("let y = «;»", "a value is missing after `=`", ""),
    ("const SPEED =«»\n\nlet y = 1;", "a value is missing after `=`", ""),
    ("let y =«»\nif x > 1 { x = 0; }\nprint(x);", "a value is missing after `=`", ""),
    ("let y =\n    x + 1«»\nprint(y);", "add `;`", "let y =\n    x + 1;\nprint(y);"),
    ("print(1 + «)»;", "a value is missing after `+`", ""),
    ("a = [48,«,» 40];", "a value is missing", ""),
    ("if x > 1 && «<» 5 { }", "a value is missing after `&&`", ""),
    ("switch x {\n  1 => { }\n  «if» x > 1 => { }\n}", "missing before `if`", ""),
    ("x = «.5»;", "`0.5`", "x = 0.5;"),
    (
        "if x > 1 { x = 0; «else» { x = 1; } }",
        "close the `if` first",
        "if x > 1 { x = 0; } else { x = 1; }",
    ),
    (
        "if x > 1 {\n  x = 0;\n«else» {\n  x = 1;\n}",
        "close the `if` first",
        "if x > 1 {\n  x = 0;\n} else {\n  x = 1;\n}",
    ),
    ("if x > 1 { }«;» else { }", "remove it", "if x > 1 { } else { }"),
    ("if x > 1 { } else «x» > 0 { }", "`else if`", "if x > 1 { } else if x > 0 { }"),
    ("if x > 1«;» { }", "remove it", "if x > 1  { }"),
    ("a = [\n  [1, 2]«»\n  [3, 4],\n];", "add `,`", "a = [\n  [1, 2],\n  [3, 4],\n];"),
    ("m = #{\n  a: 1«»\n  b: 2,\n};", "add `,`", "m = #{\n  a: 1,\n  b: 2,\n};"),
    ("x = 1«»\nx = 2\nx = 3", "add `;`", "x = 1;\nx = 2\nx = 3"),
    ("const A«» 2;", "add `=`", "const A = 2;"),
    ("x = score«» x;", "missing between `score` and `x`", ""),
    ("print(\"Score \"«» score);", "`+`", ""),
    ("if x «> =» 1 { }", "`>=`", "if x >= 1 { }"),
    ("if (x > 1)«» x = 0;", "`{`", "if (x > 1) { x = 0; }"),
    ("«update»() { }", "add `fn`", "fn update() { }"),
    ("fn «update» { }", "round brackets", "fn update() { }"),
    ("fn f() {\n    «fn» g() { }\n}", "top level", ""),
    (
        "fn f() {\n    if x > 1 «{»\n        x = 0;\n    x = 1;\n}",
        "after line 4",
        "fn f() {\n    if x > 1 {\n        x = 0;\n    }\n    x = 1;\n}",
    ),
    ("print(«`»hi ${x});\nprint(`bye`);", "backtick", "print(`hi ${x}`);\nprint(`bye`);"),
    ("print(«`»hi);", "backtick", "print(`hi`);"),
    ("text(«\"»hi, 1, 1, \"red\");", "closing quote", "text(\"hi\", 1, 1, \"red\");"),
    ("fn f() { «/*» note }", "`*/`", ""),
    ("print(`\\${x}`); print(1 + «)»;", "a value is missing", ""),
    ("print(#\"a \"b\"\nc\"#);\nprint(1 + «)»;", "a value is missing", ""),
];

const AS_ON_PAPER: &[Row] = &[
    ("«fill rect»(1, 1, 2, 2, \"red\");", "`fill_rect`", "fill_rect(1, 1, 2, 2, \"red\");"),
    ("let «top-score» = 0;", "`top_score`", "let top_score = 0;"),
    ("let «top score» = 0;", "`top_score`", "let top_score = 0;"),
    ("fn «move left»() { }", "`move_left`", "fn move_left() { }"),
    ("let «2nd» = 1;", "starts with a digit", ""),
    ("let y = «2,5»;", "`2.5`", "let y = 2.5;"),
    ("circle(9, 9, «2,5», \"red\");", "`2.5`", "circle(9, 9, 2.5, \"red\");"),
    ("x = score «x» 2;", "`*`", "x = score * 2;"),
    ("x = 2«»x;", "`*`", "x = 2 * x;"),
    ("x = 3 «×» 2;", "type `*`", "x = 3 * 2;"),
    ("x = «1O»;", "`10`", "x = 10;"),
    ("x = 10«px»;", "just the number", "x = 10;"),
    ("if x «=>» 30 { }", "`>=`", "if x >= 30 { }"),
    ("if x «=<» 30 { }", "`<=`", "if x <= 30 { }"),
    ("if x «=» 30 { }", "`==`", "if x == 30 { }"),
    ("if x == 1 || «2» { }", "whole question", ""),
    ("m = #{ «0»: 1 };", "zero", "m = #{ O: 1 };"),
    ("fn d«é»placer() { }", "`é`", "fn deplacer() { }"),
    ("let gr«ö»ße = 1;", "`ö`", "let grosse = 1;"),
    ("x«\u{200b}» = 1;", "U+200B", "x = 1;"),
    ("print(«“»hi”);", "straight", "print(\"hi\");"),
    ("«a(0)» = 1;", "`a[0]`", "a[0] = 1;"),
    ("x = «a(0)»;", "`a[0]`", "x = a[0];"),
    ("a = [a]; x = a«[0, 0]»;", "`[0][0]`", "a = [a]; x = a[0][0];"),
    ("«for 0..3» { }", "`for i in 0..3`", "for i in 0..3 { }"),
    ("if «pressed \"a\"» { }", "round brackets", "if pressed(\"a\") { }"),
    ("«O:» [1],\nx = 1;", "outside any map", ""),
    ("let best = load(«best», 0);", "in quotes", "let best = load(\"best\", 0);"),
    ("x = «flase»;", "`false`", "x = false;"),
    ("«push»(1);", "`list.push(item)`", ""),
    ("«x + 1» = x;", "cannot be given a value", ""),
    ("«let» m.health = 1;", "remove `let`", "m.health = 1;"),
    ("clear_screen(«#ff8800»);", "quotes", "clear_screen(\"#ff8800\");"),
    ("«If» x > 1 { }", "`if`", "if x > 1 { }"),
    ("fn f() { «retrun» x; }", "`return`", "fn f() { return x; }"),
];

const OTHER_LANGUAGES: &[Row] = &[
    ("«change x by 1»", "`x += 1;`", "x += 1;"),
    ("«set score to 0»;", "`score = 0`", "score = 0;"),
    ("«move 10 steps»", "`//`", ""),
    ("«/ my game»\nx = 1;", "`//`", ""),
    ("text(«Game over», 1, 1, \"red\");", "\"Game over\"", ""),
    ("for i in «10» { }", "`0..10`", "for i in 0..10 { }"),
    ("for i in 1 «to» 9 { }", "`..=`", "for i in 1 ..= 9 { }"),
    ("«fill-rect»(1, 1, 2, 2, \"red\");", "`fill_rect`", "fill_rect(1, 1, 2, 2, \"red\");"),
    ("«pixel[1, 1, \"red\"]»;", "round brackets", "pixel(1, 1, \"red\");"),
    ("if «pressed» == \"a\" { }", "pressed(key)", ""),
    ("if pressed(«\"a\"» || \"b\") { }", "whole question", ""),
    ("fn f(«int» n) { }", "no type", "fn f( n) { }"),
    ("fn f() { return x«,» 2; }", "array", "fn f() { return [x, 2]; }"),
    ("«repeat» 10 { }", "`for i in 0..10", ""),
    ("«forever» { }", "fn update()", ""),
    ("«def» f():\n    x = 1", "`fn`", "fn f():\n    x = 1"),
    ("if x > 1«:»\n    x = 1", "between `{` and `}`", ""),
    ("if x > 1 { } «elif» x > 0 { }", "`else if`", "if x > 1 { } else if x > 0 { }"),
    ("if «not» x { }", "`!`", ""),
    ("if x «not in» a { }", "`!in`", "if x !in a { }"),
    ("fn f() { «global» x; }", "top-level variable", ""),
    ("x = score «//» 2;\nx = 1;", "divide with `/`", "x = score / 2;\nx = 1;"),
    ("print(«f\"x {x}\"»);", "${x}", "print(`x ${x}`);"),
    ("«print \"hi\"»;", "round brackets", "print(\"hi\");"),
    ("«print»(\"x\", x);", "backticks", ""),
    ("x = «True»;", "`true`", "x = true;"),
    ("x«,» score = 1, 2;", "one variable at a time", ""),
    ("a = «(1, 2)»;", "`[a, b]`", ""),
    ("a = a[1«:»3];", "extract", ""),
    ("a = [i «for» i in a];", "list.map", ""),
    ("a = a.map(«lambda» i: i);", "|x|", ""),
    ("fn f(n «=» 1) { }", "just its name", ""),
    ("circle(1, 1, r«=»2, \"red\");", "without names", ""),
    ("m = «{» health: 1 };", "`#{`", "m = #{ health: 1 };"),
    ("m = #{ health «=» 1 };", "`:`", "m = #{ health : 1 };"),
    ("for i in «range(200)» { }", "`0..200`", "for i in 0..200 { }"),
    ("for i in «(0..x).rev()» { }", "range(x - 1, -1, -1)", "for i in range(x - 1, -1, -1) { }"),
    ("for i in «reversed(range(5))» { }", "range(4, -1, -1)", "for i in range(4, -1, -1) { }"),
    ("a.«push(x, 2)»;", "push([x, 2])", "a.push([x, 2]);"),
    ("«for (let i = 0; i < 3; i++)» { }", "for i in 0..10", ""),
    ("«for (const i of a)» { }", "for i in a", "for i in a { }"),
    ("a = a.map(i «=>» i * 2);", "|x|", ""),
    ("«console.log»(x);", "`print`", "print(x);"),
    ("x = «Math.floor»(1.5);", "`floor`", "x = floor(1.5);"),
    ("«int» y = 1;", "`let`", "let y = 1;"),
    ("let y«: int» = 1;", "no type", "let y = 1;"),
    ("x«--»;", "`-= 1`", "x -= 1;"),
    ("switch x { «case» 1: break; }", "1 =>", ""),
    ("if x > 1 «then»", "`{`", ""),
    ("x = «global::»TOP;", "just `TOP`", "x = TOP;"),
];

const NAMES: &[Row] = &[
    (
        "fn grow(n) { this += n; } «grow(a[0], TOP)»;",
        "`a[0].grow(TOP)`",
        "fn grow(n) { this += n; } a[0].grow(TOP);",
    ),
    ("fn grow(n) { this += n; } «grow»();", "`thing.grow(n)`", ""),
    (
        "const HIEGHT = 2; fn f(height) { } fn g() { «HEIGHT» }",
        "write `HEIGHT` at main.rhai:2:7",
        "",
    ),
    (
        "const HEIGHT = 2; fn g(height) { HEIGHT + «HIEGHT» }",
        "`HEIGHT`",
        "const HEIGHT = 2; fn g(height) { HEIGHT + HEIGHT }",
    ),
    ("let pos_y = 0; «pos_x» = 0;", "`let pos_x", "let pos_y = 0; let pos_x = 0;"),
    ("fn f(dy) { «dx» + dy }", "here you can use `dy`", ""),
    ("print(`\\${x} ${«scroe»}`);", "`score`", "print(`\\${x} ${score}`);"),
];

const WARNINGS: &[Row] = &[
    ("fn update() { x «==» 0; }", "write `=`", "fn update() { x = 0; }"),
    (
        "fn f() { if x > 1 { m.health «-» 1; } } f();",
        "`-=`",
        "fn f() { if x > 1 { m.health -= 1; } } f();",
    ),
    ("x = x «^» 2;", "`** 2`", "x = x ** 2;"),
    ("«a = a».pop();", "remove `a =`", "a.pop();"),
    ("m = «{}»;", "`#{}`", "m = #{};"),
    ("a = [\n[1«]»\n[0],\n];", "add `,`", "a = [\n[1],\n[0],\n];"),
    ("x «=+» 1;", "`+=`", "x += 1;"),
    ("x «=-» 1;", "`-=`", "x -= 1;"),
    ("if 0 < «x» < 9 { }", "< x && x <", "if 0 < x && x < 9 { }"),
    ("print(«\"Score ${score}\"»);", "backticks", "print(`Score ${score}`);"),
    ("print(«`Score {score}`»);", "`$`", "print(`Score ${score}`);"),
    ("fn nudge(e) { «e».x += 1; if e.x > 9 { e.x = 0; } }", "`this`", ""),
    ("fn add(list) { «list».push(1); }", "`this`", ""),
    ("fn all(es) { for i in 0..es.len() { «es»[i].x += 1; } }", "`this`", ""),
    ("fn bump(score) { «score» += 1; }", "top-level", ""),
    ("for e in a { «e» += 1; }", "copy of an item", ""),
    ("fn nudge(n) { this.x += n; } for e in a { «e».nudge(2); }", "copy of an item", ""),
    ("fn nudge(n) { this.x += n; } fn hit(e) { «e».nudge(2); }", "`this`", ""),
    ("fn init() { «let score» = 5; }", "remove `let`", "fn init() { score = 5; }"),
    ("«circle»(1, 1, 1, \"red\"); fn draw() { clear_screen(\"black\"); }", "fn draw()", ""),
    (
        "fn dot() { pixel(1, 1, \"red\"); } fn update() { «dot»(); } fn draw() { clear_screen(\"black\"); }",
        "never seen",
        "",
    ),
    ("fn cells() { let c = []; c.push(1); } a = «cells»();", "`return`", ""),
    ("fn «settle»() { this.clear_full_rows(); }", "on a field", ""),
    ("fn «moved»(dx, dy) { this.x += dx + dy; }", "on a piece", ""),
    ("fn \"bag\".«next»() { 1 }", "on a bag", ""),
    ("fn «setup»() { }", "`init`", "fn init() { }"),
    ("clear_screen(if x > 1 { \"red\" } else { «\"blak\"» });", "`black`", ""),
    ("play(switch x { 1 => «\"four\"» });", "no sound", ""),
];

const MEANT: &str = "fn unit(n) { n } fn drag() { } fn draw2() { }
    fn is_over() { x == 0; } if is_over() { x=-1; x = -1; }
    let small = if x > 1 { x - 1 } else { x + 1 }; let cases = switch x { 1 => x + 1, _ => { x * 2 } };
    fn moved_on(e) { e.x += 1; e } fn show(p) { p.x += 1; print(p.x); }
    fn count(n) { while n > 0 { print(n); n -= 1; } }
    fn settle() { this.speed = 0; } fn rows() { 3 } fn map.next() { this }
    fn own() { let score = 1; print(score); }
    print(\"costs ${5} {x y}\".len()); print(0 < x && x < 9); print(PI);
    for e in a { e += 1; print(e); }
    fn grow(n) { this += n; } for e in a { e.grow(1); print(e); }
    fn tell() { this += 1; print(this); } for e in a { e.tell(); }
    pixel(1, 1, \"red\");";

fn faults(rows: &[Row], are_warnings: bool) -> String {
    let fault = |(marked, words, mended): &Row| {
        let text = format!("{PRELUDE}{}", marked.replace(['«', '»'], ""));
        let Some(problem) = check(&text).into_iter().next() else {
            return Some(format!("\n{marked}\nhas no message\n"));
        };
        let source =
            Source::new(Script { name: "main.rhai".into(), text: text.clone(), role: Role::Main });
        let start = PRELUDE.len() + marked.find('«').unwrap();
        let span = start..PRELUDE.len() + marked.find('»').unwrap() - '«'.len_utf8();
        let after = problem
            .fix
            .as_ref()
            .map(|fix| fixed(&text, fix).replace(PRELUDE, ""))
            .unwrap_or_default();
        let is_right = problem.place == Some(source.place(span))
            && format!("{} {}", problem.message, problem.hint).contains(words)
            && problem.is_warning == are_warnings
            && after == *mended;
        (!is_right).then(|| format!("\n{marked}\n{problem}\nfix: {after}\n"))
    };
    rows.iter().filter_map(fault).collect()
}

#[test]
fn each_slip_is_underlined_exactly_with_its_cause_and_fix() {
    let faults = [SINGLE_TOKENS, AS_ON_PAPER, OTHER_LANGUAGES, NAMES]
        .map(|rows| faults(rows, false))
        .concat();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn what_runs_but_is_not_meant_gets_a_warning() {
    let faults = faults(WARNINGS, true);
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn code_that_is_meant_gets_no_message() {
    let mut carts: Vec<CartFiles> = bundled::names().filter_map(bundled::cart).collect();
    carts.push(bundled::starter());
    for lesson in bundled::lessons() {
        let folder = format!(
            "{}/carts/lessons/{}/solutions",
            env!("CARGO_MANIFEST_DIR"),
            lesson.name.trim_start_matches("lesson-")
        );
        for name in ["ours.rhai", "another.rhai"] {
            let mut solved = lesson.clone();
            solved
                .files
                .insert("main.rhai".into(), std::fs::read(format!("{folder}/{name}")).unwrap());
            carts.push(solved);
        }
    }
    let found = carts
        .into_iter()
        .flat_map(|cart| crate::script::tools::check(cart, crate::platform::GAUGES));
    let found: Vec<_> = found
        .chain(check(&format!("{PRELUDE}{MEANT}")))
        .map(|problem| problem.to_string())
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
