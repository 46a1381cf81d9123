//! `minobox new`.

use super::failure::Failure;
use super::source::Source;
use super::{outputs, schema, terminal};
use crate::cart::{Cart, CartFiles, bundled, edit, folder};
use crate::messages::files as say;
use crate::platform::fresh_seed;
use crate::studio::kept::KEPT;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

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
    let name = options.folder.file_name().unwrap_or("cart".as_ref()).to_string_lossy();
    let mut cart = edit::own_copy(original, &name, fresh_seed())?;
    if options.from.is_none() {
        cart = edit::with_setting(cart, "title", &name)?;
    }
    schema::name_in(&mut cart);
    cart.files.insert(".gitignore".into(), format!("{KEPT}/\n").into());
    let made = write_cart(&options.folder, &cart)?;
    terminal::print(&say::cart_made(made));
    Ok(())
}

/// Never overwrites, and gives the path as it would be typed.
pub fn write_cart(path: &Path, files: &CartFiles) -> Result<String, Failure> {
    let shown = path.display().to_string();
    match folder::create(path, &schema::added_if_named(files.clone())) {
        Err(error)
            if matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotADirectory) =>
        {
            return Err(Failure::Command(say::folder_in_use(shown)));
        }
        result => outputs::blame(path, result)?,
    }
    Ok(if shown.contains(' ') { format!("\"{shown}\"") } else { shown })
}
