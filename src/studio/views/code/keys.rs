//! Turns keys, the clipboard and an input method's text into the editor's commands.

use crate::messages::System;
use crate::studio::keymap::Shortcut;
use crate::studio::model::code::Command;
use crate::studio::text::{Buffer, Edit, Motion};
use crate::studio::views::Cx;
use egui::{Event, ImeEvent, Key, Modifiers, Ui};

#[derive(Default)]
pub struct Keys {
    /// What an input method is composing. It is not in the text yet.
    pub composing: String,
    /// After Escape, Tab goes on to the next control instead of indenting.
    pub tab_leaves: bool,
    /// A key has been used since the pointer last moved.
    pub is_typing: bool,
}

/// The size of the pane, in cells.
#[derive(Clone, Copy)]
pub struct Page {
    pub columns: usize,
    pub rows: usize,
}

impl Keys {
    pub fn read(&mut self, ui: &Ui, cx: &mut Cx, buffer: &Buffer, page: Page) {
        for event in ui.input(|input| input.events.clone()) {
            let command = match event {
                Event::Text(text) => Some(Command::Edit(Edit::Type(text))),
                Event::Paste(text) => Some(Command::Edit(Edit::Paste(text))),
                Event::Copy => Some(Command::Copy),
                Event::Cut => Some(Command::Cut),
                Event::Ime(event) => self.compose(event, buffer).map(Command::Edit),
                Event::PointerMoved(_) => {
                    self.is_typing = false;
                    None
                }
                Event::Key { .. } if !self.composing.is_empty() => None,
                Event::Key { key: Key::Tab, .. } if self.tab_leaves => None,
                _ if Shortcut::LeaveCode.is_in(&event) => {
                    self.tab_leaves = cx.open.code.offers(buffer).is_none();
                    cx.send(Command::CloseOffers);
                    None
                }
                Event::Key { key: Key::CloseBracket, .. } if Shortcut::Indent.is_in(&event) => {
                    Some(Command::Edit(Edit::IndentLines))
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    command_of(key, modifiers, page)
                }
                _ => None,
            };
            if let Some(command) = command {
                self.tab_leaves = false;
                self.is_typing = true;
                cx.send(command);
            }
        }
    }

    fn compose(&mut self, event: ImeEvent, buffer: &Buffer) -> Option<Edit> {
        match event {
            ImeEvent::Preedit { text, .. } => {
                self.composing = text;
                None
            }
            ImeEvent::Commit(text) => {
                self.composing.clear();
                // Enter comes as a key too.
                (!text.trim_matches(['\r', '\n']).is_empty()).then_some(Edit::Type(text))
            }
            ImeEvent::DeleteSurrounding { before_chars, after_chars } => {
                let (text, at) = (buffer.text(), buffer.cursor());
                let before = text[..at].chars().rev().take(before_chars).map(char::len_utf8);
                let after = text[at..].chars().take(after_chars).map(char::len_utf8);
                let bytes = at - before.sum::<usize>()..at + after.sum::<usize>();
                Some(Edit::Replace(bytes, String::new()))
            }
            _ => None,
        }
    }
}

fn command_of(key: Key, modifiers: Modifiers, page: Page) -> Option<Command> {
    let shortcuts = [
        (Shortcut::Offer, Command::Offer),
        (Shortcut::Definition, Command::GoToDefinition),
        (Shortcut::GoBack, Command::GoBack),
        (Shortcut::Bracket, Command::GoToBracket),
        (Shortcut::Indent, Command::Edit(Edit::Indent)),
        (Shortcut::Outdent, Command::Edit(Edit::Outdent)),
        (Shortcut::SelectAll, Command::Edit(Edit::Select { anchor: 0, cursor: usize::MAX })),
        (Shortcut::Undo, Command::Edit(Edit::Undo)),
        (Shortcut::Redo, Command::Edit(Edit::Redo)),
        (Shortcut::Comment, Command::Edit(Edit::ToggleComment)),
    ];
    let found = shortcuts.into_iter().find(|(shortcut, _)| shortcut.is_made_by(key, modifiers));
    found.map(|(_, command)| command).or_else(|| movement(key, modifiers, page))
}

/// With Shift, these select, or take a larger step.
fn movement(key: Key, modifiers: Modifiers, page: Page) -> Option<Command> {
    let Modifiers { shift, alt, .. } = modifiers;
    let is = |shortcut: Shortcut| shortcut.is_made_by(key, Modifiers { shift: false, ..modifiers });
    // AltGr, which types letters, arrives as Ctrl and Alt on some systems.
    let ctrl = (modifiers.command || modifiers.ctrl) && !alt;
    let cmd = ctrl && System::current() == System::Mac;
    let go = |motion| Edit::Move { motion, selecting: shift };
    let by_rows = |by| go(Motion::Rows { by, columns: page.columns });
    let most_of_a_page = page.rows.max(2) as isize - 1;
    let nudge = if shift { 10 } else { 1 };
    let edit = match key {
        _ if is(Shortcut::NumberUp) => return Some(Command::Nudge(nudge)),
        _ if is(Shortcut::NumberDown) => return Some(Command::Nudge(-nudge)),
        _ if is(Shortcut::WordLeft) => go(Motion::WordLeft),
        _ if is(Shortcut::WordRight) => go(Motion::WordRight),
        Key::ArrowLeft if cmd => go(Motion::LineStart),
        Key::ArrowRight if cmd => go(Motion::LineEnd),
        Key::ArrowUp if cmd => go(Motion::Start),
        Key::ArrowDown if cmd => go(Motion::End),
        Key::Backspace if cmd => Edit::Erase(Motion::LineStart),
        Key::ArrowLeft => go(Motion::Left),
        Key::ArrowRight => go(Motion::Right),
        Key::ArrowUp => by_rows(-1),
        Key::ArrowDown => by_rows(1),
        Key::PageUp => by_rows(-most_of_a_page),
        Key::PageDown => by_rows(most_of_a_page),
        Key::Home if ctrl => go(Motion::Start),
        Key::End if ctrl => go(Motion::End),
        Key::Home => go(Motion::LineStart),
        Key::End => go(Motion::LineEnd),
        Key::Backspace if ctrl || alt => Edit::Erase(Motion::WordLeft),
        Key::Delete if ctrl || alt => Edit::Erase(Motion::WordRight),
        Key::Backspace => Edit::Erase(Motion::Left),
        Key::Delete => Edit::Erase(Motion::Right),
        Key::Enter if !ctrl => Edit::BreakLine,
        _ => return None,
    };
    Some(Command::Edit(edit))
}
