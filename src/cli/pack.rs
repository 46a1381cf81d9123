//! `minobox pack` and `minobox unpack`.

use super::failure::Failure;
use super::source::Source;
use super::{new, outputs, terminal};
use crate::cart::link::Page;
use crate::cart::{Cart, CartFiles, Role, archive, folder, line, real_path};
use crate::classroom::{stop_at_start, thumbnail};
use crate::gfx::Canvas;
use crate::messages::{files as say, sharing};
use crate::platform::GAUGES;
use std::path::{Path, PathBuf};
use std::time::Duration;

const LABEL_FRAME: u64 = 600;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Pack {
    /// The cart to pack
    cart: PathBuf,
    #[command(flatten)]
    form: Form,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Form {
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: Option<PathBuf>,
    /// Print the cart as one line of text, for a chat or a mail
    #[arg(long)]
    text: bool,
    /// Print a link that opens the cart in the minobox.html at this address
    #[arg(long, value_name = "PAGE")]
    link: Option<String>,
}

#[derive(clap::Args)]
pub struct Unpack {
    /// The packed cart, Hand in file, exported page, or file with a cart as text
    cart: PathBuf,
    /// The folder to make. Nothing is ever overwritten
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn pack(Pack { cart, form }: &Pack) -> Result<(), Failure> {
    let page = form.link.as_deref().map(Page::at).transpose().map_err(Failure::Command)?;
    let source = Source::find(cart)?;
    if let Source::Disk(path) = &source {
        tell_of_folders(path);
    }
    match &form.output {
        Some(picture) => write_picture(&source, picture),
        None => print_line(&source.read()?, page),
    }
}

/// True if it does.
pub fn tell_if_it_stops(files: &CartFiles) -> bool {
    let Some(problem) = stop_at_start(files.clone(), GAUGES) else { return false };
    terminal::tell(&sharing::stops_at_start());
    terminal::tell(&problem.warning());
    true
}

/// A cart with a mistake in it can still be handed in, or sent to someone who will help.
fn check(files: &CartFiles) -> Result<(), Failure> {
    archive::check_names(files)?;
    if files.names(Role::Main).next().is_none() {
        Cart::load(files.clone())?;
    }
    tell_if_it_stops(files);
    Ok(())
}

fn print_line(files: &CartFiles, page: Option<Page>) -> Result<(), Failure> {
    check(files)?;
    let line = line::write(files)?;
    if page.as_ref().is_some_and(Page::is_local) {
        terminal::tell(&sharing::only_here());
    }
    terminal::print(&page.map(|page| page.link(&line)).unwrap_or(Ok(line))?);
    Ok(())
}

fn write_picture(source: &Source, picture: &Path) -> Result<(), Failure> {
    if picture.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("png")) {
        return Err(Failure::Command(sharing::not_a_picture_name(picture.display())));
    }
    let files = match source {
        Source::Disk(path) if path.is_dir() => {
            // An earlier pack may lie in the cart's own folder.
            let output = real_path(picture).ok();
            folder::read_files(path, |name| {
                !Role::is_litter(name)
                    && (Role::of(name).is_some() || Some(path.join(name)) != output)
            })?
        }
        other => other.read()?,
    };
    check(&files)?;
    let (title, label) = match Cart::load(files.clone()) {
        Ok(cart) => {
            (cart.title().to_owned(), thumbnail(&cart, LABEL_FRAME, Duration::from_secs(2), GAUGES))
        }
        Err(_) => (files.name.clone(), Canvas::screen()),
    };
    outputs::write_whole(picture, &archive::pack(&files, &title, &label))?;
    terminal::print(&say::packed(picture.display()));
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
