//! Carries out what the visual editors ask for.

use super::editors::{Command, PieceImport, SoundPreview, behaviour, transplant};
use super::{Command as Studio, Model, Open};
use crate::cart::edit::{self, Thing};
use crate::cart::{CartFiles, bundled, text};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH, image};
use crate::lab::Subject;
use crate::messages::{Problem, editors as say};
use crate::script::Gauges;

/// True if there is something new to show.
pub fn work(open: &mut Open, gauges: Gauges) -> bool {
    open.project.as_ref().is_some_and(|project| open.editors.work(open.tab, project, gauges))
}

pub fn carry_out(model: &mut Model, command: Command) {
    if let Err(problem) = try_to(model, command) {
        model.run(Studio::Report(problem));
    }
}

/// Makes a sprite of a PNG that was dropped or picked.
pub fn take_picture(model: &mut Model, file: &str, bytes: Vec<u8>) {
    if let Err(problem) = import_picture(model, file, &bytes) {
        model.run(Studio::Report(problem));
    }
}

fn try_to(model: &mut Model, command: Command) -> Result<(), Problem> {
    let gauges = model.gauges;
    let Some(Open { editors: state, project: Some(project), game, tab, .. }) = &mut model.open
    else {
        return Ok(());
    };
    match command {
        Command::Choose(thing, name) => state.choose(*tab, thing, name, false),
        Command::Delete(thing, name) => {
            state.choose(*tab, thing, name.clone(), true);
            model.change_settings(&[thing.removed(&name)])?;
        }
        Command::Add(thing, name, value) => {
            model.change_settings(&[thing.described(&name, value)])?;
            if thing == Thing::Piece {
                try_to(model, Command::Deal(name.clone()))?;
            }
            try_to(model, Command::Choose(thing, name))?;
        }
        Command::Redraw(piece, changes) => {
            model.change_settings(&changes)?;
            try_to(model, Command::Deal(piece))?;
        }
        Command::Deal(piece) => game.playback.deal_next(&piece),
        Command::AddBehaviour(kind, hook) => {
            let is_scripted = state.lab.is_scripted(&kind.name);
            let (files, place) = behaviour::added(project.as_edited(), &kind, is_scripted, hook)?;
            take_files(model, &behaviour::checked(files, gauges)?);
            try_to(model, Command::Deal(kind.name.to_string()))?;
            model.run(Studio::GoTo(place));
        }
        Command::Listen(thing, name) => state.sound = SoundPreview::whole(thing, name, project),
        Command::Hear(note) if state.heard_frames().is_none() => {
            state.sound = Some(SoundPreview::note(note))
        }
        Command::Hear(_) => {}
        Command::StopListening => state.sound = None,
        Command::OpenImport => {
            let own = model
                .workspace
                .carts()
                .into_iter()
                .filter_map(|cart| model.workspace.read(&cart).ok());
            let others = own.filter(|files| files.name != project.saved().name);
            let bundled = bundled::names().filter_map(bundled::cart);
            state.import = Some(PieceImport {
                carts: others.chain(bundled).collect(),
                chosen: None,
                refusal: None,
            });
        }
        Command::ImportFrom(index) => {
            if let Some(import) = &mut state.import {
                let boot = |files: &CartFiles| (index, Subject::of(files.clone(), gauges, 0));
                (import.chosen, import.refusal) = (import.carts.get(index).map(boot), None);
            }
        }
        Command::Bring(piece) => bring(model, piece)?,
        Command::CloseImport => state.import = None,
    }
    Ok(())
}

fn bring(model: &mut Model, piece: String) -> Result<(), Problem> {
    let Some(Open { editors: state, project: Some(project), .. }) = &mut model.open else {
        return Ok(());
    };
    let Some(PieceImport { carts, chosen: Some((index, Ok(subject))), refusal }) =
        &mut state.import
    else {
        return Ok(());
    };
    match transplant::with_piece(project.as_edited(), &carts[*index], subject, &piece, model.gauges)
    {
        Ok((files, notice)) => {
            state.import = None;
            take_files(model, &files);
            model.run(Studio::Tell(notice));
            try_to(model, Command::Deal(piece.clone()))?;
            try_to(model, Command::Choose(Thing::Piece, piece))?;
        }
        Err(problem) => *refusal = Some(problem),
    }
    Ok(())
}

/// Makes the open cart's files these, and saves them.
fn take_files(model: &mut Model, files: &CartFiles) {
    let Some(project) = model.open.as_ref().and_then(|open| open.project.as_ref()) else { return };
    let old = project.as_edited();
    let (edited, new): (Vec<_>, Vec<_>) = (files.files.iter())
        .filter(|(name, bytes)| old.files.get(*name) != Some(bytes))
        .partition(|(name, _)| old.files.contains_key(*name));
    for (name, bytes) in new {
        model.run(Studio::WriteFile { name: name.clone(), bytes: bytes.clone() });
    }
    for (name, bytes) in edited {
        model.run(Studio::SetText { file: name.clone(), text: text::decode(bytes) });
    }
    model.run(Studio::Save);
}

fn import_picture(model: &mut Model, file: &str, bytes: &[u8]) -> Result<(), Problem> {
    let Some(project) = model.open.as_ref().and_then(|open| open.project.as_ref()) else {
        return Ok(());
    };
    let (settings, file) = (project.settings()?, file.rsplit(['/', '\\']).next().unwrap_or(file));
    let too_big =
        |width, height| say::picture_too_big(file, width, height, SCREEN_WIDTH, SCREEN_HEIGHT);
    let picture = image::read_sprite(bytes).map_err(|fault| match fault {
        image::PngFault::TooBig(width, height) => too_big(width as usize, height as usize),
        _ => say::picture_unreadable(file),
    })?;
    if picture.width() > SCREEN_WIDTH || picture.height() > SCREEN_HEIGHT {
        return Err(too_big(picture.width(), picture.height()));
    }
    let stem =
        behaviour::plain_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem), "picture");
    let name = edit::free_name(&stem, |name| settings.sprites.contains_key(name));
    let (sprite, lost_colors) = edit::sprites::in_letters(&picture, &settings.palette);
    try_to(model, Command::Add(Thing::Sprite, name, sprite))?;
    if lost_colors {
        model.run(Studio::Tell(say::colors_reduced(edit::sprites::MOST_COLORS)));
    }
    Ok(())
}
