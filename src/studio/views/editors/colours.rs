//! The Colours tab: the pieces' colours and the palette, shown on the game while they are dragged.

use super::{EditorContext, Mixer, catalogue, controls};
use crate::cart::edit::Thing;
use crate::gfx::{Color, Palette};
use crate::messages::{Text, editors as say};
use crate::studio::model::editors;
use crate::studio::model::{Command, Model, Question};
use crate::studio::{theme, widgets};
use egui::{Align2, Rect, ScrollArea, Sense, TextStyle, Ui, Vec2, vec2};

const CHIP: Vec2 = vec2(138.0, 28.0);
const PICKER_HEIGHT: f32 = 330.0;

#[derive(Default)]
pub struct ColoursView {
    mixer: Mixer,
    /// The colour that the game is showing, and cart.yaml does not have yet.
    dragged: Option<Color>,
}

impl ColoursView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let settings = editor.settings;
        let pieces = settings.pieces.iter().map(|kind| (Thing::Piece, &*kind.name));
        let all: Vec<_> =
            pieces.chain(settings.palette.iter().map(|(name, _)| (Thing::Color, name))).collect();
        let chosen = catalogue::chosen(editor, &all);
        let chosen = chosen.map(|it| (it, self.dragged.unwrap_or_else(|| color_of(editor, it))));
        let height = controls::room_below(ui, PICKER_HEIGHT, 3.5 * CHIP.y);
        ScrollArea::vertical()
            .id_salt("colours")
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.horizontal_wrapped(|ui| show_list(ui, editor, &all, chosen));
            });
        ui.separator();
        let Some(((thing, name), color)) = chosen else {
            return catalogue::nothing_chosen(ui, editor, Text::default());
        };
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, (thing, name), color));
        let picked = self.mixer.pick(ui, color);
        self.dragged = picked.or(self.dragged);
        let change = |color: Color| vec![thing.recolored(name, &color.to_string())];
        if !ui.input(|input| input.pointer.any_down()) {
            self.dragged.take().into_iter().for_each(|color| editor.change(change(color)));
        } else if let Some(color) = picked {
            editor.send(Command::PreviewSettings(change(color)));
        }
        if thing == Thing::Color {
            catalogue::uses(ui, editor, thing, name, say::colour_usage(name));
        }
    }
}

/// `chosen` comes with the colour that it is being dragged to.
fn show_list(
    ui: &mut Ui,
    editor: &mut EditorContext,
    all: &[(Thing, &str)],
    chosen: Option<((Thing, &str), Color)>,
) {
    let colors = editor.cx.colors;
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    for &(thing, name) in all {
        let chosen = chosen.filter(|(chosen, _)| *chosen == (thing, name));
        let (label, is_chosen) = (label(thing, name), chosen.is_some());
        let chip = widgets::area(ui, CHIP, Sense::click(), label.clone());
        let painter = ui.painter().with_clip_rect(chip.rect.intersect(ui.clip_rect()));
        if is_chosen || chip.hovered() {
            painter.rect_filled(
                chip.rect.shrink(2.0),
                0,
                if is_chosen { colors.selection } else { colors.hover },
            );
        }
        let square = Rect::from_min_size(chip.rect.min, Vec2::splat(CHIP.y));
        let color = chosen.map_or_else(|| color_of(editor, (thing, name)), |(_, color)| color);
        painter.rect_filled(square.shrink(3.0), 0, theme::color(color));
        controls::outline(ui, square, is_chosen);
        let font = TextStyle::Body.resolve(ui.style());
        painter.text(
            square.right_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            label,
            font,
            colors.text,
        );
        if chip.clicked() {
            editor.send(editors::Command::Choose(thing, name.into()));
        }
    }
}

fn show_buttons(
    ui: &mut Ui,
    editor: &mut EditorContext,
    (thing, name): (Thing, &str),
    color: Color,
) {
    let (sample, _) = ui.allocate_exact_size(vec2(2.0, 1.0) * controls::SWATCH, Sense::hover());
    ui.painter().rect_filled(sample, 0, theme::color(color));
    ui.label(theme::bold(label(thing, name).to_string()));
    let hex = ui.button(egui::RichText::new(color.to_string()).monospace());
    if hex
        .accessible_name(say::type_the_colour().to_string())
        .on_hover_text(say::type_the_colour())
        .clicked()
    {
        let (name, settings) = (name.to_owned(), editor.settings.clone());
        let set = move |answer: &str, _: &mut Model| {
            let color = settings.palette.find(answer)?;
            let typed = if thing == Thing::Piece { answer.to_owned() } else { color.to_string() };
            Ok(Command::ChangeSettings(vec![thing.recolored(&name, &typed)]))
        };
        editor.send(Command::Ask(Question::new(say::type_the_colour(), color.to_string(), set)));
    }
    if widgets::button(ui, say::new_colour(), say::new_colour_tip()).clicked() {
        catalogue::ask_new(
            editor,
            Thing::Color,
            say::name_the_colour(),
            "sky",
            color.to_string().into(),
        );
    }
    if thing == Thing::Color && thing.is_written(name, editor.written) {
        if Palette::default().get(name).is_none() {
            catalogue::delete_button(ui, editor, thing, name);
        } else if widgets::button(ui, say::reset_colour(), say::reset_colour_tip()).clicked() {
            editor.change([thing.removed(name)]);
        }
    }
}

fn label(thing: Thing, name: &str) -> Text {
    if thing == Thing::Piece { say::piece_named(name) } else { name.into() }
}

fn color_of(editor: &EditorContext, (thing, name): (Thing, &str)) -> Color {
    let piece = editor.settings.pieces.get(name).filter(|_| thing == Thing::Piece);
    editor.settings.palette.get(piece.map_or(name, |kind| &kind.color)).unwrap_or(Color::GRAY)
}
