//! The YAML reader: its limits, its messages, and serde_yaml's own reading as a model.

use super::{assert_explains, load};
use crate::blocks::tests::seeded;
use crate::cart::yaml;
use proptest::prelude::*;
use serde_json::{Value, json};

#[test]
fn yaml_that_unfolds_or_nests_without_end_is_refused() {
    let mut bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
    for level in 1..12 {
        bomb +=
            &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
    }
    for yaml in [
        bomb,
        "a: &a [*a]".into(),
        (1..200).fold("a0: &a0 x\n".into(), |all, n| format!("{all}a{n}: &a{n} [*a{}]\n", n - 1)),
        format!("a: {}", "[".repeat(1 << 20)),
        "- ".repeat(1 << 20),
        format!("a: [{}]", "0,".repeat(3 << 20)),
    ] {
        assert!(load(&yaml).unwrap_err().message.english().contains("limit"));
    }
}

#[test]
fn what_people_type_is_read_though_yaml_forbids_it() {
    for (text, value) in [
        ("a: [C4, -, E4, -]", json!(["C4", "-", "E4", "-"])),
        ("a: \"x, -]\"# née", json!("x, -]")),
        ("a: [x,#y\n z]#", json!(["x", "z"])),
        ("a: [\nx,\n]", json!(["x"])),
        ("a: \"x\ny\"", json!("x y")),
        ("a:\t1", json!(1)),
        ("a: !!str 1", json!("1")),
    ] {
        assert_eq!(yaml::parse("", text).unwrap().to_json(), json!({"a": value}), "{text}");
    }
}

#[test]
fn text_that_is_no_yaml_is_explained_on_the_line_to_change() {
    for (text, line, words) in [
        ("title: \"A\nid: a\n", 1, "never closed"),
        ("title: \"A\nid: \"a\"\n", 1, "never closed"),
        ("id: a\nuse: [demo\ntitle: A\n", 2, "never closed"),
        ("id: a\nuse: [demo}\n", 2, "never closed"),
        ("id: a\ntitle\nuse: []\n", 2, "no `:`"),
        ("pieces:\n  U\n    shape:\n      - X\nid: a\n", 2, "no `:`"),
        ("id: a\npieces\n  U: {shape: [X]}\n", 2, "no `:`"),
        ("kicks:\n  a:\n  - [0, 0\n  - [1, 0]\nid: a\n", 3, "never closed"),
        ("pieces:\n  U:\n    shape: |\n      ##\n\t##\n", 5, "tab"),
        ("palette:\n  : red\n", 2, "`:` is not expected"),
        ("id: a\ntitle:A", 2, "no `:`"),
        ("palette:\n  a: red\n    b: red\n", 3, "`:` is not expected"),
        ("palette:\n  a: red\n b: red\n", 3, "same column"),
        ("palette:\n  a: red\n\tb: red\n", 3, "tab"),
        ("id: a\n---\nid: b\n", 2, "second document"),
        ("id: a\ntitle: !Go\n", 2, "`!`"),
        ("id: a\ntitle: @home\n", 2, "quotes"),
        ("id: a\ntitle: *star\n", 2, "quotes"),
    ] {
        assert_explains(load(text), line, words);
    }
}

const SAMPLE: &str = "\
title: A b
use: [x, true]
palette:
  s: &s \"#fff\" # a comment
pieces:
  U:
    shape:
    - X.
    - 'XX'
    data: {a: 1.5, b: [0, -1], c: *s}
  V:
    shape: |
      X.
      XX
m: C4 - . | D4
";
const SLIPS: &[&str] = &[
    "", "\t", " ", "\n", "\n  ", "#", "-", ",", ":", "\"", "'", "[", "]", "{", "}", "|", "ö", "\\",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_serde_yaml_reads_is_read_the_same(
        slips in prop::collection::vec((0..SAMPLE.len() - 3, 0..2_usize, prop::sample::select(SLIPS)), 1..3),
    ) {
        let mut text = SAMPLE.to_owned();
        for (at, length, slip) in slips {
            text.replace_range(text.floor_char_boundary(at)..text.floor_char_boundary(at + length), slip);
        }
        let ours = yaml::parse("", &text).map(|root| root.to_json());
        if let Ok(theirs) = serde_yaml::from_str::<Value>(&text) {
            prop_assert_eq!(ours, Ok(theirs), "{}", text);
        }
        if let Err(problem) = load(&text) {
            prop_assert!(problem.place.is_some(), "{text}");
        }
    }
}
