//! `minobox pack` and `minobox unpack`.

use super::source::Source;
use super::{Failure, new, outputs, terminal};
use crate::cart::{Cart, Role, archive, folder, real_path};
use crate::classroom::thumbnail;
use crate::gfx::Canvas;
use crate::messages::files as say;
use crate::platform::{GAUGES, replace_file};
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
    /// The packed cart
    #[arg(value_name = "FILE.png")]
    file: PathBuf,
    /// The folder to make. Nothing is ever overwritten
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn pack(options: &Pack) -> Result<(), Failure> {
    let files = match Source::find(&options.cart)? {
        Source::Disk(path) => {
            tell_of_folders(&path);
            // An earlier pack may lie in the cart's own folder.
            let output = real_path(&options.output).ok();
            folder::read_files(&path, |name| {
                !Role::is_litter(name)
                    && (Role::of(name).is_some() || Some(path.join(name)) != output)
            })?
        }
        bundled => bundled.read()?,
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
    write_whole(path, &archive::pack(&files, &title, &label))?;
    terminal::print(&say::packed(path.display()));
    Ok(())
}

pub fn unpack(Unpack { file, output }: &Unpack) -> Result<(), Failure> {
    if !file.is_file() {
        return Err(Failure::Command(say::not_a_file(file.display())));
    }
    let bytes = folder::read_limited(file, archive::MAX_PACKED_BYTES)?;
    let files = archive::unpack(&file.to_string_lossy(), &bytes)?;
    terminal::print(&say::cart_made(new::write_cart(output, &files)?));
    Ok(())
}

/// If that fails, an earlier picture stays as it was.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let role = Role::of(&path.file_name().unwrap_or_default().to_string_lossy());
    if role.is_some_and(|role| role != Role::Notes) && path.exists() {
        return Err(Failure::Command(say::would_overwrite(path.display())));
    }
    if path.exists() && !path.is_file() {
        return outputs::blame(path, std::fs::write(path, bytes));
    }
    let real = real_path(path).unwrap_or_else(|_| path.into());
    outputs::blame(path, replace_file(&real, bytes, true))
}

fn tell_of_folders(cart: &Path) {
    for entry in std::fs::read_dir(cart).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && !Role::is_litter(&name) {
            terminal::tell(&say::folder_left_out(name));
        }
    }
}
