//! The files that commands write. Each is written whole or not at all.

use super::failure::Failure;
use crate::cart::replay::{self, Moment};
use crate::cart::{Role, names, real_path};
use crate::console::ConsoleSession;
use crate::gfx::image::{self, GIF_EVERY, Gif};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{command, files as say};
use crate::platform::{WavFile, WholeFile};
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

struct Output<T>(Option<Begun<T>>);

struct Begun<T> {
    path: PathBuf,
    writer: T,
    /// A stream has none.
    whole: Option<WholeFile>,
}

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
        let gif = |file| Gif::new(BufWriter::new(file), SCREEN_WIDTH, SCREEN_HEIGHT);
        let record = |file| Ok(LineWriter::new(file));
        Ok(Self {
            seed,
            record: Output::open(paths.record.as_deref(), WholeFile::growing, record)?,
            screenshot: Output::open(paths.screenshot.as_deref(), WholeFile::create, Ok)?,
            gif: Output::open(paths.gif.as_deref(), WholeFile::create, gif)?,
            wav: Output::open(paths.wav.as_deref(), WholeFile::create, WavFile::new)?,
            state: Output::open(paths.state.as_deref(), WholeFile::create, Ok)?,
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

    /// One that fails does not cost the others.
    pub fn finish(self, frames: u64, session: &ConsoleSession) -> Result<(), Failure> {
        let results = [
            self.record.finish(|mut file| {
                replay::write_end(&mut file, frames).and_then(|()| file.flush())
            }),
            self.screenshot.finish(|mut file| file.write_all(&image::png_bytes(&session.screen()))),
            self.state.finish(|mut file| {
                file.write_all(format!("{:#}\n", session.variables()).as_bytes())
            }),
            self.gif.finish(|gif| gif.finish()?.flush()),
            self.wav.finish(WavFile::finish),
        ];
        results.into_iter().collect()
    }
}

impl<T> Output<T> {
    fn open(
        path: Option<&Path>,
        start: fn(&Path) -> io::Result<WholeFile>,
        wrap: impl FnOnce(File) -> io::Result<T>,
    ) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        refuse_part_of_cart(path)?;
        let open = || {
            if is_stream(path) {
                return Ok((wrap(File::create(path)?)?, None));
            }
            // A rename would take the place of a link, and of a file that may not be written.
            let real = real_path(path).unwrap_or_else(|_| path.into());
            if real.exists() {
                File::options().append(true).open(&real)?;
            }
            let whole = start(&real)?;
            Ok((wrap(whole.writer()?)?, Some(whole)))
        };
        let (writer, whole) = blame(path, open())?;
        Ok(Self(Some(Begun { path: path.into(), writer, whole })))
    }

    fn write(&mut self, write: impl FnOnce(&mut T) -> io::Result<()>) -> Result<(), Failure> {
        self.0.as_mut().map_or(Ok(()), |begun| blame(&begun.path, write(&mut begun.writer)))
    }

    fn finish(self, end: impl FnOnce(T) -> io::Result<()>) -> Result<(), Failure> {
        let Some(Begun { path, writer, whole }) = self.0 else { return Ok(()) };
        blame(&path, end(writer).and_then(|()| whole.map_or(Ok(()), WholeFile::finish)))
    }
}

/// If that fails, an earlier file stays as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    Output::open(Some(path), WholeFile::create, Ok)?.finish(|mut file| file.write_all(bytes))
}

/// That is a slip, and would destroy work.
fn refuse_part_of_cart(path: &Path) -> Result<(), Failure> {
    let role = Role::of(&path.file_name().unwrap_or_default().to_string_lossy());
    if role.is_some_and(|role| role != Role::Notes) && path.exists() {
        return Err(Failure::Command(say::would_overwrite(path.display())));
    }
    Ok(())
}

/// A pipe or a device, or standard output wherever that leads.
fn is_stream(path: &Path) -> bool {
    let is_standard =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    let is_device = cfg!(windows) && path.to_str().is_some_and(names::is_device);
    is_standard || is_device || path.exists() && !path.is_file()
}

pub fn blame<T>(path: &Path, result: io::Result<T>) -> Result<T, Failure> {
    result.map_err(|error| Failure::Command(say::unwritable(path.display(), error)))
}
