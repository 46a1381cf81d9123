//! The dialogs that ask who is working, and that show whose name goes on a Hand in file.

use crate::classroom::hand_in::names_of;
use crate::classroom::in_brief;
use crate::messages::{Text, people as say, studio};
use crate::studio::model::register::{Owner, look_alike};
use crate::studio::model::{Command, Destination, Dialog, HandIn, Model, PeopleCommand};
use crate::studio::{theme, widgets};
use egui::{RichText, Ui};

const NAME_SIZE: f32 = 26.0;

/// `takes_keys` gives the keyboard to the first answer.
pub fn greeting(ui: &mut Ui, model: &Model, takes_keys: bool, commands: &mut Vec<Command>) {
    let owner = model.owner();
    big_name(ui, owner.name());
    let yes = if owner.people.len() > 1 { say::it_is_us() } else { say::it_is_me() };
    let yes = widgets::main_button(ui, yes, Text::default());
    if takes_keys {
        yes.request_focus();
    }
    if yes.clicked() {
        commands.push(PeopleCommand::Confirm.into());
    }
    others(ui, model, say::or_choose(), commands);
    privacy(ui, model, commands);
}

pub fn who_is_working(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let owner = model.owner();
    big_name(ui, owner.name());
    ui.horizontal_wrapped(|ui| {
        for (label, command) in what_the_owner_can_do(&owner) {
            if ui.button(label).clicked() {
                commands.push(command);
            }
        }
    });
    others(ui, model, say::others_here(), commands);
    if owner.has_a_name() {
        privacy(ui, model, commands);
    }
}

pub fn partners(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let owner = model.owner();
    ui.label(say::pair_explained());
    ui.horizontal_wrapped(|ui| {
        for person in model.register.people().into_iter().filter(|it| !owner.includes(it)) {
            if ui.button(&person.name).clicked() {
                commands.push(PeopleCommand::PairWith(person.clone()).into());
            }
        }
        if ui.button(say::someone_new()).clicked() {
            commands.push(PeopleCommand::AskNewPartner.into());
        }
    });
    ui.weak(say::partner_from_elsewhere());
}

pub fn hand_in(ui: &mut Ui, hand_in: &HandIn, commands: &mut Vec<Command>) {
    ui.weak(say::work_of());
    big_name(ui, names_of(&hand_in.people).into());
    ui.horizontal_wrapped(|ui| {
        if ui.button(say::not_my_name()).clicked() {
            commands.push(Dialog::People.into());
        }
        if hand_in.people.len() == 1 && ui.button(say::work_as_a_pair()).clicked() {
            commands.push(Dialog::Partner.into());
        }
    });
    ui.weak(say::the_cart());
    ui.label(theme::bold(&hand_in.title));
    if hand_in.title != hand_in.files.name {
        ui.label(&hand_in.files.name);
    }
    if let Some(mistake) = &hand_in.mistake {
        ui.colored_label(theme::colors(ui).bad, studio::has_a_mistake(in_brief(mistake)));
    }
}

fn big_name(ui: &mut Ui, name: Text) {
    let name: RichText = theme::bold(name);
    ui.label(name.size(NAME_SIZE).color(theme::colors(ui).accent));
}

fn what_the_owner_can_do(owner: &Owner) -> Vec<(Text, Command)> {
    let name_first = |then: Dialog| PeopleCommand::AskName(Box::new(then.into())).into();
    let mut actions: Vec<(Text, Command)> = Vec::new();
    match &owner.people[..] {
        _ if !owner.has_a_name() => actions.push((say::give_name(), name_first(Dialog::People))),
        [alone] => {
            actions.push((say::correct_name(), PeopleCommand::AskRename(alone.clone()).into()))
        }
        pair => actions.extend(pair.iter().map(|person| {
            (say::correct_name_of(&person.name), PeopleCommand::AskRename(person.clone()).into())
        })),
    }
    if owner.people.len() == 1 {
        actions.push((say::work_as_a_pair(), name_first(Dialog::Partner)));
    }
    let then = Box::new(Destination::Removal.into());
    let question = say::remove_whom(owner.name());
    actions.push((say::remove(), Dialog::Confirm { question, yes: say::remove(), then }.into()));
    actions
}

fn others(ui: &mut Ui, model: &Model, heading: Text, commands: &mut Vec<Command>) {
    let mut named: Vec<(String, Command)> = Vec::new();
    for (index, owner) in model.register.present().enumerate() {
        let name = owner.name().to_string();
        let earlier = model.register.present().take(index);
        let namesakes = earlier.filter(|it| look_alike(&it.name().to_string(), &name)).count();
        let name = if namesakes == 0 { name } else { format!("{name} ({})", namesakes + 1) };
        if owner.shelf != model.shelf.id {
            named.push((
                name,
                Destination::ShelfOf { shelf: owner.shelf.clone(), then: None }.into(),
            ));
        }
    }
    for person in model.register.without_a_shelf() {
        named.push((person.name.clone(), PeopleCommand::WorkAlone(person.clone()).into()));
    }
    named.sort_by_cached_key(|(name, _)| name.to_lowercase());
    if named.is_empty() {
        return;
    }
    ui.separator();
    ui.label(heading);
    ui.horizontal_wrapped(|ui| {
        for (name, command) in named {
            if ui.button(name).clicked() {
                commands.push(command);
            }
        }
    });
}

fn privacy(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let mut is_private = model.register.is_private;
    ui.separator();
    if ui.checkbox(&mut is_private, say::only_mine()).changed() {
        commands.push(PeopleCommand::SetPrivate(is_private).into());
    }
}
