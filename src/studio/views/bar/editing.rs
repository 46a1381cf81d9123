//! The bar above the editors, and what it gives up as the window gets smaller.

use super::icons::Icon;
use super::item::{Item, Look};
use super::{Control, frame, help, on_the_right, person, settings, tabs, to_shelf, zoom};
use crate::messages::{classroom, shorten, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Dialog, LessonCommand, Model};
use crate::studio::views::{Cx, undo};
use egui::{Align, Color32, Layout, Rect, Ui, vec2};

/// Below this, a second row of buttons would take too much from the code.
const TALL: f32 = 520.0;
const SPACING: f32 = 2.0;
const UNDO_BUTTON: f32 = 30.0;
const SHORT_NAME: usize = 7;

/// What is done for lack of room. Each goes with all that come before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Squeeze {
    Nothing,
    NoZoom,
    ShelfAsIcon,
    ShareAsIcon,
    Tight,
    ShortName,
    NoWide,
    SaveAsIcon,
    PlayAsIcon,
    NoHelp,
}

const SQUEEZES: [Squeeze; 10] = {
    use Squeeze::*;
    [
        Nothing,
        NoZoom,
        ShelfAsIcon,
        ShareAsIcon,
        Tight,
        ShortName,
        NoWide,
        SaveAsIcon,
        PlayAsIcon,
        NoHelp,
    ]
};

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    OneRow,
    TabsBelow,
    MenuOfTabs,
    /// For a phone that is held upright.
    MenuBelow,
}

#[allow(clippy::large_enum_variant, reason = "nearly all of them are buttons")]
enum Part {
    Button(Item),
    /// That many times the gap between groups.
    Gap(f32),
    Undo,
    MenuOfTabs,
}

struct Row<'a> {
    left: Vec<Part>,
    right: Vec<Control<'a>>,
}

/// Gives the room that is left below.
pub fn above_editors(ui: &mut Ui, cx: &mut Cx) -> Rect {
    let is_tall = ui.max_rect().height() >= TALL;
    let mut goes_to_bar = Shortcut::ToButtons.is_pressed(ui);
    frame(ui, |ui| {
        for row in rows_that_fit(ui, cx, is_tall) {
            ui.horizontal_wrapped(|ui| {
                for part in &row.left {
                    match part {
                        Part::Button(item) => {
                            let response = item.show(ui, cx.commands);
                            if std::mem::take(&mut goes_to_bar) {
                                response.request_focus();
                            }
                        }
                        Part::Gap(times) => ui.add_space(gap(ui, *times)),
                        Part::Undo => show_undo(ui, cx),
                        Part::MenuOfTabs => tabs::menu(ui, cx.open.tab, cx.commands),
                    }
                }
                on_the_right(ui, &row.right, cx.commands);
            });
        }
    })
}

/// Leaves `ui` with the spacing that they need. If nothing fits, the last rows tried will wrap.
fn rows_that_fit<'a>(ui: &mut Ui, cx: &Cx<'a>, is_tall: bool) -> Vec<Row<'a>> {
    let plans = [
        (Plan::OneRow, Squeeze::NoWide),
        (Plan::TabsBelow, Squeeze::NoWide),
        (Plan::MenuOfTabs, Squeeze::NoHelp),
        (Plan::MenuBelow, Squeeze::NoHelp),
    ];
    let (padding, mut tried) = (ui.spacing().button_padding.x, Vec::new());
    ui.spacing_mut().item_spacing.x = SPACING;
    for (plan, most) in plans.into_iter().filter(|(plan, _)| is_tall || *plan != Plan::TabsBelow) {
        for squeeze in SQUEEZES.into_iter().filter(|squeeze| *squeeze <= most) {
            ui.spacing_mut().button_padding.x =
                if squeeze >= Squeeze::Tight { padding - 3.0 } else { padding };
            tried = rows(cx, plan, squeeze);
            if tried.iter().all(|row| row.width(ui) <= ui.available_width()) {
                return tried;
            }
        }
    }
    tried
}

fn rows<'a>(cx: &Cx<'a>, plan: Plan, squeeze: Squeeze) -> Vec<Row<'a>> {
    let has_few = cx.open.has_few_controls();
    let mut middle = Vec::new();
    if has_few {
        let tip = classroom::all_tools_tip();
        let all_tools = Item::new(classroom::all_tools(), tip, LessonCommand::ShowAllTools);
        middle.push(Part::Button(all_tools.looking(Look::Quiet)));
    } else if matches!(plan, Plan::MenuOfTabs | Plan::MenuBelow) {
        middle.push(Part::MenuOfTabs);
    } else {
        middle.extend(tabs::items(cx.open.tab).into_iter().map(Part::Button));
        middle.insert(tabs::FOR_MAKING, Part::Gap(1.6));
    }
    let (mut left, mut right) = (actions(cx, squeeze), ways_to_pass_on(cx, squeeze));
    if squeeze < Squeeze::NoWide && !has_few {
        let wide = Item::new(say::wide(), Shortcut::Wide.tip(say::wide_tip()), Command::ToggleWide);
        right.push(Control::Button(super::as_icon(wide.on(cx.open.is_wide), Icon::Wide)));
    }
    if squeeze < Squeeze::NoZoom && !has_few {
        right.extend(zoom(cx.model).map(Control::Button));
    }
    let mut general = vec![Control::Sound(&cx.model.preferences), Control::Button(settings())];
    general.extend((squeeze < Squeeze::NoHelp).then(|| Control::Button(help())));
    let name = name(cx.model, squeeze).map(Control::Button);
    if plan == Plan::MenuBelow {
        right.extend(name);
        return vec![Row { left, right: general }, Row { left: middle, right }];
    }
    right.extend(general.into_iter().chain(name));
    if plan == Plan::TabsBelow {
        return vec![Row { left, right }, Row { left: middle, right: Vec::new() }];
    }
    left.push(Part::Gap(1.0));
    left.extend(middle);
    left.push(Part::Gap(1.0));
    vec![Row { left, right }]
}

/// From Shelf to Redo.
fn actions(cx: &Cx, squeeze: Squeeze) -> Vec<Part> {
    let button = |item: Item, as_icon_from: Squeeze| {
        Part::Button(if squeeze >= as_icon_from { item.without_words() } else { item })
    };
    let mut parts = vec![button(to_shelf().looking(Look::Quiet), Squeeze::ShelfAsIcon)];
    parts.extend((squeeze < Squeeze::Tight).then_some(Part::Gap(1.0)));
    if !cx.open.has_few_controls() {
        let tip = Shortcut::EditOrPlay.tip(say::play_tip());
        let play = Item::new(say::play(), tip, Command::PlayFullSize).looking(Look::Play);
        parts.push(button(play.with_icon(Icon::Play), Squeeze::PlayAsIcon));
        parts.push(Part::Gap(0.2));
    }
    if cx.open.guest().is_none() {
        let save = Item::new(say::save(), Shortcut::Save.tip(say::save_tip()), Command::Save);
        let save = save.looking(Look::Save).with_icon(Icon::Save).on(cx.project.is_edited());
        parts.extend([button(save, Squeeze::SaveAsIcon), Part::Undo]);
    }
    parts
}

fn ways_to_pass_on<'a>(cx: &Cx, squeeze: Squeeze) -> Vec<Control<'a>> {
    let mut items = Vec::new();
    if cx.open.lesson.is_some() && cx.open.guest().is_none() {
        items.push(Item::new(say::hand_in(), say::hand_in_tip(), Command::AskHandIn));
    }
    if !cx.open.has_few_controls() {
        let command = Command::Many(vec![Command::Save, Dialog::Share.into()]);
        let share = Item::new(say::share(), say::share_tip(), command);
        let share = share.looking(Look::Quiet).with_icon(Icon::Share);
        items.push(if squeeze >= Squeeze::ShareAsIcon { share.without_words() } else { share });
    }
    items.into_iter().map(Control::Button).collect()
}

fn name(model: &Model, squeeze: Squeeze) -> Option<Item> {
    let item = person(model)?;
    if squeeze < Squeeze::ShortName {
        return Some(item);
    }
    let whole = item.label.to_string();
    // A pair must not look like one of its two.
    let initials = whole.split(" & ").filter_map(|name| name.chars().next()).map(String::from);
    Some(item.showing(match whole.contains(" & ") {
        true => initials.collect::<Vec<_>>().join(" & "),
        false => shorten(whole.split(' ').next().unwrap_or_default(), SHORT_NAME),
    }))
}

impl Row<'_> {
    fn width(&self, ui: &Ui) -> f32 {
        let part = |part: &Part| match part {
            Part::Button(item) => item.width(ui) + SPACING,
            Part::Gap(times) => gap(ui, *times),
            Part::Undo => undo_width(ui) + SPACING,
            Part::MenuOfTabs => tabs::menu_width(ui) + SPACING,
        };
        self.left.iter().map(part).chain(self.right.iter().map(|it| it.width(ui))).sum()
    }
}

/// It shrinks with the buttons' padding.
fn gap(ui: &Ui, times: f32) -> f32 {
    ((ui.spacing().button_padding.x + 4.0) * times).round()
}

fn undo_width(ui: &Ui) -> f32 {
    2.0 * UNDO_BUTTON.max(ui.spacing().interact_size.x) + SPACING
}

fn show_undo(ui: &mut Ui, cx: &mut Cx) {
    let size = vec2(undo_width(ui), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        // They recede like the bar's other icons.
        let at_rest = &mut ui.visuals_mut().widgets.inactive;
        (at_rest.weak_bg_fill, at_rest.bg_stroke.color) =
            (Color32::TRANSPARENT, Color32::TRANSPARENT);
        undo::buttons(ui, cx);
    });
}
