use super::files;
use crate::blocks::tests::seeded;
use crate::cart::edit::{Change, Letters, apply, set, with_setting};
use crate::cart::yaml;
use crate::messages::Problem;
use proptest::prelude::*;
use serde_json::{Value, json};

fn edited(text: &str, path: &str, value: Option<Value>) -> Result<String, Problem> {
    set(text, &path.split(' ').collect::<Vec<_>>(), value.as_ref())
}

#[test]
fn an_edit_changes_only_its_own_bytes() {
    let text = "# top\npalette:   # none yet\npieces:\n  Ö:\n    colour: 'red'  # warm\n    shape:\n    - .X.  # stem\n    - XXX\n\n  U: {shape: [X], copies: 2}\nmusic:\n  a: |\n    C4 D4\n    E4\n# end\n";
    for (path, value, old, new) in [
        ("pieces Ö color", Some(json!("#ff0000")), "'red'", "\"#ff0000\""),
        (
            "pieces Ö shape",
            Some(json!(["X..", "XX."])),
            ".X.  # stem\n    - XXX",
            "X..  # stem\n    - XX.",
        ),
        ("pieces Ö shape", Some(json!([".X.", "XXX", "X.."])), "- XXX\n", "- XXX\n    - X..\n"),
        ("pieces Ö shape", Some(json!(["XX"])), "- .X.  # stem\n    - XXX", "- XX"),
        ("pieces Ö copies", Some(json!(3)), "- XXX\n", "- XXX\n    copies: 3\n"),
        (
            "pieces Ö kicks",
            Some(json!([[0, 0], [1, -1]])),
            "- XXX\n",
            "- XXX\n    kicks: [[0, 0], [1, -1]]\n",
        ),
        ("pieces U shape", Some(json!(["X", "X"])), "[X]", "[X, X]"),
        ("pieces U kicks", Some(json!("none")), "2}", "2, kicks: none}"),
        ("pieces U shape", None, "shape: [X], ", ""),
        ("pieces U copies", None, ", copies: 2", ""),
        ("pieces U", None, "  U: {shape: [X], copies: 2}\n", ""),
        ("pieces 1 shape", Some(json!(["X"])), "2}\n", "2}\n  \"1\":\n    shape:\n      - X\n"),
        ("palette sky", Some(json!("blue")), "yet\n", "yet\n  sky: blue\n"),
        ("music a", Some(json!("C4 .\nE4\n")), "C4 D4", "C4 ."),
        ("sounds b", Some(json!("F#4 - .")), "E4\n", "E4\nsounds:\n  b: F#4 - .\n"),
    ] {
        assert_eq!(edited(text, path, value), Ok(text.replacen(old, new, 1)), "{path}");
    }
}

#[test]
fn a_value_that_is_shared_through_an_alias_changes_in_one_place_only() {
    let text = "a: &one {x: 1, y: \"#fff\"}  # first\nb: *one  # second\nc: &two\n  - p, q\n  - r\nd: {e: *two}\n";
    for (path, value, old, new) in [
        ("b x", Some(json!(2)), "*one", "{x: 2, y: \"#fff\"}"),
        ("b z", Some(json!(3)), "*one", "{x: 1, y: \"#fff\", z: 3}"),
        ("b", Some(json!(4)), "*one", "4"),
        (
            "a x",
            Some(json!(2)),
            "1, y: \"#fff\"}  # first\nb: *one",
            "2, y: \"#fff\"}  # first\nb: {x: 1, y: \"#fff\"}",
        ),
        ("c", None, "c: &two\n  - p, q\n  - r\nd: {e: *two}", "d: {e: [\"p, q\", r]}"),
    ] {
        assert_eq!(edited(text, path, value), Ok(text.replacen(old, new, 1)), "{path}");
    }
    let scalar = edited("palette: {a: &c red, b: *c}", "palette a", Some(json!("blue")));
    assert_eq!(scalar.unwrap(), "palette: {a: &c blue, b: red}");
}

#[test]
fn a_name_in_other_capitals_is_another_thing() {
    for (section, name) in [("sprites", "Hero"), ("palette", "Colour"), ("Sounds", "BEEP")] {
        let (text, new) = (format!("{section}:\n  {name}: old\n"), yaml::plain_key(name));
        let both = edited(&text, &format!("{} {new}", section.to_lowercase()), Some(json!("new")));
        assert_eq!(both, Ok(format!("{text}  {new}: new\n")));
    }
}

#[test]
fn a_copy_gets_its_id_in_any_layout() {
    for (before, after) in [
        ("# Mine\r\nid: old\r\ntitle: A  # nice\r\n", "# Mine\r\nid: new\r\ntitle: A  # nice\r\n"),
        ("---\ntitle: A", "---\ntitle: A\nid: new"),
        ("{title: A}", "{title: A, id: new}"),
        ("# Empty", "# Empty\nid: new\n"),
    ] {
        let copy = with_setting(files(&[("cart.yaml", before)]), "id", "new");
        assert_eq!(copy, Ok(files(&[("cart.yaml", after)])));
    }
}

#[test]
fn fill_stops_at_corners_and_flips_undo_themselves() {
    let mut letters = Letters::read(&json!("..a/.a./a"));
    letters.fill((0, 0), 'b');
    assert_eq!(letters.written(), json!(["bba", "ba.", "a.."]));
    letters.flip_across();
    letters.flip_down();
    assert_eq!(letters.written(), json!(["..a", ".ab", "abb"]));
}

const LAYOUTS: &str = "\
# one
a: &first   # two
  b: &word 'it''s'   # three
  c:
  - x   # four
  - [y, z]
  d:   # five
  e: |   # six
    Ö .
    . Ö

# seven
b: {a: *first, b: *word, c: [], d: {}, e: \"a # b\"}   # eight
c: *first   # nine
d:
    a: long
      words
    b: {a: 1,
        b: 2,}
e: &list [1, 2]";

fn any_change() -> impl Strategy<Value = Change> {
    let values = [
        json!(7),
        json!("#fff"),
        json!("a: b"),
        json!("- C4"),
        json!("X.\n.X\n"),
        json!(["X.", "11", "- ."]),
        json!([[0, 0], [1, 2]]),
        json!({"a": {"b": ["X"]}, "c": "no"}),
    ];
    let key = prop::sample::select(&["a", "b", "c", "d", "e", "new"][..]);
    (prop::collection::vec(key, 1..4), prop::option::of(prop::sample::select(values.to_vec())))
        .prop_map(|(path, value)| {
            value.map_or(Change::remove(&path), |value| Change::set(&path, value))
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    /// `set` reads its result back, so all that can go wrong is a refusal or a lost comment.
    #[test]
    fn no_change_is_refused_whatever_the_layout(changes in prop::collection::vec(any_change(), 1..5)) {
        let text = apply(LAYOUTS, &changes).map_err(|problem| TestCaseError::fail(format!("{problem:?}")))?;
        prop_assert!(text.starts_with("# one\n") && text.contains("# seven\n"), "{text}");
    }
}

#[test]
fn comments_are_taken_out_and_every_value_stays() {
    use crate::cart::{Role, bundled, edit::without_comments, yaml::parse};
    let own = "# by Zoë\ntitle: \"Zoë #1\" # by Zoë\nnotes: C#4 # by Zoë\nempty: # by Zoë\nrows: |\n  #..#\n  # .#\n\
               # by Zoë\nlist: [a, # by Zoë\n  b]\nsame: &s x # by Zoë\nagain: *s # by Zoë";
    let carts = bundled::names().filter_map(bundled::cart);
    let settings = carts.filter_map(|cart| cart.texts(Role::Settings).next().map(|it| it.text));
    for text in settings.chain([own.to_owned()]) {
        let bare = without_comments(&text).unwrap();
        assert!(!bare.contains("by Zoë") && !bare.contains("\n# "), "{bare}");
        assert_eq!(parse("", &bare).unwrap().to_json(), parse("", &text).unwrap().to_json());
    }
}
