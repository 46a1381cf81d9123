//! Puts the class's pieces into one game, a pupil at a tick.

use crate::cart::{bundled, edit};
use crate::classroom::grading::Report;
use crate::inventions::{Contribution, Mix};
use crate::messages::{Problem, Text, pieces as say};
use crate::script::Gauges;
use crate::studio::model::Workspace;

const NAME: &str = "class-game";

pub struct Mixing {
    mix: Mix,
    contributions: Vec<Contribution>,
    done: usize,
}

impl Mixing {
    pub fn new(report: &Report, gauges: Gauges) -> Result<Self, Problem> {
        let mix = Mix::new(bundled::cart("kistris").unwrap_or_default(), gauges)?;
        Ok(Self { mix, contributions: report.contributions(), done: 0 })
    }

    pub fn progress(&self) -> f32 {
        self.done as f32 / self.contributions.len().max(1) as f32
    }

    /// False when every pupil has been looked at.
    pub fn step(&mut self) -> bool {
        let Some(next) = self.contributions.get(self.done) else { return false };
        self.mix.add(next);
        self.done += 1;
        true
    }

    /// Puts the game on the shelf. Gives its address, and what to tell the teacher.
    pub fn finish(self, workspace: &mut dyn Workspace) -> (Result<String, Problem>, Vec<Text>) {
        let (game, mut notes) = self.mix.finish();
        let address = game.and_then(|game| {
            let game = edit::own_copy(game, NAME, workspace.random())?;
            workspace.create(&edit::with_setting(game, "title", &say::mix_title().to_string())?)
        });
        if address.is_ok() {
            notes.insert(0, say::mix_is_on_the_shelf(say::mix_title()));
        }
        (address, notes)
    }
}
