//! The tiles and markers that a map can be painted with, and their letters.

use super::{EditorContext, controls, thumbnails};
use crate::cart::edit::sprites::{self, Drawing, Ink};
use crate::cart::edit::{Thing, Written};
use crate::messages::{Text, editors as say, pictures};
use crate::studio::model::{Command, Model, Question};
use crate::studio::{theme, widgets};
use egui::{Align2, Rect, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo};

const BUTTON: f32 = 38.0;

/// The markers, and then the cart's sprites: once for each letter that they have here, or with none.
pub fn inks(editor: &EditorContext, map: &Drawing) -> Vec<Ink> {
    let mut inks = Vec::new();
    for name in std::iter::once(None).chain(editor.settings.sprites.keys().map(Some)) {
        let letters = map.legend.iter().filter(|(_, own)| own.as_ref() == name);
        let count = inks.len();
        inks.extend(letters.map(|(letter, _)| Ink { letter: Some(*letter), name: name.cloned() }));
        if inks.len() == count && name.is_some() {
            inks.push(Ink { letter: None, name: name.cloned() });
        }
    }
    inks
}

/// Gives the one that was clicked.
pub fn show(
    ui: &mut Ui,
    editor: &EditorContext,
    inks: &[Ink],
    chosen: usize,
    is_new: bool,
) -> Option<usize> {
    let mut clicked = None;
    let widths = std::iter::repeat_n(BUTTON, inks.len());
    for (index, rect) in controls::wrap(ui, widths, BUTTON, is_new.then_some(chosen)) {
        let ink = &inks[index];
        let name = match (&ink.name, ink.letter) {
            (Some(sprite), Some(letter)) if index > 0 && inks[index - 1].name == ink.name => {
                pictures::tile_again(sprite, letter.to_string())
            }
            _ => name_of(ink),
        };
        let button = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        button.widget_info(|| WidgetInfo::selected(Role::Button, true, index == chosen, &name));
        widgets::focus_ring(ui, &button, rect);
        if ui.is_rect_visible(rect) {
            paint(ui, editor, ink, rect.shrink(3.0));
            controls::outline(ui, rect, index == chosen);
        }
        clicked = button.on_hover_text(name).clicked().then_some(index).or(clicked);
    }
    clicked
}

/// Says what the chosen tile is, with the buttons that change the legend.
pub fn show_letter(ui: &mut Ui, editor: &mut EditorContext, map: &Drawing, ink: &Ink) {
    let words = match (&ink.name, ink.letter) {
        (Some(sprite), Some(letter)) => pictures::has_letter(sprite, letter.to_string()),
        (Some(sprite), None) => sprite.into(),
        (None, letter) => pictures::is_a_marker(String::from_iter(letter)),
    };
    ui.add(egui::Label::new(words).truncate());
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, pictures::choose_letter(), pictures::choose_letter_tip()).clicked() {
            let suggestion = map.clone().letter_for(ink).ok();
            ask_letter(
                editor,
                map,
                ink.clone(),
                pictures::name_the_letter(name_of(ink)),
                suggestion,
            );
        }
        let remove =
            ui.add_enabled(ink.letter.is_some(), egui::Button::new(pictures::remove_letter()));
        if let (true, Some(letter)) =
            (remove.on_hover_text(pictures::remove_letter_tip()).clicked(), ink.letter)
        {
            let mut without = map.clone();
            without.remove(letter);
            editor.change(without.changes_from(map));
            if editor.code_has(letter) {
                editor.send(Command::Tell(pictures::letter_in_code(letter.to_string())));
            }
        }
        marker_button(ui, editor, map);
    });
}

fn marker_button(ui: &mut Ui, editor: &mut EditorContext, map: &Drawing) {
    if widgets::button(ui, pictures::new_marker(), pictures::new_marker_tip()).clicked() {
        let suggestion =
            ('P'..='Z').chain('A'..'P').find(|letter| !map.legend.contains_key(letter));
        ask_letter(
            editor,
            map,
            Ink { letter: None, name: None },
            pictures::name_the_marker(),
            suggestion,
        );
    }
}

pub fn paint_marker(ui: &Ui, cell: Rect, letter: char) {
    let mut font = TextStyle::Monospace.resolve(ui.style());
    font.size = (cell.height() * 0.8).clamp(8.0, 20.0).round();
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, letter, font, theme::colors(ui).accent);
}

fn ask_letter(
    editor: &mut EditorContext,
    map: &Drawing,
    ink: Ink,
    question: Text,
    suggestion: Option<char>,
) {
    let (name, in_code) = (map.name.clone(), ink.letter.filter(|letter| editor.code_has(*letter)));
    let give = move |typed: &str, model: &mut Model| {
        let Some(project) = model.project() else { return Ok(Command::CloseDialog) };
        let (settings, written) = (project.settings()?, Written::read(project.settings_text())?);
        let before = Drawing::read(Thing::Tilemap, &name, &written);
        let mut after = before.clone();
        let letter = after.give_letter(&ink, typed)?;
        let changes = sprites::with_legend(&before, &after, &settings, &written);
        let warning = in_code
            .filter(|old| *old != letter)
            .map(|old| pictures::letter_in_code(old.to_string()));
        let commands =
            [Command::ChangeSettings(changes)].into_iter().chain(warning.map(Command::Tell));
        Ok(Command::Many(commands.collect()))
    };
    editor.send(Command::Ask(Question::new(question, String::from_iter(suggestion), give)));
}

fn name_of(ink: &Ink) -> Text {
    ink.name
        .as_ref()
        .map_or_else(|| say::marker_named(String::from_iter(ink.letter)), say::tile_named)
}

/// A sprite has its letter in a corner.
fn paint(ui: &Ui, editor: &EditorContext, ink: &Ink, room: Rect) {
    let colors = theme::colors(ui);
    ui.painter().rect_filled(room, 0, colors.well);
    if let Some(texture) = ink.name.as_ref().and_then(|name| editor.thumbnails.sprite(ui, name)) {
        thumbnails::paint_within(ui, texture, room);
    }
    match (ink.letter, &ink.name) {
        (Some(letter), None) => paint_marker(ui, room, letter),
        (Some(letter), Some(_)) => {
            let size = Vec2::new(12.0, 16.0);
            let (badge, font) = (
                Rect::from_min_size(room.max - size, size),
                TextStyle::Monospace.resolve(ui.style()),
            );
            ui.painter().rect_filled(badge, 0, colors.well);
            ui.painter().text(badge.center(), Align2::CENTER_CENTER, letter, font, colors.text);
        }
        (None, _) => {}
    }
}
