//! The lab's preview of the open cart, which also tells what pieces its scripts define.

use crate::blocks::{PieceKind, PieceSet};
use crate::cart::Script;
use crate::lab::{Preview, Subject};
use crate::messages::Problem;
use crate::script::Gauges;
use crate::studio::model::Project;
use std::sync::Arc;
use std::time::Duration;

const TIME_A_FRAME: Duration = Duration::from_millis(7);

#[derive(Default)]
pub struct LabRun {
    /// `Err` if the cart does not start.
    pub preview: Option<Result<Preview, Problem>>,
    /// As they were when the cart last started.
    pub scripted: Vec<Arc<PieceKind>>,
    revision: Option<u64>,
    /// All that can change how the cart plays: scripts, pieces, and the names that hooks may use.
    tried: (Vec<Script>, Vec<PieceKind>, Vec<String>),
}

impl LabRun {
    pub fn is_scripted(&self, name: &str) -> bool {
        self.scripted.iter().any(|kind| *kind.name == *name)
    }

    /// `None` unless the cart starts.
    pub fn subject(&self) -> Option<&Subject> {
        self.preview.as_ref()?.as_ref().ok().map(Preview::subject)
    }

    pub(super) fn is_settled(&self) -> bool {
        self.preview.as_ref().is_some_and(|preview| {
            preview.as_ref().map_or(true, |preview| preview.progress() >= 1.0)
        })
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
        let scripts = files.game_scripts().collect();
        let names = settings
            .sounds
            .keys()
            .chain(settings.sprites.keys())
            .chain(&settings.libraries)
            .cloned()
            .collect();
        let now = (scripts, without_colors(&settings.pieces), names);
        if matches!(self.preview, Some(Ok(_))) && now == self.tried {
            return false;
        }
        let preview = Preview::new(files, gauges);
        if let Ok(preview) = &preview {
            self.scripted.clone_from(&preview.subject().scripted);
        }
        (self.preview, self.tried) = (Some(preview), now);
        true
    }

    /// True if it played.
    pub(super) fn work(&mut self, gauges: Gauges) -> bool {
        let Some(Ok(preview)) = &mut self.preview else { return false };
        let (end, has_played) = ((gauges.clock)() + TIME_A_FRAME, preview.advance());
        while (gauges.clock)() < end && preview.advance() {}
        has_played
    }
}

/// A new colour needs no new verdict.
fn without_colors(pieces: &PieceSet) -> Vec<PieceKind> {
    pieces.iter().map(|kind| PieceKind { color: String::new(), ..PieceKind::clone(kind) }).collect()
}
