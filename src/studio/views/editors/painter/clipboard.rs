//! The buttons and the keys that act on the selection.

use super::Painter;
use super::selection::Selection;
use super::tools::{self, Tool, icon_button};
use crate::cart::edit::sprites::Drawing;
use crate::messages::{Text, editors as say, pictures};
use crate::studio::chords::is_key_pressed;
use crate::studio::keymap::Shortcut;
use crate::studio::model::Command;
use crate::studio::views::editors::EditorContext;
use egui::{Event, Key, Modifiers, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Mirror,
    Flip,
    Copy,
    Cut,
    Paste,
    Delete,
    SelectAll,
    Deselect,
}

impl Painter {
    pub(super) fn show_actions(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        saved: &Drawing,
    ) {
        let (is_selected, has_clip) = (self.selection.is_some(), self.clip.is_some());
        let mut asked = self.action_of_keys(ui);
        for (action, icon, is_possible, name, tip) in [
            (
                Action::Copy,
                tools::COPY,
                is_selected,
                pictures::copy_selection(),
                Shortcut::Copy.label().into(),
            ),
            (
                Action::Paste,
                tools::PASTE,
                has_clip,
                pictures::paste(),
                Shortcut::Paste.tip(pictures::paste_tip()),
            ),
            (
                Action::Delete,
                tools::DELETE,
                is_selected,
                pictures::delete_selection(),
                Text::default(),
            ),
            (Action::Mirror, tools::MIRROR, true, say::flip_across(), say::flip_across_tip()),
            (Action::Flip, tools::FLIP, true, say::flip_down(), say::flip_down_tip()),
        ] {
            asked = icon_button(ui, icon, None, is_possible, name, tip).then_some(action).or(asked);
        }
        if let Some(action) = asked {
            self.act(ui, editor, saved, action);
        }
    }

    fn action_of_keys(&self, ui: &Ui) -> Option<Action> {
        let is_in_reach = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if !is_in_reach || ui.ctx().text_edit_focused() || self.grid.is_in_a_stroke() {
            return None;
        }
        let is_ours =
            |text: &str| self.clip.as_ref().is_some_and(|it| it.text().lines().eq(text.lines()));
        let of_clipboard = |event: &Event| match event {
            Event::Copy => Some(Action::Copy),
            Event::Cut => Some(Action::Cut),
            Event::Paste(text) if is_ours(text) => Some(Action::Paste),
            _ => None,
        };
        let is_pressed = |key| self.selection.is_some() && is_key_pressed(ui, Modifiers::NONE, key);
        ui.input(|input| input.events.iter().find_map(of_clipboard))
            .or_else(|| Shortcut::SelectAll.is_pressed(ui).then_some(Action::SelectAll))
            .or_else(|| {
                (is_pressed(Key::Delete) || is_pressed(Key::Backspace)).then_some(Action::Delete)
            })
            .or_else(|| is_pressed(Key::Escape).then_some(Action::Deselect))
    }

    fn act(&mut self, ui: &Ui, editor: &mut EditorContext, saved: &Drawing, action: Action) {
        let (width, height) = saved.letters.size();
        let all = || Selection::lift(saved, ((0, 0), (width - 1, height - 1)));
        if let (Action::Copy | Action::Cut, Some(selection)) = (action, &self.selection) {
            ui.ctx().copy_text(self.clip.insert(selection.copy()).text());
        }
        match action {
            Action::Copy => {}
            Action::Deselect => self.selection = None,
            Action::SelectAll => self.select(all()),
            Action::Cut | Action::Delete => {
                if let Some(selection) = self.selection.take() {
                    self.save(editor, saved, selection.emptied().laid_on(saved));
                }
            }
            Action::Paste => {
                match self.clip.as_ref().map(|clip| Selection::paste(saved, clip, self.in_view)) {
                    Some(Ok(pasted)) => {
                        self.save(editor, saved, pasted.laid_on(saved));
                        self.select(pasted);
                    }
                    Some(Err(problem)) => editor.send(Command::Report(problem)),
                    None => {}
                }
            }
            Action::Mirror | Action::Flip => {
                let mut whole = all();
                let selection = self.selection.as_mut().unwrap_or(&mut whole);
                if action == Action::Mirror {
                    selection.part.flip_across()
                } else {
                    selection.part.flip_down()
                }
                let flipped = selection.laid_on(saved);
                self.save(editor, saved, flipped);
            }
        }
    }

    /// With the keyboard in it, ready to move it.
    fn select(&mut self, selection: Selection) {
        (self.tool, self.grid.cursor, self.wants_keys) =
            (Tool::Select, selection.corners().0, true);
        self.selection = Some(selection);
    }
}
