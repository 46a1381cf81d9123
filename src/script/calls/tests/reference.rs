//! Builds docs/api.md from the declarations, and runs every example in them.

use crate::cart::Cart;
use crate::cart::tests::files;
use crate::classroom::TestRunner;
use crate::console::tests::{TestPlayer, quiet_setup};
use crate::script::calls::{AREAS, all};

const HEAD: &str = "\
# Script API

<!-- Made from src/script/calls. To update: UPDATE_DOCS=1 cargo test reference -->

Carts are written in [Rhai](https://rhai.rs/book/); [Making a cart](making-a-cart.md#the-language) lists what differs here.
In the calls below, `f` is a field, `p` a piece, `b` a bag and `t` a tilemap, and a value in `[ ]` may be left out.
A comment after a `print` shows what it prints. The examples use this cart.yaml:
";

const SETTINGS: &str = "\
sprites:
  heart: {colors: {r: red}, rows: [r.r, rrr, .r.]}
  link: {colors: {r: red}, rows: [..., ..r, ...]}
tilemaps:
  cave: {legend: {h: heart, P: ~}, rows: [P..., hh.h]}
controls:
  jump: [space, up, pad_a]
sounds:
  blip: C5 G5
music:
  theme: C4 E4 G4 E4
";

fn page() -> String {
    let mut page = format!("{HEAD}\n```yaml\n{SETTINGS}```\n\n| Area | Calls |\n|---|---|\n");
    for area in AREAS {
        let mut names: Vec<String> =
            area.calls.iter().map(|call| format!("`{}`", call.name())).collect();
        names.dedup();
        let anchor = area.title.to_lowercase().replace(',', "").replace(' ', "-");
        page += &format!("| [{}](#{anchor}) | {} |\n", area.title, names.join(" "));
    }
    for area in AREAS {
        page += &format!("\n## {}\n\n{}\n", area.title, area.intro);
        for call in area.calls {
            page += &format!(
                "\n### `{}`\n\n{}\n\n```rhai\n{}\n```\n",
                call.usage,
                call.help().english(),
                call.example
            );
        }
    }
    page
}

#[test]
fn the_reference_page_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page(),
        "run: UPDATE_DOCS=1 cargo test reference"
    );
}

#[test]
fn every_example_uses_its_call_and_prints_what_it_says() {
    for call in all().filter(|call| !call.only_in_tests()) {
        assert!(call.example.contains(call.name()), "{}", call.usage);
        let mut player = TestPlayer::new(call.example, SETTINGS);
        player.tap("mouse_left");
        player.assert_fine();
        let promised: Vec<&str> =
            call.example.lines().filter_map(|line| Some(line.split_once("   // ")?.1)).collect();
        assert_eq!(player.printed.take(), promised, "{}", call.usage);
    }
}

#[test]
fn every_example_of_a_test_passes() {
    let game = "let x = 0; let name = \"\"; fn update() { if held(\"right\") { x += 1; } name += typed(); }";
    for call in all().filter(|call| call.only_in_tests()) {
        let tests = format!("fn test_it() {{ {} }}", call.example);
        let cart = Cart::load(files(&[("main.rhai", game), ("tests.rhai", &tests)])).unwrap();
        let results: Vec<_> =
            TestRunner::for_cart(cart, &quiet_setup()).unwrap().results().collect();
        assert_eq!(results, [("test_it".into(), Ok(()))], "{}", call.usage);
    }
}
