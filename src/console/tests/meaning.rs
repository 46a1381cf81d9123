//! What stock Rhai cannot vouch for: methods on top-level variables, snapshots, copies and sizes.

use super::TestPlayer;
use super::language::assert_prints;
use crate::cart::tests::files;
use crate::messages::{Id, engine::id};
use crate::platform::{GAUGES, on_script_thread};

#[track_caller]
fn assert_refused(script: &str, why: Id, line: usize) {
    let problem = on_script_thread(|| {
        let mut player = TestPlayer::new(script, "");
        player.step(1);
        player
            .session
            .problem()
            .map(|it| (it.is(why), it.place.as_ref().map(|place| place.line), it.to_string()))
    });
    let (is_it, found_line, words) = problem.expect("it should fail");
    assert_eq!((is_it, found_line), (true, Some(line)), "{words}");
}

#[test]
fn the_text_is_never_touched() {
    assert_prints(r"let cost = 2; print(`\${cost} is ${cost} ${cost}`);", "${cost} is 2 2");
    assert_prints("let a = 1; print(#\"say \"\nhi\"#); print(a); print(\"a\");", "say \"\nhi 1 a");
}

#[test]
fn a_top_level_variable_is_like_a_local_one() {
    for (script, expected) in [
        (
            "let s = \"a\"; let n = 0; fn update() { make_upper(s); set_bit(n, 2, true); print([s, n]); }",
            "[\"A\", 4]",
        ),
        (
            "let lives = 3; print([is_def_var(\"lives\"), lives.is_shared(), is_def_var(\"later\")]); let later = 1;",
            "[true, false, false]",
        ),
        (
            "const A = [2, 1]; print([A.get(0), A.extract(1), A.order()]); { const B = [3]; print(B.get(0)); }",
            "[2, [1], [1, 2]] 3",
        ),
        (
            "let a = [1]; print([take(a), a]); print(parse_json(`{\"a\": [1, null]}`).a);",
            "[[1], ()] [1, ()]",
        ),
        (
            "let m = #{ a: #{} }; print([m.b ?? 5, m?.b, m.b?.c, m.a.b ?? 6, m[\"b\"] ?? 7]);",
            "[5, (), (), 6, 7]",
        ),
        (
            "let a = [1, 2, 3]; a.retain(|x| x < a.len()); print(a); a.for_each(|| this += a[0]); print(a);",
            "[1, 2] [2, 4]",
        ),
        ("let n = 1; fn add() { x += n; } fn update() { let x = 1; add!(); print(x); }", "2"),
    ] {
        assert_prints(script, expected);
    }
    assert_refused("let a = [1, 2];\na.retain(|x| { a.push(x); x > 1 });", id::changed_twice, 2);
    assert_refused("\nparse_json(\"{a: 1}\");", id::not_json, 2);
}

#[test]
fn a_method_on_one_item_may_touch_the_others() {
    let players = "let players = [#{ id: 0, hp: 9 }, #{ id: 1, hp: 9 }];";
    for (functions, expected) in [
        ("fn tick() { this.hp -= 1; players[1 - this.id].hp -= 2; }", "[7, 8]"),
        (
            "fn hurt() { this.hp -= players[1].hp; } fn tick() { this.hp = 4; players[0].hurt(); this.hurt(); }",
            "[5, 0]",
        ),
        (
            "fn tick() { let before = players; this.hp = 1; players[0].hp = before[1].hp + 1; }",
            "[10, 1]",
        ),
        ("fn tick() { players.push(#{ hp: 3 }); players.remove(0); this.hp = 1; }", "[1, 3]"),
        ("fn tick() { players.reverse(); this.hp = 1; }", "[1, 9]"),
        ("fn tick() { players.retain(|p| p.id == 1); this.hp = 1; }", "[1]"),
        ("fn tick() { this.hp = 1; players.remove(this.id); }", "[9]"),
    ] {
        let update = "fn update() { players[1].tick(); print(players.map(|p| p.hp)); }";
        assert_prints(&format!("{players} {functions} {update}"), expected);
    }
    for removal in ["players.remove(0);", "players = [#{}];", "players.clear();"] {
        let script =
            format!("{players} fn tick() {{ {removal}\nthis.hp = 1; }}\nplayers[0].tick();");
        assert_refused(&script, id::this_is_gone, 2);
    }
    assert_prints(
        "let m = #{ n: 0, up: || { this.n += 1; m.n += 10; this.n } }; print(m.up());",
        "11",
    );
}

#[test]
fn a_constant_of_the_consoles_yields_to_the_carts_own() {
    assert_prints(
        "print([PI > 3.14, PI() == PI, [1].map(|x| x * PI)[0] == PI]); { let PI = 3; print(PI); }",
        "[true, true, true] 3",
    );
    assert_prints("fn f() { PI } let PI = 4; PI += 1; print(f());", "5");
}

#[test]
fn a_constants_closure_goes_back_with_the_game() {
    let script =
        "fn counter() { let n = 0; || { n += 1; n } } const NEXT = counter(); let seen = 0;
                  fn update() { seen = NEXT.call(); if pressed(\"a\") { throw 1; } }";
    let mut player = TestPlayer::new(script, "");
    player.step(70);
    player.session.rewind(65);
    player.step(1);
    assert_eq!(player.get("seen"), 66);
    player.tap("a");
    assert_eq!(player.session.variables()["seen"], 66);
}

/// What the thread holds after `play`, beyond what it held after the same once before.
fn growth(mut play: impl FnMut()) -> isize {
    play();
    let before = (GAUGES.memory)();
    (0..3).for_each(|_| play());
    (GAUGES.memory)() - before
}

#[test]
fn a_closure_that_holds_itself_is_freed() {
    let level = "fn make() { let level = #{ tiles: [] }; level.tiles.pad(10000, 0); level.count = || level.tiles.len(); level }";
    let whole_games = growth(|| {
        let mut player =
            TestPlayer::new(&format!("{level} let level = make(); const FIRST = make();"), "");
        player.step(61);
        player.session.rewind(3);
        player.assert_fine();
    });
    assert!(whole_games < 10_000, "{whole_games}");

    let mut player =
        TestPlayer::new(&format!("{level} let level = (); fn update() {{ level = make(); }}"), "");
    let new_levels = growth(|| player.step(8));
    assert!(new_levels < 2_000_000, "{new_levels}");
    player.assert_fine();
}

/// One copy of `big` fits under the memory limit, and a second does not.
#[test]
fn a_big_value_is_not_copied_to_be_read() {
    let uses = "print([len(a), a == (), 0 in a, a.some(|x| x == 0), a.index_of(0), a.get(1), a.extract(1, 1), type_of(a), first(a)]);
                for x in a { break; } let b = a; const C = a; print(b[0] + C.len() - [1].map(|x| b.len())[0]);";
    let script = format!(
        "fn first(items) {{ for x in items {{ return x; }} }} fn size() {{ first(this.a) }} fn uses(a) {{ {uses} }}
         let m = #{{ a: [] }};
         fn update() {{ m.a.pad(3500000, 0); uses(m.a); print([\"a\" in m, m.size()]); let a = m.a.take(); uses(a); }}"
    );
    let printed = "[3500000, false, true, true, 0, 0, [0], \"array\", 0] 0";
    let mut player = TestPlayer::new(&script, "");
    player.step(1);
    player.assert_fine();
    assert_eq!(player.printed.take().join(" "), format!("{printed} [true, 0] {printed}"));
}

#[test]
fn a_big_part_is_not_copied_because_another_part_changes() {
    for (part, change) in [
        ("game.stars", "game.score += 1"),
        ("game.levels[1].stars", "game.levels[0].stars.push(i)"),
        ("game.levels[1].stars", "game.levels[1].name += i"),
        ("game.levels[1].stars", "game.levels[0].stars.reverse()"),
    ] {
        let mut player = TestPlayer::new(
            &format!(
                "let game = #{{ score: 0, stars: [], levels: [#{{ stars: [] }}, #{{ name: \"\", stars: [] }}] }};
                 fn add(stars, i) {{ {change}; stars[i] + stars.len() }}
                 fn update() {{
                     {part}.pad(3500000, 1);
                     let total = 0;
                     for i in 0..3000 {{ total += add({part}, i); }}
                     print(total);
                     {part} = [];
                 }}"
            ),
            "",
        );
        player.step(1);
        player.assert_fine();
        assert_eq!(player.printed.take(), ["10500003000"]);
    }
}

#[test]
fn a_big_part_that_is_on_loan_shows_no_change() {
    for change in [
        "game.a.b[0] = 9",
        "game.a.b.push(9)",
        "game.a.b = []",
        "game.a = #{}",
        "game.a.clear()",
        "game = ()",
        "game.n += 1",
        "game.a.c.push(9)",
        "game.aa = 1",
    ] {
        let script = format!(
            "let game = #{{ a: #{{ b: [], c: [] }}, n: 0 }}; game.a.b.pad(200, 1);
             fn sum(items) {{ game.n += 1; {change}; items.reduce(|sum, x| sum + x, 0) }}
             fn update() {{ print(sum(game.a.b)); }}"
        );
        assert_prints(&script, "200");
    }
}

#[test]
fn a_change_does_not_show_in_what_was_read_before() {
    for (script, expected) in [
        (
            "let a = [[1], [2]]; fn f(x) { a[0][0] = 9; x } fn update() { print([f(a[0]), a]); }",
            "[[1], [[9], [2]]]",
        ),
        (
            "let a = [1, 2]; fn update() { for x in a { a[1] = 7; a.push(x); } print(a); }",
            "[1, 7, 1, 2]",
        ),
        (
            "const A = [[1]]; fn update() { for row in A { row.push(2); print(row); } let b = A; b[0] = 0; print([b, A]); }",
            "[1, 2] [[0], [[1]]]",
        ),
        (
            "fn update() { for i in 0..2 { let a = [0]; a[0] += 1; let b = a; b.push(i); print(b); } }",
            "[1, 0] [1, 1]",
        ),
        (
            "let all = [1, 2].map(|x| { for i in 7..8 {} let y = x; || y }); print(all.map(|f| f.call()));",
            "[1, 2]",
        ),
        ("fn update() { const K = 1; try { [1].map(|x| { K = [2]; }); } catch {} print(K); }", "1"),
        (
            "fn big(x) { x > 1 } fn abs(x) { 7 } print([[1, 2].filter(big), [-1].map(Fn(\"abs\"))]);",
            "[[2], [1]]",
        ),
        ("fn update() { let k = [5]; print([1].reduce(|sum, x| sum + k, k)); }", "[5, 5]"),
    ] {
        assert_prints(script, expected);
    }
}

/// Each turn of the loop is two steps.
#[test]
fn no_way_of_writing_a_loop_costs_more_steps() {
    let steps = |body: &str| {
        let script = format!(
            "fn search() {{ let n = 0; for i in 0..1000 {{ n += 1; }} #{{ score: n }} }} fn init() {{ {body} }}"
        );
        let cart = crate::cart::Cart::load(files(&[("main.rhai", &script)])).unwrap();
        let console = crate::console::Console::new(&cart, &super::quiet_setup()).unwrap();
        let meter = &console.vm.host.meter;
        meter.run(|| console.vm.call(console.program(), "init").map(|()| meter.work())).unwrap()
    };
    for body in [
        "search();",
        "const K = 1; search();",
        "search().score;",
        "try { search(); } catch {}",
        "[1].map(|| search());",
        "call(search);",
    ] {
        assert!((2000..2020).contains(&steps(body)), "{body} took {}", steps(body));
    }
}

#[test]
fn sizes_that_rhai_parses_slowly_are_refused() {
    let keys: String = (0..20_000).map(|n| format!("k{n}: 0,\n")).collect();
    assert_refused(&format!("let m = #{{ {keys} }};"), id::too_many_keys, 5001);
    let variables: String = (0..20_000).map(|n| format!("  let v{n} = 0;\n")).collect();
    assert_refused(&format!("fn f() {{ {variables} }}"), id::too_many_variables, 5001);
    for closure in ["  all.push(|x| x + N);\n", "all[N] = || N;\n"] {
        let lines = (0..20_000).map(|n| closure.replace('N', &n.to_string())).collect::<String>();
        assert_refused(&format!("fn f() {{ {lines} }}"), id::too_many_closures, 5001);
        assert_refused(&lines, id::too_many_closures, 5001);
    }
}

#[test]
fn errors_cite_a_scripts_new_name() {
    let mut player = TestPlayer::empty();
    for name in ["old.rhai", "new.rhai"] {
        let helper = "fn fail() { throw 1; }";
        player.session.load(Ok(files(&[
            ("main.rhai", "fn update() { if frame() == 1 { fail(); } }"),
            (name, helper),
        ])));
    }
    player.step(2);
    assert_eq!(player.session.problem().and_then(|it| it.place.as_ref()).unwrap().file, "new.rhai");
}
