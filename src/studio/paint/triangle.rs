//! Everything that is not an upright rectangle: lines, circles, arrows and their soft edges.

use super::picture::{Picture, cover, over, tinted};
use super::{Area, texture::Texture};
use egui::epaint::Vertex;
use egui::{Pos2, pos2};

/// Paints the pixels whose middles are inside, so that neighbours neither overlap nor leave a gap.
pub fn paint(
    mut corners: [Vertex; 3],
    scale: f32,
    texture: &Texture,
    clip: Area,
    picture: &mut Picture,
) {
    corners.iter_mut().for_each(|corner| corner.pos *= scale);
    corners.sort_unstable_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [top, middle, bottom] = corners;
    let size = twice_the_area(top.pos, middle.pos, bottom.pos);
    if clip.is_empty() || !size.is_normal() {
        return;
    }
    let one_texel = (top.uv == middle.uv && top.uv == bottom.uv).then(|| texture.sample(top.uv));
    let one_color = one_texel
        .filter(|_| top.color == middle.color && top.color == bottom.color)
        .map(|texel| tinted(texel, top.color.to_array()));

    for y in first_pixel(top.pos.y).max(clip.top)..first_pixel(bottom.pos.y).min(clip.bottom) {
        let level = y as f32 + 0.5;
        let short_side = if level < middle.pos.y { (top, middle) } else { (middle, bottom) };
        let one_end = crossing(top.pos, bottom.pos, level);
        let other_end = crossing(short_side.0.pos, short_side.1.pos, level);
        let left = first_pixel(one_end.min(other_end)).max(clip.left);
        let right = first_pixel(one_end.max(other_end)).min(clip.right);
        if left >= right {
            continue;
        }
        let span = picture.span(y, left, right);
        if let Some(color) = one_color {
            cover(span, color);
            continue;
        }
        for (pixel, x) in span.iter_mut().zip(left..) {
            let here = pos2(x as f32 + 0.5, level);
            let of_top = twice_the_area(here, middle.pos, bottom.pos) / size;
            let of_middle = twice_the_area(top.pos, here, bottom.pos) / size;
            let weigh = |part: &dyn Fn(Vertex) -> f32| {
                part(top) * of_top
                    + part(middle) * of_middle
                    + part(bottom) * (1.0 - of_top - of_middle)
            };
            let color = std::array::from_fn(|channel| {
                (weigh(&|corner| f32::from(corner.color[channel])) + 0.5) as u8
            });
            let texel = one_texel.unwrap_or_else(|| {
                texture.sample(pos2(weigh(&|corner| corner.uv.x), weigh(&|corner| corner.uv.y)))
            });
            *pixel = over(tinted(texel, color), *pixel);
        }
    }
}

/// The first one whose middle is at `edge` or beyond.
fn first_pixel(edge: f32) -> usize {
    (edge - 0.5).ceil() as usize
}

fn crossing(upper: Pos2, lower: Pos2, level: f32) -> f32 {
    upper.x + (lower.x - upper.x) * (level - upper.y) / (lower.y - upper.y)
}

/// Its sign says which way round the corners go.
fn twice_the_area(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}
