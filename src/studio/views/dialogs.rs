//! The dialogs. While one is open, nothing under it gets a click or a key.

use super::file_browser::FileBrowser;
use super::help;
use crate::messages::{Language, Text, studio as say};
use crate::studio::model::{
    Command, Destination, Dialog, Model, Preferences, Project, Question, ShelfCommand, Way, ZOOMS,
};
use crate::studio::{theme, widgets};
use egui::{Button, Color32, Frame, Id, Key, Modal, Modifiers, ScrollArea, TextEdit, Ui, vec2};
use std::mem::{Discriminant, discriminant};

const WIDTH: f32 = 460.0;
/// For the title, the last row of buttons and the margins.
const FRAME_HEIGHT: f32 = 120.0;

#[derive(Default)]
pub struct Dialogs {
    /// The dialog of the last pass, by its kind and its title.
    showing: Option<(Discriminant<Dialog>, Text)>,
    is_new: bool,
    answer: String,
    browser: FileBrowser,
}

impl Dialogs {
    /// Before anything else is drawn, so that the code does not get the dialog's first keys.
    pub fn take_keyboard(&mut self, ui: &Ui, model: &Model) {
        let showing = model.dialog.as_ref().map(|dialog| (discriminant(dialog), title(dialog)));
        if showing != self.showing {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.is_new = true;
            self.showing = showing;
        }
    }

    pub fn show(&mut self, ui: &Ui, model: &Model, commands: &mut Vec<Command>) {
        let Some(dialog) = &model.dialog else { return };
        let screen = ui.ctx().content_rect().size();
        let width = if matches!(dialog, Dialog::Help) { 2.0 * help::COLUMN_WIDTH } else { WIDTH };
        let id = Id::unique(discriminant(dialog));
        let area =
            Modal::default_area(id).fade_in(false).accessible_name(title(dialog).to_string());
        let frame = Frame::popup(ui.style()).inner_margin(14);
        let modal = Modal::new(id).area(area).frame(frame);
        let before = commands.len();
        let shown = modal.backdrop_color(Color32::from_black_alpha(150)).show(ui.ctx(), |ui| {
            ui.set_width(width.min(screen.x - 40.0).max(80.0));
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            ui.heading(title(dialog));
            let height = (screen.y - FRAME_HEIGHT).max(40.0);
            let body = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            body.show(ui, |ui| self.show_body(ui, dialog, model, commands));
            ui.horizontal_wrapped(|ui| self.show_buttons(ui, dialog, commands));
            self.is_new &= ui.is_sizing_pass();
        });
        // A stray click must not throw away what was typed, or what has been waited for.
        let holds_work = matches!(dialog, Dialog::Question(_) | Dialog::Waiting(_));
        let is_stray = shown.backdrop_response.clicked() && holds_work;
        let is_entered = matches!(dialog, Dialog::Help) && ui.input(|it| it.key_pressed(Key::F1));
        if commands.len() == before && (shown.should_close() && !is_stray || is_entered) {
            commands.push(Command::CloseDialog);
        }
    }

    fn show_body(
        &mut self,
        ui: &mut Ui,
        dialog: &Dialog,
        model: &Model,
        commands: &mut Vec<Command>,
    ) {
        match dialog {
            Dialog::Help => help::show(ui),
            Dialog::Share => share(ui, model, commands),
            Dialog::Settings => settings(ui, &model.preferences, commands),
            Dialog::Bin => bin(ui, model, commands),
            Dialog::Open(listing) => self.browser.show(ui, listing, self.is_new, commands),
            Dialog::Question(question) => self.ask(ui, question, commands),
            Dialog::Confirm { question, .. } => _ = ui.label(question.clone()),
            Dialog::Waiting(_) => {
                if let Some((share, what)) = model.wait.as_ref().map(|wait| wait.progress()) {
                    widgets::progress_bar(ui, share, what);
                }
            }
            Dialog::Unwritten(_) => {
                ui.label(say::unwritten_explained());
                if let Some(problem) = model.project().and_then(|project| project.trouble()) {
                    widgets::problem(ui, problem);
                }
                if ui.button(say::copy_the_text()).clicked() {
                    ui.ctx().copy_text(model.project().map(edited_texts).unwrap_or_default());
                    commands.push(Command::Tell(say::text_copied()));
                }
            }
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, dialog: &Dialog, commands: &mut Vec<Command>) {
        let close = Command::CloseDialog;
        let buttons = match dialog {
            Dialog::Question(_) => {
                vec![(say::ok(), Command::Answer(self.answer.clone())), (say::cancel(), close)]
            }
            Dialog::Confirm { yes, then, .. } => {
                let act = Command::Many(vec![close.clone(), (**then).clone()]);
                vec![(say::cancel(), close), (yes.clone(), act)]
            }
            Dialog::Unwritten(destination) => vec![
                (say::try_again(), Command::Leave(destination.clone())),
                (say::save_a_copy(), Command::Share(Way::Rescue)),
                (say::leave_anyway(), Command::LeaveAnyway(destination.clone())),
                (say::cancel(), close),
            ],
            Dialog::Open(listing) => {
                let open = Destination::Address(listing.folder.clone()).into();
                vec![(say::close(), close), (say::open_this_folder(), open)]
            }
            Dialog::Waiting(_) => vec![(say::stop(), close)],
            _ => vec![(say::close(), close)],
        };
        let has_main = buttons.len() > 1 && !matches!(dialog, Dialog::Open(_));
        for (index, (label, command)) in buttons.into_iter().enumerate() {
            let button = match has_main && index == 0 {
                true => widgets::main_button(ui, label, Text::default()),
                false => ui.button(label),
            };
            // A player who is still pressing Space must not stop the GIF with it.
            let takes_keys = !matches!(dialog, Dialog::Question(_) | Dialog::Waiting(_));
            if self.is_new && index == 0 && takes_keys {
                button.request_focus();
            }
            if button.clicked() {
                commands.push(command);
            }
        }
    }

    fn ask(&mut self, ui: &mut Ui, question: &Question, commands: &mut Vec<Command>) {
        let id = Id::unique("answer");
        if self.is_new {
            self.answer.clone_from(&question.suggestion);
            // All but a file's ending is ready to be typed over.
            let stem = self.answer.strip_suffix(".rhai").unwrap_or(&self.answer);
            widgets::select(ui, id, 0..stem.chars().count());
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = TextEdit::singleline(&mut self.answer).id(id).char_limit(100).margin(6);
        let field = ui.add(field.return_key(None).desired_width(f32::INFINITY));
        let field = field.accessible_name(question.title.to_string());
        if field.has_focus() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter)) {
            commands.push(Command::Answer(self.answer.clone()));
        }
        if let Some((problem, _)) = question.refusal.as_ref().filter(|it| it.1 == self.answer) {
            widgets::problem(ui, problem);
        }
    }
}

fn title(dialog: &Dialog) -> Text {
    match dialog {
        Dialog::Help => say::keys(),
        Dialog::Share => say::share_title(),
        Dialog::Settings => say::settings(),
        Dialog::Bin => say::bin(),
        Dialog::Open(_) => say::open_title(),
        Dialog::Question(question) => question.title.clone(),
        Dialog::Confirm { .. } => say::are_you_sure(),
        Dialog::Unwritten(_) => say::not_saved(),
        Dialog::Waiting(title) => title.clone(),
    }
}

/// Each under its file's name.
fn edited_texts(project: &Project) -> String {
    let edited = project.documents().iter().filter(|document| document.is_edited());
    edited.map(|document| format!("// {}\n{}\n", document.name, document.buffer.text())).collect()
}

fn share(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let mut ways = vec![
        (say::cartridge(), say::cartridge_tip(), Command::Share(Way::Cartridge)),
        (say::web_page(), say::web_page_tip(), Command::Share(Way::WebPage)),
        (say::zip(), say::zip_tip(), Command::Share(Way::Zip)),
        (say::screenshot(), say::screenshot_tip(), Command::Share(Way::Screenshot)),
        (say::gif(), say::gif_tip(), Command::Share(Way::Gif)),
    ];
    if model.open.as_ref().is_some_and(|open| open.project.is_some() && open.lesson.is_none()) {
        ways.push((say::hand_in(), say::hand_in_tip(), Command::HandIn));
    }
    for (label, tip, command) in ways {
        ui.horizontal(|ui| {
            if ui.add_sized(vec2(140.0, 34.0), Button::new(label)).clicked() {
                commands.push(command);
            }
            ui.add(egui::Label::new(tip).wrap());
        });
    }
}

fn settings(ui: &mut Ui, preferences: &Preferences, commands: &mut Vec<Command>) {
    let mut new = preferences.clone();
    ui.label(theme::bold(say::size()));
    ui.horizontal_wrapped(|ui| {
        for zoom in ZOOMS {
            if widgets::toggle(ui, zoom == new.zoom, say::percent(zoom), "".into()).clicked() {
                new.zoom = zoom;
            }
        }
    });
    ui.checkbox(&mut new.high_contrast, say::high_contrast());
    ui.label(theme::bold(say::language()));
    ui.horizontal_wrapped(|ui| {
        for language in Language::all() {
            let is_current = language.code() == Language::current().code();
            if widgets::toggle(ui, is_current, language.name().into(), "".into()).clicked() {
                commands.push(Command::Speak(language));
            }
        }
    });
    ui.label(theme::bold(say::name_for_handing_in()));
    ui.horizontal_wrapped(|ui| {
        ui.label(preferences.pupil.as_ref().map_or_else(say::no_name_yet, Text::from));
        if ui.button(say::change_name()).clicked() {
            commands.push(Command::AskPupil);
        }
    });
    if new != *preferences {
        commands.push(Command::Prefer(new));
    }
}

fn bin(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    if model.shelf.bin.is_empty() {
        ui.weak(say::bin_is_empty());
    }
    for cart in &model.shelf.bin {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::bold(&cart.name));
            ui.weak(widgets::age(model.workspace.seconds().saturating_sub(cart.seconds)));
        });
        ui.horizontal_wrapped(|ui| {
            if ui.button(say::restore()).clicked() {
                commands.push(ShelfCommand::Restore(cart.id.clone()).into());
            }
            if ui.button(say::erase()).clicked() {
                let then = vec![ShelfCommand::Erase(cart.id.clone()).into(), Dialog::Bin.into()];
                let (question, then) = (say::erase_what(&cart.name), Box::new(Command::Many(then)));
                commands.push(Dialog::Confirm { question, yes: say::erase(), then }.into());
            }
        });
    }
}
