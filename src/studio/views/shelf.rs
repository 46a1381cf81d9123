//! The first screen: every cart as a cartridge, and what can be done with the one that is chosen.

use super::bar::{self, Item};
use super::{card, guest, layout};
use crate::classroom::in_brief;
use crate::messages::{Text, classroom, people, sharing, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::shelf::{Card, Group};
use crate::studio::model::{Command, Destination, Dialog, Model, ShelfCommand, Which};
use crate::studio::{theme, widgets};
use egui::{Frame, Key, Label, Modifiers, Panel, Rect, RichText, ScrollArea, Sense, Ui, vec2};

const BETWEEN_CARDS: f32 = 10.0;

#[derive(Default)]
pub struct ShelfView {
    /// Known by what it is, since cards come and go.
    chosen: Option<(Group, Identity)>,
    /// The chosen cart has been deleted. No other takes its place, or a second click would delete that.
    has_deleted: bool,
    pictures: card::Pictures,
}

/// The user's carts go by their address, and the others by their title.
type Identity = String;

impl ShelfView {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
        let room = bar::frame(ui, |ui| _ = ui.horizontal_wrapped(|ui| top(ui, model, commands)));
        let cards = &model.shelf.cards;
        let is_chosen = |card: &Card| self.chosen.as_ref() == Some(&identity(card));
        let chosen = (!self.has_deleted).then(|| cards.iter().position(is_chosen).unwrap_or(0));
        if cards.is_empty() {
            return;
        }
        layout::pane(ui, room, "shelf", |ui| {
            let frame = Frame::new().fill(theme::colors(ui).bar).inner_margin(6);
            Panel::bottom("chosen").frame(frame).show_separator_line(false).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| match chosen {
                    Some(chosen) => bottom(ui, model, &cards[chosen], commands),
                    None => _ = ui.weak(say::choose_a_cart()),
                });
            });
            let scrolled = ScrollArea::vertical().auto_shrink(false).content_margin(12);
            let scrolled = scrolled.scroll_source(egui::scroll_area::ScrollSource::ALL);
            scrolled.show(ui, |ui| self.show_cards(ui, model, chosen, commands));
        });
        let deletes =
            |command: &Command| matches!(command, Command::Shelf(ShelfCommand::Delete(_)));
        self.has_deleted |= commands.iter().any(deletes);
    }

    pub fn forget_deletion(&mut self) {
        self.has_deleted = false;
    }

    fn show_cards(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        chosen: Option<usize>,
        commands: &mut Vec<Command>,
    ) {
        let (cards, now) = (&model.shelf.cards, model.workspace.seconds());
        let pitch = card::SIZE.x + BETWEEN_CARDS;
        let across = (((ui.available_width() + BETWEEN_CARDS) / pitch) as usize).max(1);
        let hint =
            cards.iter().all(|card| card.address.is_none()).then(|| model.workspace.shelf_hint());
        ui.spacing_mut().item_spacing = vec2(BETWEEN_CARDS, 8.0);
        if let Some(hint) = hint.flatten() {
            ui.weak(hint);
        }
        let mut places = Vec::new();
        for group in cards.chunk_by(|a, b| a.group == b.group) {
            ui.heading(heading(group[0].group));
            for row in group.chunks(across) {
                ui.horizontal(|ui| {
                    for card in row {
                        let is_chosen = Some(places.len()) == chosen;
                        let response = card::show(ui, card, is_chosen, now, &mut self.pictures);
                        places.push(response.rect);
                        if response.double_clicked() {
                            commands.push(Destination::Play(card.which.clone()).into());
                        } else if response.clicked() {
                            self.choose(ui, card);
                        }
                    }
                });
            }
        }
        if model.dialog.is_some() || ui.memory(|memory| memory.focused().is_some()) {
            return;
        }
        if let Some(next) = arrow_keys(ui, &places, chosen.unwrap_or(0)) {
            self.choose(ui, &cards[next]);
            ui.scroll_to_rect(places[next].expand2(vec2(0.0, 40.0)), None);
        }
        let Some(chosen) = chosen else { return };
        if Shortcut::OpenChosen.is_pressed(ui) {
            commands.push(Destination::Play(cards[chosen].which.clone()).into());
        } else if Shortcut::EditOrPlay.is_pressed(ui) {
            commands.push(Destination::Edit(cards[chosen].which.clone()).into());
        }
    }

    fn choose(&mut self, ui: &Ui, card: &Card) {
        self.chosen = Some(identity(card));
        self.has_deleted = false;
        ui.memory_mut(|memory| memory.stop_text_input());
        ui.ctx().request_repaint();
    }
}

fn identity(card: &Card) -> (Group, Identity) {
    match (&card.which, card.group) {
        (Which::Stored(address), Group::Own) => (card.group, address.clone()),
        (Which::Guest(guest), _) => (card.group, format!("{guest:p}")),
        _ => (card.group, card.title.clone()),
    }
}

fn heading(group: Group) -> Text {
    match group {
        Group::Guests => people::guests(),
        Group::Own => say::carry_on(),
        Group::Games => say::games(),
        Group::Lessons => say::lessons(),
        Group::Projects => classroom::projects(),
    }
}

fn top(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    logo(ui);
    let mut items = vec![
        Item::new(say::new_cart(), say::new_cart_tip(), ShelfCommand::AskNew),
        Item::new(say::open(), Shortcut::Open.tip(say::open_tip()), Command::Browse(None)),
        Item::new(sharing::paste_a_link(), sharing::paste_a_link_tip(), Dialog::Paste(None)),
    ];
    if model.shelf.cards.iter().any(|card| card.address.is_some()) {
        let tip = say::download_all_tip();
        items.push(Item::new(say::download_all(), tip, ShelfCommand::DownloadAll));
    }
    if !model.shelf.bin.is_empty() || model.register.removed().next().is_some() {
        items.push(Item::new(say::bin(), say::bin_tip(), Dialog::Bin));
    }
    let tip = classroom::new_lesson_tip();
    items.push(Item::new(classroom::new_lesson(), tip, ShelfCommand::AskNewLesson));
    items.push(Item::new(say::grade(), say::grade_tip(), Destination::Grading));
    bar::group(ui, &items, commands);
    bar::on_the_right(ui, &bar::general(model), commands);
}

fn bottom(ui: &mut Ui, model: &Model, card: &Card, commands: &mut Vec<Command>) {
    let (colors, which) = (theme::colors(ui), || card.which.clone());
    let first = match (card.is_lesson && card.group != Group::Guests, &card.address) {
        (true, Some(_)) => say::go_on(),
        (true, None) => say::start(),
        (false, _) => say::play(),
    };
    if widgets::main_button(ui, first, Shortcut::OpenChosen.tip(say::open_chosen_tip())).clicked() {
        commands.push(Destination::Play(which()).into());
    }
    let mut items = Vec::new();
    if let Which::Guest(guest) = &card.which {
        items.push(Item::new(
            people::read(),
            Shortcut::EditOrPlay.tip(people::read_tip()),
            Destination::Edit(which()),
        ));
        items.extend(guest::items(model, guest));
    } else {
        if !card.is_lesson {
            items.push(Item::new(
                say::edit(),
                Shortcut::EditOrPlay.tip(say::edit_tip()),
                Destination::Edit(which()),
            ));
        }
        let copy = ShelfCommand::AskCopy(which(), card.title.clone());
        items.push(Item::new(say::copy(), say::copy_tip(), copy));
    }
    if let Some(address) = &card.address {
        let cart = || address.clone();
        items.extend([
            Item::new(say::rename(), say::rename_tip(), ShelfCommand::AskRename(cart())),
            Item::new(say::download(), say::download_tip(), ShelfCommand::Download(cart())),
            Item::new(say::delete(), say::delete_tip(), ShelfCommand::Delete(cart())),
        ]);
    }
    if let Some(file) = model.shelf.other_scores(card) {
        let show = ShelfCommand::ShowOtherScores(file.clone());
        items.push(Item::new(people::other_scores(), people::other_scores_tip(), show));
    }
    bar::group(ui, &items, commands);
    let about = match &card.fault {
        Some(fault) => {
            RichText::from(say::card_fault(&card.title, in_brief(fault))).color(colors.bad)
        }
        None => RichText::from(say::card_chosen(&card.title)).color(colors.quiet),
    };
    ui.add(Label::new(about).truncate());
}

/// The card that the arrow keys lead to from `chosen`.
fn arrow_keys(ui: &Ui, places: &[Rect], chosen: usize) -> Option<usize> {
    let presses = |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
    let across = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    let down = presses(Key::ArrowDown) - presses(Key::ArrowUp);
    let offset = |index: usize| places[index].min - places[chosen].min;
    let beyond = (0..places.len()).filter(|index| offset(*index).y * down as f32 > 0.0);
    let nearest = beyond.min_by_key(|it| (offset(*it).y.abs() as u32, offset(*it).x.abs() as u32));
    let beside = chosen.saturating_add_signed(across).min(places.len() - 1);
    (across != 0 || down != 0).then(|| nearest.unwrap_or(beside))
}

fn logo(ui: &mut Ui) {
    let colors = theme::colors(ui);
    let (mark, _) = ui.allocate_exact_size(vec2(33.0, 22.0), Sense::hover());
    for (x, y, ink) in [
        (1.0, 0.0, colors.accent),
        (0.0, 1.0, colors.keyword),
        (1.0, 1.0, colors.call),
        (2.0, 1.0, colors.good),
    ] {
        let block = Rect::from_min_size(mark.min + vec2(x, y) * 11.0, vec2(10.0, 10.0));
        ui.painter().rect_filled(block, 0, ink);
    }
    ui.heading("Minobox");
    ui.add_space(12.0);
}
