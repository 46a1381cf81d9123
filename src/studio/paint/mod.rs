//! Turns egui's shapes into pixels on the processor, for every window, page and test.
//!
//! Only what differs from the last pass is painted again, so a running game costs its own
//! rectangle and no more.

mod area;
mod picture;
mod quad;
mod scene;
#[cfg(test)]
mod tests;
mod texture;
mod triangle;

pub use area::Area;
pub use picture::Picture;

use crate::gfx::Canvas;
use area::Damage;
use egui::emath::GuiRounding;
use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Color32, ColorImage, Context, FullOutput, Mesh, Rect, TextureId, vec2};
use quad::Quad;
use scene::Scene;
use std::collections::HashMap;
use texture::Texture;

/// The texture that holds the picture last given to [`Painter::show_game`].
pub const GAME: TextureId = TextureId::User(0);

#[derive(Default)]
pub struct Painter {
    picture: Picture,
    scene: Scene,
    textures: HashMap<TextureId, Texture>,
    /// The pass that frees a texture may still draw it, so it goes with the next one.
    freed: Vec<TextureId>,
    game: Option<Canvas>,
    damage: Damage,
}

impl Painter {
    /// Takes the shapes and textures of a pass. `size` is in the display's pixels.
    pub fn update(&mut self, size: [usize; 2], output: &mut FullOutput) {
        if size != self.picture.size() {
            self.picture = Picture::new(size);
            self.damage = Damage::default();
            self.damage.add(self.picture.area());
        }
        let shapes = std::mem::take(&mut output.shapes);
        let scene = Scene::new(shapes, output.pixels_per_point, self.picture.area());
        scene.compare(&self.scene, &mut self.damage);
        self.scene = scene;

        for id in self.freed.drain(..) {
            self.textures.remove(&id);
        }
        self.freed.extend(output.textures_delta.free.drain());
        for (id, deltas) in output.textures_delta.set.drain() {
            // A patch to the font's texture only adds glyphs, which no older text uses.
            if id != TextureId::default() || deltas.iter().any(|delta| delta.is_whole()) {
                self.scene.users_of(id).for_each(|area| self.damage.add(area));
            }
            for delta in deltas {
                self.textures.entry(id).or_default().apply(&delta);
            }
        }
    }

    pub fn show_game(&mut self, canvas: &Canvas) {
        if self.game.as_ref().is_some_and(|shown| shown.looks_like(canvas)) {
            return;
        }
        self.textures.entry(GAME).or_default().show(canvas);
        self.game = Some(canvas.clone());
        self.scene.users_of(GAME).for_each(|area| self.damage.add(area));
    }

    /// Brings the picture up to date, and gives the areas of it that were painted.
    pub fn paint(&mut self, context: &Context) -> Vec<Area> {
        let areas = self.damage.take(self.picture.area());
        for &area in &areas {
            self.paint_area(context, area);
        }
        areas
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    fn paint_area(&mut self, context: &Context, area: Area) {
        let (shapes, covered) = self.scene.showing_in(area);
        if !covered {
            self.picture.fill(area, Color32::BLACK);
        }
        if shapes.is_empty() {
            return;
        }
        let scale = self.scene.pixels_per_point();
        for ClippedPrimitive { clip_rect, primitive } in context.tessellate(shapes, scale) {
            if let Primitive::Mesh(mesh) = primitive {
                self.paint_mesh(&mesh, scale, Area::nearest(clip_rect * scale).within(area));
            }
        }
    }

    fn paint_mesh(&mut self, mesh: &Mesh, scale: f32, clip: Area) {
        let Some(texture) = self.textures.get(&mesh.texture_id) else { return };
        let mut indices = &mesh.indices[..];
        while let [a, b, c, rest @ ..] = indices {
            if let Some(quad) = Quad::starting(indices, mesh, scale) {
                quad.paint(texture, clip, &mut self.picture);
                indices = &indices[Quad::INDICES..];
            } else {
                let corners = [a, b, c].map(|&index| mesh.vertices[index as usize]);
                triangle::paint(corners, scale, texture, clip, &mut self.picture);
                indices = rest;
            }
        }
    }
}

/// The largest rectangle in the middle of `room` that shows a picture of `size` at a whole scale,
/// on whole pixels. A picture that is too large for the room is shrunk to fit.
pub fn crisp(room: Rect, size: [usize; 2], pixels_per_point: f32) -> Rect {
    let size = vec2(size[0] as f32, size[1] as f32);
    // Half a pixel of slack, since a room of the exact size can come out a hair short in points.
    let fits = ((room.size() * pixels_per_point + vec2(0.5, 0.5)) / size).min_elem().max(0.0);
    let scale = if fits >= 1.0 { fits.floor() } else { fits };
    let shown = (size * scale).floor() / pixels_per_point;
    Rect::from_min_size((room.center() - shown / 2.0).round_to_pixels(pixels_per_point), shown)
}

pub fn image_of(canvas: &Canvas) -> ColorImage {
    let pixels = canvas.pixels().iter().map(|color| texture::opaque(*color)).collect();
    ColorImage::new([canvas.width() as usize, canvas.height() as usize], pixels)
}
