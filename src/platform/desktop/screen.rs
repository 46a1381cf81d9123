//! Puts the picture in the window: with `pixels`, or with `softbuffer` where there is no GPU driver.

use crate::gfx::{Canvas, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Problem, devices as say};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use winit::dpi::PhysicalSize;
use winit::window::Window;

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub struct Screen {
    gpu: Option<(Pixels<'static>, PhysicalSize<u32>)>,
    software: Option<Surface>,
    tell: fn(&str),
}

/// The screen, scaled by a whole number, in the middle of the window.
#[derive(Debug, PartialEq)]
pub struct Layout {
    scale: i64,
    left: i64,
    top: i64,
    across: i64,
    down: i64,
}

impl Screen {
    pub fn new(window: &Arc<Window>, tell: fn(&str)) -> Result<Self, Problem> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        let builder = PixelsBuilder::new(SCREEN_WIDTH as u32, SCREEN_HEIGHT as u32, surface);
        // wgpu panics on some broken drivers.
        let gpu = catch_unwind(AssertUnwindSafe(|| builder.build())).ok().and_then(Result::ok);
        let mut screen = Self { gpu: gpu.map(|gpu| (gpu, size)), software: None, tell };
        if screen.gpu.is_none() {
            screen.software(window)?;
        }
        Ok(screen)
    }

    pub fn draw(&mut self, window: &Arc<Window>, picture: &Canvas) -> Result<(), Problem> {
        let size = window.inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        if let Some((gpu, known_size)) = &mut self.gpu {
            if catch_unwind(AssertUnwindSafe(|| draw_on_gpu(gpu, known_size, size, picture)))
                .unwrap_or(false)
            {
                return Ok(());
            }
            self.gpu = None;
        }
        let surface = self.software(window)?;
        surface.resize(width, height).map_err(|why| say::window_failed(why.to_string()))?;
        let mut buffer = surface.buffer_mut().map_err(|why| say::window_failed(why.to_string()))?;
        Layout::of(size, picture).copy(picture, &mut buffer, size.width as usize);
        buffer.present().map_err(|why| say::window_failed(why.to_string()))
    }

    fn software(&mut self, window: &Arc<Window>) -> Result<&mut Surface, Problem> {
        let surface = self.software.take().map(Ok).unwrap_or_else(|| {
            (self.tell)(&say::no_gpu().to_string());
            Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())
        });
        Ok(self.software.insert(surface.map_err(|why| say::window_failed(why.to_string()))?))
    }
}

fn draw_on_gpu(
    gpu: &mut Pixels,
    known_size: &mut PhysicalSize<u32>,
    size: PhysicalSize<u32>,
    picture: &Canvas,
) -> bool {
    if std::mem::replace(known_size, size) != size
        && gpu.resize_surface(size.width, size.height).is_err()
    {
        return false;
    }
    let (width, height) = (picture.width() as u32, picture.height() as u32);
    if (gpu.texture().width(), gpu.texture().height()) != (width, height)
        && gpu.resize_buffer(width, height).is_err()
    {
        return false;
    }
    for (bytes, color) in gpu.frame_mut().chunks_exact_mut(4).zip(picture.pixels()) {
        bytes.copy_from_slice(&(color.0 << 8 | 0xff).to_be_bytes());
    }
    gpu.render().is_ok()
}

impl Layout {
    pub fn of(window: PhysicalSize<u32>, picture: &Canvas) -> Self {
        let (width, height) = (i64::from(window.width), i64::from(window.height));
        let (across, down) = (picture.width(), picture.height());
        let scale = (width / across).min(height / down).max(1);
        Self {
            scale,
            left: (width - across * scale) / 2,
            top: (height - down * scale) / 2,
            across,
            down,
        }
    }

    /// The nearest screen pixel to a point of the window.
    pub fn to_screen(&self, x: f64, y: f64) -> (i32, i32) {
        let nearest = |at: f64, start: i64, size: i64| {
            ((at - start as f64) / self.scale as f64).clamp(0.0, size as f64 - 1.0) as i32
        };
        (nearest(x, self.left, self.across), nearest(y, self.top, self.down))
    }

    fn copy(&self, picture: &Canvas, window: &mut [u32], width: usize) {
        let columns: Vec<i64> =
            (0..width as i64).map(|x| (x - self.left).div_euclid(self.scale)).collect();
        for y in 0..window.len() / width {
            let below_top = y as i64 - self.top;
            if y > 0 && below_top.rem_euclid(self.scale) != 0 {
                window.copy_within((y - 1) * width..y * width, y * width);
                continue;
            }
            let row = below_top.div_euclid(self.scale);
            for (pixel, &column) in window[y * width..].iter_mut().zip(&columns) {
                *pixel = picture.get(column, row).unwrap_or_default().0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;

    #[test]
    fn the_picture_is_scaled_by_a_whole_number_and_letterboxed() {
        let layout = Layout::of(PhysicalSize::new(700, 500), &Canvas::screen());
        assert_eq!(layout, Layout { scale: 2, left: 30, top: 10, across: 320, down: 240 });
        let (mut picture, mut window) = (Canvas::screen(), vec![7; 700 * 500]);
        picture.pixel(0, 0, Color::WHITE);
        layout.copy(&picture, &mut window, 700);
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
        let (mut picture, mut window) = (Canvas::screen(), [0]);
        picture.pixel(159, 119, Color::WHITE);
        Layout::of(PhysicalSize::new(1, 1), &picture).copy(&picture, &mut window, 1);
        assert_eq!(window, [0xffffff]);
    }
}
