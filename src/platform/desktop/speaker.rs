//! Plays each frame's samples through cpal. With no device, it plays nothing and all else goes on.

use crate::messages::devices as say;
use crate::sound::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, Stream};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How much is gathered before playing starts, so that one late frame leaves no gap.
const CUSHION: usize = 3 * SAMPLES_PER_FRAME;
pub const MOST_QUEUED: usize = 9 * SAMPLES_PER_FRAME;
const FRAMES_BETWEEN_TRIES: u32 = 120;

pub struct Speaker {
    stream: Option<Stream>,
    queue: Arc<Mutex<Queue>>,
    frames_since_lost: u32,
}

/// Samples on their way to a device that has its own rate and its own clock.
#[derive(Default)]
pub struct Queue {
    samples: VecDeque<i16>,
    /// How far playing is between the first two samples, from 0 to 1.
    between: f32,
    flowing: bool,
    device_lost: bool,
}

impl Speaker {
    pub fn new(tell: fn(&str)) -> Self {
        let queue = Arc::default();
        let stream = open(&queue);
        if stream.is_none() {
            lock(&queue).device_lost = true;
            tell(&say::no_sound().to_string());
        }
        Self { stream, queue, frames_since_lost: 0 }
    }

    pub fn play(&mut self, samples: &Samples) {
        let lost = {
            let mut queue = lock(&self.queue);
            queue.push(samples);
            queue.device_lost
        };
        // Headphones were unplugged, or were never in. There may be a device now, or later.
        if lost {
            self.stream = None;
            self.frames_since_lost += 1;
            if self.frames_since_lost.is_multiple_of(FRAMES_BETWEEN_TRIES) {
                self.stream = open(&self.queue);
                lock(&self.queue).device_lost = self.stream.is_none();
            }
        }
    }
}

impl Queue {
    pub fn push(&mut self, samples: &Samples) {
        self.samples.extend(samples);
        if self.samples.len() > MOST_QUEUED {
            self.samples.drain(..self.samples.len() - CUSHION);
        }
        self.flowing |= self.samples.len() >= CUSHION;
    }

    /// `stride` is our rate divided by the device's.
    pub fn next(&mut self, stride: f32) -> f32 {
        self.flowing &= self.samples.len() > stride as usize + 2;
        if !self.flowing {
            return 0.0;
        }
        let (this, next) = (f32::from(self.samples[0]), f32::from(self.samples[1]));
        let value = (this + (next - this) * self.between) / 32_768.0;
        self.between += stride;
        self.samples.drain(..self.between as usize);
        self.between = self.between.fract();
        value
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open(queue: &Arc<Mutex<Queue>>) -> Option<Stream> {
    // ALSA would print its complaints, at every try. This gathers them instead, and drops the last lot.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let build = match config.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U8 => build::<u8>,
        _ => build::<f32>,
    };
    let stream = build(&device, config.into(), queue)?;
    stream.play().ok().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    queue: &Arc<Mutex<Queue>>,
) -> Option<Stream> {
    let (channels, stride) =
        (usize::from(config.channels).max(1), SAMPLE_RATE as f32 / config.sample_rate as f32);
    let (source, alarm) = (queue.clone(), queue.clone());
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut queue = lock(&source);
        output.chunks_mut(channels).for_each(|all| all.fill(T::from_sample(queue.next(stride))));
    };
    let failed = move |error: cpal::Error| {
        let passing = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        lock(&alarm).device_lost |= !passing;
    };
    device.build_output_stream(config, fill, failed, None).ok()
}
