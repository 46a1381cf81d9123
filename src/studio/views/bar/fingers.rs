//! Larger buttons on a touch screen.

use egui::{Id, Ui, Vec2};

const FINGER: f32 = 40.0;

/// The buttons grow only while a screen is still untouched, so never from under a finger.
#[derive(Default)]
pub struct Fingers {
    /// The screen that was last pressed: the visit to a cart, and whether it was being edited.
    pressed_on: Option<Option<(u64, bool)>>,
}

impl Fingers {
    pub fn watch(&mut self, ui: &Ui, screen: Option<(u64, bool)>) {
        if ui.input(|input| input.pointer.any_pressed() || input.pointer.any_down()) {
            self.pressed_on = Some(screen);
        }
        if self.pressed_on != Some(screen) && ui.input(|input| input.has_touch_screen()) {
            ui.data_mut(|data| data.insert_temp(id(), true));
        }
    }
}

pub fn make_room(ui: &mut Ui) {
    if ui.data(|data| data.get_temp(id())) == Some(true) {
        ui.spacing_mut().interact_size = Vec2::splat(FINGER);
    }
}

fn id() -> Id {
    Id::unique("has fingers")
}
