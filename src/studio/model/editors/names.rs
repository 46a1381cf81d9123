//! The names of things, and where the cart's code uses them.

use super::State;
use crate::cart::edit::Thing;
use crate::cart::{Role, Settings};
use crate::inventions::definition;
use crate::messages::{Place, Problem, editors as say};
use crate::script::tools::analysis::{self, Analysis, Source};
use crate::studio::model::Project;

/// The lines of the game, apart from its tests, that name the thing.
pub fn uses(thing: Thing, name: &str, sources: &[Source], settings: &Settings) -> Vec<Place> {
    let in_game = sources.iter().filter(|source| matches!(source.role, Role::Helper | Role::Main));
    let uses = Analysis::new(in_game, settings).uses(thing.into(), name);
    let mut places: Vec<Place> = uses.into_iter().map(|found| found.place).collect();
    places.dedup_by(|a, b| (&a.file, a.line) == (&b.file, b.line));
    places
}

/// Refuses a new name that would take the place of something, or that a script would overrule.
pub fn check_name(
    thing: Thing,
    name: &str,
    project: &Project,
    state: &State,
) -> Result<(), Problem> {
    let settings = project.settings()?;
    if thing == Thing::Piece {
        let sources = analysis::sources(&project.as_edited(), &settings);
        let in_game = sources.iter().filter(|source| source.role != Role::Tests);
        let named = Analysis::new(in_game, &settings).piece_definition(name).map(|it| it.place);
        let scripted = state.lab.scripted.iter().find(|kind| *kind.name == *name);
        if named.is_some() || scripted.is_some() {
            let place = named.or_else(|| definition(&sources, &settings, scripted?));
            return Err(say::script_defines(name).at(place));
        }
    }
    match name {
        "" => Err(say::name_missing()),
        _ if thing.is_in(&settings, name) => Err(say::name_taken(name)),
        _ => Ok(()),
    }
}
