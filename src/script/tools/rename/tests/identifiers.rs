use super::*;
use crate::cart::bundled;

const MAIN: &str = "main.rhai";

#[test]
fn a_variable_is_told_from_its_namesakes() {
    for code in [
        "let §x = 1; fn f() { §x += 1; let x = §x + 1; x } fn g(x) { x } // x",
        "fn f(§x) { let m = #{ x: §x }; m.x + m?.x + `x ${§x} \\${x}`.len() + \"x\".len() }",
        "fn f() { let x = 1; { let §x = x; §x } x }",
        "fn f() { let §x = 1; let x = §x; x }",
        "fn f(§x) { [1].map(|x| x + 1) + [§x].map(|y| y + §x) + [|| §x] }",
        "fn f(x) { let g = |§x| |a, b| a + b + §x; x }",
        "fn f(x) { for (§x, i) in 0..x { print(§x); } x }",
        "fn f(x) { for §x in if x { [1] } else { [x] } { print(§x); } }",
        "fn f(x) { try { x } catch (§x) { §x } x }",
        "const §X = 1; fn f(a) { switch a { 1 if §X > 0 => §X, _ => a | §X | 2 } }",
        "let §x = 1; fn x() { x() + §x } fn f() { is_def_var(\"§x\") }",
    ] {
        surely_renames(&[(MAIN, code)]);
    }
}

#[test]
fn a_name_is_followed_into_the_files_that_see_it() {
    surely_renames(&[
        (MAIN, "let §n = 0;"),
        ("more.rhai", "fn f() { §n }"),
        ("a.piece.rhai", "let n = 1; fn g() { n }"),
        ("b.piece.rhai", "fn g() { §n }"),
        ("tests.rhai", "fn test_n() { assert_eq(§n, 0); }"),
    ]);
    surely_renames(&[
        (MAIN, "fn pay() {} fn f() { pay() }"),
        ("cart.yaml", "pieces: {T: {data: {on_land: pay}}}"),
        (
            "a.piece.rhai",
            "define_piece(\"a\", #{ shape: [\"X\"], data: #{ on_land: \"§pay\" } }); fn §pay() {}",
        ),
        ("b.piece.rhai", "fn pay() {} let p = Fn(\"pay\");"),
    ]);
}

#[test]
fn a_function_goes_with_its_overloads_pointers_and_hooks() {
    surely_renames(&[
        (
            MAIN,
            "fn §pay() { this.§pay(1) } fn §pay(n) { §pay() } let words = \"pay\";
             let all = [§pay, Fn(\"§pay\"), [1].map(\"§pay\"), is_def_fn(\"§pay\", 0), #{ pay: 1 }.pay];
             const JOBS = [\"§pay\"]; fn run(i) { Fn(JOBS[i]).call() }
             define_piece(\"I\", #{ data: #{ on_land: \"§pay\" } });",
        ),
        ("cart.yaml", "title: pay\npieces:\n  T:\n    data: {on_land: §pay, on_turn: \"§pay\"}\n"),
    ]);
    surely_renames(&[
        (MAIN, "fn §pay() {}"),
        ("cart.yaml", "use: [piece_hooks, high_scores, options, demo]"),
    ]);
    surely_renames(&[(MAIN, "let bag = new_bag(); fn §next() { bag.next() } let a = §next();")]);
    surely_renames(&[(MAIN, "fn §text(a) { text(a, 0, 0, \"red\") } fn draw() { §text(1) }")]);
    surely_renames(&[
        (MAIN, "fn §hold() {}"),
        ("tests.rhai", "fn test_a() { hold(\"a\"); §hold(); }"),
    ]);
}

#[test]
fn what_only_the_running_game_knows_is_asked() {
    surely_renames(&[(MAIN, "fn §next() { this.n } fn f(a) { a.¿next() }")]);
    surely_renames(&[(MAIN, "fn §act() { this } let m = #{ act: || 1 }; fn f(a) { a.¿act() }")]);
    surely_renames(&[(MAIN, "fn §pay() {}"), ("cart.yaml", "pieces: {T: {data: {later: ¿pay}}}")]);
    surely_renames(&[(MAIN, "fn f() { let §x = 1; g!(); } fn g() { ¿x }")]);
    let data = "let d = #{ on_land: 1 }; d[k] = 2; define_piece(\"T\", #{ data: d }); fn §f() {}";
    surely_renames(&[(MAIN, data)]);
    let built = "fn §draw_title() {}\nFn(`draw_${screen}`);\nFn(\"move_\" + screen);";
    assert_eq!(renames(&[(MAIN, built)]), ["Fn(`draw_${screen}`);"]);
}

#[test]
fn a_new_name_is_refused_with_the_reason() {
    let code = "let §a = 1; let b = PI; fn f(c) { a + c }";
    for new in ["2a", "a b", "a.b", "größe", "a;", "_"] {
        refuses(&[(MAIN, code)], new, id::not_an_identifier);
    }
    for new in ["let", "spawn", "this", "print", "__a"] {
        refuses(&[(MAIN, code)], new, id::name_is_reserved);
    }
    for (code, new, why) in [
        (code, "", editors::id::name_missing),
        (code, "b", editors::id::name_taken),
        (code, "c", id::would_be_confused),
        (code, "PI", id::would_be_confused),
        ("let a = 1; fn f(§b) { a + b }", "a", id::would_be_confused),
        ("fn f(§a) { let b = 1; a }", "b", id::would_be_confused),
        ("fn f(§a, b) {}", "b", id::would_be_a_mistake),
        ("fn g() {} fn f(§a) { g }", "g", id::would_be_confused),
        ("fn §f() {} fn g(a) {}", "g", editors::id::name_taken),
        ("fn §f() {}", "rect", id::belongs_to_console),
        ("fn §f() {}", "update", id::belongs_to_console),
        ("fn §f() {}", "updtae", id::would_be_a_mistake),
    ] {
        refuses(&[(MAIN, code)], new, why);
    }
    refuses(&[("tests.rhai", "fn §test_a() {}")], "a", id::would_change_tests);
    refuses(
        &[(MAIN, "fn §f(a) {}"), ("tests.rhai", "fn test_a() { f(1) }")],
        "tap",
        id::would_be_confused,
    );
}

#[test]
fn what_is_not_the_carts_to_rename_is_refused() {
    let yaml = ("cart.yaml", "use: [piece_hooks]");
    for (code, why) in [
        ("fn §update() {}", id::console_calls),
        ("fn draw() { §rect(0, 0, 1, 1, \"red\") }", id::belongs_to_console),
        ("fn §well_x() { 3 }", id::library_needs),
        ("fn f() { §run_hook(\"on_land\") }", id::library_needs),
        ("let §falling = ();", id::library_needs),
        ("let m = #{ §x: 1 };", id::is_a_key),
        ("fn f() { §nobody }", id::is_not_defined),
        ("let a = 1; // §a", id::nothing_to_rename),
        ("let §a = ;", id::mend_before_renaming),
    ] {
        refuses(&[(MAIN, code), yaml], "fresh", why);
    }
    refuses(&[(MAIN, "let §points = 0;"), yaml], "score", id::would_be_confused);
}

#[test]
fn a_lesson_keeps_the_names_that_it_needs_and_no_others() {
    let (page, checks) = (("lesson.md", "# Fit"), ("tests.rhai", "fn test_a() { fits(x) }"));
    refuses(&[(MAIN, "let §x = 0;"), page, checks], "y", id::lesson_needs);
    surely_renames(&[(MAIN, "let x = 0; let §own = 1;"), page, checks]);
    assert_eq!(result(&[(MAIN, "fn §fit(a) {}"), page, checks], "fits", MAIN), "fn fits(a) {}");

    let lesson = bundled::lessons().nth(5).unwrap();
    let (renamer, main) = (Renamer::new(&lesson).unwrap(), lesson.game_scripts().last().unwrap());
    let at = main.text.find("\nconst ").unwrap() + 7;
    assert!(renamer.at(MAIN, at).unwrap_err().is(id::lesson_needs));
}
