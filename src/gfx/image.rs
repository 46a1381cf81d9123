//! Pictures as PNG and GIF files.

use super::{Canvas, Color, Sprite};
use std::io::{self, Write};

/// `extra` is a private chunk: its type, and its bytes.
pub fn write_png(
    file: impl Write,
    picture: &Canvas,
    extra: Option<([u8; 4], &[u8])>,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &picture.pixels().iter().flat_map(|color| color.rgb()).collect::<Vec<_>>(),
    )?;
    if let Some((name, bytes)) = extra {
        writer.write_chunk(png::chunk::ChunkType(name), bytes)?;
    }
    Ok(writer.finish()?)
}

pub fn png_bytes(picture: &Canvas) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_png(&mut bytes, picture, None)
        .expect("a canvas fits in a PNG, and memory takes any write");
    bytes
}

pub const MAX_SIDE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PngFault {
    NotPng,
    Damaged,
    /// Its width and height.
    TooBig(u32, u32),
}

/// `None` for anything but a PNG of a sensible size.
pub fn read_png(bytes: &[u8]) -> Option<Canvas> {
    let (width, samples, buffer) = decode(bytes, MAX_SIDE).ok()?;
    let colors: Vec<Color> = pixels(&buffer, samples).map(|(color, _)| color).collect();
    Some(Canvas::from_pixels(width, colors.len() / width, colors))
}

pub fn read_sprite(bytes: &[u8]) -> Result<Sprite, PngFault> {
    read_sprite_up_to(bytes, MAX_SIDE)
}

pub(super) fn read_sprite_up_to(bytes: &[u8], max_side: u32) -> Result<Sprite, PngFault> {
    let (width, samples, buffer) = decode(bytes, max_side)?;
    let colors = pixels(&buffer, samples).map(|(color, shows)| shows.then_some(color));
    Ok(Sprite::from_colors(width, colors))
}

/// Each pixel's colour, and whether it shows, which one that is less than half opaque does not.
pub(super) fn pixels(buffer: &[u8], samples: usize) -> impl Iterator<Item = (Color, bool)> {
    buffer.chunks_exact(samples).map(|channels| {
        let rgb = if let [r, g, b, ..] = *channels { [r, g, b] } else { [channels[0]; 3] };
        let is_faint = matches!(*channels, [_, alpha] | [_, _, _, alpha] if alpha < 128);
        (Color::from_rgb(rgb), !is_faint)
    })
}

/// The width, the bytes in a pixel, and all the pixels' bytes.
fn decode(bytes: &[u8], max_side: u32) -> Result<(usize, usize, Vec<u8>), PngFault> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err(PngFault::NotPng);
    }
    let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(|_| PngFault::Damaged)?.size();
    if width.max(height) > max_side {
        return Err(PngFault::TooBig(width, height));
    }
    let mut reader = decoder.read_info().map_err(|_| PngFault::Damaged)?;
    let mut buffer = vec![0; reader.output_buffer_size().ok_or(PngFault::Damaged)?];
    let frame = reader.next_frame(&mut buffer).map_err(|_| PngFault::Damaged)?;
    buffer.truncate(frame.buffer_size());
    Ok((frame.width as usize, frame.color_type.samples(), buffer))
}

/// A GIF gets one frame in this many. Its delays are in hundredths of a second, so 60 a second would not fit.
pub const GIF_EVERY: usize = 3;

/// It loops.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    last: Option<Canvas>,
}

impl<W: Write> Gif<W> {
    pub fn new(file: W, width: usize, height: usize) -> io::Result<Self> {
        let mut encoder =
            gif::Encoder::new(file, width as u16, height as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, last: None })
    }

    /// Pixels that have not changed are left see-through, which packs far smaller.
    pub fn add(&mut self, picture: &Canvas) -> io::Result<()> {
        let same = |index: usize| {
            self.last.as_ref().is_some_and(|last| last.pixels()[index] == picture.pixels()[index])
        };
        let bytes = |(index, color): (usize, &Color)| {
            if same(index) { [0; 4] } else { (color.0 << 8 | 0xff).to_be_bytes() }
        };
        let mut rgba: Vec<u8> = picture.pixels().iter().enumerate().flat_map(bytes).collect();
        let frame = gif::Frame::from_rgba_speed(
            picture.width() as u16,
            picture.height() as u16,
            &mut rgba,
            10,
        );
        self.last = Some(picture.clone());
        self.encoder
            .write_frame(&gif::Frame { delay: 5, dispose: gif::DisposalMethod::Keep, ..frame })
            .map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
