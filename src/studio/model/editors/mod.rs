//! What the visual editors keep and do, apart from drawing.

mod behaviour;
mod listener;
mod things;
mod transplant;
mod verdict;

pub use behaviour::{calls_hook, definition, function_place};
pub use things::{Thing, check_name};

use super::{Model, Open, Tab};
use crate::blocks::PieceKind;
use crate::cart::edit::{self, Change};
use crate::cart::{CartFiles, text};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH, image};
use crate::lab::{Hook, Subject};
use crate::messages::{Problem, editors as say};
use crate::script::Gauges;
use crate::sound::{Samples, Tune};
use crate::studio::model::Command as Studio;
use listener::Listener;
use serde_json::Value;
use std::sync::Arc;
use verdict::Verdict;

#[derive(Default)]
pub struct State {
    pub verdict: Verdict,
    /// The dialog for copying a piece from another cart, while it is open.
    pub visit: Option<Visit>,
    chosen: Vec<(Tab, Thing, String)>,
    listener: Option<Listener>,
}

pub struct Visit {
    pub carts: Vec<CartFiles>,
    /// One of those, and its pieces.
    pub chosen: Option<(usize, Result<Subject, Problem>)>,
    /// Why the last piece that was picked could not come.
    pub refusal: Option<Problem>,
}

#[derive(Clone)]
pub enum Command {
    Choose(Thing, String),
    Add(Thing, String, Value),
    /// Changes a piece, which then comes next.
    Redraw(String, Vec<Change>),
    Deal(String),
    AddBehaviour(Arc<PieceKind>, Hook),
    Listen(Thing, String),
    /// One note, unless a whole tune is playing.
    Hear(Tune),
    Hush,
    OpenVisit,
    Visit(usize),
    Bring(String),
    CloseVisit,
}

impl State {
    /// What was last chosen in this tab. It may be gone since.
    pub fn chosen(&self, tab: Tab) -> Option<(Thing, &str)> {
        self.chosen
            .iter()
            .find(|(known, ..)| *known == tab)
            .map(|(_, thing, name)| (*thing, &**name))
    }

    pub fn samples(&self) -> Option<&Samples> {
        self.listener.as_ref().map(|listener| &listener.samples)
    }

    /// Whether `work` has nothing to do in this tab.
    pub fn is_idle(&self, tab: Tab) -> bool {
        self.listener.is_none() && (tab != Tab::Pieces || self.verdict.is_settled())
    }

    /// How many frames of a whole sound or tune have been heard.
    pub fn heard_frames(&self) -> Option<u64> {
        self.listener.as_ref().and_then(Listener::frames_of_whole)
    }
}

/// A slice of the lab's games, and a frame of sound. True if there is something new to show.
pub fn work(open: &mut Open, gauges: Gauges) -> bool {
    let (state, Some(project)) = (&mut open.editors, &open.project) else { return false };
    let was_sounding = state.listener.is_some();
    state.listener.take_if(|listener| open.tab != Tab::Sounds || !listener.play_frame(project));
    let has_news = match open.tab {
        Tab::Pieces => state.verdict.follow(project, gauges) | state.verdict.work(gauges),
        _ => false,
    };
    was_sounding || has_news
}

pub fn carry_out(model: &mut Model, command: Command) {
    if let Err(problem) = try_to(model, command) {
        model.run(Studio::Report(problem));
    }
}

/// Makes a sprite of a PNG that was dropped or picked.
pub fn take_picture(model: &mut Model, file: &str, bytes: Vec<u8>) {
    if let Err(problem) = import(model, file, &bytes) {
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
        Command::Choose(thing, name) => {
            state.chosen.retain(|(known, ..)| known != tab);
            state.chosen.push((*tab, thing, name));
            state.listener = None;
        }
        Command::Add(thing, name, value) => {
            model.change_settings(&[Change::set(&[thing.section(), &name], value)])?;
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
            let is_scripted = state.verdict.is_scripted(&kind.name);
            let (files, place) = behaviour::added(project.as_edited(), &kind, is_scripted, hook)?;
            take_files(model, &behaviour::checked(files, gauges)?);
            try_to(model, Command::Deal(kind.name.to_string()))?;
            model.run(Studio::GoTo(place));
        }
        Command::Listen(thing, name) => state.listener = Listener::whole(thing, name, project),
        Command::Hear(note) if state.heard_frames().is_none() => {
            state.listener = Some(Listener::note(note))
        }
        Command::Hear(_) => {}
        Command::Hush => state.listener = None,
        Command::OpenVisit => {
            let own = model
                .workspace
                .carts()
                .into_iter()
                .filter_map(|cart| model.workspace.read(&cart).ok());
            let others = own.filter(|files| files.name != project.saved().name);
            let bundled = crate::cart::bundled::names().filter_map(crate::cart::bundled::cart);
            state.visit =
                Some(Visit { carts: others.chain(bundled).collect(), chosen: None, refusal: None });
        }
        Command::Visit(index) => {
            if let Some(visit) = &mut state.visit {
                let boot = |files: &CartFiles| (index, Subject::of(files.clone(), gauges, 0));
                (visit.chosen, visit.refusal) = (visit.carts.get(index).map(boot), None);
            }
        }
        Command::Bring(piece) => bring(model, piece)?,
        Command::CloseVisit => state.visit = None,
    }
    Ok(())
}

fn bring(model: &mut Model, piece: String) -> Result<(), Problem> {
    let Some(Open { editors: state, project: Some(project), .. }) = &mut model.open else {
        return Ok(());
    };
    let Some(Visit { carts, chosen: Some((index, Ok(subject))), refusal }) = &mut state.visit
    else {
        return Ok(());
    };
    match transplant::with_piece(project.as_edited(), &carts[*index], subject, &piece, model.gauges)
    {
        Ok((files, notice)) => {
            state.visit = None;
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

fn import(model: &mut Model, file: &str, bytes: &[u8]) -> Result<(), Problem> {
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
    let stem = things::plain_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem), "picture");
    let name = edit::free_name(&stem, |name| settings.sprites.contains_key(name));
    let (sprite, lost_colors) = edit::sprites::in_letters(&picture, &settings.palette);
    try_to(model, Command::Add(Thing::Sprite, name, sprite))?;
    if lost_colors {
        model.run(Studio::Tell(say::colors_reduced(edit::sprites::MOST_COLORS)));
    }
    Ok(())
}
