//! Pictures and sound as files.

use crate::gfx::Canvas;
use crate::sound::{SAMPLE_RATE, Samples};
use std::fs::File;
use std::io::{self, BufWriter, Write};

pub fn write_png(file: impl Write, picture: &Canvas) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &picture.pixels().iter().flat_map(|color| color.rgb()).collect::<Vec<_>>(),
    )?;
    Ok(writer.finish()?)
}

pub struct WavFile(hound::WavWriter<BufWriter<File>>);

impl WavFile {
    pub fn new(file: File) -> io::Result<Self> {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: format,
        };
        hound::WavWriter::new(BufWriter::new(file), spec).map(Self).map_err(io::Error::other)
    }

    pub fn add(&mut self, samples: &Samples) -> io::Result<()> {
        // The format counts its bytes in 32 bits.
        if self.0.len() > 1 << 30 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        samples.iter().try_for_each(|&sample| self.0.write_sample(sample)).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finalize().map_err(io::Error::other)
    }
}
