//! `minobox mix`.

use super::failure::Failure;
use super::grade::{self, Inputs};
use super::source::Source;
use super::{new, terminal};
use crate::cart::{CartFiles, Role, edit, folder, is_piece_file};
use crate::classroom::hand_in::LABEL;
use crate::inventions::{Contribution, Mix};
use crate::messages::{files, pieces as say};
use crate::platform::{GAUGES, fresh_seed};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// Piece files, carts, and downloads or folders of hand-ins
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<PathBuf>,
    /// The folder to make. Nothing is ever overwritten
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The game to put the pieces into
    #[arg(long, value_name = "CART", default_value = "kistris")]
    from: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut mix = Mix::new(Source::find(&options.from)?.read()?, GAUGES)?;
    for source in &options.sources {
        contributions(source, &options.output)?.iter().for_each(|it| mix.add(it));
    }
    let (game, notes) = mix.finish();
    grade::print_notes(&notes);
    let name = options.output.file_name().unwrap_or("cart".as_ref()).to_string_lossy();
    let game = edit::with_setting(
        edit::own_copy(game?, &name, fresh_seed())?,
        "title",
        &say::mix_title().to_string(),
    )?;
    terminal::print(&files::cart_made(new::write_cart(&options.output, &game)?));
    Ok(())
}

fn contributions(source: &Path, output: &PathBuf) -> Result<Vec<Contribution>, Failure> {
    let one = |cart| Contribution {
        label: source.display().to_string(),
        inventor: None,
        carts: vec![cart],
    };
    let is_a_piece = source.is_file() && is_piece_file(&source.to_string_lossy());
    if is_a_piece {
        return Ok(vec![one(folder::read(source).map_err(Failure::Command)?)]);
    }
    let found = Source::find(source)?;
    // What may be a Hand in file is read as one, since its label names the inventor.
    if !is_zip(source) && !source.join(LABEL).is_file() {
        match found.read() {
            Ok(cart) if is_a_cart(&cart) => return Ok(vec![one(cart)]),
            Err(problem) if source.is_file() => return Err(problem.into()),
            _ => {}
        }
    }
    let inputs = Inputs { hand_ins: source, roster: None, decisions: None, others: vec![output] };
    Ok(grade::mark_class(&inputs, grade::project(None)?.for_a_gallery())?.0.contributions())
}

fn is_a_cart(files: &CartFiles) -> bool {
    files.names(Role::Main).next().is_some()
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}
