//! Reads the PNG, JPEG and GIF files that people bring, whatever their names say.

use super::image::{self, PngFault};
use super::{Color, Sprite, sheet};
use gif::{ColorOutput, DecodeOptions, DisposalMethod, MemoryLimit};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

const MAX_SIDE: usize = 4096;
/// A phone's photo of 50 megapixels fits.
const MAX_PHOTO_SIDE: usize = 8192;
/// A bigger photo is made this small as it is read.
const KEPT_PHOTO_SIDE: usize = 2048;
const MAX_FRAMES: usize = 256;
/// In all the frames of a GIF.
const MAX_PIXELS: usize = 32_000_000;
/// A file with one of these is meant as a picture, even if it cannot be read.
pub const ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "webp", "heic", "avif", "bmp"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Png,
    Jpeg,
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OtherFormat,
    Damaged,
    /// Its width and height, and the most that each may be.
    TooBig(usize, usize, usize),
    /// The most frames that a GIF of its size may have.
    TooLong(usize),
}

impl Format {
    /// The first four bytes are enough.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', ..] => Some(Self::Gif),
            _ => None,
        }
    }
}

pub fn is_picture(file: &str, bytes: &[u8]) -> bool {
    let ending = file.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase();
    Format::of(bytes).is_some() || ENDINGS.contains(&&*ending)
}

/// At least one frame, all of one size. Sizes are checked before any pixel is decoded.
pub fn read(bytes: &[u8]) -> Result<Vec<Sprite>, Fault> {
    match Format::of(bytes).ok_or(Fault::OtherFormat)? {
        Format::Png => match image::read_sprite_up_to(bytes, MAX_SIDE as u32) {
            Ok(picture) => Ok(vec![picture]),
            Err(PngFault::TooBig(width, height)) => {
                Err(Fault::TooBig(width as usize, height as usize, MAX_SIDE))
            }
            Err(_) => Err(Fault::Damaged),
        },
        Format::Jpeg => read_jpeg(bytes).map(|picture| vec![picture]),
        Format::Gif => read_gif(bytes),
    }
}

fn damaged<E>(_: E) -> Fault {
    Fault::Damaged
}

fn check_size((width, height): (usize, usize), most: usize) -> Result<(), Fault> {
    if width.max(height) > most {
        Err(Fault::TooBig(width, height, most))
    } else if width.min(height) == 0 {
        Err(Fault::Damaged)
    } else {
        Ok(())
    }
}

fn read_jpeg(bytes: &[u8]) -> Result<Sprite, Fault> {
    let options = DecoderOptions::default().set_max_width(1 << 16).set_max_height(1 << 16);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let size = decoder.dimensions().ok_or(Fault::Damaged)?;
    check_size(size, MAX_PHOTO_SIDE)?;
    // The decoder would fill in the rest of a file that was cut off.
    let start = decoder.inner_reader().position().map_err(damaged)? as usize;
    if !bytes.get(start..).unwrap_or_default().windows(2).any(|marker| marker == [0xff, 0xd9]) {
        return Err(Fault::Damaged);
    }
    let decoded = decoder.decode().map_err(damaged)?;
    let (pixels, _) = decoded.as_chunks::<3>();
    let kept = sheet::fitted(size, (KEPT_PHOTO_SIDE, KEPT_PHOTO_SIDE));
    let pixel = |x: usize, y: usize| pixels.get(y * size.0 + x).copied().map(Color::from_rgb);
    let picture = sheet::averaged(size, kept, pixel);
    Ok(match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(2) => picture.posed(true, false, 0),
        Some(3) => picture.posed(false, false, 2),
        Some(4) => picture.posed(false, true, 0),
        Some(5) => picture.posed(true, false, 3),
        Some(6) => picture.posed(false, false, 1),
        Some(7) => picture.posed(true, false, 1),
        Some(8) => picture.posed(false, false, 3),
        _ => picture,
    })
}

/// How the camera was held, from the first directory of the EXIF data, which is laid out as a TIFF.
fn orientation(exif: &[u8]) -> Option<usize> {
    const TAG: usize = 0x112;
    const ENTRY_BYTES: usize = 12;
    let number = |at: usize, length: usize| {
        let digits = exif.get(at..)?.get(..length)?.iter();
        let add = |sum: usize, digit: &u8| sum << 8 | usize::from(*digit);
        Some(if exif.starts_with(b"II") { digits.rfold(0, add) } else { digits.fold(0, add) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + entry * ENTRY_BYTES);
    number(entries.find(|at| number(*at, 2) == Some(TAG))? + 8, 2)
}

/// Each frame is a patch on what the frames before it have left.
fn read_gif(bytes: &[u8]) -> Result<Vec<Sprite>, Fault> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.set_memory_limit(MemoryLimit::Unlimited);
    let (width, height) = measure_gif(bytes)?;
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (mut shown, mut frames) = (vec![None; width * height], Vec::new());
    while let Some(frame) = decoder.read_next_frame().map_err(damaged)? {
        let before = (frame.dispose == DisposalMethod::Previous).then(|| shown.clone());
        let (left, top) = (usize::from(frame.left), usize::from(frame.top));
        let (across, down) = (usize::from(frame.width), usize::from(frame.height));
        let places =
            (top..top + down).flat_map(|y| (left..left + across).map(move |x| y * width + x));
        for (place, (color, shows)) in places.clone().zip(image::pixels(&frame.buffer, 4)) {
            shown[place] = shows.then_some(color).or(shown[place]);
        }
        frames.push(Sprite::from_colors(width, shown.iter().copied()));
        if frame.dispose == DisposalMethod::Background {
            places.for_each(|place| shown[place] = None);
        }
        shown = before.unwrap_or(shown);
    }
    if frames.is_empty() { Err(Fault::Damaged) } else { Ok(frames) }
}

/// A size that holds every frame, if the GIF is within the limits.
fn measure_gif(bytes: &[u8]) -> Result<(usize, usize), Fault> {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (mut size, mut count) = ((usize::from(decoder.width()), usize::from(decoder.height())), 0);
    while let Some(frame) = decoder.next_frame_info().map_err(damaged)? {
        size.0 = size.0.max(usize::from(frame.left) + usize::from(frame.width));
        size.1 = size.1.max(usize::from(frame.top) + usize::from(frame.height));
        check_size(size, MAX_SIDE)?;
        let most = MAX_FRAMES.min(MAX_PIXELS / (size.0 * size.1));
        count += 1;
        if count > most {
            return Err(Fault::TooLong(most));
        }
    }
    check_size(size, MAX_SIDE).map(|()| size)
}
