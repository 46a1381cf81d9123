//! Upright rectangles of one colour: panels, glyphs and pictures, which is nearly all there is.

use super::picture::{Picture, Pixel, over, tinted};
use super::{Area, texture::Texture};
use egui::epaint::WHITE_UV;
use egui::{Color32, Mesh, Rect, TextureId, pos2, vec2};

pub struct Quad {
    /// In pixels.
    rect: Rect,
    /// None for a plain fill.
    uv: Option<Rect>,
    color: Color32,
}

impl Quad {
    pub const INDICES: usize = 6;

    /// Recognises the two triangles that `Mesh::add_rect_with_uv` makes.
    pub fn starting(indices: &[u32], mesh: &Mesh, scale: f32) -> Option<Self> {
        let [a, b, c, c_again, b_again, d] = *indices.first_chunk()?;
        if (b, c) != (b_again, c_again) {
            return None;
        }
        let corner = |index: u32| &mesh.vertices[index as usize];
        let (a, b, c, d) = (corner(a), corner(b), corner(c), corner(d));
        let (rect, uv) = (Rect::from_min_max(a.pos, d.pos), Rect::from_min_max(a.uv, d.uv));
        let upright = rect.is_positive()
            && (b.pos, c.pos) == (rect.right_top(), rect.left_bottom())
            && (b.uv, c.uv) == (uv.right_top(), uv.left_bottom());
        let plain = mesh.texture_id == TextureId::default() && (a.uv, d.uv) == (WHITE_UV, WHITE_UV);
        (upright && [b.color, c.color, d.color] == [a.color; 3]).then(|| Self {
            rect: rect * scale,
            uv: (!plain).then_some(uv),
            color: a.color,
        })
    }

    pub fn paint(&self, texture: &Texture, clip: Area, picture: &mut Picture) {
        let area = Area::nearest(self.rect).within(clip);
        if area.is_empty() {
            return;
        }
        let Some(uv) = self.uv else { return picture.fill(area, self.color) };
        let texels = vec2(texture.size[0] as f32, texture.size[1] as f32);
        // Texels a pixel, and the texel under the middle of a pixel.
        let step = uv.size() * texels / self.rect.size();
        let source = |x: usize, y: usize| {
            let middle = pos2(x as f32 + 0.5, y as f32 + 0.5);
            uv.min.to_vec2() * texels + (middle - self.rect.min) * step
        };
        let tint = self.color.to_array();

        if (step - vec2(1.0, 1.0)).abs().max_elem() * self.rect.size().max_elem() < 0.25 {
            let first = source(area.left, area.top);
            let left = (first.x as usize).min(texture.size[0]);
            for (down, y) in (area.top..area.bottom).enumerate() {
                let row = &texture.row(first.y as usize + down)[left..];
                let span = picture.span(y, area.left, area.right);
                if texture.opaque && self.color == Color32::WHITE && row.len() >= span.len() {
                    span.copy_from_slice(&row[..span.len()]);
                } else {
                    blend(span, row.iter().copied(), tint);
                }
            }
        } else if texture.smooth {
            for y in area.top..area.bottom {
                let sample = |x| texture.sample((source(x, y) / texels).to_pos2());
                let samples = (area.left..area.right).map(sample);
                blend(picture.span(y, area.left, area.right), samples, tint);
            }
        } else {
            let column = |x| (source(x, 0).x as usize).min(texture.size[0] - 1);
            let columns: Vec<usize> = (area.left..area.right).map(column).collect();
            self.stretch(texture, &columns, |y| source(0, y).y as usize, area, picture);
        }
    }

    /// Each pixel takes the nearest texel, so a game's picture stays crisp.
    fn stretch(
        &self,
        texture: &Texture,
        columns: &[usize],
        row_at: impl Fn(usize) -> usize,
        area: Area,
        picture: &mut Picture,
    ) {
        let hides_what_is_below = texture.opaque && self.color == Color32::WHITE;
        for y in area.top..area.bottom {
            if hides_what_is_below && y > area.top && row_at(y) == row_at(y - 1) {
                picture.repeat_span(y, area.left, area.right);
                continue;
            }
            let row = texture.row(row_at(y));
            let texels = columns.iter().map(|&x| row[x]);
            let span = picture.span(y, area.left, area.right);
            if hides_what_is_below {
                span.iter_mut().zip(texels).for_each(|(pixel, texel)| *pixel = texel);
            } else {
                blend(span, texels, self.color.to_array());
            }
        }
    }
}

fn blend(span: &mut [Pixel], texels: impl Iterator<Item = Pixel>, tint: Pixel) {
    for (pixel, texel) in span.iter_mut().zip(texels) {
        if texel != [0; 4] {
            *pixel = over(tinted(texel, tint), *pixel);
        }
    }
}
