//! The cart's tests, run again after each save, away from the studio's own thread.

use super::kept;
use super::{Project, Workspace};
use crate::classroom::{Job, Phrases, TestRun};
use crate::messages::Problem;

#[derive(Default)]
pub struct Checks {
    /// With the save that it is about.
    run: Option<(u64, TestRun)>,
    /// From the run before, so that the list stays in place while the next one loads.
    earlier_names: Vec<String>,
    /// Read as a run starts, which a save or a change of language brings about.
    phrases: Phrases,
    was_stopped: bool,
}

impl Checks {
    pub fn names(&self) -> &[String] {
        match self.run().map(TestRun::names) {
            Some(names) if !names.is_empty() || !self.is_running() => names,
            _ => &self.earlier_names,
        }
    }

    /// In the user's language.
    pub fn title(&self, name: &str) -> String {
        self.phrases.title(name)
    }

    /// `None` until that check has been run.
    pub fn result(&self, index: usize) -> Option<&Result<(), Problem>> {
        self.run()?.results().get(index)
    }

    pub fn finished(&self) -> usize {
        self.run().map_or(0, |run| run.results().len())
    }

    pub fn passed(&self) -> usize {
        self.run().map_or(0, |run| run.results().iter().filter(|result| result.is_ok()).count())
    }

    pub fn all_pass(&self) -> bool {
        self.passed() > 0 && self.passed() == self.names().len()
    }

    /// Why no check could run.
    pub fn refusal(&self) -> Option<&Problem> {
        self.run()?.refusal()
    }

    pub fn is_running(&self) -> bool {
        self.run().is_some_and(TestRun::is_running)
    }

    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// How many frames the check that is running has played.
    pub fn frames(&self) -> u64 {
        self.run().map_or(0, TestRun::frames)
    }

    pub(super) fn start_again(&mut self) {
        self.earlier_names = self.names().to_vec();
        self.run = None;
        self.was_stopped = false;
    }

    pub(super) fn stop(&mut self) {
        self.was_stopped = self.is_running();
        self.run.iter_mut().for_each(|(_, run)| run.stop());
    }

    /// Once a tick. True if there is anything new.
    pub(super) fn work(
        &mut self,
        project: &Project,
        workspace: &mut dyn Workspace,
        is_lesson: bool,
    ) -> bool {
        let Some((_, run)) = self.run.as_mut().filter(|(save, _)| *save == project.saves()) else {
            self.start_again();
            self.phrases = Phrases::of(project.saved());
            let worker = workspace.worker(Job::of_cart(project.saved().clone()));
            self.run = Some((project.saves(), TestRun::new(worker)));
            return true;
        };
        let changed = run.poll();
        let (passed, all) = (self.passed(), self.names().len());
        let is_whole = changed && all > 0 && self.finished() == all;
        if let Some(address) = project.address().filter(|_| is_lesson && is_whole) {
            kept::note_progress(workspace, address, (passed, all));
        }
        changed
    }

    fn run(&self) -> Option<&TestRun> {
        self.run.as_ref().map(|(_, run)| run)
    }
}
