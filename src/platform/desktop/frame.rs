//! The newest picture, on its way from the game's thread to the window's.

use crate::gfx::Canvas;
use crate::studio::paint::{Area, Picture};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Frame>>);

#[derive(Default)]
pub struct Frame {
    pub size: [usize; 2],
    /// Red, green, blue and alpha.
    pub pixels: Vec<[u8; 4]>,
    /// What has changed since the window last drew.
    pub fresh: Option<Area>,
}

impl Mailbox {
    pub fn open(&self) -> MutexGuard<'_, Frame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Frame {
    pub fn take_canvas(&mut self, canvas: &Canvas) {
        self.size = [canvas.width() as usize, canvas.height() as usize];
        self.pixels.clear();
        self.pixels.extend(canvas.pixels().iter().map(|color| (color.0 << 8 | 0xff).to_be_bytes()));
        self.fresh = Some(self.whole());
    }

    pub fn take_areas(&mut self, picture: &Picture, areas: &[Area]) {
        let pixels = picture.rgba().as_chunks().0;
        if self.size != picture.size() {
            self.size = picture.size();
            self.pixels = pixels.to_vec();
            self.fresh = Some(self.whole());
            return;
        }
        for &area in areas {
            for span in spans(area, self.size[0]) {
                self.pixels[span.clone()].copy_from_slice(&pixels[span]);
            }
            self.fresh = Some(self.fresh.map_or(area, |fresh| fresh.joined(area)));
        }
    }

    pub fn whole(&self) -> Area {
        Area { left: 0, top: 0, right: self.size[0], bottom: self.size[1] }
    }
}

/// Where each row of `area` lies among the pixels of a picture of that `width`.
pub fn spans(area: Area, width: usize) -> impl Iterator<Item = Range<usize>> {
    (area.top..area.bottom).map(move |y| y * width + area.left..y * width + area.right)
}
