//! The bar at the top of each screen.

use super::{Cx, layout};
use crate::messages::{Text, classroom, people, shorten, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Destination, Dialog, LessonCommand, Model, Tab};
use crate::studio::{theme, widgets};
use egui::{Rect, RichText, Shape, TextStyle, Ui, vec2};

const MARGIN: f32 = 4.0;
const BETWEEN_GROUPS: f32 = 12.0;
/// Below this, a second row of buttons would take too much from the code.
const TALL: f32 = 520.0;
const LONGEST_NAME: usize = 20;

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

/// A button of a bar.
#[derive(Clone)]
pub struct Item {
    pub label: Text,
    pub tip: Text,
    pub command: Command,
    /// For one that shows a state.
    pub is_on: Option<bool>,
    /// It stands out from the buttons beside it.
    is_a_name: bool,
}

impl Item {
    pub fn new(label: Text, tip: Text, command: impl Into<Command>) -> Self {
        Self { label, tip, command: command.into(), is_on: None, is_a_name: false }
    }

    fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) -> egui::Response {
        let (label, tip) = (self.label.clone(), self.tip.clone());
        let response = match self.is_on {
            Some(is_on) => widgets::toggle(ui, is_on, label, tip),
            None if self.is_a_name => {
                ui.button(RichText::from(label).color(theme::colors(ui).accent)).on_hover_text(tip)
            }
            None => widgets::button(ui, label, tip),
        };
        if response.clicked() {
            commands.push(self.command.clone());
        }
        response
    }
}

/// Draws a bar with `inside` in it, and gives the room that is left below.
pub fn frame(ui: &mut Ui, inside: impl FnOnce(&mut Ui)) -> Rect {
    let (screen, ground) = (ui.max_rect(), ui.painter().add(Shape::Noop));
    let used = layout::pane(ui, screen.shrink(MARGIN), "bar", |ui| {
        inside(ui);
        ui.min_rect()
    });
    let (bar, below) = screen.split_top_bottom_at_y((used.bottom() + MARGIN).min(screen.bottom()));
    ui.painter().set(ground, Shape::rect_filled(bar, 0, theme::colors(ui).bar));
    below
}

/// Gives the room that is left below.
pub fn above_editors(ui: &mut Ui, cx: &mut Cx) -> Rect {
    let (open, model) = (cx.open, cx.model);
    if open.has_few_controls() {
        return above_a_lesson(ui, cx);
    }
    let ways_out = [
        to_shelf(),
        Item::new(say::play(), Shortcut::EditOrPlay.tip(say::play_tip()), Command::PlayFullSize),
    ];
    let tab = |entry: &TabEntry| {
        Item::new((entry.label)(), entry.shortcut.tip((entry.tip)()), Command::ShowTab(entry.tab))
            .on(open.tab == entry.tab)
    };
    let tabs: Vec<Item> = TABS.iter().map(tab).collect();
    let share = Command::Many(vec![Command::Save, Dialog::Share.into()]);
    let mut actions = Vec::new();
    if open.guest().is_none() {
        actions.push(save(cx));
    }
    actions.push(Item::new(say::share(), say::share_tip(), share));
    if open.lesson.is_some() && open.guest().is_none() {
        actions.push(hand_in());
    }
    let wide = Item::new(say::wide(), Shortcut::Wide.tip(say::wide_tip()), Command::ToggleWide)
        .on(open.is_wide);
    let all = [vec![wide], general(model)].concat();
    let essential = &all[all.len() - essential(model).len()..];
    let is_tall = ui.max_rect().height() >= TALL;
    let goes_to_bar = Shortcut::ToButtons.is_pressed(ui);
    frame(ui, |ui| {
        let fits = |groups: &[&[Item]]| {
            groups.iter().map(|items| width(ui, items) + BETWEEN_GROUPS).sum::<f32>()
                < ui.available_width() + BETWEEN_GROUPS
        };
        let in_one_row = fits(&[&ways_out, &tabs, &actions, essential]);
        let row_of_tabs: &[Item] = if in_one_row { &tabs } else { &[] };
        let has_room = (in_one_row || is_tall) && fits(&[&ways_out, row_of_tabs, &actions, &all]);
        ui.horizontal_wrapped(|ui| {
            let first = ways_out[0].show(ui, cx.commands);
            if goes_to_bar {
                first.request_focus();
            }
            group(ui, &ways_out[1..], cx.commands);
            if in_one_row {
                group(ui, &tabs, cx.commands);
            } else if !is_tall {
                menu_of_tabs(ui, &tabs, cx.commands);
            }
            group(ui, &actions, cx.commands);
            on_the_right(ui, if has_room { &all } else { essential }, cx.commands);
        });
        if !in_one_row && is_tall {
            ui.horizontal_wrapped(|ui| group(ui, &tabs, cx.commands));
        }
    })
}

fn above_a_lesson(ui: &mut Ui, cx: &mut Cx) -> Rect {
    let tip = classroom::all_tools_tip();
    let all_tools = Item::new(classroom::all_tools(), tip, LessonCommand::ShowAllTools);
    let (actions, goes_to_bar) = ([save(cx), hand_in()], Shortcut::ToButtons.is_pressed(ui));
    frame(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let first = to_shelf().show(ui, cx.commands);
            if goes_to_bar {
                first.request_focus();
            }
            group(ui, &[], cx.commands);
            group(ui, &actions, cx.commands);
            group(ui, &[all_tools], cx.commands);
            on_the_right(ui, &essential(cx.model), cx.commands);
        });
    })
}

fn save(cx: &Cx) -> Item {
    let save = Item::new(say::save(), Shortcut::Save.tip(say::save_tip()), Command::Save);
    save.on(cx.project.is_edited())
}

fn hand_in() -> Item {
    Item::new(say::hand_in(), say::hand_in_tip(), Command::AskHandIn)
}

/// Gives the room that is left below.
pub fn above_grading(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) -> Rect {
    frame(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            group(ui, &[to_shelf()], commands);
            on_the_right(ui, &general(model), commands);
        });
    })
}

pub fn to_shelf() -> Item {
    Item::new(say::shelf(), Shortcut::Shelf.tip(say::shelf_tip()), Destination::Shelf)
}

/// What every bar ends with.
pub fn general(model: &Model) -> Vec<Item> {
    let zoomed = |steps| Command::Prefer(model.preferences.zoomed(steps));
    let smaller = Item::new(say::smaller(), Shortcut::Smaller.tip(say::smaller_tip()), zoomed(-1));
    let larger = Item::new(say::larger(), Shortcut::Larger.tip(say::larger_tip()), zoomed(1));
    [vec![smaller, larger], essential(model)].concat()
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
    is_needed.then(|| Item {
        is_a_name: true,
        ..Item::new(name.into(), people::who_tip(), Dialog::People)
    })
}

/// These are there even when room is short.
fn essential(model: &Model) -> Vec<Item> {
    let settings = Item::new(say::settings(), say::settings_tip(), Dialog::Settings);
    let help = Item::new(say::help(), Shortcut::Help.tip(say::help_tip()), Dialog::Help);
    [settings, help].into_iter().chain(person(model)).collect()
}

pub fn group(ui: &mut Ui, items: &[Item], commands: &mut Vec<Command>) {
    for item in items {
        item.show(ui, commands);
    }
    ui.add_space(BETWEEN_GROUPS - ui.spacing().item_spacing.x);
}

/// Still from left to right, which is the order that Tab takes them in.
pub fn on_the_right(ui: &mut Ui, items: &[Item], commands: &mut Vec<Command>) {
    ui.add_space((ui.available_size_before_wrap().x - width(ui, items)).floor().max(0.0));
    for item in items {
        item.show(ui, commands);
    }
}

pub fn width(ui: &Ui, items: &[Item]) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let round = ui.spacing().button_padding * 2.0 + vec2(ui.spacing().item_spacing.x, 0.0);
    let letters = |item: &Item| {
        let text = item.label.to_string();
        ui.painter().layout_no_wrap(text, font.clone(), egui::Color32::PLACEHOLDER).size().x
    };
    items.iter().map(|item| letters(item).ceil() + round.x).sum()
}

fn menu_of_tabs(ui: &mut Ui, tabs: &[Item], commands: &mut Vec<Command>) {
    let showing = tabs.iter().find(|item| item.is_on == Some(true)).map(|item| &item.label);
    let label = format!("{} ▼", showing.cloned().unwrap_or_default());
    let menu = ui.menu_button(label, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| group(ui, tabs, commands));
    });
    menu.response.accessible_name(say::tabs().to_string());
}
