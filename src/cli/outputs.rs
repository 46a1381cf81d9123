//! The files that `minobox run` writes.

use super::Failure;
use crate::cart::real_path;
use crate::cart::replay::{self, Moment};
use crate::console::ConsoleSession;
use crate::gfx::image::{self, GIF_EVERY, Gif};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{command, files as say};
use crate::platform::WavFile;
use std::fs::File;
use std::io::{self, BufWriter, LineWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Paths {
    /// Record the input, to play back with --input
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the last frame as a picture
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Write the whole run as a moving picture
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write all the sound
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Write the top-level variables at the end
    #[arg(long, value_name = "FILE.json")]
    state: Option<PathBuf>,
}

/// All are opened before the game starts, so that a bad path is found before any play is lost.
pub struct Outputs {
    seed: u64,
    /// Written as it goes, so that a killed run keeps its recording.
    record: Output<LineWriter<File>>,
    screenshot: Output<File>,
    gif: Output<Gif<BufWriter<File>>>,
    wav: Output<WavFile>,
    state: Output<File>,
}

struct Output<T>(Option<(PathBuf, T)>);

impl Paths {
    /// Refuses to write one file twice, or over one of those that the run reads.
    pub fn check_apart<'a>(
        &'a self,
        read: impl Iterator<Item = &'a PathBuf>,
    ) -> Result<(), Failure> {
        let all = [&self.record, &self.screenshot, &self.gif, &self.wav, &self.state];
        check_apart(read, all.into_iter().flatten())
    }
}

/// Refuses to write one file or folder twice, or over one of those that are read.
pub fn check_apart<'a>(
    read: impl Iterator<Item = &'a PathBuf>,
    written: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let mut used: Vec<_> = read.map(|path| identity(path)).collect();
    // Such a thing as /dev/null can take any number of outputs.
    for path in written.filter(|path| path.is_file() || path.is_dir() || !path.exists()) {
        if used.contains(&identity(path)) {
            return Err(Failure::Command(command::same_file(path.display())));
        }
        used.push(identity(path));
    }
    Ok(())
}

/// The same for every way to spell a file's name.
fn identity(path: &Path) -> PathBuf {
    let real =
        real_path(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into());
    let ignores_capitals = cfg!(any(windows, target_os = "macos"));
    if ignores_capitals { real.to_string_lossy().to_lowercase().into() } else { real }
}

impl Outputs {
    pub fn open(paths: &Paths, seed: u64) -> Result<Self, Failure> {
        Ok(Self {
            seed,
            record: Output::open(&paths.record, |file| Ok(LineWriter::new(file)))?,
            screenshot: Output::open(&paths.screenshot, Ok)?,
            gif: Output::open(&paths.gif, |file| {
                Gif::new(BufWriter::new(file), SCREEN_WIDTH, SCREEN_HEIGHT)
            })?,
            wav: Output::open(&paths.wav, WavFile::new)?,
            state: Output::open(&paths.state, Ok)?,
        })
    }

    pub fn add_frame(
        &mut self,
        frame: u64,
        moment: &Moment,
        session: &ConsoleSession,
    ) -> Result<(), Failure> {
        if frame.is_multiple_of(GIF_EVERY as u64) {
            self.gif.write(|gif| gif.add(&session.screen()))?;
        }
        self.wav.write(|wav| wav.add(session.samples()))?;
        self.record.write(|file| {
            if let (0, Some(cart), Some(saved)) = (frame, session.cart(), session.first_saved()) {
                replay::write_header(file, self.seed, &cart.files.hash(), saved)?;
            }
            replay::write_moment(file, frame, moment)
        })
    }

    pub fn finish(mut self, frames: u64, session: &ConsoleSession) -> Result<(), Failure> {
        self.record.write(|file| replay::write_end(file, frames))?;
        self.screenshot.write(|file| image::write_png(file, &session.screen(), None))?;
        self.state
            .write(|file| file.write_all(format!("{:#}\n", session.variables()).as_bytes()))?;
        self.gif.0.map_or(Ok(()), |(path, gif)| {
            blame(&path, gif.finish().and_then(|mut file| file.flush()))
        })?;
        self.wav.0.map_or(Ok(()), |(path, wav)| blame(&path, wav.finish()))
    }
}

impl<T> Output<T> {
    fn open(
        path: &Option<PathBuf>,
        wrap: impl FnOnce(File) -> io::Result<T>,
    ) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        Ok(Self(Some((path.clone(), blame(path, wrap(create(path)?))?))))
    }

    fn write(&mut self, write: impl FnOnce(&mut T) -> io::Result<()>) -> Result<(), Failure> {
        self.0.as_mut().map_or(Ok(()), |(path, file)| blame(path, write(file)))
    }
}

/// Refuses a name that a cart's own file would have: that is a slip, and would destroy work.
pub fn create(path: &Path) -> Result<File, Failure> {
    let role = crate::cart::Role::of(&path.file_name().unwrap_or_default().to_string_lossy());
    if role.is_some_and(|role| role != crate::cart::Role::Notes) && path.exists() {
        return Err(Failure::Command(say::would_overwrite(path.display())));
    }
    blame(path, File::create(path))
}

pub fn blame<T>(path: &Path, result: io::Result<T>) -> Result<T, Failure> {
    result.map_err(|error| Failure::Command(say::unwritable(path.display(), error)))
}
