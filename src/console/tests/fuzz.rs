//! Nothing that a user can supply may cause a panic.

use super::TestPlayer;
use crate::blocks::tests::seeded;
use crate::cart::replay::Replay;
use crate::cart::{bundled, save_file, text};
use crate::messages::{Problem, engine::engine_fault};
use crate::platform::{GAUGES, on_script_thread};
use crate::script::{calls, tools::check};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "3",
    "9",
    "64",
    "256",
    "1000000",
    "-999999",
    "2147483647",
    "-2147483648",
    "9223372036854775807",
    "(-9223372036854775807 - 1)",
    "0.5",
    "-1e300",
    "(0.0 / 0.0)",
    "(1.0 / 0.0)",
];
const TEXTS: &[&str] =
    &["\"\"", "\"T\"", "\"I\"", "\"red\"", "\"left\"", "\"it\"", "\"#é\"", "\"a\\nb\"", "'T'"];
const OTHERS: &[&str] = &[
    "f",
    "p",
    "b",
    "()",
    "true",
    "[]",
    "[\"X.\", \"XX\"]",
    "[1, [p]]",
    "#{}",
    "(|x| x)",
    "(0..9)",
];
const SNIPPETS: &[&str] = &[
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "`${",
    "'",
    "#",
    ": ",
    "- ",
    "|",
    "\t",
    "\n",
    "\0",
    "é",
    "“",
    ";",
    ".",
    "**",
    "&a ",
    "*a",
    "!",
    "99999999999999999999",
    "-1",
    "fn ",
    "this",
    "__extension",
    "||",
];

fn value_for(param: &'static str) -> impl Strategy<Value = String> {
    let number = || select(NUMBERS);
    let usual = match param {
        "p" => (number(), number(), number())
            .prop_map(|(x, y, r)| format!("p.rotated({r}).moved({x} % 999999, {y} % 999999)"))
            .boxed(),
        "f" => select(&["f", "new_field(1, 1)", "new_field(64, 256)"][..])
            .prop_map(String::from)
            .boxed(),
        "b" => Just("b".into()).boxed(),
        "options" => (select(&["size", "first_row", "style", "align", "ghost"][..]), number())
            .prop_map(|(key, n)| format!("#{{ {key}: {n} }}"))
            .boxed(),
        "description" => (select(OTHERS), number())
            .prop_map(|(shape, n)| format!("#{{ shape: {shape}, kicks: [[{n}, 0]] }}"))
            .boxed(),
        "rows" | "names" | "items" | "value" | "map" => {
            select(OTHERS).prop_map(String::from).boxed()
        }
        "name" | "piece_name" | "key" | "sound" | "tune" | "picture" => {
            select(TEXTS).prop_map(String::from).boxed()
        }
        "color" => Just("\"red\"".into()).boxed(),
        _ => number().prop_map(String::from).boxed(),
    };
    prop_oneof![8 => usual, 1 => select([NUMBERS, TEXTS, OTHERS].concat()).prop_map(String::from)]
}

/// A call's usage line with a value in place of each parameter.
fn any_call() -> impl Strategy<Value = String> {
    select(calls::all().map(|call| call.usage).collect::<Vec<_>>()).prop_flat_map(|usage| {
        let (head, params) = usage.split_once(['(', '=']).unwrap_or((usage, ""));
        let values: Vec<_> = params
            .split([',', ' ', '[', ']', ')'])
            .filter(|p| !p.is_empty())
            .map(value_for)
            .collect();
        values.prop_map(move |values| match usage.chars().nth(head.len()) {
            Some('(') => format!("print({head}({}));", values.join(", ")),
            Some(_) => format!("{head} = {};", values[0]),
            None => format!("print({head});"),
        })
    })
}

fn mutations() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    prop::collection::vec(
        (any::<Index>(), 0..12_usize, prop_oneof![Just(""), select(SNIPPETS)]),
        1..4,
    )
}

fn mutate(bytes: &mut Vec<u8>, mutations: &[(Index, usize, &str)]) {
    for (at, removed, added) in mutations {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + removed), added.bytes());
    }
}

/// The engine turns a panic into a problem, which must not hide it here.
fn assert_explained(problem: Option<&Problem>) {
    if let Some(problem) = problem {
        assert!(
            problem.message != engine_fault().message && problem.to_string().contains(": "),
            "{problem}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn generated_calls(calls in prop::collection::vec(any_call(), 20)) {
        let tried: String = calls.iter().map(|call| format!("try {{ {call} }} catch {{}}\n")).collect();
        let script = format!("let f = new_field(10, 20); let p = piece(\"T\"); let b = new_bag();\nfn update() {{\n{tried}{}}}", calls[0]);
        let mut player = TestPlayer::new(&script, "sounds: {it: C4}\nmusic: {it: C4}\nsprites: {it: {colors: {r: red}, rows: [r]}}");
        player.assert_fine();
        player.step(2);
        assert_explained(player.session.problem());
    }

    #[test]
    fn mutated_carts(cart: Index, file: Index, mutations in mutations()) {
        let names: Vec<&str> = bundled::names().collect();
        let mut files = bundled::cart(names[cart.index(names.len())]).unwrap();
        let count = files.files.len();
        mutate(files.files.values_mut().nth(file.index(count)).unwrap(), &mutations);
        on_script_thread(|| {
            check(files.clone(), GAUGES).iter().for_each(|problem| assert_explained(Some(problem)));
            let mut player = TestPlayer::empty();
            player.session.load(Ok(files));
            ["enter", "up", "space"].into_iter().for_each(|key| player.tap(key));
            assert_explained(player.session.problem());
            player.session.picture();
        });
    }

    #[test]
    fn mutated_saves_and_input_files(mutations in mutations()) {
        let mut save = include_bytes!("../../../tests/samples/save-1/kistris.yaml").to_vec();
        mutate(&mut save, &mutations);
        if let Ok(saved) = save_file::read(&save) {
            prop_assert_eq!(save_file::read(save_file::write(&saved).as_bytes()), Ok(saved));
        }
        let mut input = include_bytes!("../../../tests/samples/recording-1.txt").to_vec();
        mutate(&mut input, &mutations);
        assert_explained(Replay::parse("", &text::decode(&input), &Default::default()).err().as_ref());
    }
}
