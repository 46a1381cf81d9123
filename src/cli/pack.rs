//! `minobox pack` and `minobox unpack`.

use super::failure::Failure;
use super::source::Source;
use super::{new, outputs, terminal};
use crate::cart::{Cart, Role, archive, folder, real_path};
use crate::classroom::thumbnail;
use crate::gfx::Canvas;
use crate::messages::files as say;
use crate::platform::GAUGES;
use std::path::{Path, PathBuf};
use std::time::Duration;

const LABEL_FRAME: u64 = 600;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Pack {
    /// The cart to pack
    cart: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

#[derive(clap::Args)]
pub struct Unpack {
    /// The packed cart, Hand in file or exported page
    cart: PathBuf,
    /// The folder to make. Nothing is ever overwritten
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn pack(options: &Pack) -> Result<(), Failure> {
    let files = match Source::find(&options.cart)? {
        Source::Disk(path) if path.is_dir() => {
            tell_of_folders(&path);
            // An earlier pack may lie in the cart's own folder.
            let output = real_path(&options.output).ok();
            folder::read_files(&path, |name| {
                !Role::is_litter(name)
                    && (Role::of(name).is_some() || Some(path.join(name)) != output)
            })?
        }
        other => other.read()?,
    };
    archive::check_names(&files)?;
    // A cart with a mistake in it can still be handed in, or sent to someone who will help.
    let (title, label) = match Cart::load(files.clone()) {
        Ok(cart) => {
            (cart.title().to_owned(), thumbnail(&cart, LABEL_FRAME, Duration::from_secs(2), GAUGES))
        }
        Err(problem) if files.names(Role::Main).next().is_none() => return Err(problem.into()),
        Err(problem) => {
            terminal::tell(&problem.warning().to_string());
            (files.name.clone(), Canvas::screen())
        }
    };
    let path = &options.output;
    outputs::write_whole(path, &archive::pack(&files, &title, &label))?;
    terminal::print(&say::packed(path.display()));
    Ok(())
}

pub fn unpack(Unpack { cart, output }: &Unpack) -> Result<(), Failure> {
    let files = Source::find(cart)?.read()?.in_a_folder();
    terminal::print(&say::cart_made(new::write_cart(output, &files)?));
    Ok(())
}

fn tell_of_folders(cart: &Path) {
    for entry in std::fs::read_dir(cart).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && !Role::is_litter(&name) {
            terminal::tell(&say::folder_left_out(name));
        }
    }
}
