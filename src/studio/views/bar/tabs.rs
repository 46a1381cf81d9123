//! The tabs of the editing screen.

use super::item::{Item, Look};
use crate::messages::{Text, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Tab};
use egui::{Popup, ScrollArea, Ui};

/// That many of the first tabs are for making, and the rest for finding out.
pub const FOR_MAKING: usize = 6;

pub struct TabEntry {
    pub tab: Tab,
    pub shortcut: Shortcut,
    label: fn() -> Text,
    tip: fn() -> Text,
}

pub const TABS: [TabEntry; 9] = [
    TabEntry { tab: Tab::Code, shortcut: Shortcut::CodeTab, label: say::code, tip: say::code_tip },
    TabEntry {
        tab: Tab::Pieces,
        shortcut: Shortcut::PiecesTab,
        label: say::pieces,
        tip: say::pieces_tip,
    },
    TabEntry {
        tab: Tab::Colours,
        shortcut: Shortcut::ColoursTab,
        label: say::colours,
        tip: say::colours_tip,
    },
    TabEntry {
        tab: Tab::Sprites,
        shortcut: Shortcut::SpritesTab,
        label: say::sprites,
        tip: say::sprites_tip,
    },
    TabEntry {
        tab: Tab::Sounds,
        shortcut: Shortcut::SoundsTab,
        label: say::sounds,
        tip: say::sounds_tip,
    },
    TabEntry {
        tab: Tab::Tilemaps,
        shortcut: Shortcut::TilemapsTab,
        label: say::tilemaps,
        tip: say::tilemaps_tip,
    },
    TabEntry {
        tab: Tab::Inspect,
        shortcut: Shortcut::InspectTab,
        label: say::inspect,
        tip: say::inspect_tip,
    },
    TabEntry {
        tab: Tab::Checks,
        shortcut: Shortcut::ChecksTab,
        label: say::checks,
        tip: say::checks_tip,
    },
    TabEntry {
        tab: Tab::Versions,
        shortcut: Shortcut::VersionsTab,
        label: say::versions,
        tip: say::versions_tip,
    },
];

pub fn items(showing: Tab) -> Vec<Item> {
    let item = |entry: &TabEntry| {
        Item::new((entry.label)(), entry.shortcut.tip((entry.tip)()), Command::ShowTab(entry.tab))
            .looking(Look::Tab)
            .on(showing == entry.tab)
    };
    TABS.iter().map(item).collect()
}

/// The same whichever tab is showing, so that nothing beside the menu moves.
pub fn menu_width(ui: &Ui) -> f32 {
    TABS.iter().map(|entry| opener(entry).width(ui)).fold(0.0, f32::max)
}

/// For a window that has no room for the tabs side by side.
pub fn menu(ui: &mut Ui, showing: Tab, commands: &mut Vec<Command>) {
    let Some(entry) = TABS.iter().find(|entry| entry.tab == showing) else { return };
    let (opener, height) = (opener(entry).draw(ui, menu_width(ui)), ui.spacing().interact_size.y);
    Popup::menu(&opener).show(|ui| {
        ui.spacing_mut().interact_size.y = height;
        ScrollArea::vertical().show(ui, |ui| {
            for (index, item) in items(showing).into_iter().enumerate() {
                if index == FOR_MAKING {
                    ui.separator();
                }
                item.looking(Look::Plain).show(ui, commands);
            }
        });
    });
}

fn opener(entry: &TabEntry) -> Item {
    let item = Item::new(say::tabs(), Text::default(), Command::ShowTab(entry.tab));
    item.showing(format!("{} ▼", (entry.label)()))
}
