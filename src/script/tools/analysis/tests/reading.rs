use crate::blocks::tests::seeded;
use crate::cart::Script;
use crate::script::tools::analysis::built_ins::BUILT_INS;
use crate::script::tools::analysis::*;
use proptest::prelude::*;

const MAIN: &str = "main.rhai";
const HELPERS: &str = "// Moves it on.\n// Quickly.\nfn walk(steps) { this.x += steps; }\nconst SPEED = 3; // pixels a frame\n";

fn source(name: &str, text: &str) -> Source {
    Source::new(Script { name: name.into(), text: text.into(), role: Role::of(name).unwrap() })
}

/// Asks about the place of `§` in main.rhai.
fn ask<T>(marked: &str, question: impl FnOnce(&Analysis, usize) -> T) -> T {
    let sources = [
        source("helpers.rhai", HELPERS),
        source(MAIN, &marked.replace('§', "")),
        source("tests.rhai", "fn sample() {}"),
    ];
    question(&Analysis::new(&sources, &Settings::default()), marked.find('§').unwrap_or(0))
}

fn offered(marked: &str) -> Vec<String> {
    let entries = ask(marked, |analysis, at| analysis.completions(MAIN, at).entries);
    entries.into_iter().map(|entry| entry.name).collect()
}

#[test]
fn tokens_have_their_exact_bytes_and_kinds() {
    let text =
        "let é = f(1.5..2e3) /* a /* b */ */ + `\\${x} ${#{a: 1}.a}!` + #\"a\"\n\"# // end\n\"open";
    let found: Vec<_> = tokens(text)
        .into_iter()
        .map(|token| format!("{:?} {}", token.kind, &text[token.span]))
        .collect();
    let expected = "Keyword let|Name é|Sign =|Call f|Open (|Number 1.5|Sign ..|Number 2e3|Close )|\
        Comment /* a /* b */ */|Sign +|Text `\\${x} |Open ${|Open #{|Name a|Sign :|Number 1|Close }|\
        Sign .|Name a|Close }|Text !`|Sign +|Text #\"a\"\n\"#|Comment // end|Text \"open";
    assert_eq!(found.join("|"), expected);
}

#[test]
fn a_bracket_that_is_never_closed_spoils_no_other_pair() {
    let text = "fn a() { f(\")\"; }\nfn b() { [1] }";
    let pair = |at| source(MAIN, text).brackets_at(at).map(|pair| pair.map(|span| span.start));
    assert_eq!([7, 10, 17, 27].map(pair), [Some([7, 16]), None, Some([7, 16]), Some([27, 29])]);
}

#[test]
fn items_end_where_their_statements_do() {
    let text = "// Top.\nlet a = #{ b: 1 }\nif a { } else { }\nconst C = 1;\nif a { } else { }\nfn f() {\nfn g() {}";
    let source = source(MAIN, text);
    let items: Vec<_> = source.items.iter().map(|item| (item.kind, source.name_of(item))).collect();
    use ItemKind::*;
    assert_eq!(
        items,
        [(Variable, "a"), (Constant, "C"), (Statement, ""), (Function, "f"), (Function, "g")]
    );
    assert_eq!(&text[source.items[0].comment.clone()], "// Top.");
    assert_eq!(&text[source.items[2].span.clone()], "if a { } else { }");
}

#[test]
fn completion_offers_what_is_in_scope_and_nothing_else() {
    let others = "fn other(zed) { let zebra = 1; }\nlet zoo = 1;\n";
    let cases: [(&str, &[&str]); 14] = [
        (
            "fn f(za) { let zb = 1; if true { let zc = 1; } for zd in [] { z§",
            &["zd", "zb", "za", "zoo"],
        ),
        ("fn f() { [].map(|ze| z§); let zf = 1; }", &["ze", "zoo"]),
        ("fn f() { let zg = z§ }", &["zoo"]),
        ("fn f(za) { }\nz§", &["zoo"]),
        ("let z§", &[]),
        ("// z§", &[]),
        ("print(\"z§\")", &[]),
        ("spe§", &["SPEED"]),
        ("samp§", &[]),
        ("prin§", &["print"]),
        ("let m = #{ pulse: 1 }; m.pu§", &["pulse", "push"]),
        ("zoo.wa§", &["walk"]),
        ("clear_screen(if zoo { \"ye§\" } else { \"red\" })", &["yellow"]),
        ("define_piece(\"Tall\", #{}); piece(\"T§);\nzoo", &["T", "Tall"]),
    ];
    for (typed, names) in cases {
        assert_eq!(offered(&format!("{others}{typed}")), names, "{typed}");
    }
}

#[test]
fn a_name_leads_to_its_definition_and_help() {
    let told = |marked| {
        let entry = ask(marked, |analysis, at| analysis.describe(MAIN, at)).unwrap();
        let place = entry.defined.map(|defined| defined.place.to_string()).unwrap_or_default();
        format!("{}|{}|{place}", entry.usage, entry.help)
    };
    assert_eq!(told("hero.wa§lk(1)"), "walk(steps)|Moves it on. Quickly.|helpers.rhai:3:4");
    assert_eq!(told("SPEED§;"), "const SPEED = 3|pixels a frame|helpers.rhai:4:7");
    assert_eq!(told("fn f(SPEED) { §SPEED }"), "SPEED||main.rhai:1:6");
    assert!(told("let rect = 1; re§ct(").starts_with("rect(x, y, w, h, color)|"));
    assert!(told("let a = []; a.g§et(0)").starts_with("list.get("));
    let around = |marked| ask(marked, |a, at| a.call_around(MAIN, at).map(|(e, n)| (e.name, n)));
    assert_eq!(around("rect(1, min(2, 3), [4, §"), Some(("rect".into(), 2)));
    assert_eq!(around("rect(1, §"), Some(("rect".into(), 1)));
    assert_eq!(around("rect(1§, 2)"), Some(("rect".into(), 0)));
    assert_eq!(around("rect(1)§"), None);
}

#[test]
fn numbers_and_colours_are_found_with_their_spans() {
    let number = |at| source(MAIN, "f(-1.50, a -2, 0xff)").number_at(at);
    assert_eq!(number(4), Some(Number { span: 2..7, value: -1.5, decimals: 2 }));
    assert_eq!(number(13), Some(Number { span: 12..13, value: 2.0, decimals: 0 }));
    assert_eq!(number(16), None);
    let text = "let c = \"#ff8800\"; text(\"red\", 1, 1, \"blue\"); play(\"red\");";
    let colors = ask(text, |analysis, _| analysis.colors_in(MAIN, 0..text.len()));
    assert_eq!(
        colors.into_iter().map(|(span, _)| &text[span]).collect::<Vec<_>>(),
        ["#ff8800", "blue"]
    );
}

#[test]
fn a_sound_is_followed_to_each_call_that_plays_it() {
    let text = "play(if a == \"four\" { \"four\" } else { \"clear\" });
        const NAMES = [\"one\", \"four\"]; play(NAMES[1]);
        fn beep(name) { play(name); } beep(\"four\");
        print(\"four\"); music(\"four\");
        play(switch a { \"four\" => \"one\", _ => \"four\" });";
    let uses = ask(text, |analysis, _| analysis.uses(Named::Sound, "four"));
    let places: Vec<_> = uses.iter().map(|used| (used.place.line, used.place.column)).collect();
    assert_eq!(places, [(1, 24), (2, 32), (3, 45), (5, 48)]);
    let defined = ask("piece(\"U\");\ndefine_piece(\"U\", #{});", |a, _| a.piece_definition("U"));
    assert_eq!(defined.unwrap().place.to_string(), "main.rhai:2:15");
}

#[test]
fn every_built_in_with_help_exists() {
    let faults: Vec<_> = (BUILT_INS.iter().map(|known| known.name()))
        .flat_map(|name| {
            let files = [(MAIN.to_owned(), format!("{name}();").into_bytes())].into();
            let files = CartFiles { name: "cart".into(), files, lone: None };
            crate::script::tools::check(files, crate::platform::GAUGES)
        })
        .filter(|problem| problem.is(crate::messages::script::id::unknown_function))
        .collect();
    assert!(faults.is_empty(), "{faults:?}");
}

fn scraps() -> impl Strategy<Value = String> {
    let scraps: Vec<&str> = "fn ~let ~for ~ in ~if ~switch ~a~play~é~(~)~[~]~{~}~#{~${~`~\"~\"red\"~'~\\~#~/*~//~\n~ ~,~;~.~|~=~=>~:~-~1".split('~').collect();
    prop::collection::vec(prop::sample::select(scraps), 0..24).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_is_covered_by_tokens_and_can_be_asked_anything(text in scraps()) {
        let (main, settings) = (source(MAIN, &text), Settings::default());
        let joined: String = main.tokens.iter().map(|token| &text[token.span.clone()]).collect();
        prop_assert_eq!(joined.replace([' ', '\n'], ""), text.replace([' ', '\n'], ""));
        let analysis = Analysis::new([&main], &settings);
        analysis.uses(Named::Sound, "red");
        for at in (0..=text.len()).filter(|at| text.is_char_boundary(*at)) {
            let replace = analysis.completions(MAIN, at).replace;
            prop_assert!(replace.start <= at && at <= replace.end && text.get(replace).is_some());
            prop_assert_eq!(main.span_of(&main.place(at..at)).start, at);
            analysis.describe(MAIN, at);
            analysis.call_around(MAIN, at);
            analysis.color_at(MAIN, at);
            main.number_at(at);
            main.brackets_at(at);
        }
    }
}

#[test]
fn what_works_on_the_value_before_the_dot_comes_first() {
    for (code, wanted, unwanted) in [
        ("let field = new_field(9, 9); fn f() { field.§ }", "collides", "walk"),
        ("let p = (); fn f() { p.§ } fn g() { p = field.new_piece(\"T\"); }", "moved", "rows"),
        ("fn make() { new_bag() } let me = #{ bag: make() }; me.bag.§", "peek", "moved"),
        ("fn f(world) { world.places(\"P\"); world.§ }", "tile_width", "collides"),
        ("field.dropped(p).§", "cells", "lock"),
        ("let name = \"a\"; name.§", "to_upper", "push"),
        ("field.full_rows().§", "push", "rows"),
    ] {
        let names = offered(code);
        let place = |name: &str| names.iter().position(|it| it == name).unwrap_or(usize::MAX);
        assert!(place(wanted) < place(unwanted) && place(wanted) < 20, "{code}: {names:?}");
    }
}

#[test]
fn a_whole_word_comes_before_longer_ones() {
    assert_eq!(
        offered("let screen_frames = 0; let screen = 0; screen§"),
        ["screen", "screen_frames"]
    );
}
