//! A script must do the same, and fail in the same words, with the accelerator and without it.
//! This covers what `stock` cannot: functions that use top-level variables, and the console's calls.

use super::TestPlayer;
use super::grammar::{Grammar, expand};
use super::rewind::mashing;
use crate::blocks::Random;
use crate::cart::bundled;
use crate::platform::on_script_thread;
use crate::script::calls;

const PRELUDE: &str = r#"
const K = 3; const LIST = [1, [2.5, "x"]];
let n = 7; let s = "ab"; let a = [1, 2, 3]; let m = #{ x: 1, y: 0.5, a: [#{ x: 4 }], bump: || 9 };
let es = [#{ x: 1 }, #{ x: 2 }]; let f = new_field(6, 6); let p = piece("T"); let b = new_bag();
fn nothing() {}
fn count() { n += 1; a.push(n); 1 }
fn both(x, y) { print(x); if y == 0 { return x; } y }
fn bump() { this.x += es.len() + m.x; this.x }
fn twice() { this.bump(); this.bump() }
fn swap(x) { let old = this; this = x; old }
fn next() { b.next() }
fn deep(x) { deep(x) + 1 }
"#;

/// Each Greek letter stands for one of its forms: a statement, a number, a condition, a place, or an
/// expression of any type.
#[rustfmt::skip]
const GRAMMAR: &Grammar = &[
    ('Σ', &[
        "print(Ε);", "print(Ν);", "print(Γ);", "Π = Ε;", "Π += Ε;", "Π -= Ν;", "Π *= Ν;", "Π /= Ν;", "Π %= Ν;",
        "Π |= 1;", "let i = Ν;", "let v = Ε;", "{ const v = Ε; print(v); }", "{ Σ Σ }",
        "if Γ { Σ } else { Σ }", "for i in 0..3 { Σ if Γ { continue; } Σ }",
        "for (v, i) in Ε { Σ if i > 3 { break; } }", "for i in range(Ν % 9, 5, Ν) { print(i); if i > 9 || i < -9 { break; } }",
        "let w = 0; while w < 2 && Γ { w += 1; Σ }", "print(loop { Σ break Ε; });", "do { Σ } while false;",
        "switch Ε { 1 | 2 => { Σ } \"ab\" if Γ => print(Ε), 3..9 => print(i), _ => { Σ } }",
        "try { Σ throw Ε; } catch { Σ }", "if Γ { return; }", "Π.push(Ε);", "push(Π, Ε);", "Π.for_each(|| { this.x += 1; print(n); });",
        "Π.for_each(|| { this = es.len(); });", "es.for_each(|| this.x += i);", "let c = || i; i += 1; print(c.call());",
        "Π.sort(|x, y| y - x);", "es.sort(|x, y| y.x * Ν > x.x);", "a.sort(|x, y| (x + y) % 3 - Ν);", "print(Π.filter(|x| Γ));",
        "a.sort(|x, y| if x % 2 < y % 2 && Ν < Ν { Ν } else if Ν != Ν { x - y } else { Ε });", "a.sort(|x, y| { let d = y * Ν - x; if d != Ν { return d; } Ν });",
        "Π.set(\"x\", Ε);", "for e in es { e.x += 1; Σ print(e); }", "let e = es[0]; e.x = Ε; es[1] = e;", "Π.retain(|x| x != Ν);",
        "let c = || v; Σ print(c.call());", "f.set(Ν, 1, \"red\");", "f.lock(Π);", "pixel(Ν, Ν, \"red\");", "text(Ε, 1, 1, \"red\", #{ size: Ν });",
    ]),
    ('Ν', &[
        "1", "n", "i", "K", "0", "2", "-1", "0.5", "0.0", "m.y", "m.x", "a[1]", "p.x", "f.width", "9223372036854775807", "(0.0 / 0.0)",
        "(Ν + Ν)", "(Ν - Ν)", "(Ν * Ν)", "(Ν / Ν)", "(Ν % Ν)", "-(Ν)", "(Ν ** 2)", "min(Ν, Ν)", "max(Ν, Ν)", "count()",
        "both(Ν, Ν)", "both(n, count())", "a.len()", "random(0, 9)", "(if Γ { Ν } else { Ν })", "es[Ν % 2].bump()",
    ]),
    ('Γ', &[
        "true", "false", "(Ν < Ν)", "(Ν <= Ν)", "(Ν > Ν)", "(Ν >= Ν)", "(Ν == Ν)", "(Ε == Ε)", "(Ε != Ε)", "!Γ",
        "(Γ && Γ)", "(Γ || Γ)", "(0.1 + 0.2 <= 0.3)", "f.collides(p.moved(Ν, Ν))", "Π.is_empty()", "(Ε in a)", "Π",
    ]),
    ('Π', &[
        "n", "s", "a", "m", "es", "p", "i", "v", "v.x", "v[0]", "m.x", "m.z", "m.a", "m.a[0]", "m.a[0].x", "m[\"x\"]", "a[Ν]", "a[-1]",
        "a[a[0]]", "es[Ν].x", "p.x", "p.data", "p.data.k", "LIST[1]", "s[0]",
    ]),
    ('Ε', &[
        "\"ab\"", "()", "'c'", "LIST", "f", "nothing()", "Ν", "Γ", "Π", "Π", "Π", "[Ε, Ε]", "#{ x: Ν, a: Ε }", "`${Ε}:${Ν}`", "(Ε + Ε)", "(Ν % 4..3)", "(-1..=Ν % 4)",
        "Π.bump()", "Π.twice()", "Π.swap(Ε)", "Π.len()", "Π?.x", "(Ε ?? 1)", "(Π.z ?? Ε)", "(Π[s] ?? Π.x ?? Ν)", "Π.index_of(Ε, Ν)", "next()", "b.peek(2)[0]", "f.dropped(Π)",
        "a.map(|x| nothing())", "type_of(Π)", "is_def_var(\"v\")", "({ let i = Ν; i })",
    ]),
];

/// Returns whether the script ran without an error.
fn assert_same(script: &str, yaml: &str) -> bool {
    let [(expected, expected_screen), (got, screen)] =
        TestPlayer::both_ways(script, yaml, |mut player| {
            player.step(2);
            let problem = player.session.problem().map(ToString::to_string);
            ((problem, player.printed.take(), player.session.variables()), player.session.screen())
        });
    assert_eq!(got, expected, "{script}");
    assert!(screen == expected_screen, "{script}");
    got.0.is_none()
}

fn in_update(body: &str) -> String {
    format!("{PRELUDE}fn update() {{\nlet i = 1; let v = [#{{ x: 2 }}];\n{body}\nprint([i, v]); }}")
}

#[test]
fn generated_scripts() {
    let mut random = Random::new(8);
    let mut runs = || assert_same(&in_update(&expand(GRAMMAR, "Σ\nΣ", 0, &mut random)), "");
    let fine = (0..2000).filter(|_| runs()).count();
    assert!((300..1700).contains(&fine), "{fine} ran; both endings need testing");
}

#[test]
fn corners_that_chance_seldom_finds() {
    let many: String = (0..60).map(|n| format!("let v{n} = {n}; ")).collect();
    for body in [
        "deep(1);",
        "es.for_each(|| deep(1));",
        "let all = [nothing()]; all[0] = 1; all = a.map(|x| nothing()); all[0] = 2; print(all);",
        "let all = []; for i in 0..3 { all.push(|| i); } print(all.map(|c| c.call()));",
        "{ let i = 5; { let i = 6; let c = || i; i = 7; print(c.call()); } print(i); }",
        "for i in range(9223372036854775805, 9223372036854775807, 5) { print(i); }",
        "a[count()] = n; a[n - 8] += count(); print(max(n, count()));",
        "print([m.a][0][0].x); m.a[0].a = [1]; m.a[0].a.push(count());",
        "print((-9223372036854775807 - 1) % -1);",
        "let old = es; es = es.filter(|e| e.x > 1); v = v.filter(|e| e.x > i); print([old, es]);",
        "try { es = es.filter(|e| 1 / (e.x - 2) < 0); } catch {} print(es);",
        "a = a.filter(|x| { count(); x > 1 }); es = es.filter(|e| { es = 5; true });",
        "let c = || v; v = v.filter(|e| e.x > 1); print(c.call());",
        "for e in es { es = es.filter(|other| other != e); print(e); }",
        "es.for_each(|| { es = es.filter(|e| e.x > 1); print(this); });",
        "print(es.filter(|e| e.x > 1).len() + (m.a).filter(|e| true).filter(|e| true)[0].x);",
        "print(m.get(\"a\").filter(|e| true)); print([v][0].filter(|e| true)); print(m);",
        "let part = LIST[1]; part = part.filter(|x| x != 2.5); part[0] = 1; print([part, LIST]);",
        "for j in 0..2 { print([1, 2].filter(|x| x > j)); print(LIST.filter(|x| true)); }",
        "LIST.for_each(|| this = 1);",
        &format!("{many} print(v0 + v59);"),
    ] {
        on_script_thread(|| assert_same(&in_update(body), ""));
    }
}

#[test]
fn comparing_closures_sort_and_fail_alike() {
    let helpers = "fn far(e) { let d = abs(e.x - n); if d > 3 { return d * 2; } d }
        fn noisy(e) { print(e.x); e.x }";
    for (comparison, is_fine) in [
        ("if p.x > q.x { -1 } else if p.x < q.x { 1 } else { 0 }", true),
        ("{ if p.t != q.t { return q.t - p.t; } p.name < q.name }", true),
        ("{ let d = q.t - p.t; if d != 0 { d } else { p.x - q.x } }", true),
        ("{ let x = p.x; if x > 4 { let x = 0; if x > q.t { return 1; } } x - q.x }", true),
        ("p.t < q.t || p.t == q.t && !(p.x < q.x * i)", true),
        ("far(p) - far(q)", true),
        ("q.name < p.name", true),
        ("p.x - p.t", true),
        ("noisy(p) - noisy(q)", true),
        ("{ n += 1; p.x * n % 3 - q.x }", true),
        ("(p.no ?? p.x) ** 2 - q.x * 0.5", true),
        ("if p.x < 99 { q.x - p.x } else { p.no / 0 }", true),
        ("if [p.x] == [q.x] { 0 } else { p.x - q.x }", true),
        ("{ let unused = 1 / p.t; p.x - q.x }", false),
        ("if p.x > q.x { 1 }", false),
        ("far(p.t) - far(q)", false),
        ("if p.x { 1 } else { -1 }", false),
        ("this.x - q.x", false),
    ] {
        let body = format!(
            "let all = [];
             for j in 0..20 {{ all.push(#{{ x: j * 7 % 11, t: j % 3, name: `n${{j * 5 % 12}}` }}); }}
             all.sort(|p, q| {comparison}); print(all);"
        );
        assert_eq!(assert_same(&format!("{helpers}{}", in_update(&body)), ""), is_fine, "{body}");
    }
}

/// One place in a script remembers where a key was, and which of Rhai's functions it called.
#[test]
fn one_place_may_meet_values_of_many_shapes() {
    let body = r#"
        let all = [#{ a: 0, b: 0, x: 1 }, #{ x: 2 }, #{ w: 0, x: 3, y: 0 }, #{ y: 4 }, #{ a: 0, b: 0, x: 5 }];
        for j in 0..30 { all[4][`k${j}`] = j; }
        for turn in 0..3 { for j in 0..5 { print(all[j].x ?? -1); all[j].x = turn; all[j].x += j; } }
        print(all);
        for turn in 0..4 { for x in ["b a", 'c', [2, 1], 1.5, LIST, #{ x: 1 }] {
            try { print(x.to_upper()); } catch { print("no"); }
            try { x.reverse(); print(x); } catch { print("no"); }
            try { print(x + x); } catch { print("no"); }
            try { LIST.reverse(); } catch { print("no"); }
        } }"#;
    assert!(assert_same(&in_update(body), ""));
}

#[test]
fn code_that_is_not_reached_is_not_charged_for() {
    let (sum, lines) = ("i + ".repeat(90), "n += i;".repeat(100));
    let body = format!("for i in 0..200000 {{ if i >= 0 || {sum} 1 > 0 {{ continue; }} {lines} }}");
    assert!(assert_same(&in_update(&body), ""));
}

#[test]
fn the_example_of_every_call() {
    let yaml = "sounds: {it: C4}\nsprites: {heart: {colors: {r: red}, rows: [r]}}";
    for call in calls::all().filter(|call| !call.example.contains("fn ")) {
        assert_same(&format!("fn update() {{\n{}\n}}", call.example), yaml);
    }
}

#[test]
fn every_bundled_game() {
    for (name, seed) in bundled::names().zip(1..) {
        let [expected, got] = [false, true].map(|accelerated| {
            let mut player = TestPlayer::accelerated(accelerated);
            player.session.load(Ok(bundled::cart(name).unwrap()));
            player.step(120);
            let play = |events: Vec<_>| {
                player.send(&events);
                let ink = player
                    .session
                    .screen()
                    .pixels()
                    .iter()
                    .map(|color| u64::from(color.0))
                    .sum::<u64>();
                (player.session.variables(), ink, *player.session.samples())
            };
            let frames: Vec<_> =
                mashing(&mut Random::new(seed), 1000).into_iter().map(play).collect();
            player.assert_fine();
            (frames, player.session.screen())
        });
        assert!(got == expected, "{name}");
    }
}
