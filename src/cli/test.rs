//! `minobox test`.

use super::failure::Failure;
use super::source::Source;
use super::terminal;
use crate::cart::Cart;
use crate::classroom::TestRunner;
use crate::messages::command as say;
use crate::platform::GAUGES;
use crate::script::tools::Adviser;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to test
    cart: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let cart = Cart::load(Source::find(&options.cart)?.read()?)?;
    let (adviser, setup) = (Adviser::new(&cart, &[], GAUGES), terminal::setup(0));
    let runner = TestRunner::for_cart(cart.clone(), &setup).map_err(|it| adviser.advise(it))?;
    let (mut passed, mut failed) = (0, 0);
    for (name, result) in runner.results() {
        if let Err(problem) = result {
            failed += 1;
            terminal::print(&say::test_failed(name));
            terminal::tell(&format!("{}\n", adviser.advise(problem)));
        } else {
            passed += 1;
            terminal::print(&say::test_passed(name));
        }
    }
    terminal::print(&say::test_summary(passed, failed));
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}
