//! The bar at the top of each screen.

mod editing;
mod fingers;
mod icons;
mod item;
mod tabs;
pub mod volume;

pub use editing::above_editors;
pub use fingers::{Fingers, make_room as make_room_for_fingers};
pub use item::Item;
pub use tabs::TABS;

use super::layout;
use crate::messages::{people, shorten, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Destination, Dialog, Model, Preferences};
use crate::studio::theme;
use egui::{Rect, Shape, Ui};
use icons::Icon;
use item::Look;

const MARGIN: f32 = 4.0;
const BETWEEN_GROUPS: f32 = 12.0;
const LONGEST_NAME: usize = 20;

/// What stands at the right end of a bar.
#[allow(clippy::large_enum_variant, reason = "nearly all of them are buttons")]
pub enum Control<'a> {
    Button(Item),
    Sound(&'a Preferences),
}

impl Control<'_> {
    fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        match self {
            Self::Button(item) => _ = item.show(ui, commands),
            Self::Sound(preferences) => volume::buttons(ui, preferences, commands),
        }
    }

    /// With the space after it.
    fn width(&self, ui: &Ui) -> f32 {
        let own = match self {
            Self::Button(item) => item.width(ui),
            Self::Sound(preferences) => volume::width(ui, preferences),
        };
        own + ui.spacing().item_spacing.x
    }
}

/// Draws a bar with `inside` in it, and gives the room that is left below.
pub fn frame(ui: &mut Ui, inside: impl FnOnce(&mut Ui)) -> Rect {
    let (screen, ground) = (ui.max_rect(), ui.painter().add(Shape::Noop));
    let edge = ui.painter().add(Shape::Noop);
    let used = layout::pane(ui, screen.shrink(MARGIN), "bar", |ui| {
        fingers::make_room(ui);
        inside(ui);
        ui.min_rect()
    });
    let (bar, below) = screen.split_top_bottom_at_y((used.bottom() + MARGIN).min(screen.bottom()));
    let colors = theme::colors(ui);
    ui.painter().set(ground, Shape::rect_filled(bar, 0, colors.bar));
    ui.painter().set(edge, Shape::rect_filled(bar.with_min_y(bar.bottom() - 1.0), 0, colors.line));
    below
}

/// Gives the room that is left below.
pub fn above_grading(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) -> Rect {
    frame(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            group(ui, &[to_shelf().looking(Look::Quiet)], commands);
            on_the_right(ui, &general(model), commands);
        });
    })
}

pub fn to_shelf() -> Item {
    Item::new(say::shelf(), Shortcut::Shelf.tip(say::shelf_tip()), Destination::Shelf)
        .with_icon(Icon::Shelf)
}

/// What every bar ends with.
pub fn general(model: &Model) -> Vec<Control<'_>> {
    let mut all = Vec::from(zoom(model).map(Control::Button));
    all.push(Control::Sound(&model.preferences));
    all.extend([settings(), help()].into_iter().chain(person(model)).map(Control::Button));
    all
}

fn zoom(model: &Model) -> [Item; 2] {
    let zoomed = |steps| Command::Prefer(model.preferences.zoomed(steps));
    [
        Item::new(say::smaller(), Shortcut::Smaller.tip(say::smaller_tip()), zoomed(-1)),
        Item::new(say::larger(), Shortcut::Larger.tip(say::larger_tip()), zoomed(1)),
    ]
    .map(|item| item.looking(Look::Quiet))
}

fn settings() -> Item {
    as_icon(Item::new(say::settings(), say::settings_tip(), Dialog::Settings), Icon::Settings)
}

fn help() -> Item {
    as_icon(Item::new(say::help(), Shortcut::Help.tip(say::help_tip()), Dialog::Help), Icon::Help)
}

fn as_icon(item: Item, icon: Icon) -> Item {
    item.looking(Look::Quiet).with_icon(icon).without_words()
}

/// Says whose shelf is open, once anyone at this computer has given a name.
pub fn person(model: &Model) -> Option<Item> {
    let owner = model.owner();
    let name = match &owner.people[..] {
        _ if !owner.has_a_name() => owner.name().to_string(),
        [alone] => shorten(&alone.name, LONGEST_NAME),
        pair => {
            let first_name =
                |name: &str| shorten(name.split(' ').next().unwrap_or(name), LONGEST_NAME / 2);
            pair.iter().map(|it| first_name(&it.name)).collect::<Vec<_>>().join(" & ")
        }
    };
    let is_needed = owner.has_a_name() || model.register.present().count() > 1;
    is_needed.then(|| Item::new(name.into(), people::who_tip(), Dialog::People).looking(Look::Name))
}

pub fn group(ui: &mut Ui, items: &[Item], commands: &mut Vec<Command>) {
    for item in items {
        item.show(ui, commands);
    }
    ui.add_space(BETWEEN_GROUPS - ui.spacing().item_spacing.x);
}

/// Still from left to right, which is the order that Tab takes them in.
pub fn on_the_right(ui: &mut Ui, controls: &[Control], commands: &mut Vec<Command>) {
    let width: f32 = controls.iter().map(|control| control.width(ui)).sum();
    if width > ui.available_size_before_wrap().x && width <= ui.max_rect().width() {
        ui.end_row();
    }
    ui.add_space((ui.available_size_before_wrap().x - width).floor().max(0.0));
    for control in controls {
        control.show(ui, commands);
    }
}

pub fn width(ui: &Ui, items: &[Item]) -> f32 {
    items.iter().map(|item| item.width(ui) + ui.spacing().item_spacing.x).sum()
}
