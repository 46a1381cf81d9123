//! The pictures that shapes are filled with: the font's glyphs, the game and the studio's images.

use super::picture::Pixel;
use crate::gfx::{Canvas, Color};
use egui::epaint::ImageDelta;
use egui::{Color32, ImageData, Pos2, TextureFilter};

pub struct Texture {
    pub size: [usize; 2],
    /// Never empty.
    texels: Vec<Pixel>,
    pub smooth: bool,
    pub opaque: bool,
}

impl Default for Texture {
    fn default() -> Self {
        Self { size: [1, 1], texels: vec![[0; 4]], smooth: false, opaque: false }
    }
}

impl Texture {
    pub fn apply(&mut self, delta: &ImageDelta) {
        let ImageData::Color(image) = &delta.image;
        if image.pixels().is_empty() {
            return;
        }
        if delta.is_whole() {
            self.size = image.resolution();
            self.texels = vec![[0; 4]; image.pixels().len()];
            self.opaque = true;
        }
        self.smooth = delta.options.magnification == TextureFilter::Linear;
        self.opaque &= image.pixels().iter().all(|color| color.is_opaque());
        let [left, top] = delta.pos.unwrap_or_default();
        let rows = self.texels.chunks_exact_mut(self.size[0]).skip(top);
        for (row, patch) in rows.zip(image.pixels().chunks_exact(image.width())) {
            for (texel, color) in row.iter_mut().skip(left).zip(patch) {
                *texel = color.to_array();
            }
        }
    }

    pub fn show(&mut self, canvas: &Canvas) {
        self.size = [canvas.width() as usize, canvas.height() as usize];
        self.texels.clear();
        self.texels.extend(canvas.pixels().iter().map(|color| opaque(*color).to_array()));
        self.opaque = true;
    }

    /// Beyond the last row, it is the last row.
    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.texels[y.min(self.size[1] - 1) * self.size[0]..][..self.size[0]]
    }

    /// `uv` runs from 0 to 1 across the texture.
    pub fn sample(&self, uv: Pos2) -> Pixel {
        let (x, y) = (uv.x * self.size[0] as f32, uv.y * self.size[1] as f32);
        if !self.smooth {
            return self.texel(x, y);
        }
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let along = |y: f32| mix(self.texel(x, y), self.texel(x + 1.0, y), x.fract());
        mix(along(y), along(y + 1.0), y.fract())
    }

    fn texel(&self, x: f32, y: f32) -> Pixel {
        self.row(y as usize)[(x as usize).min(self.size[0] - 1)]
    }
}

#[inline]
pub fn opaque(color: Color) -> Color32 {
    let [red, green, blue] = color.rgb();
    Color32::from_rgb(red, green, blue)
}

fn mix(from: Pixel, to: Pixel, part: f32) -> Pixel {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - part) + f32::from(to[channel]) * part + 0.5) as u8
    })
}
