//! A piece's hooks, each with a link to its function, and the menu that adds one.

use super::{EditorContext, controls};
use crate::blocks::PieceKind;
use crate::cart::hooks::Hook;
use crate::inventions::function_place;
use crate::messages::{Text, editors as say};
use crate::script::tools::analysis::Analysis;
use crate::studio::model::Command;
use crate::studio::model::editors::PieceCommand;
use egui::{Button, RichText, Ui};
use std::sync::Arc;

pub fn show(ui: &mut Ui, editor: &mut EditorContext, kind: &Arc<PieceKind>) {
    for hook in Hook::ALL {
        let Some(function) = hook.of(kind) else { continue };
        ui.horizontal_wrapped(|ui| {
            ui.label(moment(hook));
            ui.label(
                RichText::new(format!("{function}()")).monospace().color(editor.cx.colors.call),
            );
            match function_place(editor.sources, kind, function) {
                Some(place) if controls::link(ui, &place) => editor.send(Command::GoTo(place)),
                Some(_) => {}
                None => drop(ui.label(
                    RichText::new(say::function_missing().to_string()).color(editor.cx.colors.bad),
                )),
            }
        });
    }
    let menu = ui.menu_button(say::add_behaviour().to_string(), |ui| {
        for hook in Hook::ALL.into_iter().filter(|hook| hook.of(kind).is_none()) {
            // A game that calls no hook is taught to call this one.
            let is_called = hook == Hook::Land
                || Analysis::new(editor.sources, editor.settings).calls_hook(hook.key());
            let item = ui.add_enabled(is_called, Button::new(moment(hook).to_string()));
            if item.on_disabled_hover_text(say::hook_not_called(hook.key())).clicked() {
                editor.send(PieceCommand::AddBehaviour(kind.clone(), hook));
            }
        }
    });
    menu.response.on_hover_text(say::add_behaviour_tip());
}

fn moment(hook: Hook) -> Text {
    match hook {
        Hook::Spawn => say::on_spawn(),
        Hook::Turn => say::on_turn(),
        Hook::Fall => say::on_fall(),
        Hook::Land => say::on_land(),
        Hook::Draw => say::on_draw(),
        Hook::Level => say::on_level(),
        Hook::Frame => say::on_frame(),
        Hook::Action => say::on_action(),
        Hook::Tick => say::on_tick(),
        Hook::Clear => say::on_clear(),
        Hook::DrawCell => say::on_draw_cell(),
    }
}
