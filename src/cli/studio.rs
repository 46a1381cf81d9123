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
    use crate::platform::{DiskWorkspace, GAUGES, desktop, fresh_seed};
    use crate::studio::{Studio, Which};
    let cart = options.cart.as_deref().map(Source::find).transpose()?;
    let start = || {
        let workspace = DiskWorkspace::new(options.carts.clone(), options.save_dir.clone());
        let mut studio =
            Studio::new(Box::new(workspace), GAUGES, options.seed.unwrap_or_else(fresh_seed));
        match cart {
            Some(Source::Bundled(files)) => studio.edit(Which::BuiltIn(files)),
            Some(Source::Disk(path)) if holds_carts(&path) => {
                studio.open(path.to_string_lossy().into())
            }
            Some(Source::Disk(path)) => studio.edit(Which::Stored(path.to_string_lossy().into())),
            None => {}
        }
        studio
    };
    desktop::run_studio(terminal::tell, start).map_err(Failure::Command)
}

/// A download, a hand-in or an exported page.
#[cfg(feature = "window")]
fn holds_carts(path: &std::path::Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path.is_file() && ["zip", "html", "htm"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

#[cfg(not(feature = "window"))]
pub fn run(_: &Options) -> Result<(), Failure> {
    Err(Failure::Command(crate::messages::devices::built_without_window()))
}
