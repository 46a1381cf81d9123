//! The finished picture, and the arithmetic of laying one colour over another.

use super::Area;
use egui::Color32;

/// Red, green, blue and alpha. The colours are already multiplied by the alpha, as in egui.
pub type Pixel = [u8; 4];

/// Every pixel of it is opaque.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    size: [usize; 2],
    pixels: Vec<Pixel>,
}

impl Picture {
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, pixels: vec![Color32::BLACK.to_array(); size[0] * size[1]] }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.size[0], bottom: self.size[1] }
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    #[cfg(test)]
    pub fn to_canvas(&self) -> crate::gfx::Canvas {
        let [width, height] = self.size;
        let mut canvas = crate::gfx::Canvas::new(width, height);
        for (index, &[red, green, blue, _]) in self.pixels.iter().enumerate() {
            let color = crate::gfx::Color::from_rgb([red, green, blue]);
            canvas.pixel((index % width) as i64, (index / width) as i64, color);
        }
        canvas
    }

    pub(super) fn span(&mut self, y: usize, left: usize, right: usize) -> &mut [Pixel] {
        &mut self.pixels[y * self.size[0]..][left..right]
    }

    /// Makes a span the same as the one above it.
    pub(super) fn repeat_span(&mut self, y: usize, left: usize, right: usize) {
        let (row, above) = (y * self.size[0], (y - 1) * self.size[0]);
        self.pixels.copy_within(above + left..above + right, row + left);
    }

    pub(super) fn fill(&mut self, area: Area, color: Color32) {
        for y in area.top..area.bottom {
            cover(self.span(y, area.left, area.right), color.to_array());
        }
    }
}

pub fn cover(span: &mut [Pixel], color: Pixel) {
    if color[3] == u8::MAX {
        span.fill(color);
    } else {
        span.iter_mut().for_each(|pixel| *pixel = over(color, *pixel));
    }
}

#[inline]
pub fn over(top: Pixel, below: Pixel) -> Pixel {
    let below = faded(below, u8::MAX - top[3]);
    let sum = |channel: usize| top[channel].saturating_add(below[channel]);
    [sum(0), sum(1), sum(2), u8::MAX]
}

#[inline]
pub fn tinted(texel: Pixel, tint: Pixel) -> Pixel {
    // A glyph is white, so one factor does for all four channels.
    if texel == [texel[3]; 4] {
        return faded(tint, texel[3]);
    }
    let product = |channel: usize| faded([texel[channel], 0, 0, 0], tint[channel])[0];
    [product(0), product(1), product(2), product(3)]
}

/// Each channel times `factor / 255`, rounded. Two channels fit side by side in one multiplication.
#[inline]
fn faded(pixel: Pixel, factor: u8) -> Pixel {
    const LANES: u32 = 0x00ff_00ff;
    let scale = |lanes: u32| {
        let product = (lanes & LANES) * u32::from(factor) + 0x0080_0080;
        ((product + ((product >> 8) & LANES)) >> 8) & LANES
    };
    let packed = u32::from_le_bytes(pixel);
    (scale(packed) | (scale(packed >> 8) << 8)).to_le_bytes()
}
