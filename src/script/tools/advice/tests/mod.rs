mod lesson_slips;
mod stuck;
mod versions;

use crate::cart::{Cart, CartFiles, Script};
use crate::classroom::TestRunner;
use crate::console::Setup;
use crate::messages::{Fix, Problem};
use crate::platform::GAUGES;
use crate::script::tools::{Adviser, check_since};

/// What a pupil reads first: an error in the text, or else one that stops a check.
fn first_error(files: &CartFiles, last_ran: &[Script]) -> Option<Problem> {
    let in_text =
        check_since(files.clone(), last_ran, GAUGES).into_iter().find(|it| !it.is_warning);
    in_text.or_else(|| {
        let cart = Cart::load(files.clone()).unwrap();
        let crash = failures(files).into_iter().find(|it| !super::is_a_failed_check(it))?;
        Some(Adviser::new(&cart, last_ran, GAUGES).advise(crash))
    })
}

fn failures(files: &CartFiles) -> Vec<Problem> {
    match TestRunner::for_cart(Cart::load(files.clone()).unwrap(), &Setup::quiet(GAUGES)) {
        Ok(runner) => runner.results().filter_map(|(_, result)| result.err()).collect(),
        Err(problem) => vec![problem],
    }
}

fn with_main(mut files: CartFiles, main: &str) -> CartFiles {
    files.files.insert("main.rhai".into(), main.into());
    files
}

fn fixed(text: &str, fix: &Fix) -> String {
    [&text[..fix.bytes.start], &fix.text, &text[fix.bytes.end..]].concat()
}

fn words(problem: &Problem) -> String {
    format!("{} {}", problem.message, problem.hint)
}
