//! `minobox new`.

use super::source::Source;
use super::{Failure, outputs, terminal};
use crate::cart::{Cart, bundled, edit, folder};
use crate::messages::command as say;
use crate::platform::fresh_seed;
use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The folder to make. Nothing is ever overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The cart to copy [default: a small block game]
    #[arg(long, value_name = "CART")]
    from: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let original = match &options.from {
        Some(name) => Source::find(name)?.read()?,
        None => bundled::starter(),
    };
    Cart::load_leniently(original.clone())?;
    // The number keeps two pupils who both choose `my-game` from sharing high scores.
    let name = options.folder.file_name().unwrap_or("cart".as_ref()).to_string_lossy();
    let name: String =
        name.chars().take(20).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let copy = edit::copy_with_id(original, &format!("{name}-{:06}", fresh_seed() % 1_000_000));
    let shown = options.folder.display().to_string();
    match folder::create(&options.folder, &copy) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(Failure::Command(say::folder_in_use(shown)));
        }
        result => outputs::blame(&options.folder, result)?,
    }
    terminal::print(&say::cart_made(if shown.contains(' ') {
        format!("\"{shown}\"")
    } else {
        shown
    }));
    Ok(())
}
