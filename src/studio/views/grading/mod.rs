//! The grading screen.

use crate::studio::model::{Command, Model};
use egui::Ui;

#[derive(Default)]
pub struct GradingView;

impl GradingView {
    pub fn show(&mut self, _: &mut Ui, _: &Model, _: &mut Vec<Command>) {}
}
