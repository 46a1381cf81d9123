//! Finding the functions that pieces name. What a game does with them is in `piece_hooks`.

use super::args::{Args, list};
use super::call::{Area, Call, declare};
use super::host::{Host, State};
use crate::blocks::{Name, PieceKind, PieceSet};
use crate::messages::Problem;
use crate::script::privacy::{FROM_PIECE_FILE, private_name};
use rhai::{Dynamic, Engine, FnPtr, ImmutableString};
use std::rc::Rc;
use std::sync::Arc;

/// Rhai's calls that find a function by a text, with their counts of values.
pub const RHAIS_OWN: [(&str, usize); 2] = [("Fn", 1), ("is_def_fn", 2)];

pub static AREA: Area = Area {
    title: "Hooks",
    intro: "The `piece_hooks` library is built on these two. [Inventing pieces](pieces.md) describes it.",
    calls: &[
        Call {
            example: "define_piece(\"T\", #{ data: #{ on_land: \"cheer\" } });\nfn cheer() { \"hooray\" }\n\
                      print(find_hook(\"T\", \"on_land\", 0).call());   // hooray",
            run: find_hook,
            ..declare!(find_hook(piece_name: PieceName, key: Text, values: Number))
        },
        Call {
            example: "define_piece(\"T\", #{ data: #{ hint: \"Tall\" } });\nprint(pieces_with(\"hint\"));   // [\"T\"]",
            run: |args| {
                let (key, pieces) = (args.at(0).text()?, args.host.pieces());
                args.host.meter.spend(pieces.with_removed().count() as u64 / 4);
                let having =
                    pieces.with_removed().filter(|kind| kind.data.contains_key(key.as_str()));
                Ok(list(having.map(|kind| &*kind.name)))
            },
            ..declare!(pieces_with(key: Text))
        },
    ],
};

impl State {
    /// Its hooks are no longer called, and its pieces no longer dealt.
    pub fn switch_off_file(&mut self, file: &Name) {
        Rc::make_mut(&mut self.switched_off).insert(file.to_string());
        for kind in self.pieces.clone().iter().filter(|kind| kind.file.as_ref() == Some(file)) {
            Rc::make_mut(&mut self.pieces).remove(&kind.name);
        }
    }

    /// Deals their pieces again, as `defined` has them, since an edit may have mended them.
    pub fn switch_files_on(&mut self, defined: &PieceSet) -> Result<(), Problem> {
        let files = std::mem::take(&mut self.switched_off);
        let was_off =
            |kind: &&Arc<PieceKind>| kind.file.as_ref().is_some_and(|it| files.contains(&**it));
        defined
            .iter()
            .filter(was_off)
            .try_for_each(|kind| Rc::make_mut(&mut self.pieces).define(kind.clone()))
    }

    /// For every piece that names this function as `kind` does.
    pub fn switch_off_function(&mut self, kind: &PieceKind, function: &str) {
        Rc::make_mut(&mut self.switched_off).insert(function_key(kind, function));
    }

    fn is_switched_off(&self, kind: &PieceKind, function: &str) -> bool {
        !self.switched_off.is_empty()
            && (kind.file.as_ref().is_some_and(|file| self.switched_off.contains(&**file))
                || self.switched_off.contains(&function_key(kind, function)))
    }
}

fn function_key(kind: &PieceKind, function: &str) -> String {
    format!("{}/{function}", kind.file.as_deref().unwrap_or(""))
}

fn find_hook(args: &mut Args) -> Result<Dynamic, Problem> {
    let (kind, key, count) = (args.piece_named(0)?, args.at(1).text()?, args.at(2).at_least(0)?);
    let named = kind.data.get(key.as_str()).and_then(|function| function.as_str());
    let named = named.filter(|function| !args.host.state.borrow().is_switched_off(&kind, function));
    let found = named.and_then(|name| find(args.host, name, kind.file.as_deref(), count as usize));
    let Some(function) = found else { return Ok(Dynamic::UNIT) };
    args.host.last_hook.replace(Some((kind, key)));
    Ok(function.into())
}

/// The piece file's own function, or else the game's.
fn find(host: &Host, name: &str, file: Option<&str>, count: usize) -> Option<FnPtr> {
    let functions = host.functions.borrow();
    host.meter.spend(functions.count().1 as u64 / 16);
    let own = file.and_then(|file| functions.get_script_fn(private_name(file, name), count));
    let found = own.or_else(|| functions.get_script_fn(name, count));
    found.filter(|_| rhai::is_valid_identifier(name)).map(|function| function.clone().into())
}

pub fn register_rhais_own(engine: &mut Engine, host: &Rc<Host>) {
    let [pointing, asking] = [host.clone(), host.clone()];
    engine.register_fn(
        format!("{FROM_PIECE_FILE}Fn"),
        move |name: ImmutableString, file: ImmutableString| {
            let functions = pointing.functions.borrow();
            let own = (0..32)
                .find_map(|count| functions.get_script_fn(private_name(&file, &name), count));
            own.map_or_else(|| FnPtr::new(name), |own| Ok(own.clone().into()))
        },
    );
    engine.register_fn(
        format!("{FROM_PIECE_FILE}is_def_fn"),
        move |name: ImmutableString, count: i64, file: ImmutableString| {
            usize::try_from(count)
                .is_ok_and(|count| find(&asking, &name, Some(&file), count).is_some())
        },
    );
}
