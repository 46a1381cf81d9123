//! Where the picture lies in the window.

use super::frame::Frame;
use winit::dpi::PhysicalSize;

/// A picture, scaled by a whole number, in the middle of the window.
#[derive(Debug, PartialEq)]
pub struct Layout {
    scale: i64,
    left: i64,
    top: i64,
    across: i64,
    down: i64,
}

pub fn packed(rgba: [u8; 4]) -> u32 {
    u32::from_be_bytes(rgba) >> 8
}

impl Layout {
    pub fn of(window: PhysicalSize<u32>, picture: [usize; 2]) -> Self {
        let (width, height) = (i64::from(window.width), i64::from(window.height));
        let [across, down] = picture.map(|side| side.max(1) as i64);
        let scale = (width / across).min(height / down).max(1);
        Self {
            scale,
            left: (width - across * scale) / 2,
            top: (height - down * scale) / 2,
            across,
            down,
        }
    }

    /// The nearest pixel of the picture to a point of the window.
    pub fn to_screen(&self, x: f64, y: f64) -> (i32, i32) {
        let nearest = |at: f64, start: i64, size: i64| {
            ((at - start as f64) / self.scale as f64).clamp(0.0, size as f64 - 1.0) as i32
        };
        (nearest(x, self.left, self.across), nearest(y, self.top, self.down))
    }

    pub fn copy(&self, frame: &Frame, window: &mut [u32], width: usize) {
        let place = |at: usize, start: i64| (at as i64 - start).div_euclid(self.scale);
        // A negative place becomes a huge one, which is outside the picture too.
        let columns: Vec<usize> = (0..width).map(|x| place(x, self.left) as usize).collect();
        for y in 0..window.len() / width {
            if y > 0 && place(y, self.top) == place(y - 1, self.top) {
                window.copy_within((y - 1) * width..y * width, y * width);
                continue;
            }
            let row = frame.pixels.chunks_exact(frame.size[0]).nth(place(y, self.top) as usize);
            for (pixel, &column) in window[y * width..].iter_mut().zip(&columns) {
                *pixel = row.and_then(|row| row.get(column)).map_or(0, |rgba| packed(*rgba));
            }
        }
    }
}
