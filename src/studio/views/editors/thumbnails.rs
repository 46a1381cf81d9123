//! The textures of the cart's sprites and tilemaps. Each is made when it is first shown.

use crate::cart::Settings;
use crate::gfx::{Sprite, Tilemap, sheet};
use crate::studio::theme;
use egui::load::SizedTexture;
use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Thumbnails {
    settings: Rc<Settings>,
    sprites: RefCell<HashMap<String, TextureHandle>>,
    tilemaps: RefCell<HashMap<String, TextureHandle>>,
}

impl Thumbnails {
    /// Forgets those that may look different now.
    pub fn follow(&mut self, settings: &Rc<Settings>) {
        if !Rc::ptr_eq(&self.settings, settings) {
            let old = std::mem::replace(&mut self.settings, settings.clone());
            self.sprites
                .get_mut()
                .retain(|name, _| old.sprites.get(name) == settings.sprites.get(name));
            self.tilemaps.get_mut().clear();
        }
    }

    pub fn sprite(&self, ui: &Ui, name: &str) -> Option<SizedTexture> {
        let sprite = self.settings.sprites.get(name)?;
        let mut made = self.sprites.borrow_mut();
        Some(SizedTexture::from_handle(
            made.entry(name.into()).or_insert_with(|| texture_of(ui, sprite)),
        ))
    }

    pub fn tilemap(&self, ui: &Ui, name: &str) -> Option<SizedTexture> {
        let map = self.settings.tilemaps.get(name)?;
        let (mut made, make) = (self.tilemaps.borrow_mut(), || texture_of(ui, &self.overview(map)));
        Some(SizedTexture::from_handle(made.entry(name.into()).or_insert_with(make)))
    }

    /// A pixel for each tile, in its sprite's average colour. Of a long level, only the start.
    fn overview(&self, map: &Tilemap) -> Sprite {
        let color = |(letter, name): (char, Option<&str>)| {
            let sprite = self.settings.sprites.get(name?)?;
            let shown = Vec::from_iter(sheet::colors(sprite).filter(Option::is_some));
            let row = Some(Sprite::from_colors(shown.len(), shown)).filter(|row| row.area() > 0)?;
            Some((letter, sheet::shrunk(&row, (1, 1)).get(0, 0)?))
        };
        let colors: HashMap<_, _> = map.legend().filter_map(color).collect();
        let width = map.width().min(2 * map.height());
        let letters =
            (0..width * map.height()).map(|index| map.letter(index % width, index / width));
        Sprite::from_colors(width, letters.map(|letter| colors.get(&letter).copied()))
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

pub fn paint(ui: &Ui, texture: SizedTexture, rect: Rect) {
    let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id, rect, all, Color32::WHITE);
}

/// In the middle of `room`, with pixels of one size if it is made bigger. Gives where it is.
pub fn paint_within(ui: &Ui, texture: SizedTexture, room: Rect) -> Rect {
    let scale = (room.size() / texture.size).min_elem();
    let size = texture.size * if scale >= 2.0 { scale.floor() } else { scale };
    let rect = Rect::from_min_size((room.center() - size / 2.0).round(), size);
    paint(ui, texture, rect);
    rect
}
