//! What can be done at the cursor, for those who have no keyboard or do not know the keys yet.

use super::finder::FindBar;
use super::margin::Margin;
use crate::messages::{Text, code as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::Document;
use crate::studio::model::code::{Command, renaming};
use crate::studio::text::{Edit, Language};
use crate::studio::views::Cx;
use egui::{Button, ScrollArea, Ui, ViewportCommand};

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    document: &Document,
    find_bar: &mut FindBar,
    margin: &mut Margin,
) {
    let height = ui.ctx().content_rect().height() * 0.8;
    let scrolled = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    scrolled.show(ui, |ui| items(ui, cx, document, find_bar, margin));
}

fn items(
    ui: &mut Ui,
    cx: &mut Cx,
    document: &Document,
    find_bar: &mut FindBar,
    margin: &mut Margin,
) {
    let buffer = &document.buffer;
    let has_selection = !buffer.selection().is_empty();
    let language = Language::of(&document.name);
    let is_script = language == Language::Rhai;
    let editing = [
        (say::undo(), Shortcut::Undo, cx.open.can_undo(false), Command::Edit(Edit::Undo)),
        (say::redo(), Shortcut::Redo, cx.open.can_undo(true), Command::Edit(Edit::Redo)),
        (say::cut(), Shortcut::Cut, has_selection, Command::Cut),
        (say::copy(), Shortcut::Copy, has_selection, Command::Copy),
    ];
    let select_all = Edit::Select { anchor: 0, cursor: usize::MAX };
    let coding = [
        (say::select_all(), Shortcut::SelectAll, true, Command::Edit(select_all)),
        (
            say::comment_out(),
            Shortcut::Comment,
            language != Language::Plain,
            Command::Edit(Edit::ToggleComment),
        ),
        (say::offer_names(), Shortcut::Offer, is_script, Command::Offer),
        (say::go_to_bracket(), Shortcut::Bracket, is_script, Command::GoToBracket),
        (say::go_to_definition(), Shortcut::Definition, is_script, Command::GoToDefinition),
        (
            say::rename_everywhere(),
            Shortcut::Rename,
            language != Language::Plain,
            Command::Rename(renaming::Command::AtCursor),
        ),
        (say::tidy(), Shortcut::Tidy, is_script, Command::Tidy),
    ];
    for (label, shortcut, is_enabled, command) in editing {
        if item(ui, label, shortcut, is_enabled) {
            cx.send(command);
        }
    }
    if item(ui, say::paste(), Shortcut::Paste, true) {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    for (label, shortcut, is_enabled, command) in coding {
        if item(ui, label, shortcut, is_enabled) {
            cx.send(command);
        }
    }
    if item(ui, say::go_back(), Shortcut::GoBack, cx.open.code.can_go_back()) {
        cx.send(Command::GoBack);
    }
    if item(ui, say::find_and_replace(), Shortcut::Replace, true) {
        find_bar.open(cx, true);
    }
    if is_script {
        ui.separator();
        margin.line_menu(ui, cx, document, buffer.line_number(buffer.cursor()));
    }
}

fn item(ui: &mut Ui, label: Text, shortcut: Shortcut, is_enabled: bool) -> bool {
    let button = Button::new(label.clone()).shortcut_text(shortcut.label());
    ui.add_enabled(is_enabled, button).accessible_name(label.to_string()).clicked()
}
