//! Carries out what the visual editors ask for.

use super::editors::{Command, PictureImport, SoundPreview};
use super::{Command as Studio, Model, Open, Tab};
use crate::cart::Role;
use crate::cart::edit::{self, Thing, sprites};
use crate::gfx::Sprite;
use crate::messages::{Problem, editors as say, pictures};
use crate::script::Gauges;
use serde_json::Value;

/// True if there is something new to show.
pub fn work(open: &mut Open, gauges: Gauges) -> bool {
    open.project.as_ref().is_some_and(|project| open.editors.work(open.tab, project, gauges))
}

pub fn carry_out(model: &mut Model, command: Command) {
    if let Err(problem) = try_to(model, command) {
        model.run(Studio::Report(problem));
    }
}

/// Makes sprites of a picture that was dropped or picked, or asks how if it is too big.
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
        Command::CutSprite(name) => {
            let frames = vec![project.settings()?.sprite(&name)?.clone()];
            let picture =
                PictureImport { title: name.clone(), stem: name, frames, is_photo: false };
            state.pictures.push(picture.into());
        }
        Command::Import(_) if state.pictures.is_empty() => {}
        Command::Import(way) => {
            let picture = state.pictures.remove(0);
            if let Some(way) = way {
                add_sprites(model, &picture.stem, &picture.sprites(way)?)?;
            }
        }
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
    let picture = PictureImport::read(file, bytes)?;
    if picture.largest() == picture.size() {
        return add_sprites(model, &picture.stem, &picture.frames);
    }
    model.with_open(|open| open.editors.pictures.push(picture.into()));
    Ok(())
}

/// As one undo. Several get numbers after `stem`.
fn add_sprites(model: &mut Model, stem: &str, pictures: &[Sprite]) -> Result<(), Problem> {
    let Some(project) = model.project() else { return Ok(()) };
    let settings = project.settings()?;
    let names: Vec<String> = match pictures.len() {
        1 => vec![edit::free_name(stem, |name| settings.sprites.contains_key(name))],
        count => {
            let stem = sprites::free_stem(stem, &settings);
            (1..=count).map(|number| format!("{stem}{number}")).collect()
        }
    };
    let (values, losses): (Vec<Value>, Vec<bool>) =
        pictures.iter().map(|picture| sprites::in_letters(picture, &settings.palette)).unzip();
    let (added, old) =
        (Vec::from_iter(names.iter().cloned().zip(values)), project.settings_text().to_owned());
    let (text, file) = (
        sprites::with_sprites(&old, &added)?,
        project.as_edited().names(Role::Settings).next().cloned(),
    );
    if file.is_none() {
        // This makes the file.
        model.change_settings(&[])?;
    }
    let file = file.as_deref().unwrap_or("cart.yaml");
    model.set_text(file, &text);
    model.change_settings(&[]).inspect_err(|_| model.set_text(file, &old))?;
    model.with_open(|open| {
        open.editors.choose(Tab::Sprites, Thing::Sprite, names[0].clone(), false)
    });
    if let [first, .., last] = &names[..] {
        model.run(Studio::Tell(pictures::sprites_added(names.len(), first, last)));
    }
    if losses.contains(&true) {
        model.run(Studio::Tell(say::colors_reduced(sprites::MOST_COLORS)));
    }
    Ok(())
}
