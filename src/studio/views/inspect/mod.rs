//! The Inspect tab.

use super::Cx;
use egui::Ui;

#[derive(Default)]
pub struct InspectView;

impl InspectView {
    pub fn show(&mut self, _: &mut Ui, _: &mut Cx) {}
}
