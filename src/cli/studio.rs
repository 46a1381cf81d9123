//! Bare `minobox`, and `minobox edit`.

use super::Failure;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to edit. A bundled or packed one is copied first [default: open the shelf]
    cart: Option<PathBuf>,
    /// Keep your own carts in this folder [default: Minobox in your documents]
    #[arg(long, value_name = "DIR")]
    carts: Option<PathBuf>,
    /// Keep saved data in this folder [default: your data folder]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Start the random numbers from N [default: new each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[cfg(feature = "window")]
pub fn run(options: &Options) -> Result<(), Failure> {
    use super::{source::Source, terminal};
    use crate::old_studio::{Studio, Which};
    use crate::platform::desktop::{self, Desk};
    use crate::platform::{GAUGES, OldWorkspace, fresh_seed};
    let cart = options.cart.as_deref().map(Source::find).transpose()?;
    let work = |desk: &mut Desk| {
        let mut workspace = OldWorkspace::new(options.carts.clone(), options.save_dir.clone());
        workspace.clipboard = arboard::Clipboard::new().ok();
        let mut studio =
            Studio::new(Box::new(workspace), GAUGES, options.seed.unwrap_or_else(fresh_seed));
        match cart {
            Some(Source::Bundled(files)) => studio.edit(Which::BuiltIn(files)),
            Some(Source::Disk(path)) => studio.edit(Which::Stored(path.to_string_lossy().into())),
            None => {}
        }
        while let Some(moment) = desk.next_frame() {
            if studio.frame(&moment, &desk.signals) {
                desk.present(&studio.title(), studio.picture(), studio.samples());
            }
        }
        studio.close();
    };
    desktop::run(Studio::SIZE, terminal::tell, work).map_err(Failure::Command)
}

#[cfg(not(feature = "window"))]
pub fn run(_: &Options) -> Result<(), Failure> {
    Err(Failure::Command(crate::messages::devices::built_without_window()))
}
