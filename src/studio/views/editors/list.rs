//! The list of the things in a tab.

use super::catalogue::chosen;
use super::{EditorContext, controls};
use crate::cart::edit::Thing;
use crate::messages::editors as say;
use crate::studio::model::editors;
use egui::{ScrollArea, Ui};

/// About three rows of names.
const LIST_HEIGHT: f32 = 96.0;

/// Gives the one that was clicked.
pub fn names<'a>(
    ui: &mut Ui,
    editor: &mut EditorContext,
    things: &[(Thing, &'a str)],
) -> Option<(Thing, &'a str)> {
    let (chosen, mut clicked) = (chosen(editor, things), None);
    let was_chosen = ui.data_mut(|data| {
        let known = data.get_temp_mut_or_default::<String>(ui.scope_id().with("chosen"));
        std::mem::replace(known, chosen.map_or("", |(_, name)| name).to_owned())
    });
    ScrollArea::vertical()
        .id_salt("names")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for &(thing, name) in things {
                    let label =
                        if thing == Thing::Music { say::tune_named(name) } else { name.into() };
                    let chip = controls::chip(ui, chosen == Some((thing, name)), label);
                    if chosen == Some((thing, name)) && was_chosen != name {
                        chip.scroll_to_me(None);
                    }
                    clicked = chip.clicked().then_some((thing, name)).or(clicked);
                }
            });
        });
    if let Some((thing, name)) = clicked {
        editor.send(editors::Command::Choose(thing, name.into()));
    }
    clicked
}
