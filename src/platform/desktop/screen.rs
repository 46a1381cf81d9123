//! Puts the picture in the window: with `pixels`, or with `softbuffer` where there is no GPU driver.

use super::frame::{Mailbox, spans};
use super::gpu::{Gpu, Outcome};
use super::layout::{Layout, packed};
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

pub fn failed(why: impl ToString) -> Problem {
    say::window_failed(why.to_string())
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
