//! The visual editors.

use super::Cx;
use crate::cart::Settings;
use crate::studio::model::Tab;
use egui::Ui;
use std::rc::Rc;

#[derive(Default)]
pub struct Editors;

impl Editors {
    pub fn show(&mut self, _: &mut Ui, _: &mut Cx, _: Tab, _: &Rc<Settings>) {}
}
