//! A trace as JSON, for its way from a Web Worker to the page. It is no stored format.

use super::record::{Patch, ScreenLog, Step, Trace};
use crate::gfx::Color;
use serde_derive::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SentTrace {
    frame: u64,
    is_partial: bool,
    steps: Vec<Step>,
    patches: Vec<SentPatch>,
}

#[derive(Serialize, Deserialize)]
struct SentPatch {
    before_step: usize,
    x: usize,
    y: usize,
    /// Its pixels go as runs of one colour.
    run_lengths: Vec<usize>,
    run_colors: Vec<u32>,
}

impl Trace {
    /// Without its problem.
    pub fn to_json(&self) -> String {
        let patches = self.screens.patches.iter().map(send_patch).collect();
        let (frame, is_partial, steps) = (self.frame, self.is_partial, self.steps.clone());
        serde_json::to_string(&SentTrace { frame, is_partial, steps, patches }).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let SentTrace { frame, is_partial, steps, patches } = serde_json::from_str(json).ok()?;
        let mut screens = ScreenLog::new();
        screens.patches = patches.into_iter().map(receive_patch).collect();
        Some(Self { frame, steps, is_partial, is_outdated: false, problem: None, screens })
    }
}

fn send_patch(&Patch { before_step, x, y, ref colors }: &Patch) -> SentPatch {
    let (run_lengths, run_colors) =
        colors.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0].0)).unzip();
    SentPatch { before_step, x, y, run_lengths, run_colors }
}

fn receive_patch(SentPatch { before_step, x, y, run_lengths, run_colors }: SentPatch) -> Patch {
    let pixels = |(color, length)| std::iter::repeat_n(Color(color), length);
    let colors = run_colors.into_iter().zip(run_lengths).flat_map(pixels).collect();
    Patch { before_step, x, y, colors }
}
