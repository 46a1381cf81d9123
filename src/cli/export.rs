//! `minobox export`.

use super::source::Source;
use super::{Failure, outputs, terminal};
use crate::cart::Cart;
use crate::console::{Console, Setup};
use crate::messages::web as say;
use crate::platform::{GAUGES, web_page, web_runtime};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart that the page starts into
    cart: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
}

pub fn run(Options { cart, output }: &Options) -> Result<(), Failure> {
    let cart = Cart::load(Source::find(cart)?.read()?)?;
    // Better that the author sees a mistake now than that the players do.
    Console::new(&cart, &Setup::quiet(GAUGES))?;
    let page = web_runtime().and_then(|runtime| web_page::with_cart(&runtime, &cart.files));
    let page = page.map_err(Failure::Command)?;
    outputs::blame(output, outputs::create(output)?.write_all(&page))?;
    terminal::print(&say::exported(output.display()));
    Ok(())
}
