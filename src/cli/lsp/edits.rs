//! Renaming and tidying, as edits for the editor to make.

use super::documents::Snapshot;
use crate::cart::Role;
use crate::messages::Problem;
use crate::script::tools::rename::{Edit, Renamer, Renaming};
use crate::script::tools::tidy_edits;
use lsp_types::{Range, TextEdit, WorkspaceEdit};

pub fn name_to_rename(cart: &Snapshot, at: usize) -> Result<Range, Problem> {
    let (_, span) = renamer(cart)?.at(&cart.file, at)?;
    Ok(cart.lines(&cart.file).range(&span))
}

/// With the old name.
pub fn renaming(cart: &Snapshot, at: usize, new: &str) -> Result<(String, Renaming), Problem> {
    let renamer = renamer(cart)?;
    let (target, _) = renamer.at(&cart.file, at)?;
    renamer.rename(&target, new).map(|renaming| (target.name, renaming))
}

/// cart.yaml is left as it is.
pub fn tidying(cart: &Snapshot) -> Result<Vec<TextEdit>, Problem> {
    let mut scripts = cart.files.game_scripts().chain(cart.files.texts(Role::Tests));
    let script = scripts.find(|script| script.name == cart.file);
    let edits = script.as_ref().map_or(Ok(Vec::new()), tidy_edits)?;
    let lines = cart.lines(&cart.file);
    Ok(edits.iter().map(|(span, indent)| lines.edit(span, indent)).collect())
}

/// The edits of one file must be next to each other.
pub fn in_workspace(cart: &Snapshot, edits: &[Edit]) -> WorkspaceEdit {
    let of_file = |edits: &[Edit]| {
        let (uri, lines) = (cart.uri_of(&edits[0].file)?, cart.lines(&edits[0].file));
        let edits = edits.iter().map(|edit| lines.edit(&edit.span, &edit.text));
        Some((uri.parse().ok()?, edits.collect()))
    };
    WorkspaceEdit::new(edits.chunk_by(|a, b| a.file == b.file).filter_map(of_file).collect())
}

/// With some files missing, a rename would miss their uses.
fn renamer(cart: &Snapshot) -> Result<Renamer, Problem> {
    cart.unreadable.clone().map_or_else(|| Renamer::new(&cart.files), Err)
}
