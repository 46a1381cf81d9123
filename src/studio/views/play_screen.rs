//! The screen that the game fills.

use super::bar::{self, Item};
use super::game::GameView;
use super::{guest, layout};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{people, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Dialog, Model, Open};
use crate::studio::{paint, theme};
use egui::{Color32, Event, Rect, TextStyle, Ui, WidgetText};

/// How long buttons that cover the game stay after the pointer has stopped.
const BUTTON_SECONDS: f64 = 3.0;
const MARGIN: f32 = 4.0;

#[derive(Default)]
pub struct PlayScreen {
    pointed_at: Option<f64>,
}

impl PlayScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        game: &mut GameView,
        commands: &mut Vec<Command>,
    ) {
        let screen = ui.max_rect();
        ui.painter().rect_filled(screen, 0, Color32::BLACK);
        let rect = paint::crisp(screen, [SCREEN_WIDTH, SCREEN_HEIGHT], ui.pixels_per_point());
        if game.show(ui, rect, model.dialog.is_none(), commands).is_pointer_button_down_on() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if model.is_game_only {
            return;
        }
        ui.scope(|ui| {
            bar::make_room_for_fingers(ui);
            self.show_buttons(ui, model, [screen, rect], commands);
        });
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        [screen, rect]: [Rect; 2],
        commands: &mut Vec<Command>,
    ) {
        let guest = model.open.as_ref().and_then(Open::guest);
        let edit = match guest {
            Some(_) => Item::new(
                people::read(),
                Shortcut::EditOrPlay.tip(people::read_tip()),
                Command::EditOpenCart,
            ),
            None => Item::new(
                say::edit(),
                Shortcut::EditOrPlay.tip(say::edit_tip()),
                Command::EditOpenCart,
            ),
        };
        let mut items = vec![bar::to_shelf(), edit];
        items.extend(guest.into_iter().flat_map(|guest| guest::items(model, guest)));
        items.push(Item::new(say::share(), say::share_tip(), Dialog::Share));
        items.push(Item::new(say::help(), Shortcut::Help.tip(say::help_tip()), Dialog::Help));
        items.extend(bar::person(model));
        let widths: Vec<f32> = items.chunks(1).map(|item| bar::width(ui, item)).collect();
        let widest = widths.iter().copied().fold(0.0, f32::max);
        let label = guest.map(|guest| theme::bold(guest::label(guest)));
        let label_width = label.clone().map(|label| {
            let label = WidgetText::from(label);
            label.into_galley(ui, None, f32::INFINITY, TextStyle::Body).size().x
                + ui.spacing().item_spacing.x
        });
        let height = height_of_rows(ui, label_width.into_iter().chain(widths));
        let in_a_row = rect.top() - screen.top() >= height + 2.0 * MARGIN;
        let cover_game = !in_a_row && rect.left() - screen.left() < widest + MARGIN;
        let goes_to_buttons = Shortcut::ToButtons.is_pressed(ui);
        if cover_game && !self.is_wanted(ui) && !goes_to_buttons {
            return;
        }
        let buttons = |ui: &mut Ui| {
            if let Some(label) = label {
                ui.label(label.color(theme::colors(ui).accent));
            }
            let shown: Vec<_> = items.iter().map(|item| item.show(ui, commands)).collect();
            if goes_to_buttons {
                shown[0].request_focus();
            }
        };
        layout::pane(ui, screen.shrink(MARGIN), "buttons", |ui| {
            if in_a_row {
                ui.horizontal_wrapped(buttons);
            } else {
                ui.set_max_width(widest.max(rect.left() - screen.left() - 2.0 * MARGIN));
                ui.vertical(buttons);
            }
        });
    }

    /// Whether the pointer has moved lately, or a button has the keyboard.
    fn is_wanted(&mut self, ui: &Ui) -> bool {
        let is_pointing = |event: &Event| matches!(event, Event::PointerMoved(_));
        let (now, points) = ui.input(|input| (input.time, input.events.iter().any(is_pointing)));
        self.pointed_at.take_if(|_| points);
        let left = *self.pointed_at.get_or_insert(now) + BUTTON_SECONDS - now;
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left > 0.0 || ui.memory(|memory| memory.focused().is_some())
    }
}

/// On a phone, a guest's buttons take more than one row.
fn height_of_rows(ui: &Ui, widths: impl Iterator<Item = f32>) -> f32 {
    let (row, gap) = (ui.spacing().interact_size.y, ui.spacing().item_spacing.y);
    let (mut height, mut used) = (row, 0.0);
    for width in widths {
        if used + width > ui.max_rect().width() - 2.0 * MARGIN {
            (height, used) = (height + gap + row, 0.0);
        }
        used += width;
    }
    height
}
