//! `minobox export`.

use super::failure::Failure;
use super::source::Source;
use super::{outputs, pack, terminal};
use crate::cart::Cart;
use crate::console::{Console, Setup};
use crate::messages::web as say;
use crate::platform::web_page::{self, Extent};
use crate::platform::{GAUGES, web_runtime};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart that the page starts into
    cart: PathBuf,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    /// Offer only the game, with no shelf and no studio
    #[arg(long)]
    game_only: bool,
}

pub fn run(Options { cart, output, game_only }: &Options) -> Result<(), Failure> {
    let ending = output.extension().unwrap_or_default().to_ascii_lowercase();
    if ending != "html" && ending != "htm" {
        return Err(Failure::Command(say::not_a_page_name(output.display())));
    }
    let cart = Cart::load(Source::find(cart)?.read()?)?;
    // Better that the author sees a mistake now than that the players do.
    Console::new(&cart, &Setup::quiet(GAUGES))?;
    let stops = pack::tell_if_it_stops(&cart.files);
    let extent = if *game_only { Extent::GameOnly } else { Extent::WithStudio };
    let page = web_runtime().and_then(|runtime| web_page::with_cart(&runtime, &cart.files, extent));
    let page = page.map_err(Failure::Command)?;
    outputs::write_whole(output, &page)?;
    let path = output.display();
    terminal::print(&if stops { say::exported_as_it_is(path) } else { say::exported(path) });
    Ok(())
}
