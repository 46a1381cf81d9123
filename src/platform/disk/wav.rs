//! Sound as a file.

use crate::sound::{SAMPLE_RATE, Samples};
use std::fs::File;
use std::io::{self, BufWriter};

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
