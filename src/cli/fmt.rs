//! `minobox fmt`.

use super::failure::Failure;
use super::source::Source;
use super::{outputs, terminal};
use crate::cart::{CartFiles, Role, Script, folder, real_path, text};
use crate::messages::{Problem, files, tooling as say};
use crate::platform::WholeFile;
use crate::script::tools::tidy_edits;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart whose scripts to indent
    cart: PathBuf,
    /// Change nothing, and end with status 1 if a script would change
    #[arg(long)]
    check: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let source = Source::find(&options.cart)?;
    let cart = source.read()?;
    let scripts: Vec<Script> = cart.game_scripts().chain(cart.texts(Role::Tests)).collect();
    if scripts.is_empty() {
        return Err(files::no_main(&cart.name).into());
    }
    let (mut changed, mut is_at_fault) = (Vec::new(), false);
    for script in scripts {
        match tidied(&script, &cart) {
            Ok(bytes) => changed.extend(bytes.map(|bytes| (script.name, bytes))),
            Err(problem) => {
                terminal::tell(&format!("{problem}\n"));
                is_at_fault = true;
            }
        }
    }
    if options.check {
        changed.iter().for_each(|(name, _)| terminal::print(&say::would_be_tidied(name)));
        is_at_fault |= !changed.is_empty();
    } else {
        replace_files(&editable(source, &options.cart)?, &changed)?;
        changed.iter().for_each(|(name, _)| terminal::print(&say::tidied(name)));
    }
    if changed.is_empty() && !is_at_fault {
        terminal::print(&say::already_tidy());
    }
    if is_at_fault { Err(Failure::Reported) } else { Ok(()) }
}

/// The folder that has the cart's files, unless it is bundled or packed.
pub fn editable(source: Source, named: &Path) -> Result<PathBuf, Failure> {
    match source {
        Source::Disk(path) if path.is_dir() => Ok(path),
        Source::Disk(path) if !folder::is_packed(&path) => Ok(path.with_file_name("")),
        _ => Err(Failure::Command(say::not_editable(named.display()))),
    }
}

/// Each is written whole, and none is if one of them is write-protected.
pub fn replace_files(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
    // A rename would take the place of a link, and of a file that may not be written.
    let place = |name: &str| real_path(&folder.join(name)).unwrap_or_else(|_| folder.join(name));
    for path in files.iter().map(|(name, _)| place(name)).filter(|path| path.exists()) {
        let opened = File::options().append(true).open(&path).and_then(|file| file.metadata());
        if outputs::blame(&path, opened)?.permissions().readonly() {
            outputs::blame(&path, Err(io::ErrorKind::PermissionDenied.into()))?;
        }
    }
    files.iter().try_for_each(|(name, bytes)| {
        let write =
            |whole: WholeFile| whole.writer()?.write_all(bytes).and_then(|()| whole.finish());
        outputs::blame(&place(name), WholeFile::create(&place(name)).and_then(write))
    })
}

/// The file's new bytes, if any change. It keeps its encoding, and each line keeps its own end.
fn tidied(script: &Script, cart: &CartFiles) -> Result<Option<Vec<u8>>, Problem> {
    let (edits, old) = (tidy_edits(script)?, &cart.files[&script.name]);
    if edits.is_empty() {
        return Ok(None);
    }
    let (encoding, mark) = Encoding::for_bom(old).unwrap_or((text::unmarked_encoding(old), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&old[mark..]);
    let text = text.ok_or_else(|| say::damaged_text(&script.name, encoding.name()))?;

    // The edits count each line end as one byte.
    let mut long_ends = text.match_indices("\r\n").map(|(at, _)| at).peekable();
    let (mut new, mut done, mut shift) = (String::new(), 0, 0);
    for (span, indent) in edits {
        while long_ends.next_if(|at| *at < span.start + shift).is_some() {
            shift += 1;
        }
        new.extend([&text[done..span.start + shift], &indent]);
        done = span.end + shift;
    }
    new += &text[done..];

    let mut bytes = old[..mark].to_vec();
    if encoding == UTF_16LE {
        bytes.extend(new.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(new.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend_from_slice(&encoding.encode(&new).0);
    }
    Ok(Some(bytes))
}
