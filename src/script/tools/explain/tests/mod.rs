mod any_text;
mod single_tokens;
mod slips;

use crate::cart::CartFiles;
use crate::messages::{Fix, Problem};
use crate::platform::GAUGES;

fn check(script: &str) -> Vec<Problem> {
    let files = [("main.rhai".to_owned(), script.as_bytes().to_vec())].into();
    crate::script::tools::check(CartFiles { name: "cart".into(), files, lone: None }, GAUGES)
}

fn fixed(script: &str, fix: &Fix) -> String {
    [&script[..fix.bytes.start], &fix.text, &script[fix.bytes.end..]].concat()
}
