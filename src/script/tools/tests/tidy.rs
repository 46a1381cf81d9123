use super::tidied;
use crate::blocks::tests::seeded;
use crate::cart::{Role, Script, bundled};
use crate::script::tools::analysis::tokens;
use crate::script::tools::tidy_edits;
use proptest::prelude::*;

const TIDY: &str = r#"// On top.
const SPEED = 3;    // pixels
                    // a frame
fn walk(a, b) {
    if long(a,
        b) && other
        || third {
        // Inside.
        let sum = list
            .map(|it| {
                it + 1
            })
            .len();
        // Last.
    }
    else if b
    {
        define("x", #{
            rows: [
                "X",
            ],
        });
    } else {
        let kind =
            if a {
                1
            } else {
                2
            };
    }
    switch a {
        1 =>
            "one",
        -1 => {
            go_on()
        }
        _ => [1, 2,
              3],
    }
}
"#;

#[test]
fn any_indentation_comes_out_the_same_but_for_what_was_lined_up() {
    assert_eq!(tidied(TIDY), TIDY);
    let plain = TIDY
        .replace("                    // a", "// a")
        .replace("              3", "            3");
    for margin in ["", "\t", "   \t "] {
        for end in ["\n", "\r\n"] {
            let lines = TIDY.lines().map(|line| format!("{margin}{}{end}", line.trim_start()));
            assert_eq!(tidied(&lines.collect::<String>()), plain.replace('\n', end));
        }
    }
    let moved: String = TIDY.lines().map(|line| format!("   {line}\n")).collect();
    assert_eq!(tidied(&moved), TIDY);
}

#[test]
fn what_is_inside_a_text_or_a_comment_stays() {
    for inner in ["`a\n  ${\n b\n}\n c`", "#\"a\n \"b\n\"#", "/* a\n {\n*/ 1", "`{`", "'}'"] {
        let once = tidied(&format!("fn f() {{\nlet t = {inner};\nt\n}}"));
        assert_eq!(once, format!("fn f() {{\n    let t = {inner};\n    t\n}}"));
    }
}

#[test]
fn a_text_that_goes_on_after_a_backslash_keeps_its_value() {
    let text = "if true {\n\"a\\\n      b\"\n  }";
    let value = |text: &str| rhai::Engine::new().eval::<String>(text).unwrap();
    assert_ne!(value(text), value(&text.replace("\n\"a", "\n    \"a")));
    assert_eq!(tidied(text), text.replace("  }", "}"));
}

#[test]
fn a_bracket_or_quote_without_a_partner_is_named_and_nothing_moves() {
    for (text, line) in
        [("fn f() {\n g(;\n}", 2), (" a();\n}", 2), (" a;\n\n \"b;\n", 3), (" `a", 1)]
    {
        let script = Script { name: "main.rhai".into(), text: text.into(), role: Role::Main };
        assert_eq!(tidy_edits(&script).unwrap_err().place.as_ref().unwrap().line, line, "{text}");
        assert_eq!(tidied(text), text);
    }
    let deep = ["[\n", "]\n"].map(|line| line.repeat(3000)).concat();
    assert!(tidied(&deep).len() < 1_000_000);
}

#[test]
fn the_bundled_carts_and_libraries_are_tidy() {
    let games = bundled::names().filter_map(bundled::cart);
    let carts = games.chain(bundled::lessons()).chain(bundled::projects());
    let carts = carts.chain([bundled::starter(), bundled::lesson_template()]);
    let scripts =
        carts.flat_map(|it| Vec::from_iter(it.game_scripts().chain(it.texts(Role::Tests))));
    for script in scripts.chain(bundled::library_names().filter_map(bundled::library)) {
        let lines =
            tidy_edits(&script).unwrap().into_iter().map(|(at, _)| &script.text[at.start..]);
        let lines: Vec<_> = lines.map(|rest| rest.lines().next()).collect();
        assert_eq!(lines, [], "{}", script.name);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_token_changes_and_a_second_time_changes_nothing(
        text in "(\n|\n  |\r\n\t|\n     | |a|é|if|else|[,;.+]|// c\n|/\\* \n \\*/|\"b\\\\\n c\"|`\n \\$\\{\n1\\}`|\\(x,\n y\\)|\\{\nz\n\\}|\\[\\{ q\n   r\\}\n\\]){0,30}[\"`({]?"
    ) {
        let words = |text: &str| Vec::from_iter(tokens(text).into_iter().map(|it| text[it.span].to_owned()));
        let once = tidied(&text);
        prop_assert_eq!(words(&once), words(&text));
        prop_assert_eq!(tidied(&once), once);
    }
}
