//! Puts the picture in the window: with `pixels`, or with `softbuffer` where there is no GPU driver.

use super::frame::{Frame, Mailbox, spans};
use super::gpu::{Gpu, Outcome};
use super::window::failed;
use crate::messages::{Problem, devices as say};
use softbuffer::SoftBufferError;
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::dpi::PhysicalSize;
use winit::window::Window;

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub struct Screen {
    window: Arc<Window>,
    gpu: Option<Gpu>,
    software: Option<Software>,
    tell: fn(&str),
}

struct Software {
    surface: Surface,
    /// The sizes of the window and the picture when it last drew.
    drawn: Option<(PhysicalSize<u32>, [usize; 2])>,
}

/// A picture, scaled by a whole number, in the middle of the window.
#[derive(Debug, PartialEq)]
pub struct Layout {
    scale: i64,
    left: i64,
    top: i64,
    across: i64,
    down: i64,
}

impl Screen {
    pub fn new(window: Arc<Window>, tell: fn(&str)) -> Result<Self, Problem> {
        let mut screen = Self { gpu: Gpu::new(&window), window, software: None, tell };
        if screen.gpu.is_none() {
            screen.software().map_err(failed)?;
        }
        Ok(screen)
    }

    pub fn draw(&mut self, mailbox: &Mailbox) -> Result<(), Problem> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 || mailbox.open().pixels.is_empty() {
            return Ok(());
        }
        if let Some(gpu) = &mut self.gpu {
            // The mailbox is free again before `show` waits for the monitor.
            let loaded = gpu.load(&mut mailbox.open());
            match if loaded { gpu.show(size) } else { Outcome::Broken } {
                Outcome::Shown => return Ok(()),
                Outcome::TryAgain => {
                    self.window.request_redraw();
                    return Ok(());
                }
                Outcome::Broken => self.gpu = None,
            }
        }
        self.software().and_then(|software| software.draw(size, mailbox)).map_err(failed)
    }

    fn software(&mut self) -> Result<&mut Software, SoftBufferError> {
        let software = match self.software.take() {
            Some(software) => software,
            None => {
                (self.tell)(&say::no_gpu().to_string());
                let context = softbuffer::Context::new(self.window.clone())?;
                Software { surface: Surface::new(&context, self.window.clone())?, drawn: None }
            }
        };
        Ok(self.software.insert(software))
    }
}

impl Software {
    fn draw(&mut self, size: PhysicalSize<u32>, mailbox: &Mailbox) -> Result<(), SoftBufferError> {
        let side = |length: u32| NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(size.width), side(size.height))?;
        let mut buffer = self.surface.buffer_mut()?;
        let mut frame = mailbox.open();
        let same_sizes = self.drawn.replace((size, frame.size)) == Some((size, frame.size));
        let fresh = frame.fresh.take();
        if frame.size != [size.width as usize, size.height as usize] {
            Layout::of(size, frame.size).copy(&frame, &mut buffer, size.width as usize);
        } else {
            // With an age of 1, the buffer still holds what it last showed.
            let area = if same_sizes && buffer.age() == 1 { fresh } else { Some(frame.whole()) };
            for span in area.into_iter().flat_map(|area| spans(area, frame.size[0])) {
                let pairs = buffer[span.clone()].iter_mut().zip(&frame.pixels[span]);
                pairs.for_each(|(shown, pixel)| *shown = packed(*pixel));
            }
        }
        drop(frame);
        // All of it, since winit does not say which part of an uncovered window needs it.
        buffer.present()
    }
}

fn packed(rgba: [u8; 4]) -> u32 {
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

    fn copy(&self, frame: &Frame, window: &mut [u32], width: usize) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Canvas, Color};

    fn black_but_for(x: i64, y: i64) -> Frame {
        let (mut canvas, mut frame) = (Canvas::screen(), Frame::default());
        canvas.pixel(x, y, Color(0x123456));
        frame.take_canvas(&canvas);
        frame
    }

    #[test]
    fn the_picture_is_scaled_by_a_whole_number_and_letterboxed() {
        let layout = Layout::of(PhysicalSize::new(700, 500), [320, 240]);
        assert_eq!(layout, Layout { scale: 2, left: 30, top: 10, across: 320, down: 240 });
        let mut window = vec![7; 700 * 500];
        layout.copy(&black_but_for(0, 0), &mut window, 700);
        let lit: Vec<_> =
            (0..window.len()).filter(|&i| window[i] != 0).map(|i| (i % 700, i / 700)).collect();
        assert_eq!(lit, [(30, 10), (31, 10), (30, 11), (31, 11)]);
        assert_eq!(
            [layout.to_screen(33.9, 12.0), layout.to_screen(0.0, 499.0)],
            [(1, 1), (0, 239)]
        );
    }

    #[test]
    fn a_window_of_one_pixel_shows_the_middle() {
        let (layout, mut window) = (Layout::of(PhysicalSize::new(1, 1), [320, 240]), [0]);
        layout.copy(&black_but_for(159, 119), &mut window, 1);
        assert_eq!(window, [0x123456]);
    }
}
