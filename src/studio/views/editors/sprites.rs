//! The Sprites tab: a small painter.

use super::grid::Touch;
use super::painter::{self, Painter, Picture};
use super::{EditorContext, catalogue, controls};
use crate::cart::edit::{Letters, Thing, sprites};
use crate::gfx::{Color, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::messages::editors as say;
use crate::studio::model::Command;
use crate::studio::{theme, widgets};
use egui::{Color32, ColorImage, TextureHandle, TextureOptions, Ui, Vec2};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct SpritesView {
    painter: Painter,
    /// White until one is picked.
    ink: Option<Color>,
    /// A sprite that comes from a PNG, and its picture.
    image: Option<(Sprite, TextureHandle)>,
}

impl SpritesView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let settings = editor.settings;
        let names: Vec<_> =
            settings.sprites.keys().map(|name| (Thing::Sprite, name.as_str())).collect();
        let chosen = catalogue::chosen(editor, &names).map(|(_, name)| name);
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, chosen));
        super::list::names(ui, editor, &names);
        ui.separator();
        let Some(name) = chosen else {
            return catalogue::nothing_chosen(ui, editor, say::no_sprites());
        };
        match settings.images.get(name) {
            Some(file) => self.show_image(ui, editor, name, file),
            None => self.show_painter(ui, editor, name),
        }
        catalogue::uses(ui, editor, Thing::Sprite, name, say::sprite_usage(name));
    }

    fn show_painter(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str) {
        let picture = Picture {
            thing: Thing::Sprite,
            name,
            largest: (SCREEN_WIDTH, SCREEN_HEIGHT),
            stretch: 1.0,
            smallest_cell: 4.0,
            canvas_name: say::sprite_canvas(),
        };
        let palette = &editor.settings.palette;
        let mut inks = sprites::inks(editor.written, name, palette);
        self.painter.show_tools(ui, editor, &picture);
        let mut colors: Vec<_> =
            palette.iter().map(|(name, color)| (name.to_owned(), color)).collect();
        for &color in inks.values() {
            if colors.iter().all(|(_, known)| *known != color) {
                colors.push((color.to_string(), color));
            }
        }
        if let Some((_, color)) = controls::swatches(ui, &colors, self.ink.or(Some(Color::WHITE))) {
            self.ink = Some(color);
            self.painter.take_up_ink();
        }
        let color = self.ink.unwrap_or(Color::WHITE);
        let ink = sprites::letter_for_color(editor.written, name, color, palette);
        inks.extend(ink.as_ref().ok().map(|(letter, _)| (*letter, color)));
        let paint =
            |ui: &Ui, touch: &Touch, letters: &Letters| paint_pixels(ui, touch, letters, &inks);
        let picked = self.painter.show_canvas(ui, editor, &picture, ink, paint);
        self.ink = picked.and_then(|letter| inks.get(&letter).copied()).or(self.ink);
    }

    fn show_image(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str, file: &str) {
        let sprite = &editor.settings.sprites[name];
        ui.label(say::comes_from_file(file));
        if widgets::button(ui, say::make_paintable(), say::make_paintable_tip()).clicked() {
            let (written, lost_colors) = sprites::in_letters(sprite, &editor.settings.palette);
            editor.change([Thing::Sprite.described(name, written)]);
            if lost_colors {
                editor.send(Command::Tell(say::colors_reduced(sprites::MOST_COLORS)));
            }
        }
        self.image.take_if(|(shown, _)| shown != sprite);
        let (_, texture) =
            self.image.get_or_insert_with(|| (sprite.clone(), texture_of(ui, sprite)));
        let room = Vec2::new(ui.available_width(), controls::room_below(ui, 40.0, 160.0))
            / texture.resolution_vec2();
        let size = texture.resolution_vec2() * room.min_elem().floor().clamp(1.0, 16.0);
        widgets::well(ui)
            .show(ui, |ui| ui.add(egui::Image::new((texture.id(), size)).alt_text(name)));
    }
}

fn show_buttons(ui: &mut Ui, editor: &mut EditorContext, chosen: Option<&str>) {
    if widgets::button(ui, say::new_sprite(), say::new_sprite_tip()).clicked() {
        let blank = sprites::blank_sprite();
        catalogue::ask_new(editor, Thing::Sprite, say::name_the_sprite(), "hero", blank);
    }
    if widgets::button(ui, say::import(), say::import_tip()).clicked() {
        editor.send(Command::Browse(None));
    }
    if let Some(name) = chosen {
        catalogue::rename_button(ui, editor, Thing::Sprite, name);
        catalogue::copy_button(ui, editor, Thing::Sprite, name, || None);
        catalogue::delete_button(ui, editor, Thing::Sprite, name);
    }
}

/// A run of one colour is one rectangle.
fn paint_pixels(ui: &Ui, touch: &Touch, letters: &Letters, inks: &BTreeMap<char, Color>) {
    // Four squares to a big pixel, so that a see-through one is never taken for a dark one.
    let pixel = touch.cell((0, 0)).width();
    let square = if pixel >= 20.0 { pixel / 2.0 } else { pixel * (12.0 / pixel).ceil() };
    painter::paint_checks(ui, touch.rect, Vec2::splat(square));
    let (columns, rows) = touch.in_view(ui);
    for y in rows {
        let spots: Vec<_> = columns.clone().map(|x| (x, y)).collect();
        for run in spots.chunk_by(|a, b| letters.get(*a) == letters.get(*b)) {
            if let Some(color) = inks.get(&letters.get(run[0])) {
                let rect = touch.cell(run[0]).union(touch.cell(run[run.len() - 1]));
                ui.painter().rect_filled(rect, 0, theme::color(*color));
            }
        }
    }
}

pub fn texture_of(ui: &Ui, sprite: &Sprite) -> TextureHandle {
    let (width, height) = (sprite.width().max(1), sprite.height().max(1));
    let pixel = |index: usize| {
        sprite.get(index % width, index / width).map_or(Color32::TRANSPARENT, theme::color)
    };
    let image = ColorImage::new([width, height], (0..width * height).map(pixel).collect());
    ui.ctx().load_texture("sprite", image, TextureOptions::NEAREST)
}
