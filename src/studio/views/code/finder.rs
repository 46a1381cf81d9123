//! The bar for finding and replacing.

use crate::messages::{Text, code as say};
use crate::studio::chords::is_key_pressed;
use crate::studio::keymap::Shortcut;
use crate::studio::model::Command as StudioCommand;
use crate::studio::model::code::{self, finder::Command};
use crate::studio::text::Search;
use crate::studio::views::Cx;
use crate::studio::widgets;
use egui::{Align2, Id, Key, Modifiers, Response, TextEdit, TextStyle, Ui};

#[derive(Default)]
pub struct FindBar {
    is_open: bool,
    is_replacing: bool,
    wants_keyboard: bool,
    search: Search,
    one_file: bool,
    replacement: String,
}

impl FindBar {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// It looks for the selection, if that is part of a line, or else for what it looked for last.
    pub fn open(&mut self, cx: &mut Cx, replacing: bool) {
        let selected = cx.project.current().map_or("", |document| document.buffer.selected());
        let is_a_match = cx.open.code.finder.selected(cx.project).is_some();
        if !selected.is_empty() && !selected.contains('\n') && !is_a_match {
            self.search.wanted = selected.into();
        }
        self.is_replacing = replacing || self.is_replacing && self.is_open;
        self.is_open = true;
        self.wants_keyboard = true;
        cx.send(StudioCommand::KeysToGame(false));
        send(cx, Command::Highlight { search: self.search.clone(), one_file: self.one_file });
    }

    pub fn close(&mut self, cx: &mut Cx) {
        self.is_open = false;
        send(cx, Command::Highlight { search: Search::default(), one_file: false });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        for (shortcut, replacing) in [(Shortcut::Find, false), (Shortcut::Replace, true)] {
            if shortcut.is_pressed(ui) {
                self.open(cx, replacing);
            }
        }
        for (shortcut, step) in
            [(Shortcut::FindPrevious, Command::Previous), (Shortcut::FindNext, Command::Next)]
        {
            if shortcut.is_pressed(ui) {
                self.is_open = true;
                send(
                    cx,
                    Command::Highlight { search: self.search.clone(), one_file: self.one_file },
                );
                send(cx, step);
            }
        }
        if !self.is_open {
            return;
        }
        let is_offering =
            cx.project.current().and_then(|it| cx.open.code.offers(&it.buffer)).is_some();
        let before = (self.search.clone(), self.one_file);
        let mut commands = Vec::new();
        let mut closes = false;
        let width = (ui.available_width() * 0.33).max(90.0);
        ui.horizontal_wrapped(|ui| closes = self.finding_row(ui, cx, width, &mut commands));
        if self.is_replacing {
            ui.horizontal_wrapped(|ui| self.replacing_row(ui, cx, width, &mut commands));
        }
        ui.horizontal_wrapped(|ui| self.options_row(ui));
        if before != (self.search.clone(), self.one_file) {
            send(cx, Command::Look { search: self.search.clone(), one_file: self.one_file });
        }
        commands.into_iter().for_each(|command| send(cx, command));
        closes |= !is_offering && is_key_pressed(ui, Modifiers::NONE, Key::Escape);
        if closes {
            self.close(cx);
        }
    }

    /// True if Close is pressed.
    fn finding_row(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        width: f32,
        commands: &mut Vec<Command>,
    ) -> bool {
        let id = Id::unique("text to find");
        if std::mem::take(&mut self.wants_keyboard) {
            ui.memory_mut(|memory| memory.request_focus(id));
            widgets::select(ui, id, 0..self.search.wanted.chars().count());
        }
        let field = field(ui, id, &mut self.search.wanted, say::text_to_find(), width);
        let is_entered = |modifiers| field.has_focus() && is_key_pressed(ui, modifiers, Key::Enter);
        let (back, on) = (is_entered(Modifiers::SHIFT), is_entered(Modifiers::NONE));
        if widgets::button(ui, say::previous(), say::previous_tip()).clicked() || back {
            commands.push(Command::Previous);
        }
        if widgets::button(ui, say::next(), Shortcut::FindNext.tip(say::next_tip())).clicked() || on
        {
            commands.push(Command::Next);
        }
        let closes = widgets::button(ui, say::close(), say::close_tip()).clicked();
        let finder = &cx.open.code.finder;
        match (finder.selected(cx.project), finder.count()) {
            _ if self.search.wanted.is_empty() || finder.replaced(cx.project).is_some() => {}
            (_, 0) => {
                let text = if self.one_file { say::not_in_file() } else { say::not_in_cart() };
                ui.colored_label(cx.colors.bad, text.to_string());
            }
            (Some(index), count) => _ = ui.label(say::place_of(index, count)),
            (None, count) => _ = ui.label(say::places(count)),
        }
        closes
    }

    fn replacing_row(&mut self, ui: &mut Ui, cx: &Cx, width: f32, commands: &mut Vec<Command>) {
        let id = Id::unique("replacement");
        let field = field(ui, id, &mut self.replacement, say::replace_with(), width);
        let is_entered = field.has_focus() && is_key_pressed(ui, Modifiers::NONE, Key::Enter);
        if widgets::button(ui, say::replace(), say::replace_tip()).clicked() || is_entered {
            commands.push(Command::Replace(self.replacement.clone()));
        }
        if widgets::button(ui, say::replace_all(), say::replace_all_tip()).clicked() {
            commands.push(Command::ReplaceAll(self.replacement.clone()));
        }
        if let Some(replaced) = cx.open.code.finder.replaced(cx.project) {
            if widgets::button(ui, say::undo_replacing(), say::undo_replacing_tip()).clicked() {
                commands.push(Command::UndoReplaceAll);
            }
            ui.label(say::replaced(replaced.places, replaced.files.len()));
        }
    }

    fn options_row(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.checkbox(&mut self.search.match_case, say::match_case());
        ui.checkbox(&mut self.search.whole_words, say::whole_words());
        ui.checkbox(&mut self.one_file, say::this_file_only());
        ui.checkbox(&mut self.is_replacing, say::replacing());
    }
}

fn field(ui: &mut Ui, id: Id, text: &mut String, name: Text, width: f32) -> Response {
    let field = TextEdit::singleline(text).id(id).font(TextStyle::Monospace).return_key(None);
    ui.add(field.align(Align2::LEFT_CENTER).hint_text(name.to_string()).desired_width(width))
        .accessible_name(name.to_string())
}

fn send(cx: &mut Cx, command: Command) {
    cx.send(code::Command::Find(command));
}
