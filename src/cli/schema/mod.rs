//! `minobox schema`, and the schema that a new cart gets.
//!
//! yaml-language-server, which most editors use, finds it by a comment at the top of cart.yaml.

mod keys;
mod values;

use super::failure::Failure;
use super::source::Source;
use super::{fmt, terminal};
use crate::cart::{CartFiles, Role, text};
use crate::messages::{files, tooling as say};
use std::path::PathBuf;

/// The dot keeps it out of everything that is packed, handed in or marked.
const FILE: &str = ".cart.schema.json";

#[derive(clap::Args)]
pub struct Options {
    /// The cart's folder. A schema that it has already is brought up to date
    cart: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let source = Source::find(&options.cart)?;
    let old = source.read()?;
    let folder = fmt::editable(source, &options.cart)?;
    if old.lone.is_some() {
        return Err(Failure::Command(say::schema_needs_folder(options.cart.display())));
    } else if old.names(Role::Main).next().is_none() {
        return Err(files::no_main(&old.name).into());
    }
    let mut cart = old.clone();
    name_in(&mut cart);
    let is_new = |(name, bytes): &(String, Vec<u8>)| old.files.get(name) != Some(bytes);
    let changed: Vec<_> = added_if_named(cart).files.into_iter().filter(is_new).collect();
    fmt::replace_files(&folder, &changed)?;
    terminal::print(&say::schema_written(FILE));
    Ok(())
}

/// Puts the comment into cart.yaml, unless it is there.
pub fn name_in(cart: &mut CartFiles) {
    if !is_named(cart) {
        let name = cart.names(Role::Settings).next().map_or("cart.yaml", |name| name).to_owned();
        let file = cart.files.entry(name).or_default();
        *file = text::encode_like(file, &format!("{}\n{}", comment(), text::decode(file)));
    }
}

/// A cart travels without its schema, and gets it back when it is written into a folder.
pub fn added_if_named(mut cart: CartFiles) -> CartFiles {
    if is_named(&cart) {
        cart.files.insert(FILE.into(), format!("{:#}\n", keys::cart()).into());
    }
    cart
}

fn is_named(cart: &CartFiles) -> bool {
    cart.texts(Role::Settings).any(|file| file.text.contains(&comment()))
}

fn comment() -> String {
    format!("# yaml-language-server: $schema=./{FILE}")
}
