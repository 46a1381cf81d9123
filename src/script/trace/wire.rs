//! A trace as JSON, for its way from a Web Worker to the page. It is no stored format.

use super::record::{Film, Patch, Shown};
use super::{Line, Step, Trace};
use crate::gfx::Color;

type SentStep = (String, usize, String, usize, String, Option<usize>, [Vec<Shown>; 3]);
/// Its pixels go as runs of one colour.
type SentPatch = (usize, usize, usize, Vec<(usize, u32)>);

impl Trace {
    /// Without its problem.
    pub fn to_json(&self) -> String {
        let steps: Vec<_> = self.steps.iter().cloned().map(send_step).collect();
        let patches: Vec<_> = self.film.patches.iter().map(send_patch).collect();
        serde_json::to_string(&(self.frame, self.is_partial, steps, patches)).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let (frame, is_partial, steps, patches): (u64, bool, Vec<SentStep>, Vec<SentPatch>) =
            serde_json::from_str(json).ok()?;
        let steps = steps.into_iter().map(receive_step).collect();
        let mut film = Film::new();
        film.patches = patches.into_iter().map(receive_patch).collect();
        Some(Self { frame, steps, is_partial, is_outdated: false, problem: None, film })
    }
}

fn send_step(step: Step) -> SentStep {
    let Step { line, text, depth, function, caller, read, wrote, locals } = step;
    (line.file, line.line, text, depth, function, caller, [read, wrote, locals])
}

fn receive_step(sent: SentStep) -> Step {
    let (file, line, text, depth, function, caller, [read, wrote, locals]) = sent;
    Step { line: Line { file, line }, text, depth, function, caller, read, wrote, locals }
}

fn send_patch(patch: &Patch) -> SentPatch {
    let runs = patch.colors.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0].0));
    (patch.before_step, patch.x, patch.y, runs.collect())
}

fn receive_patch((before_step, x, y, runs): SentPatch) -> Patch {
    let pixels = |(count, color)| std::iter::repeat_n(Color(color), count);
    Patch { before_step, x, y, colors: runs.into_iter().flat_map(pixels).collect() }
}
