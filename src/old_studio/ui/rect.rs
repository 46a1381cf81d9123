//! Areas of the picture, and cutting them up.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub w: i64,
    pub h: i64,
}

impl Rect {
    pub fn new(x: i64, y: i64, w: i64, h: i64) -> Self {
        Self { x, y, w, h }
    }

    pub fn contains(self, (x, y): (i64, i64)) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub fn inset(self, by: i64) -> Self {
        Self::new(self.x + by, self.y + by, (self.w - 2 * by).max(0), (self.h - 2 * by).max(0))
    }

    /// Takes a strip off this area, and returns it.
    pub fn cut_top(&mut self, h: i64) -> Self {
        let strip = Self { h: h.min(self.h), ..*self };
        (self.y, self.h) = (self.y + strip.h, self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, h: i64) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.y + self.h, h, ..*self }
    }

    pub fn cut_left(&mut self, w: i64) -> Self {
        let strip = Self { w: w.min(self.w), ..*self };
        (self.x, self.w) = (self.x + strip.w, self.w - strip.w);
        strip
    }

    pub fn cut_right(&mut self, w: i64) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.x + self.w, w, ..*self }
    }

    /// The square at a column and row of a grid that starts in this area's corner.
    pub fn cell(self, (column, row): (i64, i64), size: i64) -> Self {
        Self::new(self.x + column * size, self.y + row * size, size, size)
    }
}
