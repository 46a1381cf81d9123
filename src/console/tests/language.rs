//! Where Minobox's Rhai must do more than stock Rhai.

use super::TestPlayer;
use crate::cart::tests::files;
use crate::platform::on_script_thread;
use crate::script::calls;

#[track_caller]
pub fn assert_prints(script: &str, expected: &str) {
    let printed = on_script_thread(|| {
        TestPlayer::both_ways(script, "", |mut player| {
            player.step(1);
            player.assert_fine();
            player.printed.take().join(" ")
        })
    });
    assert_eq!(printed, [expected; 2], "{script}");
}

#[test]
fn top_level_variables_work_in_every_function() {
    for (script, expected) in [
        ("let a = 0.0; fn f() { a += 0.5; } fn update() { f(); a += 1; print(a); }", "1.5"),
        ("const K = [7]; fn g() { K[0] } fn f() { g() } fn update() { print(f()); }", "7"),
        ("let a = [1]; fn update() { let b = a; b.push(2); a[0] = 5; print(a + b); }", "[5, 1, 2]"),
        (
            "let a = 1; fn f(a) { a += 1; a } fn update() { print(f(a)); { let a = 9; } print(a); }",
            "2 1",
        ),
        (
            "let a = 1; for a in 5..6 { print(a); } if true { let b = a + 1; let a = b * 2; print(a); } print(a);",
            "5 4 1",
        ),
        ("let n = 2; fn update() { print(`é ${n} ${`${n + 1}`}\n${n}`); }", "é 2 3\n2"),
        (
            "let m = #{ m: 1 }; fn update() {m.m+=m.m; m.k = m.m; print(m); }",
            "#{\"k\": 2, \"m\": 2}",
        ),
        ("let s = \"a\"; fn update() { switch s { \"a\" => s += 'b', _ => () } print(s); }", "ab"),
        (
            "let a = []; fn update() { push(a, 1); push(a, len(a)); print(a); clear(a); print(a); }",
            "[1, 1] []",
        ),
        (
            "let f = new_field(4, 2); fn update() { lock(f, piece(\"O\")); print(f.row_count(0)); }",
            "2",
        ),
        ("let later = || n; let n = 1; fn update() { n = 2; print(later.call()); }", "2"),
        (
            "let all = []; fn update() { all.push(|| all.len()); let f = all[0]; print(f.call()); }",
            "1",
        ),
        ("let a = [1, 2]; fn update() { print(a.map(|v| v * a.len())); }", "[2, 4]"),
        (
            "let es = [1, 2]; fn big(e) { e >= es.len() } fn update() { print(es.filter(|e| big(e)).len()); }",
            "1",
        ),
        (
            "let p = #{ x: 1 }; fn walk() { this.x += p.x; } fn update() { p.walk(); print(p.x); }",
            "2",
        ),
        (
            "let n = 3; fn update() { let k = 2; print([1].map(|x| [x].map(|y| y * k * n)[0])); }",
            "[6]",
        ),
        (
            "const K = 1; let a = K; let b = [K]; fn f(x) { x += 1; x } fn update() { a += 1; b[0] += 1; print([a, b[0], f(K)]); }",
            "[2, 2, 2]",
        ),
        ("let a = [3, 1, 2]; fn update() { a.sort(|x, y| y - x); print(a); }", "[3, 2, 1]"),
    ] {
        assert_prints(script, expected);
    }
}

#[test]
fn a_carts_function_wins_a_plain_call_and_the_consoles_wins_a_dot_call() {
    for (script, expected) in [
        ("let bag = new_bag([\"I\"]); fn next() { bag.next() } print(next());", "I"),
        (
            "let f = new_field(9, 9); fn collides(p) { f.collides(p) } print(collides(piece(\"T\")));",
            "false",
        ),
        ("let a = [1]; fn clear() { a.clear(); } Fn(\"clear\").call(); print(a);", "[]"),
        (
            "fn moved(dx, dy) { this.x += dx; this } print(#{ x: 1 }.moved(1, 0).x); print(piece(\"T\").moved(5, 0).x);",
            "2 5",
        ),
        ("fn frame() { 42 } fn step(n) { n } print(frame() + step(1));", "43"),
        (
            "fn next() { 1 } fn len() { let a = [1]; a.len() } let name = \"next\"; print([Fn(name).call(), is_def_fn(name, 0), len()]);",
            "[1, true, 1]",
        ),
        ("fn text(a) { print(a); } text(1); text(2, 0, 0, \"red\");", "1"),
    ] {
        assert_prints(script, expected);
    }
}

#[test]
fn a_dot_call_on_a_field_piece_bag_or_tilemap_always_reaches_the_console() {
    let yaml = "sprites: {it: {colors: {r: red}, rows: [r]}}\ntilemaps: {it: {legend: {r: it}, rows: [r]}}";
    let values = "let f = new_field(4, 4); let p = piece(\"T\"); let b = new_bag(); let t = tilemap(\"it\");";
    for call in calls::all().filter(|call| !call.is_property() && !call.only_in_tests()) {
        let Some(kind) = call.receiver() else { continue };
        let (name, owner, count) = (call.name, &call.usage[..1], call.required());
        let params = (0..count).map(|n| format!("p{n}")).collect::<Vec<_>>().join(", ");
        let args = vec!["1"; count].join(", ");
        for heading in [format!("fn {name}"), format!("fn \"{}\".{name}", kind.type_name())] {
            let script = format!(
                "{values} {heading}({params}) {{ print(\"the cart's\"); this }}
                 try {{ {owner}.{name}({args}); }} catch {{}} print(\"done\");"
            );
            for printed in TestPlayer::both_ways(&script, yaml, |player| player.printed.take()) {
                assert_eq!(printed, ["done"], "{script}");
            }
        }
    }
    assert_prints(
        "let field = field_from([\"T\", \".\"]); fn settle() { field.settle() } settle(); print(field.rows());",
        "[\".\", \"T\"]",
    );
    assert_prints("fn settle() { this.y = 0; } let m = #{ y: 5 }; m.settle(); print(m.y);", "0");
    assert_prints("let a = [1]; fn take() { a.take() } print([take(), a]);", "[[1], ()]");
}

#[test]
fn ties_keep_their_order_in_every_sort() {
    for comparison in
        ["a.score > b.score", "a.score >= b.score", "b.score - a.score", "above(a, b)"]
    {
        for sort in ["all.sort(COMPARE)", "all.sort_by(COMPARE)", "all = all.order(COMPARE)"] {
            let sort = sort.replace("COMPARE", &format!("|a, b| {comparison}"));
            let script = format!(
                "let all = []; fn above(a, b) {{ a.score > b.score }}
                 for id in 0..9 {{ all.push(#{{ id: id, score: id % 3 }}); }}
                 for turn in 0..2 {{ {sort}; print(all.map(|it| it.id)); }}"
            );
            assert_prints(&script, "[2, 5, 8, 1, 4, 7, 0, 3, 6] [2, 5, 8, 1, 4, 7, 0, 3, 6]");
        }
    }
}

#[test]
fn infinity_is_beyond_every_number() {
    let numbers = [
        ("-far", f64::NEG_INFINITY),
        ("-1e308", -1e308),
        ("0", 0.0),
        ("5.0", 5.0),
        ("far", f64::INFINITY),
    ];
    for (left, a) in numbers {
        for (right, b) in numbers {
            let script = format!(
                "let far = 1.0 / 0.0; let a = {left}; let b = {right};
                 print([a < b, a <= b, a > b, a >= b, a == b, a != b, a in [b], [a] != [b], #{{ x: a }} == #{{ x: b }}]);"
            );
            let expected = [a < b, a <= b, a > b, a >= b, a == b, a != b, a == b, a != b, a == b];
            assert_prints(&script, &format!("{expected:?}"));
        }
    }
    assert_prints(
        "let far = 1.0 / 0.0; print([far - far < far, far - far >= 1, 0.1 + 0.2 == 0.3]);",
        "[false, false, true]",
    );
}

#[test]
fn closures_are_named_by_their_order() {
    let script = "let one = |x| x; let all = [|| 2, || one]; print([one, all]);";
    assert_prints(script, "[Fn(anon$1), [Fn(anon$2), Fn(anon$3)]]");
}

#[test]
fn calls_are_found_among_any_number_of_texts_with_values_in_them() {
    let lines = "push(a, `${1}`);\n".repeat(300);
    assert_prints(&format!("let a = [];\n{lines}print(a.len());"), "300");
}

#[test]
fn a_long_file_may_have_anything_where_it_is_cut_into_parts() {
    let padding = "let a = 1;\n".repeat(600);
    assert_prints(
        &format!("let n = 1;\n/*\n{padding}*/\nfn f() {{\n{padding}a + n }}\nprint(f());"),
        "2",
    );
}

#[test]
fn fields_pieces_and_bags_are_values() {
    assert_prints(
        "let a = new_field(2, 1); let b = a; print(a == b); b.set(0, 0, \"T\"); print([a != b, a, b]);",
        "true [true, .., T.]",
    );
    assert_prints(
        "let a = new_bag(); let b = a; print(a.next() == b.next()); b.next(); print(a == b);",
        "true false",
    );
    assert_prints(
        "let a = piece(\"T\"); let b = a; b.data.k = 1; print([a == b, a in [piece(\"T\")]]);",
        "[false, true]",
    );
}

#[test]
fn maths_is_the_same_on_every_platform() {
    assert_prints(
        "print([2 ** 3 ** 2, 2 * 3 ** 2, 4.0 ** 0.5, 2 ** -1.0]); let x = 2; x **= 1 + 2; print(x);",
        "[512, 18, 2.0, 0.5] 8",
    );
    let expected = [libm::sin(1e22), libm::pow(0.793, 13.7), libm::exp(0.3)];
    assert_prints("print([sin(1e22), 0.793 ** 13.7, exp(0.3)]);", &format!("{expected:?}"));
}

#[test]
fn our_text_functions_do_what_rhais_do() {
    let script = "let s = \"a,b,c\"; print([s.split(','), s.split(\",\", 2), s.split_rev(',', 2), \" a b\".split(), s.split(1)]);
                  s.replace(',', \"--\"); s.pad(10, \"xy\"); print(s); let a = [1]; a.pad(3, 0); print(a); print(#{ a: [1.0, 'c', (), #{}], b: 1..2 });";
    let mut stock = rhai::Engine::new();
    let printed = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    let sink = printed.clone();
    stock.on_print(move |text| sink.borrow_mut().push(text.to_owned())).run(script).unwrap();
    assert_prints(script, &printed.take().join(" "));
}

#[test]
fn looking_for_text_in_an_array_calls_no_function() {
    assert_prints(
        "fn boom() { true } let a = [\"a\", \"boom\", \"a\"]; print([a.index_of(\"boom\"), a.index_of(\"a\", 1), a.index_of(\"z\")]);",
        "[1, 2, -1]",
    );
}

#[test]
fn ordinary_heavy_work_fits_in_a_frame() {
    assert_prints(
        "fn update() { let n = 0; for i in 0..200000 { n += i % 2; } print(n); }",
        "100000",
    );
    assert_prints(
        "let a = []; fn update() { for i in 0..100000 { a.push(i); } print(a.len()); }",
        "100000",
    );
    assert_prints(
        "fn down(n) { if n == 1 { 1 } else { 1 + down(n - 1) } } fn update() { print(down(256)); }",
        "256",
    );
    let fill = "let f = new_field(10, 20);
        fn fill(x, y) { if !f.inside(x, y) || f.blocked(x, y) { return; } f.set(x, y, \"red\"); fill(x + 1, y); fill(x - 1, y); fill(x, y + 1); fill(x, y - 1); }
        fn update() { fill(0, 0); print(f.full_rows().len()); }";
    assert_prints(fill, "20");
}

#[test]
fn decimal_positions_round_down_and_numbers_are_text() {
    let mut player = TestPlayer::new(
        "fn draw() { fill_rect(10.9, -0.5, 1, 2.7, \"#123456\"); text(42, 50, 0, \"white\"); }",
        "",
    );
    player.step(1);
    assert_eq!(
        [player.pixel(10, 0), player.pixel(11, 0), player.pixel(10, 1)],
        ["#123456", "#000000", "#000000"]
    );
    let mut quoted = TestPlayer::new(
        "fn draw() { pixel(10, 0, \"#123456\"); text(\"42\", 50, 0, \"white\"); }",
        "",
    );
    quoted.step(1);
    assert!(player.session.screen() == quoted.session.screen());
}

#[test]
fn files_run_in_name_order_with_main_last_and_may_replace_a_librarys_function() {
    let mut player = TestPlayer::empty();
    player.session.load(Ok(files(&[
        (
            "main.rhai",
            "print(a + z); fn high_scores_banner() { \"mine\" } print(high_scores_banner());",
        ),
        ("z.rhai", "let z = a + 1;"),
        ("a.rhai", "let a = 1;"),
        ("tests.rhai", "print(\"not run\");"),
        ("cart.yaml", "use: [high_scores]"),
    ])));
    player.assert_fine();
    assert_eq!(player.printed.take(), ["3", "mine"]);
}

#[test]
fn a_missing_result_is_blamed_only_on_a_function_beside_the_sign_that_failed() {
    let blames = |statement: &str| {
        let script = format!(
            "let x = 1; let a = [1]; let m = #{{}};\nfn first(list) {{ if list.len() > 0 {{ return list[0]; }} }}\n{statement}"
        );
        let player = TestPlayer::new(&script, "");
        player.session.problem().unwrap().message.to_string().contains("`first` ends here")
    };
    for statement in [
        "x = first([]) + 1;",
        "x = 2 * 3 + first([]);",
        "x = 2 * (first([]));",
        "x += first([]);",
        "let y = first([]); print(1 - y);",
        "if x > 0 { } x += if x > 0 { first([]) } else { 1 };",
    ] {
        assert!(blames(statement), "{statement}");
    }
    for statement in [
        "x = first(a) + (() + ());",
        "x = first(a) + ();",
        "x = first(a) + 2 * m.get(\"no\");",
        "print([first(a), m.get(\"no\") - 1]);",
    ] {
        assert!(!blames(statement), "{statement}");
    }
}
