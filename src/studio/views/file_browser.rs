//! The inside of the Open dialog.

use crate::messages::{Text, studio as say};
use crate::studio::model::{Command, Destination, Listing};
use crate::studio::widgets;
use egui::{Button, Id, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

#[derive(Default)]
pub struct FileBrowser {
    /// The folder of the last pass.
    folder: String,
    typed: String,
}

impl FileBrowser {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        is_new: bool,
        commands: &mut Vec<Command>,
    ) {
        let id = Id::unique("path");
        if is_new || self.folder != listing.folder {
            self.folder.clone_from(&listing.folder);
            self.typed.clone_from(&listing.folder);
            let end = self.typed.chars().count();
            widgets::select(ui, id, if is_new { 0..end } else { end..end });
        }
        if is_new {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        places(ui, listing, commands);
        let field = TextEdit::singleline(&mut self.typed).id(id).return_key(None);
        let field = ui.add(field.desired_width(f32::INFINITY)).on_hover_text(say::folder_path());
        let field = field.accessible_name(say::folder_path().to_string());
        if field.has_focus() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter)) {
            commands.push(browse(&self.typed));
        }
        widgets::well(ui).show(ui, |ui| entries(ui, listing, commands));
    }
}

fn browse(address: &str) -> Command {
    Command::Browse(Some(address.into()))
}

fn places(ui: &mut Ui, listing: &Listing, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        let up = listing.parent.iter().map(|parent| (say::folder_above(), parent));
        let places = listing.places.iter().map(|(name, address)| (Text::from(name), address));
        for (label, address) in up.chain(places) {
            if ui.button(label).clicked() {
                commands.push(browse(address));
            }
        }
    });
}

fn entries(ui: &mut Ui, listing: &Listing, commands: &mut Vec<Command>) {
    let (row, height) = (ui.spacing().interact_size.y, ui.ctx().content_rect().height() * 0.4);
    ui.spacing_mut().item_spacing.y = 0.0;
    if let Some(problem) = &listing.trouble {
        widgets::problem(ui, problem);
    } else if listing.entries.is_empty() {
        ui.weak(say::nothing_in_folder());
    }
    let list = ScrollArea::vertical().id_salt(&listing.folder).auto_shrink(false);
    list.max_height(height).show_rows(ui, row, listing.entries.len(), |ui, rows| {
        for entry in &listing.entries[rows] {
            let button = Button::selectable(false, &entry.name).truncate();
            let button = button.right_text(if entry.is_folder { "▶" } else { "" });
            let button = ui.add(button.min_size(vec2(ui.available_width(), row)));
            if button.accessible_name(&entry.name).clicked() {
                let open = Destination::Address(entry.address.clone()).into();
                commands.push(if entry.is_folder { browse(&entry.address) } else { open });
            }
        }
    });
}
