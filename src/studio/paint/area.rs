//! Rectangles of whole pixels, and the list of those that are waiting to be painted.

use egui::{Rect, pos2};

/// `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    /// The pixels whose middles are in `rect`, which is measured in pixels.
    pub(super) fn nearest(rect: Rect) -> Self {
        let edge = |at: f32| (at + 0.5) as usize;
        Self {
            left: edge(rect.left()),
            top: edge(rect.top()),
            right: edge(rect.right()),
            bottom: edge(rect.bottom()),
        }
    }

    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub(super) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(super) fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(super) fn to_rect(self) -> Rect {
        let corner = |x: usize, y: usize| pos2(x as f32, y as f32);
        Rect::from_min_max(corner(self.left, self.top), corner(self.right, self.bottom))
    }

    fn pixels(self) -> usize {
        self.width() * self.height()
    }
}

/// Each area costs a walk through the shapes, so near ones are joined and their number is limited.
const MOST_AREAS: usize = 16;
const PIXELS_WORTH_A_WALK: usize = 8000;

#[derive(Default)]
pub struct Damage(Vec<Area>);

impl Damage {
    pub fn add(&mut self, mut area: Area) {
        if area.is_empty() {
            return;
        }
        loop {
            let waste = |other: &Area| {
                area.joined(*other).pixels().saturating_sub(area.pixels() + other.pixels())
            };
            match self.0.iter().map(waste).enumerate().min_by_key(|&(_, waste)| waste) {
                Some((index, waste))
                    if waste < PIXELS_WORTH_A_WALK || self.0.len() >= MOST_AREAS =>
                {
                    area = area.joined(self.0.swap_remove(index));
                }
                _ => return self.0.push(area),
            }
        }
    }

    pub fn take(&mut self, screen: Area) -> Vec<Area> {
        self.0.drain(..).map(|area| area.within(screen)).filter(|area| !area.is_empty()).collect()
    }
}
