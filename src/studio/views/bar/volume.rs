//! Mute and the volume, wherever they are shown.

use super::icons::Icon;
use super::item::{Item, Look};
use super::{MARGIN, fingers};
use crate::messages::{studio, toolbar as say};
use crate::studio::model::{Command, Preferences};
use crate::studio::theme;
use crate::studio::views::layout;
use egui::{Frame, Popup, PopupCloseBehavior, Rect, Slider, Ui, vec2};

const STEP: f64 = 5.0;
const SLIDER_WIDTH: f32 = 180.0;
/// How long the controls stay over the game after the pointer has stopped.
const SECONDS_OVER_GAME: f32 = 3.0;
/// In a window this wide, the row of buttons above the game never reaches the right corner.
const ROOMY: f32 = 1200.0;

pub fn width(ui: &Ui, preferences: &Preferences) -> f32 {
    mute(preferences).width(ui) + ui.spacing().item_spacing.x + opener_width(ui)
}

/// Mute, and beside it the button that brings up the slider.
pub fn buttons(ui: &mut Ui, preferences: &Preferences, commands: &mut Vec<Command>) {
    mute(preferences).show(ui, commands);
    let tip = studio::percent(preferences.volume);
    let opener = Item::new(say::set_the_volume(), tip, Command::Many(Vec::new()));
    let opener = opener.looking(Look::Quiet).with_icon(Icon::Down).without_words();
    let (opener, size) = (opener.draw(ui, opener_width(ui)), ui.spacing().interact_size);
    let popup = Popup::from_toggle_button_response(&opener).gap(MARGIN);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().interact_size = size;
        ui.horizontal(|ui| slider(ui, preferences, commands));
    });
}

/// It leaves Mute as it is, so the sound can be turned down before it is let out.
pub fn slider(ui: &mut Ui, preferences: &Preferences, commands: &mut Vec<Command>) {
    let mut volume = preferences.volume;
    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    let slider = Slider::new(&mut volume, Preferences::VOLUMES).step_by(STEP);
    let slider = ui.add(slider.show_value(false).smart_aim(false));
    if slider.accessible_name(say::speaker_volume().to_string()).changed() {
        commands.push(Command::Prefer(Preferences { volume, ..preferences.clone() }));
    }
    // Padded, so that the slider does not move while it is dragged.
    ui.monospace(format!("{:>5}", studio::percent(volume).to_string()));
}

/// For the screen that `game` fills, in a corner that its other buttons leave free.
pub fn beside_game(
    ui: &mut Ui,
    game: Rect,
    preferences: &Preferences,
    commands: &mut Vec<Command>,
) {
    let screen = ui.max_rect().shrink(MARGIN);
    layout::pane(ui, screen, "sound", |ui| {
        fingers::make_room(ui);
        ui.spacing_mut().item_spacing.x = 0.0;
        let size = vec2(width(ui, preferences), ui.spacing().interact_size.y);
        let above = Rect::from_min_size(screen.right_top() - vec2(size.x, 0.0), size);
        let below = Rect::from_min_size(screen.left_bottom() - vec2(0.0, size.y), size);
        let has_row_of_buttons = game.top() >= screen.top() + theme::CONTROL_SIZE;
        let place = if has_row_of_buttons && screen.width() < ROOMY { below } else { above };
        if place.intersects(game) && !preferences.is_muted && !is_wanted(ui) {
            return;
        }
        layout::pane(ui, place, "sound's corner", |ui| {
            Frame::new().fill(theme::colors(ui).bar).show(ui, |ui| {
                ui.horizontal(|ui| buttons(ui, preferences, commands));
            });
        });
    });
}

fn is_wanted(ui: &Ui) -> bool {
    let at_rest = ui.input(|input| {
        input.pointer.time_since_last_movement().min(input.pointer.time_since_last_click())
    });
    if at_rest < SECONDS_OVER_GAME {
        ui.ctx().request_repaint_after_secs(SECONDS_OVER_GAME - at_rest);
    }
    at_rest < SECONDS_OVER_GAME
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.focused().is_some())
}

fn mute(preferences: &Preferences) -> Item {
    let (icon, tip) = match preferences.is_muted {
        true => (Icon::Muted, say::unmute_tip()),
        false => (Icon::Speaker { is_loud: preferences.volume > 50 }, say::mute_tip()),
    };
    let other = Preferences { is_muted: !preferences.is_muted, ..preferences.clone() };
    let item = Item::new(say::mute(), tip, Command::Prefer(other)).on(preferences.is_muted);
    item.looking(Look::Mute).with_icon(icon).without_words()
}

fn opener_width(ui: &Ui) -> f32 {
    ui.spacing().interact_size.x - 8.0
}
