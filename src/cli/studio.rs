//! Bare `minobox`, and `minobox edit`.

use super::failure::Failure;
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
    use crate::platform::{DiskWorkspace, GAUGES, desktop, fresh_seed};
    use crate::studio::{Studio, Which};
    // The label of an unzipped Hand in says whose it is, so the studio gets the whole folder.
    let find = |path: &PathBuf| match DiskWorkspace::holds_carts(path) {
        true => Ok(Source::Disk(path.clone())),
        false => Source::find(path),
    };
    let cart = options.cart.as_ref().map(find).transpose()?;
    let start = || {
        let workspace = DiskWorkspace::new(options.carts.clone(), options.save_dir.clone());
        let mut studio =
            Studio::new(Box::new(workspace), GAUGES, options.seed.unwrap_or_else(fresh_seed));
        match cart {
            Some(Source::Bundled(files)) => studio.edit(Which::BuiltIn(files)),
            Some(Source::Disk(path)) if DiskWorkspace::holds_carts(&path) => {
                studio.open(path.to_string_lossy().into())
            }
            Some(Source::Disk(path)) => studio.edit(Which::Stored(path.to_string_lossy().into())),
            None => {}
        }
        studio
    };
    desktop::run_studio(terminal::tell, start).map_err(Failure::Command)
}

#[cfg(not(feature = "window"))]
pub fn run(_: &Options) -> Result<(), Failure> {
    Err(Failure::Command(crate::messages::devices::built_without_window()))
}
