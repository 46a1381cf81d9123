//! Which statement a line is about, and which statement is which after an edit.

use crate::cart::{Cart, Role, Script, bundled};
use crate::script::trace::{Counterpart, Statements};

fn statements(text: &str) -> Statements {
    Statements::of([&Script { name: "main.rhai".into(), text: text.into(), role: Role::Main }])
}

/// For each old statement: its new line, with a `~` if another is in its place, or `-`.
fn fates(old: &str, new: &str) -> String {
    let new = statements(new);
    let fate = |counterpart| match counterpart {
        Counterpart::Same(index) => new.all[index].line.line.to_string(),
        Counterpart::Rewritten(index) => format!("~{}", new.all[index].line.line),
        Counterpart::Gone => "-".into(),
    };
    Vec::from_iter(statements(old).counterparts(&new).into_iter().map(fate)).join(" ")
}

#[test]
fn a_line_is_about_its_branch_or_the_statement_that_it_goes_on() {
    let lines = [
        ("fn f(a, all) {", ""),
        ("if a > 9 { a += 1; }", "a += 1;"),
        ("if a > 1 {", "if a > 1"),
        ("(a + 1).g(); h();", "(a + 1).g();"),
        ("} else if a < 0 { low();", "low();"),
        ("} else {", "rect(1,"),
        ("rect(1,", "rect(1,"),
        ("`${a}`,", "rect(1,"),
        (");", "rect(1,"),
        ("}", ""),
        ("if a == 5 {", "if a == 5"),
        ("} else {", ""),
        ("}", ""),
        ("do {", "do"),
        ("a -= 1;", "a -= 1;"),
        ("} while a > 0;", "while a > 0;"),
        ("switch a {", "switch a"),
        ("1 | 2 => {", "one();"),
        ("one();", "one();"),
        ("},", ""),
        ("_ => other(a, 1),", "other(a, 1)"),
        ("}", ""),
        ("try { risky();", "risky();"),
        ("} catch {", "mend();"),
        ("mend(); }", "mend();"),
        ("let b = if a > 0 { 1 } else { 2 };", "let b = if a > 0"),
        ("all.map(|x, i| x + a).len();", "all.map(|x, i|"),
        ("a", "a"),
        ("+ b", "a"),
        ("}", ""),
    ];
    let all = statements(&lines.map(|(line, _)| line).join("\n"));
    for ((text, wanted), line) in lines.into_iter().zip(1..) {
        let main = all.main_on_line("main.rhai", line).map(|index| all.quote(index));
        assert_eq!(main.unwrap_or_default(), wanted, "line {line}: {text}");
    }
    assert_eq!(all.on_line("main.rhai", 21).len(), 1);
}

#[test]
fn a_statement_is_known_by_what_it_says_and_what_is_round_it() {
    for (old, new, wanted) in [
        ("a();\nb();", "// New.\nb( );\n\na(); // Old.", "4 2"),
        ("a();\nb(1);\nc();", "a();\nb(2);\nc();", "1 ~2 3"),
        ("a();\nb();\nc();", "a();\nc();", "1 - 2"),
        ("a();\nb();", "if x {\na();\n}\nb();", "2 4"),
        ("if a {\nn();\n}\nif b {\nn();\n}", "if b {\nn();\n}\nif a {\nn();\n}", "4 5 1 2"),
        ("if a {\nn();\n} else {\nn();\n}", "if a {\n} else {\nn();\n}", "1 - 3"),
        ("n();\na();\nn();\nb();", "a();\nn();\nb();", "- 1 2 3"),
        ("fn f() {\nn();\n}\nfn g() {\nn();\n}", "fn g() {\nn();\n}\nfn f() {\nn();\n}", "5 2"),
        ("fn f() {\nn();\n}", "\nfn renamed() {\nn();\n}", "3"),
        ("fn f() {\nx = 1;\nx += 2;\n}", "fn f() {\ny = 1;\ny += 2;\n}", "~2 ~3"),
    ] {
        assert_eq!(fates(old, new), wanted, "{old}\n->\n{new}");
    }
}

#[test]
fn in_every_game_each_statement_is_found_again_when_all_have_moved() {
    for name in bundled::names() {
        let scripts = Cart::load(bundled::cart(name).unwrap()).unwrap().scripts;
        let moved = |it: &Script| Script { text: format!("\n\n{}", it.text), ..it.clone() };
        let (old, new) =
            (Statements::of(&scripts), Statements::of(&Vec::from_iter(scripts.iter().map(moved))));
        assert!(!old.all.is_empty());
        for (index, counterpart) in old.counterparts(&new).into_iter().enumerate() {
            let line = &old.all[index].line;
            assert_eq!(counterpart.if_same(), Some(index), "{name}: {line}");
            assert_eq!(old.at(&line.file, line.line, old.all[index].column), Some(index), "{line}");
        }
    }
}
