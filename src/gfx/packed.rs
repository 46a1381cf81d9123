//! A canvas in less memory, for the snapshots that rewinding keeps.

use super::{Canvas, Color};

const LONGEST_RUN: usize = 255;

/// Runs of one colour, with the length in the colour's spare byte.
pub struct PackedCanvas {
    width: usize,
    height: usize,
    runs: Box<[u32]>,
}

impl Canvas {
    pub fn pack(&self) -> PackedCanvas {
        let (mut runs, mut rest) = (Vec::new(), self.pixels());
        while let [color, ..] = *rest {
            let length = run_length(&rest[..rest.len().min(LONGEST_RUN)], color);
            runs.push((length as u32) << 24 | color.unmarked().0);
            rest = &rest[length..];
        }
        PackedCanvas { width: self.width, height: self.height, runs: runs.into() }
    }
}

impl PackedCanvas {
    pub fn unpack(&self) -> Canvas {
        let mut pixels = Vec::with_capacity(self.width * self.height);
        for run in &self.runs {
            pixels.resize(pixels.len() + (run >> 24) as usize, Color(run & 0xff_ffff));
        }
        Canvas::from_pixels(self.width, self.height, pixels)
    }
}

fn run_length(pixels: &[Color], color: Color) -> usize {
    let is_plain = |chunk: &&[Color; 8]| chunk.iter().fold(0, |odd, c| odd | c.0 ^ color.0) == 0;
    let plain = 8 * pixels.as_chunks().0.iter().take_while(is_plain).count();
    plain + pixels[plain..].iter().take_while(|&&pixel| pixel == color).count()
}
