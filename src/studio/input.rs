//! Shares the input out between the game and the widgets.

use super::keymap::Shortcut;
use super::model::{Command, Destination, Dialog, Model};
use crate::cart::replay::Moment;
use crate::input::{Event, Key};
use egui::{Modifiers, Pos2, RawInput};
use std::mem::{Discriminant, discriminant};

/// Two clicks this close in seconds and in points are one double click.
const DOUBLE_CLICK: (f64, f32) = (0.4, 8.0);

/// What a pad's buttons do on the shelf.
const PAD: [(&str, egui::Key); 7] = [
    ("pad_left", egui::Key::ArrowLeft),
    ("pad_right", egui::Key::ArrowRight),
    ("pad_up", egui::Key::ArrowUp),
    ("pad_down", egui::Key::ArrowDown),
    ("pad_a", egui::Key::Enter),
    ("pad_start", egui::Key::Enter),
    ("pad_b", egui::Key::Escape),
];

#[derive(Default)]
pub struct InputRouter {
    /// Where and when a click changed what is on the screen.
    last_click: Option<(Pos2, f64)>,
}

/// Differs whenever other controls have come to lie under the pointer.
#[derive(PartialEq)]
pub struct Scene {
    cart: Option<(u64, bool)>,
    is_grading: bool,
    dialog: Option<Discriminant<Dialog>>,
    folder: Option<String>,
    shelf: String,
    carts: usize,
    questions: usize,
}

impl InputRouter {
    /// Gives the game what is meant for it, and leaves the rest in `raw`. True if that did anything more.
    pub fn route(
        &self,
        raw: &mut RawInput,
        moment: &Moment,
        has_keys: bool,
        model: &mut Model,
    ) -> bool {
        let now = raw.time.unwrap_or(0.0);
        raw.events.retain(|event| !self.is_second_click(event, now));
        let under_dialog = model.dialog.is_some();
        let Some(open) = &mut model.open else {
            if has_keys {
                raw.events.retain(|event| is_for_the_studio(event, || false));
            } else {
                raw.events.extend(moment.events.iter().filter_map(pad_as_key));
            }
            let grading = model.grading.as_mut();
            return grading.is_some_and(|it| it.route(&moment.events, has_keys, under_dialog));
        };
        moment.events.iter().for_each(|event| open.route(event, has_keys, under_dialog));
        if has_keys {
            raw.events.retain(|event| is_for_the_studio(event, || open.uses_key("tab")));
        }
        // A pad has no other way back.
        let is_leaving = !open.is_editing && open.holds("pad_select") && open.holds("pad_start");
        let restarts = moment.restart || raw.events.iter().any(is_restart);
        if is_leaving {
            model.run(Destination::Shelf);
        } else if restarts && !under_dialog {
            model.run(Command::Restart);
        }
        is_leaving || restarts
    }

    /// The second half of a double click must not land on what the first half has uncovered.
    pub fn ignore_second_click(&mut self, context: &egui::Context) {
        self.last_click = context.input(|input| {
            Some((
                input
                    .pointer
                    .interact_pos()
                    .filter(|_| input.pointer.time_since_last_click() == 0.0)?,
                input.time,
            ))
        });
    }

    fn is_second_click(&self, event: &egui::Event, now: f64) -> bool {
        let (egui::Event::PointerButton { pos, pressed: true, .. }, Some((place, time))) =
            (event, self.last_click)
        else {
            return false;
        };
        now - time < DOUBLE_CLICK.0 && pos.distance(place) < DOUBLE_CLICK.1
    }
}

pub fn scene(model: &Model) -> Scene {
    Scene {
        cart: model.open.as_ref().map(|open| (open.visit, open.is_editing)),
        is_grading: model.grading.is_some(),
        dialog: model.dialog.as_ref().map(discriminant),
        folder: match &model.dialog {
            Some(Dialog::Open(listing)) => Some(listing.folder.clone()),
            _ => None,
        },
        shelf: model.shelf.id.clone(),
        carts: model.shelf.cards.len(),
        questions: match &model.dialog {
            Some(Dialog::Diverged(divergences)) => divergences.len(),
            _ => 0,
        },
    }
}

pub fn can_change_a_cart(event: &egui::Event) -> bool {
    use egui::Event::{Cut, Ime, Key, Paste, PointerButton, Text};
    matches!(
        event,
        Text(_) | Paste(_) | Cut | Ime(_) | Key { pressed: true, .. } | PointerButton { .. }
    )
}

/// While the game has the keyboard.
fn is_for_the_studio(event: &egui::Event, game_uses_tab: impl Fn() -> bool) -> bool {
    match event {
        egui::Event::Key { key: egui::Key::Tab, pressed: true, .. } => !game_uses_tab(),
        egui::Event::Key { key, modifiers, pressed: true, .. } => {
            modifiers.command || (egui::Key::F1..=egui::Key::F12).contains(key)
        }
        egui::Event::Text(_) => false,
        _ => true,
    }
}

fn is_restart(event: &egui::Event) -> bool {
    Shortcut::Restart.is_in(event) && !matches!(event, egui::Event::Key { repeat: true, .. })
}

fn pad_as_key(event: &Event) -> Option<egui::Event> {
    let (button, pressed) = match event {
        Event::Down(button) => (button, true),
        Event::Up(button) => (button, false),
        _ => return None,
    };
    let is_it = |name: &str| Key::named(name).is_some_and(|plain| button.presses(plain));
    let (_, key) = PAD.into_iter().find(|(name, _)| is_it(name))?;
    let modifiers = Modifiers::NONE;
    Some(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
