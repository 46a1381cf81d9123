//! The debugger.

mod margin;

pub use margin::Margin;

pub fn over_game(_: &mut egui::Ui, _: &mut super::Cx, _: &egui::Response) {}
