//! The lab's trial of the open cart, which also tells what pieces its scripts define.

use crate::blocks::{PieceKind, PieceSet};
use crate::cart::{Role, Script};
use crate::lab::Trial;
use crate::messages::Problem;
use crate::script::Gauges;
use crate::studio::model::Project;
use std::sync::Arc;
use std::time::Duration;

const TIME_A_FRAME: Duration = Duration::from_millis(7);

#[derive(Default)]
pub struct Verdict {
    /// `Err` if the cart does not start.
    pub trial: Option<Result<Trial, Problem>>,
    /// As they were when the cart last started.
    pub scripted: Vec<Arc<PieceKind>>,
    revision: Option<u64>,
    /// All that can change how the cart plays: scripts, pieces, and the names that hooks may use.
    tried: (Vec<Script>, Vec<PieceKind>, Vec<String>),
}

impl Verdict {
    pub fn is_scripted(&self, name: &str) -> bool {
        self.scripted.iter().any(|kind| *kind.name == *name)
    }

    pub(super) fn is_settled(&self) -> bool {
        self.trial
            .as_ref()
            .is_some_and(|trial| trial.as_ref().map_or(true, |trial| trial.progress() >= 1.0))
    }

    /// Starts again if the saved cart plays differently. True if so.
    pub(super) fn follow(&mut self, project: &Project, gauges: Gauges) -> bool {
        if self.revision.replace(project.revision()) == Some(project.revision()) {
            return false;
        }
        let (Some(files), Ok(settings)) = (project.preview_settings(&[]), project.settings())
        else {
            return false;
        };
        let scripts = files.texts(Role::Helper).chain(files.texts(Role::Main)).collect();
        let names = settings.sounds.keys().chain(&settings.libraries).cloned().collect();
        let now = (scripts, without_colors(&settings.pieces), names);
        if matches!(self.trial, Some(Ok(_))) && now == self.tried {
            return false;
        }
        let trial = Trial::new(files, gauges);
        if let Ok(trial) = &trial {
            self.scripted.clone_from(&trial.subject().scripted);
        }
        (self.trial, self.tried) = (Some(trial), now);
        true
    }

    /// True if it played.
    pub(super) fn work(&mut self, gauges: Gauges) -> bool {
        let Some(Ok(trial)) = &mut self.trial else { return false };
        let (end, has_played) = ((gauges.clock)() + TIME_A_FRAME, trial.advance());
        while (gauges.clock)() < end && trial.advance() {}
        has_played
    }
}

/// A new colour needs no new verdict.
fn without_colors(pieces: &PieceSet) -> Vec<PieceKind> {
    pieces.iter().map(|kind| PieceKind { color: String::new(), ..PieceKind::clone(kind) }).collect()
}
