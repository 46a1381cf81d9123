mod archive;
mod edit;
mod input_files;
mod line;
mod names;
mod pictures;
mod save_change;
mod save_file;
mod settings;
mod text;
mod yaml;

use super::{Cart, CartFiles};
use crate::messages::Problem;
use proptest::prelude::*;
use serde_json::Value;

pub fn files(texts: &[(&str, &str)]) -> CartFiles {
    let files = texts.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    CartFiles { name: "test".into(), files: files.collect(), lone: None }
}

fn load(yaml: &str) -> Result<Cart, Problem> {
    Cart::load(files(&[("main.rhai", ""), ("cart.yaml", yaml)]))
}

#[track_caller]
fn assert_explains(result: Result<impl std::fmt::Debug, Problem>, line: usize, words: &str) {
    let problem = result.expect_err("it was accepted");
    let at = problem.place.as_ref().map(|place| place.line);
    assert!(
        at == Some(line) && problem.to_string().contains(words),
        "wanted line {line} and {words:?}:\n{problem}"
    );
}

fn awkward_text() -> impl Strategy<Value = String> {
    let known = [
        "Zoë", "Łukasz", "no", "123", "a: b", "#1", "null", "1e3", "0x1F", "007", "~", "", " a ",
        "<<", "a\n\n",
    ];
    let known = prop::sample::select(known.map(String::from).to_vec());
    let bracketed = "[a:\n' ]{0,4}".prop_map(|start| format!("{start}{}", "[".repeat(300)));
    prop_oneof![
        known,
        any::<String>(),
        "[\\[{a:#'\"\n\r\t \u{85}\u{feff}\u{2028}\u{1a}-]{0,12}",
        bracketed
    ]
}

fn data() -> impl Strategy<Value = Value> {
    let floats = prop::num::f64::NORMAL | prop::num::f64::ZERO;
    let leaf = prop_oneof![
        any::<i64>().prop_map(Value::from),
        floats.prop_map(Value::from),
        any::<Option<bool>>().prop_map(Value::from),
        awkward_text().prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 12, 4, |inner| {
        let map =
            prop::collection::vec((awkward_text(), inner.clone()), 0..4).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), map]
    })
}
