//! The inner loops of drawing. Most rows are a few pixels long, and there a loop costs more than
//! the pixels do, so each row is written in a few pieces of fixed size that may overlap.

use super::Color;
use std::ops::Range;

const WIDE: usize = 48;
/// A pixel of a sprite that leaves the one under it as it is.
pub const SEE_THROUGH: Color = Color(u32::MAX);

/// Rows of `width` pixels that start `stride` apart. The last one ends where `pixels` does.
pub struct Spans<'a> {
    pub pixels: &'a mut [Color],
    pub stride: usize,
    pub width: usize,
}

impl<'a> Spans<'a> {
    /// Part of a picture whose rows are `stride` long.
    pub fn of(
        picture: &'a mut [Color],
        stride: usize,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> Self {
        let part = match rows.is_empty() || columns.is_empty() {
            true => 0..0,
            false => rows.start * stride + columns.start..(rows.end - 1) * stride + columns.end,
        };
        Self { pixels: &mut picture[part], stride: stride.max(1), width: columns.len() }
    }

    pub fn fill(self, color: Color) {
        match self.width {
            0 => {}
            1 => self.rows().for_each(|row| row[0] = color),
            2..4 => self.fill_ends::<2>(color),
            4..8 => self.fill_ends::<4>(color),
            8..16 => self.fill_ends::<8>(color),
            // The system's copy uses wider registers than a portable build may.
            WIDE.. => {
                let mut rows = self.rows();
                let Some(first) = rows.next() else { return };
                first.fill(color);
                rows.for_each(|row| row.copy_from_slice(first));
            }
            _ => self.rows().for_each(|row| {
                row.as_chunks_mut().0.iter_mut().for_each(|chunk| *chunk = [color; 16]);
                row.last_chunk_mut().into_iter().for_each(|chunk| *chunk = [color; 16]);
            }),
        }
    }

    /// `source` has its rows `stride` apart.
    pub fn copy(self, source: &[Color], stride: usize) {
        match self.width {
            8 if stride == 8 => self.copy_whole_rows::<8>(source, |to, from| *to = *from),
            16 if stride == 16 => self.copy_whole_rows::<16>(source, |to, from| *to = *from),
            4..=8 => self.copy_rows(source, stride, copy_ends::<4>),
            9..=16 => self.copy_rows(source, stride, copy_ends::<8>),
            _ => self.copy_rows(source, stride, <[Color]>::copy_from_slice),
        }
    }

    /// Like `copy`, but leaves out what is `SEE_THROUGH`.
    pub fn overlay(self, source: &[Color], stride: usize) {
        match self.width {
            8 if stride == 8 => self.copy_whole_rows::<8>(source, |to, from| overlay(to, from)),
            16 if stride == 16 => self.copy_whole_rows::<16>(source, |to, from| overlay(to, from)),
            _ => self.copy_rows(source, stride, overlay),
        }
    }

    /// For the usual sizes of tiles and blocks.
    fn copy_whole_rows<const N: usize>(
        self,
        source: &[Color],
        copy: impl Fn(&mut [Color; N], &[Color; N]),
    ) {
        let mut start = 0;
        for from in source.as_chunks().0 {
            let Some(to) = self.pixels.get_mut(start..).and_then(<[_]>::first_chunk_mut) else {
                break;
            };
            copy(to, from);
            start += self.stride;
        }
    }

    fn copy_rows(self, source: &[Color], stride: usize, copy: impl Fn(&mut [Color], &[Color])) {
        let (mut to, mut from) = (0, 0);
        while to < self.pixels.len() {
            copy(&mut self.pixels[to..][..self.width], &source[from..][..self.width]);
            (to, from) = (to + self.stride, from + stride);
        }
    }

    fn fill_ends<const N: usize>(self, color: Color) {
        let last = self.width - N;
        for row in self.rows() {
            row[..N].fill(color);
            row[last..][..N].fill(color);
        }
    }

    pub fn rows(self) -> impl Iterator<Item = &'a mut [Color]> {
        self.pixels.chunks_mut(self.stride).map(move |row| &mut row[..self.width])
    }
}

fn copy_ends<const N: usize>(to: &mut [Color], from: &[Color]) {
    let last = to.len() - N;
    to[..N].copy_from_slice(&from[..N]);
    to[last..][..N].copy_from_slice(&from[last..][..N]);
}

/// With masks in place of a branch, the compiler does several pixels at once.
fn overlay(to: &mut [Color], from: &[Color]) {
    for (under, over) in to.iter_mut().zip(from) {
        let keep = (over.0.cast_signed() >> 31).cast_unsigned();
        under.0 = under.0 & keep | over.0 & !keep;
    }
}
