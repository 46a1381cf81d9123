//! The dialogs that share a cart or a piece, and the one that asks for a pasted cart.

use crate::classroom::in_brief;
use crate::gfx::Canvas;
use crate::messages::{self, Problem, Text, sharing as say, shorten, studio};
use crate::studio::keymap::Shortcut;
use crate::studio::model::links::{Link, Sharing};
use crate::studio::model::{Command, Dialog, Model, SharingCommand, Way};
use crate::studio::{paint, theme, widgets};
use egui::{
    Button, Color32, Key, Label, Modifiers, Rect, Sense, TextEdit, TextureHandle, TextureOptions,
    Ui, Vec2, ViewportCommand, pos2, vec2,
};
use std::rc::Rc;

const BUTTON: Vec2 = vec2(150.0, 32.0);
const LONGEST_ADDRESS: usize = 80;

#[derive(Default)]
pub struct ShareView {
    address: String,
    qr_code: Option<(Rc<Canvas>, TextureHandle)>,
}

impl ShareView {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, is_new: bool, commands: &mut Vec<Command>) {
        let Some(sharing) = &model.sharing else { return };
        if let Some(problem) = &sharing.stops_at_start {
            widgets::well(ui).fill(theme::colors(ui).bad_ground).show(ui, |ui| {
                ui.take_available_width();
                ui.label(theme::bold(say::stops_at_start()));
                ui.label(in_brief(problem));
            });
        }
        if let (true, Some(Ok(link))) = (is_new, &sharing.link) {
            self.address = link.page.address().into();
        }
        self.show_texts(ui, model, sharing, commands);
        ui.separator();
        for (label, tip, command) in files(model) {
            commands.extend(row(ui, label, tip, true).then_some(command));
        }
    }

    /// As large as fits, with the same number of pixels for each square.
    pub fn show_qr_code(&mut self, ui: &mut Ui, code: &Rc<Canvas>) {
        self.qr_code.take_if(|(shown, _)| !Rc::ptr_eq(shown, code));
        let (_, texture) = self.qr_code.get_or_insert_with(|| {
            let image = paint::image_of(code);
            (code.clone(), ui.ctx().load_texture("qr code", image, TextureOptions::NEAREST))
        });
        let size = Vec2::splat(ui.available_width());
        let room = widgets::area(ui, size, Sense::hover(), say::qr_code()).rect;
        let place = paint::crisp(room, texture.resolution(), ui.pixels_per_point());
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), place, whole, Color32::WHITE);
    }

    fn show_texts(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        sharing: &Sharing,
        commands: &mut Vec<Command>,
    ) {
        let text = match &sharing.text {
            Ok(text) => text,
            Err(problem) => {
                widgets::problem(ui, problem);
                return;
            }
        };
        if row(ui, say::copy_as_text(), say::copy_as_text_tip(text.len()), true) {
            copy(ui, text, say::text_is_copied(), commands);
        }
        if model.hosted_at.is_none() {
            self.ask_for_address(ui, commands);
        }
        match &sharing.link {
            Some(Ok(link)) => show_link(ui, link, commands),
            Some(Err(problem)) => _ = widgets::problem(ui, problem),
            None => {}
        }
    }

    fn ask_for_address(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.label(say::address_explained());
        ui.horizontal(|ui| {
            let is_clicked = ui.add_sized(BUTTON, Button::new(say::make_a_link())).clicked();
            let field = TextEdit::singleline(&mut self.address).return_key(None).margin(6);
            let field = ui.add(field.hint_text("https://…").desired_width(f32::INFINITY));
            let field = field.accessible_name(say::address().to_string());
            let is_entered =
                field.has_focus() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter));
            if is_clicked || is_entered {
                commands.push(SharingCommand::SetPage(self.address.clone()).into());
            }
        });
    }
}

/// `refusal` is for what was pasted last.
pub fn explain_pasting(ui: &mut Ui, refusal: Option<&Problem>) {
    match refusal {
        Some(problem) => _ = widgets::problem(ui, problem),
        None => _ = ui.label(say::paste_explained()),
    }
}

pub fn paste_button(ui: &mut Ui) {
    let tip = Shortcut::Paste.tip(say::paste_tip());
    if widgets::main_button(ui, messages::code::paste(), tip).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

fn show_link(ui: &mut Ui, Link { page, text, qr_code }: &Link, commands: &mut Vec<Command>) {
    let tip = say::copy_link_tip(shorten(page.address(), LONGEST_ADDRESS));
    if row(ui, say::copy_link(), tip, true) {
        copy(ui, text, say::link_is_copied(), commands);
    }
    if page.is_local() {
        ui.colored_label(theme::colors(ui).accent, say::only_here());
    }
    let tip = if qr_code.is_some() { say::qr_code_tip() } else { say::no_qr_code(text.len()) };
    if row(ui, say::qr_code(), tip, qr_code.is_some()) {
        commands.extend(qr_code.clone().map(|code| Dialog::QrCode(code).into()));
    }
}

fn files(model: &Model) -> Vec<(Text, Text, Command)> {
    if matches!(model.dialog, Some(Dialog::SharePiece)) {
        return vec![(say::piece_file(), say::piece_file_tip(), SharingCommand::SavePiece.into())];
    }
    let screenshot_tip = studio::screenshot_tip(Shortcut::Screenshot.label());
    let mut ways = vec![
        (studio::cartridge(), studio::cartridge_tip(), Command::Share(Way::Cartridge)),
        (studio::web_page(), studio::web_page_tip(), Command::Share(Way::WebPage)),
        (studio::zip(), studio::zip_tip(), Command::Share(Way::Zip)),
        (studio::screenshot(), screenshot_tip, Command::Share(Way::Screenshot)),
        (studio::gif(), studio::gif_tip(Shortcut::Gif.label()), Command::Share(Way::Gif)),
    ];
    if model.open.as_ref().is_some_and(|open| open.guest().is_none()) {
        ways.push((studio::hand_in(), studio::hand_in_tip(), Command::AskHandIn));
    }
    ways
}

fn copy(ui: &Ui, text: &str, notice: Text, commands: &mut Vec<Command>) {
    ui.ctx().copy_text(text.into());
    commands.extend([Command::CloseDialog, Command::Tell(notice)]);
}

/// True when its button is clicked.
fn row(ui: &mut Ui, label: Text, tip: Text, is_enabled: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let button = ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(BUTTON, Button::new(label)));
        ui.add(Label::new(tip).wrap());
        button.inner.clicked()
    });
    row.inner
}
