//! Showing a frame with `pixels`.

use super::frame::{Frame, spans};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use winit::dpi::PhysicalSize;
use winit::window::Window;

/// A surface that is outdated this often, while the window keeps its size, will never do.
const MOST_MISSES: u32 = 60;

pub struct Gpu {
    pixels: Pixels<'static>,
    surface: PhysicalSize<u32>,
    misses: u32,
}

#[derive(PartialEq)]
pub enum Outcome {
    Shown,
    /// The window changed in the meantime.
    TryAgain,
    Broken,
}

/// What `render` unwinds with.
struct Outdated;

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let surface = window.inner_size().max(PhysicalSize::new(1, 1));
        let texture = SurfaceTexture::new(surface.width, surface.height.max(1), window.clone());
        // wgpu panics on some broken drivers.
        let built = catch_unwind(AssertUnwindSafe(|| PixelsBuilder::new(1, 1, texture).build()));
        Some(Self { pixels: built.ok()?.ok()?, surface, misses: 0 })
    }

    /// Copies in what is new. False if the driver refuses.
    pub fn load(&mut self, frame: &mut Frame) -> bool {
        let [width, height] = frame.size.map(|side| side as u32);
        let texture = self.pixels.texture();
        if (texture.width(), texture.height()) != (width, height) {
            let resized =
                catch_unwind(AssertUnwindSafe(|| self.pixels.resize_buffer(width, height)));
            if !matches!(resized, Ok(Ok(()))) {
                return false;
            }
            frame.fresh = Some(frame.whole());
        }
        let buffer = self.pixels.frame_mut().as_chunks_mut().0;
        for span in frame.fresh.take().into_iter().flat_map(|area| spans(area, frame.size[0])) {
            buffer[span.clone()].copy_from_slice(&frame.pixels[span]);
        }
        true
    }

    pub fn show(&mut self, window: PhysicalSize<u32>) -> Outcome {
        let shown = catch_unwind(AssertUnwindSafe(|| {
            if self.surface != window {
                (self.surface, self.misses) = (window, 0);
                self.pixels.resize_surface(window.width, window.height)?;
            }
            self.render()
        }));
        self.misses += 1;
        match shown {
            Ok(Ok(())) => {
                self.misses = 0;
                Outcome::Shown
            }
            Err(why) if why.is::<Outdated>() && self.misses < MOST_MISSES => Outcome::TryAgain,
            _ => Outcome::Broken,
        }
    }

    /// pixels 0.17 configures an outdated surface again and again with the size that it was last
    /// given, so it never returns if the window is resized just then. wgpu runs the queue's
    /// callbacks after configuring, with no lock held, which is the only way out of that loop.
    fn render(&self) -> Result<(), pixels::Error> {
        let has_surface = Arc::new(AtomicBool::new(false));
        let is_past_the_loop = has_surface.clone();
        self.pixels.queue().on_submitted_work_done(move || {
            if !is_past_the_loop.load(Ordering::Relaxed) {
                resume_unwind(Box::new(Outdated));
            }
        });
        let rendered = self.pixels.render_with(|encoder, target, context| {
            has_surface.store(true, Ordering::Relaxed);
            context.scaling_renderer.render(encoder, target);
            Ok(())
        });
        // A covered window gets no surface, and no error.
        has_surface.store(true, Ordering::Relaxed);
        rendered
    }
}
