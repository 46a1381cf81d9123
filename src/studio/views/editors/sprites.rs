//! The Sprites tab: a small painter.

use super::animation::Preview;
use super::grid::Touch;
use super::painter::{self, Painter, Picture};
use super::{EditorContext, catalogue, controls, thumbnails};
use crate::cart::edit::Thing;
use crate::cart::edit::sprites::{self, Drawing, Ink};
use crate::gfx::{Color, Palette, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{editors as say, pictures};
use crate::studio::model::{Command, editors};
use crate::studio::{theme, widgets};
use egui::{ScrollArea, Sense, Ui, Vec2};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct SpritesView {
    painter: Painter,
    /// White until one is picked.
    ink: Option<Color>,
    preview: Preview,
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
        if !self.preview.show_code(ui, editor, name) {
            catalogue::uses(ui, editor, Thing::Sprite, name, say::sprite_usage(name));
        }
    }

    fn show_painter(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str) {
        let saved = &Drawing::read(Thing::Sprite, name, editor.written);
        let picture = Picture {
            saved,
            largest: (SCREEN_WIDTH, SCREEN_HEIGHT),
            stretch: 1.0,
            smallest_cell: 4.0,
            canvas_name: say::sprite_canvas(),
        };
        ui.horizontal_wrapped(|ui| self.painter.show_tools(ui, editor, saved));
        ui.horizontal_wrapped(|ui| self.painter.show_size(ui, editor, &picture));
        let palette = &editor.settings.palette;
        let ([mut side, mut canvas], own) = (painter::columns(ui), colors_of(saved, palette));
        ScrollArea::vertical().show(&mut side, |ui| {
            self.show_colors(ui, palette, &own);
            self.preview.show(ui, editor, name);
        });
        let color = self.ink.unwrap_or(Color::WHITE);
        let known = own
            .iter()
            .find(|(_, own)| **own == color)
            .and_then(|(letter, _)| saved.ink_of(*letter));
        let ink = known.unwrap_or_else(|| Ink {
            letter: None,
            name: Some(sprites::color_name(color, palette)),
        });
        let paint =
            |ui: &Ui, touch: &Touch, sprite: &Drawing| paint_pixels(ui, touch, sprite, palette);
        let picked = self.painter.show_canvas(&mut canvas, editor, &picture, &ink, paint);
        self.ink = picked.and_then(|ink| palette.get(&ink.name?)).or(self.ink);
    }

    /// The palette's, and then the sprite's own.
    fn show_colors(&mut self, ui: &mut Ui, palette: &Palette, own: &BTreeMap<char, Color>) {
        let mut colors: Vec<_> =
            palette.iter().map(|(name, color)| (name.to_owned(), color)).collect();
        for &color in own.values() {
            if colors.iter().all(|(_, known)| *known != color) {
                colors.push((color.to_string(), color));
            }
        }
        if let Some((_, color)) = controls::swatches(ui, &colors, self.ink.or(Some(Color::WHITE))) {
            self.ink = Some(color);
            self.painter.take_up_ink();
        }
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
        let [mut side, mut canvas] = painter::columns(ui);
        ScrollArea::vertical().show(&mut side, |ui| self.preview.show(ui, editor, name));
        let size = canvas.available_size();
        let room = widgets::area(&mut canvas, size, Sense::hover(), name.into()).rect;
        painter::paint_checks(ui, room, Vec2::splat(12.0));
        if let Some(texture) = editor.thumbnails.sprite(ui, name) {
            thumbnails::paint_within(ui, texture, room);
        }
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
        if editor.settings.sprites[name].area() > 0
            && widgets::button(ui, pictures::cut_up(), pictures::cut_up_tip()).clicked()
        {
            editor.send(editors::Command::CutSprite(name.into()));
        }
    }
}

fn colors_of(sprite: &Drawing, palette: &Palette) -> BTreeMap<char, Color> {
    sprite
        .legend
        .iter()
        .filter_map(|(letter, name)| Some((*letter, palette.get(name.as_ref()?)?)))
        .collect()
}

/// A run of one colour is one rectangle.
fn paint_pixels(ui: &Ui, touch: &Touch, sprite: &Drawing, palette: &Palette) {
    let (letters, inks) = (&sprite.letters, colors_of(sprite, palette));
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
