//! The list of the things in a tab, each with its picture if it has one.

use super::catalogue::chosen;
use super::{EditorContext, cells, controls, thumbnails};
use crate::cart::edit::Thing;
use crate::messages::editors as say;
use crate::studio::model::editors;
use crate::studio::{theme, widgets};
use egui::{
    Color32, Rect, Role, ScrollArea, Sense, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

/// In a lower window than this, a painter has two rows of names, and not three.
const HIGH: f32 = 640.0;
/// Round a picture, and on each side of a name.
const PADDING: Vec2 = vec2(8.0, 2.0);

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
    let newly_chosen = things.iter().position(|it| Some(*it) == chosen && it.1 != was_chosen);
    let (row, font) = (ui.spacing().interact_size.y, TextStyle::Button.resolve(ui.style()));
    let labels = Vec::from_iter(things.iter().map(|&(thing, name)| {
        let label =
            if thing == Thing::Music { say::tune_named(name).to_string() } else { name.into() };
        ui.painter().layout_no_wrap(label, font.clone(), Color32::PLACEHOLDER)
    }));
    let widths = things.iter().zip(&labels);
    let widths =
        widths.map(|((thing, _), it)| picture_width(*thing, row) + it.size().x + 2.0 * PADDING.x);
    let is_a_painter = matches!(things.first(), Some((Thing::Sprite | Thing::Tilemap, _)));
    let rows = if is_a_painter && ui.clip_rect().height() < HIGH { 2.3 } else { 3.2 };
    let height = (rows * (row + ui.spacing().item_spacing.y)).floor();
    let area =
        ScrollArea::vertical().id_salt("names").max_height(height).min_scrolled_height(height);
    area.show(ui, |ui| {
        for (index, rect) in controls::wrap(ui, widths, row, newly_chosen) {
            let (thing, label) = (things[index], labels[index].clone());
            let (chip, is_chosen) = (
                ui.interact(rect, ui.scope_id().with(thing), Sense::click()),
                chosen == Some(thing),
            );
            chip.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, label.text()));
            widgets::focus_ring(ui, &chip, rect);
            clicked = chip.clicked().then_some(thing).or(clicked);
            let (colors, look) = (theme::colors(ui), ui.style().interact(&chip));
            let (ground, ink) = match is_chosen {
                true => (colors.accent, colors.well),
                false => (look.weak_bg_fill, look.text_color()),
            };
            let picture = rect.with_max_x(rect.left() + picture_width(thing.0, row));
            let painter = ui.painter().with_clip_rect(rect);
            painter.rect(rect, look.corner_radius, ground, look.bg_stroke, StrokeKind::Inside);
            painter.galley(
                picture.right_center() + vec2(PADDING.x, -label.size().y / 2.0),
                label,
                ink,
            );
            if picture.width() > 0.0 && ui.is_rect_visible(picture) {
                paint_picture(
                    ui,
                    editor,
                    thing,
                    picture.shrink(PADDING.y).translate(vec2(1.0, 0.0)),
                );
            }
        }
    });
    if let Some((thing, name)) = clicked {
        editor.send(editors::Command::Choose(thing, name.into()));
    }
    clicked
}

fn picture_width(thing: Thing, height: f32) -> f32 {
    match thing {
        Thing::Piece | Thing::Sprite => height,
        Thing::Tilemap => 2.0 * height - 2.0 * PADDING.y,
        Thing::Color | Thing::Sound | Thing::Music => 0.0,
    }
}

fn paint_picture(ui: &Ui, editor: &EditorContext, (thing, name): (Thing, &str), room: Rect) {
    ui.painter().rect_filled(room, 0, theme::colors(ui).well);
    let texture = match thing {
        Thing::Sprite => editor.thumbnails.sprite(ui, name),
        Thing::Tilemap => editor.thumbnails.tilemap(ui, name),
        _ => {
            let mut kinds = editor.state().lab.scripted.iter().chain(editor.settings.pieces.iter());
            if let Some(kind) = kinds.find(|kind| *kind.name == *name) {
                cells::paint_shape(
                    ui,
                    room,
                    (kind, None),
                    &kind.shapes[0],
                    &editor.settings.palette,
                );
            }
            None
        }
    };
    if let Some(texture) = texture {
        thumbnails::paint_within(ui, texture, room);
    }
}
