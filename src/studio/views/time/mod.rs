//! The time bar.

use super::Cx;
use egui::Ui;

#[derive(Default)]
pub struct TimeBar;

impl TimeBar {
    pub fn show(&mut self, _: &mut Ui, _: &mut Cx) {}
}
