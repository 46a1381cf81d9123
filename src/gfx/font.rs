//! The 6x10 pixel font: the public-domain X11 "fixed" face, as `embedded-graphics` ships it.

use super::canvas::{PIXEL_WORK, rect_work};
use super::spans::Spans;
use super::{Canvas, Color};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as faces, MonoFont, mapping};
use embedded_graphics::prelude::{OriginDimensions, Point};
use foldhash::HashMap;
use std::borrow::Cow;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

pub const WIDTH: i64 = 6;
pub const HEIGHT: i64 = 10;

/// A bit a pixel in reading order, from bit 0.
type Glyph = u64;
/// For each row that a glyph can have, its `N` pixels, with every bit set where there is ink.
type Masks<const N: usize> = [[u32; N]; 1 << WIDTH];

pub fn draw(canvas: &mut Canvas, text: &str, x: i64, y: i64, scale: i64, color: Color) {
    for (row, line) in (0..).zip(text.split('\n')) {
        let top = y + row * HEIGHT * scale;
        for (column, letter) in (0..).zip(composed(line).chars()) {
            let left = x + column * WIDTH * scale;
            if left >= canvas.width() || top >= canvas.height() {
                break;
            }
            if left + WIDTH * scale > 0 && top + HEIGHT * scale > 0 {
                draw_glyph(canvas, glyph(letter), left, top, scale, color);
            }
        }
    }
}

/// The width of the longest line.
pub fn width(text: &str) -> i64 {
    text.split('\n').map(|line| composed(line).chars().count() as i64 * WIDTH).max().unwrap_or(0)
}

/// Accents that were typed as separate marks join their letter, or are left out.
fn composed(line: &str) -> Cow<'_, str> {
    let is_whole = |letter: char| letter < '\u{300}' || ('←'..='↓').contains(&letter);
    match line.is_ascii() || line.chars().all(is_whole) {
        true => line.into(),
        false => line.nfc().filter(|&letter| !is_combining_mark(letter)).collect(),
    }
}

fn draw_glyph(canvas: &mut Canvas, mut bits: Glyph, x: i64, y: i64, scale: i64, color: Color) {
    static SMALL: Masks<6> = masks();
    static DOUBLE: Masks<12> = masks();
    let drawn = match scale {
        1 => stencil(canvas, bits, (x, y), color, &SMALL).map(|()| PIXEL_WORK),
        2 => stencil(canvas, bits, (x, y), color, &DOUBLE).map(|()| rect_work(2, 2)),
        _ => None,
    };
    if let Some(work_per_bit) = drawn {
        canvas.painted += work_per_bit * u64::from(bits.count_ones());
        return;
    }
    while bits != 0 {
        let bit = i64::from(bits.trailing_zeros());
        let (x, y) = (x + bit % WIDTH * scale, y + bit / WIDTH * scale);
        match scale {
            1 => canvas.pixel(x, y, color),
            _ => canvas.fill_rect(x, y, scale, scale, color),
        }
        bits &= bits - 1;
    }
}

/// Draws a glyph `N` pixels wide a row at a time. `None` if it would have to be clipped.
fn stencil<const N: usize>(
    canvas: &mut Canvas,
    mut bits: Glyph,
    (x, y): (i64, i64),
    color: Color,
    masks: &Masks<N>,
) -> Option<()> {
    let scale = N / WIDTH as usize;
    let Spans { pixels, stride, .. } = canvas.whole(x, y, (N, HEIGHT as usize * scale))?;
    // Most glyphs leave their first row and their last two empty.
    let first = bits.trailing_zeros() as usize / WIDTH as usize;
    let end = (Glyph::BITS - bits.leading_zeros()).div_ceil(WIDTH as u32) as usize;
    bits >>= first.min(end) * WIDTH as usize;
    for row in first..end {
        let mask = &masks[bits as usize % masks.len()];
        for line in row * scale..(row + 1) * scale {
            let line: &mut [Color; N] = pixels[line * stride..].first_chunk_mut()?;
            *line = std::array::from_fn(|n| Color(line[n].0 & !mask[n] | color.0 & mask[n]));
        }
        bits >>= WIDTH;
    }
    Some(())
}

const fn masks<const N: usize>() -> Masks<N> {
    let (mut masks, mut index) = ([[0; N]; 1 << WIDTH], 0);
    while index < masks.len() * N {
        let (bits, pixel) = (index / N, index % N);
        if bits >> (pixel * WIDTH as usize / N) & 1 == 1 {
            masks[bits][pixel] = u32::MAX;
        }
        index += 1;
    }
    masks
}

fn glyph(letter: char) -> Glyph {
    static ASCII: LazyLock<[Glyph; 128]> =
        LazyLock::new(|| std::array::from_fn(|code| look_up(char::from(code as u8))));
    ASCII.get(letter as usize).copied().unwrap_or_else(|| look_up(letter))
}

/// A letter with an accent that the font lacks is drawn without it, and anything else as a box.
fn look_up(letter: char) -> Glyph {
    static GLYPHS: LazyLock<HashMap<char, Glyph>> = LazyLock::new(load);
    GLYPHS.get(&letter).copied().unwrap_or_else(|| {
        let mut base = None;
        decompose_canonical(letter, |part| base = base.or(GLYPHS.get(&part).copied()));
        base.unwrap_or_else(|| drawn("XXXXX X...X X...X X...X X...X X...X XXXXX"))
    })
}

fn load() -> HashMap<char, Glyph> {
    let faces = [
        (faces::iso_8859_1::FONT_6X10, mapping::ISO_8859_1),
        (faces::iso_8859_2::FONT_6X10, mapping::ISO_8859_2),
        (faces::iso_8859_3::FONT_6X10, mapping::ISO_8859_3),
        (faces::iso_8859_4::FONT_6X10, mapping::ISO_8859_4),
        (faces::iso_8859_5::FONT_6X10, mapping::ISO_8859_5),
        (faces::iso_8859_7::FONT_6X10, mapping::ISO_8859_7),
        (faces::iso_8859_13::FONT_6X10, mapping::ISO_8859_13),
        (faces::iso_8859_14::FONT_6X10, mapping::ISO_8859_14),
        (faces::iso_8859_16::FONT_6X10, mapping::ISO_8859_16),
    ];
    let mut glyphs = HashMap::from_iter([
        ('\t', 0),
        // The face's own 0 is a diamond, and its dots are little crosses.
        ('0', drawn(".XXX. X...X X..XX X.X.X XX..X X...X .XXX.")),
        ('.', drawn("..... ..... ..... ..... ..... .XX.. .XX..")),
        (',', drawn("..... ..... ..... ..... ..... .XX.. .XX.. X....")),
        (':', drawn("..... .XX.. .XX.. ..... ..... .XX.. .XX..")),
        (';', drawn("..... .XX.. .XX.. ..... ..... .XX.. .XX.. X....")),
        ('←', drawn("..... ..X.. .X... XXXXX .X... ..X..")),
        ('→', drawn("..... ..X.. ...X. XXXXX ...X. ..X..")),
        ('↑', drawn("..X.. .XXX. X.X.X ..X.. ..X.. ..X.. ..X..")),
        ('↓', drawn("..X.. ..X.. ..X.. ..X.. X.X.X .XXX. ..X..")),
        ('✓', drawn("..... ....X ....X ...X. X..X. .XX.. ..X..")),
        ('♥', drawn("..... XX.XX XXXXX XXXXX .XXX. ..X..")),
        ('█', (1 << (WIDTH * HEIGHT)) - 1),
        ('Ґ', drawn("....X XXXXX X.... X.... X.... X.... X....")),
        ('ґ', drawn("..... ....X XXXXX X.... X.... X.... X....")),
    ]);
    for (face, letters) in faces {
        for letter in letters.chars() {
            glyphs.entry(letter).or_insert_with(|| cut_out(&face, letter));
        }
    }
    glyphs
}

fn cut_out(face: &MonoFont, letter: char) -> Glyph {
    let index = face.glyph_mapping.index(letter) as i64;
    let across = i64::from(face.image.size().width) / WIDTH;
    let (left, top) = (index % across * WIDTH, index / across * HEIGHT);
    (0..WIDTH * HEIGHT).fold(0, |bits, bit| {
        let at = Point::new((left + bit % WIDTH) as i32, (top + bit / WIDTH) as i32);
        bits | u64::from(face.image.pixel(at).is_some_and(|pixel| pixel.is_on())) << bit
    })
}

/// Rows of five pixels with a space between them, starting at the height of a capital.
fn drawn(picture: &str) -> Glyph {
    (WIDTH..).zip(picture.chars()).fold(0, |bits, (bit, mark)| bits | u64::from(mark == 'X') << bit)
}
