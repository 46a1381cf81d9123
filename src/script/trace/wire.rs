//! A trace as JSON, for its way from a Web Worker to the page. It is no stored format.

use super::record::{Coverage, Patch, ScreenLog, Step, Trace};
use super::statements::Statements;
use crate::cart::Script;
use crate::gfx::Color;
use serde_derive::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SentTrace {
    frame: u64,
    scripts: Vec<Script>,
    is_partial: bool,
    failed_step: Option<usize>,
    coverage: Coverage,
    unbroken_from: usize,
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
        let sent = SentTrace {
            frame: self.frame,
            scripts: self.statements.scripts().cloned().collect(),
            is_partial: self.is_partial,
            failed_step: self.failed_step,
            coverage: self.coverage.clone(),
            unbroken_from: self.unbroken_from,
            steps: self.steps.clone(),
            patches: self.screens.patches.iter().map(send_patch).collect(),
        };
        serde_json::to_string(&sent).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let sent: SentTrace = serde_json::from_str(json).ok()?;
        let mut screens = ScreenLog::new();
        screens.patches = sent.patches.into_iter().map(receive_patch).collect();
        Some(Self {
            frame: sent.frame,
            statements: Statements::of(&sent.scripts).into(),
            steps: sent.steps,
            is_partial: sent.is_partial,
            is_outdated: false,
            is_redraw: false,
            problem: None,
            failed_step: sent.failed_step,
            coverage: sent.coverage,
            unbroken_from: sent.unbroken_from,
            screens,
        })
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
