//! The dialogs. While one is open, nothing under it gets a click or a key.

use super::file_browser::FileBrowser;
use super::{comparison, difference, help, people, settings, share};
use crate::messages::{self, Text, studio as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::transfer::Divergence;
use crate::studio::model::{
    Command, Destination, Dialog, LessonCommand, Model, OtherScores, PeopleCommand, Project,
    Question, ReceiveCommand, ShelfCommand, Way,
};
use crate::studio::{theme, widgets};
use egui::{Color32, Frame, Id, Key, Modal, Modifiers, ScrollArea, TextEdit, Ui, vec2};
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

const WIDTH: f32 = 460.0;
const WIDTH_FOR_SHARING: f32 = 620.0;
const WIDTH_FOR_CODE: f32 = 760.0;
const WIDTH_FOR_TWO_TEXTS: f32 = 1240.0;
/// For the title, the last row of buttons and the margins.
const FRAME_HEIGHT: f32 = 120.0;

#[derive(Default)]
pub struct Dialogs {
    /// The dialog of the last pass, by its kind and its title.
    showing: Option<(Discriminant<Dialog>, Text)>,
    is_new: bool,
    answer: String,
    browser: FileBrowser,
    share: share::ShareView,
    /// What the dialog compares, which takes too long to do at each pass.
    differences: Vec<Vec<difference::Line>>,
    comparison: Vec<comparison::Row>,
}

impl Dialogs {
    /// Before anything else is drawn, so that the code does not get the dialog's first keys.
    pub fn take_keyboard(&mut self, ui: &Ui, model: &Model) {
        let showing = model.dialog.as_ref().map(|dialog| (discriminant(dialog), title(dialog)));
        if showing != self.showing {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.is_new = true;
            self.showing = showing;
            self.differences = model.dialog.as_ref().map(differences).unwrap_or_default();
            if let Some(Dialog::Proposal(proposal)) = &model.dialog {
                self.comparison = comparison::rows(proposal);
            }
        }
    }

    pub fn show(&mut self, ui: &Ui, model: &Model, commands: &mut Vec<Command>) {
        let Some(dialog) = &model.dialog else { return };
        let screen = ui.ctx().content_rect().size();
        let width = match dialog {
            Dialog::Help => 2.0 * help::COLUMN_WIDTH,
            Dialog::Share | Dialog::SharePiece => WIDTH_FOR_SHARING,
            Dialog::QrCode(_) => screen.y - FRAME_HEIGHT,
            Dialog::Diverged(_) => WIDTH_FOR_CODE,
            Dialog::Proposal(_) => WIDTH_FOR_TWO_TEXTS,
            _ => WIDTH,
        };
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
        let holds_work = matches!(
            dialog,
            Dialog::Question(_) | Dialog::Waiting(_) | Dialog::Diverged(_) | Dialog::Choice(_)
        );
        let is_stray = shown.backdrop_response.clicked() && holds_work;
        let is_entered = matches!(dialog, Dialog::Help) && Shortcut::Help.is_pressed_anywhere(ui);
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
            Dialog::Share | Dialog::SharePiece => self.share.show(ui, model, self.is_new, commands),
            Dialog::QrCode(code) => self.share.show_qr_code(ui, code),
            Dialog::Paste(refusal) => share::explain_pasting(ui, refusal.as_ref()),
            Dialog::Settings => settings::show(ui, model, commands),
            Dialog::Bin => bin(ui, model, commands),
            Dialog::Greeting => people::greeting(ui, model, self.is_new, commands),
            Dialog::People => people::who_is_working(ui, model, commands),
            Dialog::Partner => people::partners(ui, model, commands),
            Dialog::HandIn(hand_in) => people::hand_in(ui, hand_in, commands),
            Dialog::Choice(choice) => _ = ui.label(choice.question.clone()),
            Dialog::Proposal(proposal) => comparison::show(ui, proposal, &self.comparison),
            Dialog::Diverged(_) => {
                ui.label(messages::people::both_changed_explained());
                let height = ui.ctx().content_rect().height() * 0.5;
                self.differences.iter().for_each(|lines| difference::show(ui, lines, height));
            }
            Dialog::OtherScores(scores) => other_scores(ui, scores, &self.differences, commands),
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
            Dialog::Greeting => vec![
                (messages::people::someone_new(), PeopleCommand::AskNewPerson.into()),
                (messages::people::open_my_download(), Command::Browse(None)),
            ],
            Dialog::People => vec![
                (say::close(), close),
                (messages::people::someone_new(), PeopleCommand::AskNewPerson.into()),
            ],
            Dialog::HandIn(hand_in) => {
                let label = match hand_in.mistake {
                    Some(_) => say::hand_in_anyway(),
                    None => messages::people::make_the_file(),
                };
                vec![(label, Command::HandIn(hand_in.clone())), (say::cancel(), close)]
            }
            Dialog::Choice(choice) => {
                let answers = choice.answers.iter().cloned();
                let answers =
                    answers.map(|(label, act)| (label, Command::Many(vec![close.clone(), act])));
                answers.chain([(say::cancel(), close.clone())]).collect()
            }
            Dialog::Proposal(proposal) => {
                let accept = LessonCommand::Accept(proposal.clone()).into();
                vec![(say::close(), close), (proposal.yes.clone(), accept)]
            }
            Dialog::Diverged(divergences) => ways_to_resolve(divergences),
            Dialog::Partner => vec![(say::cancel(), close)],
            Dialog::Help
            | Dialog::Share
            | Dialog::SharePiece
            | Dialog::QrCode(_)
            | Dialog::Paste(_)
            | Dialog::Settings
            | Dialog::Bin
            | Dialog::OtherScores(_) => {
                vec![(say::close(), close)]
            }
        };
        if matches!(dialog, Dialog::Paste(_)) {
            share::paste_button(ui);
        }
        let has_main = matches!(
            dialog,
            Dialog::Question(_) | Dialog::Confirm { .. } | Dialog::Unwritten(_) | Dialog::HandIn(_)
        );
        for (index, (label, command)) in buttons.into_iter().enumerate() {
            let button = match has_main && index == 0 {
                true => widgets::main_button(ui, label, Text::default()),
                false => ui.button(label),
            };
            // A player who is still pressing Space must not stop the GIF with it.
            let takes_keys = !matches!(
                dialog,
                Dialog::Question(_)
                    | Dialog::Open(_)
                    | Dialog::Waiting(_)
                    | Dialog::Greeting
                    | Dialog::Choice(_)
            );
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
        Dialog::SharePiece => messages::sharing::share_piece_title(),
        Dialog::QrCode(_) => messages::sharing::scan_to_play(),
        Dialog::Paste(_) => messages::sharing::paste_title(),
        Dialog::Settings => say::settings(),
        Dialog::Bin => say::bin(),
        Dialog::Greeting => messages::people::is_this_you(),
        Dialog::People => messages::people::who_is_working(),
        Dialog::Partner => messages::people::choose_partner(),
        Dialog::HandIn(_) => say::hand_in(),
        Dialog::Diverged(all) => {
            messages::people::both_changed(all.first().map_or("", |first| &first.name))
        }
        Dialog::OtherScores(_) => messages::people::other_scores(),
        Dialog::Choice(choice) => choice.title.clone(),
        Dialog::Proposal(proposal) => proposal.title.clone(),
        Dialog::Open(_) => say::open_title(),
        Dialog::Question(question) => question.title.clone(),
        Dialog::Confirm { .. } => say::are_you_sure(),
        Dialog::Unwritten(_) => say::not_saved(),
        Dialog::Waiting(title) => title.clone(),
    }
}

fn differences(dialog: &Dialog) -> Vec<Vec<difference::Line>> {
    match dialog {
        Dialog::Diverged(all) => all
            .iter()
            .take(1)
            .map(|it| difference::of_carts(&it.here, &it.arrived.work()))
            .collect(),
        Dialog::OtherScores(scores) => scores
            .backups
            .iter()
            .map(|(_, text)| difference::of_texts(&scores.present, text))
            .collect(),
        _ => Vec::new(),
    }
}

fn ways_to_resolve(divergences: &[Rc<Divergence>]) -> Vec<(Text, Command)> {
    let Some((first, rest)) = divergences.split_first() else { return Vec::new() };
    let next =
        if rest.is_empty() { Command::CloseDialog } else { Dialog::Diverged(rest.into()).into() };
    let resolve = |take_theirs| {
        let resolve = ReceiveCommand::Resolve { divergence: first.clone(), take_theirs };
        Command::Many(vec![resolve.into(), next.clone()])
    };
    vec![
        (messages::people::keep_both(), next.clone()),
        (messages::people::take_ours(), resolve(false)),
        (messages::people::take_theirs(), resolve(true)),
    ]
}

fn other_scores(
    ui: &mut Ui,
    scores: &OtherScores,
    differences: &[Vec<difference::Line>],
    commands: &mut Vec<Command>,
) {
    ui.label(messages::people::other_scores_explained());
    for ((backup, _), lines) in scores.backups.iter().zip(differences) {
        ui.push_id(backup, |ui| difference::show(ui, lines, 120.0));
        if ui.button(say::bring_back()).clicked() {
            commands.push(ReceiveCommand::BringBackSaves(backup.clone()).into());
        }
    }
}

/// Each under its file's name.
fn edited_texts(project: &Project) -> String {
    let edited = project.documents().iter().filter(|document| document.is_edited());
    edited.map(|document| format!("// {}\n{}\n", document.name, document.buffer.text())).collect()
}

fn bin(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    if model.shelf.bin.is_empty() && model.register.removed().next().is_none() {
        ui.weak(say::bin_is_empty());
    }
    let mut entry = |name: Text, seconds: u64, warning: Text, [restore, erase]: [Command; 2]| {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::bold(name));
            ui.weak(widgets::age(model.workspace.seconds().saturating_sub(seconds)));
        });
        ui.horizontal_wrapped(|ui| {
            if ui.button(say::restore()).clicked() {
                commands.push(restore);
            }
            if ui.button(say::erase()).clicked() {
                let then = Box::new(Command::Many(vec![erase, Dialog::Bin.into()]));
                commands
                    .push(Dialog::Confirm { question: warning, yes: say::erase(), then }.into());
            }
        });
    };
    for cart in &model.shelf.bin {
        let ways =
            [ShelfCommand::Restore, ShelfCommand::Erase].map(|way| way(cart.id.clone()).into());
        entry(cart.name.as_str().into(), cart.seconds, say::erase_what(&cart.name), ways);
    }
    for owner in model.register.removed() {
        let ways = [PeopleCommand::Restore, PeopleCommand::Erase]
            .map(|way| way(owner.shelf.clone()).into());
        let warning = messages::people::erase_shelf(owner.name());
        entry(messages::people::shelf_of(owner.name()), owner.removed.unwrap_or(0), warning, ways);
    }
}
