//! The game's picture, and the mouse on it.

use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::input::{Event, Key};
use crate::messages::studio as say;
use crate::studio::model::Command;
use crate::studio::paint;
use egui::{Color32, Id, PointerButton, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2};

const BUTTONS: [(PointerButton, &str); 3] = [
    (PointerButton::Primary, "mouse_left"),
    (PointerButton::Secondary, "mouse_right"),
    (PointerButton::Middle, "mouse_middle"),
];

#[derive(Default)]
pub struct GameView {
    /// Where it was last drawn.
    pub rect: Option<Rect>,
    /// What the game has been told.
    mouse: Option<(i32, i32)>,
    down: Vec<Key>,
}

impl GameView {
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        takes_mouse: bool,
        commands: &mut Vec<Command>,
    ) -> Response {
        self.rect = Some(rect);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(paint::GAME, rect, whole, Color32::WHITE);
        // Tab passes it by: F5 is what gives it the keyboard.
        let response = ui.interact(rect, Id::unique("game"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, say::the_game()));
        let is_on_it = takes_mouse && (response.hovered() || response.dragged());
        let mut send = |event| commands.push(Command::Point(event));
        if let Some(at) = ui.ctx().pointer_interact_pos().filter(|_| is_on_it) {
            let within =
                |share: f32, size: usize| ((share * size as f32) as i32).clamp(0, size as i32 - 1);
            let share = (at - rect.min) / rect.size();
            let (x, y) = (within(share.x, SCREEN_WIDTH), within(share.y, SCREEN_HEIGHT));
            if self.mouse.replace((x, y)) != Some((x, y)) {
                send(Event::Mouse(x, y));
            }
        }
        for (button, key) in BUTTONS.iter().filter_map(|(it, name)| Some((*it, Key::named(name)?)))
        {
            let (was_pressed, is_down) =
                ui.input(|it| (it.pointer.button_pressed(button), it.pointer.button_down(button)));
            if was_pressed && is_on_it {
                self.down.push(key);
                send(Event::Down(key));
            }
            if !is_down && self.down.contains(&key) {
                self.down.retain(|other| *other != key);
                send(Event::Up(key));
            }
        }
        response
    }
}
