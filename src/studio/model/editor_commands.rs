//! Carries out what the visual editors ask for.

use super::editors::{Command, SoundPreview};
use super::{Command as Studio, Model, Open};
use crate::cart::edit::{self, Thing};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH, image};
use crate::inventions::plain_stem;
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
    let Some(Open { editors: state, project: Some(project), game, tab, .. }) = &mut model.open
    else {
        return Ok(());
    };
    match command {
        Command::Choose(thing, name) => state.choose(*tab, thing, name, false),
        Command::Delete(Thing::Piece, name) => model.delete_piece(name)?,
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
        Command::Pieces(command) => model.run_on_pieces(command)?,
        Command::Listen(thing, name) => state.sound = SoundPreview::whole(thing, name, project),
        Command::Hear(note) if state.heard_frames().is_none() => {
            state.sound = Some(SoundPreview::note(note))
        }
        Command::Hear(_) => {}
        Command::StopListening => state.sound = None,
    }
    Ok(())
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
    let stem = plain_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem), "picture");
    let name = edit::free_name(&stem, |name| settings.sprites.contains_key(name));
    let (sprite, lost_colors) = edit::sprites::in_letters(&picture, &settings.palette);
    try_to(model, Command::Add(Thing::Sprite, name, sprite))?;
    if lost_colors {
        model.run(Studio::Tell(say::colors_reduced(edit::sprites::MOST_COLORS)));
    }
    Ok(())
}
