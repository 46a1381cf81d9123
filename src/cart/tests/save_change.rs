use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use serde_json::{Value, json};

fn saved(value: &Value) -> Saved {
    Saved::from_iter([("key".into(), value.clone())])
}

/// What is stored afterwards, and what was replaced.
fn merged(before: &Value, ours: &Value, theirs: &Value) -> (Value, Option<Value>) {
    let mut stored = saved(theirs);
    let replaced = Change { before: saved(before), after: saved(ours) }.apply(&mut stored);
    (stored["key"].clone(), replaced.get("key").cloned())
}

fn scores(names: &str) -> Value {
    names.chars().map(|name| json!({ "name": name, "score": u32::from(name) })).collect()
}

#[test]
fn tables_keep_the_rows_that_either_side_added() {
    for (before, ours, theirs, wanted) in [
        ("", "b", "a", "ab"),
        ("x", "bx", "xa", "bxa"),
        ("", "a", "a", "a"),
        ("xy", "bx", "ax", "abx"),
        ("a", "ab", "aa", "aab"),
        ("xy", "", "xy", ""),
    ] {
        let result = merged(&scores(before), &scores(ours), &scores(theirs));
        assert_eq!(result, (scores(wanted), None), "{before} {ours} {theirs}");
    }
}

#[test]
fn other_values_are_replaced_and_given_back() {
    assert_eq!(merged(&json!(1), &json!(2), &json!(3)), (json!(2), Some(json!(3))));
    assert_eq!(merged(&json!(1), &json!(2), &json!(1)), (json!(2), None));
    let level = |x: i64| json!([{ "x": x, "y": 0 }]);
    assert_eq!(merged(&level(1), &level(2), &level(3)), (level(2), Some(level(3))));
}
