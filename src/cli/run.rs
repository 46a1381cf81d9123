//! `minobox run`.

use super::failure::Failure;
use super::outputs::{self, Outputs};
use super::source::Source;
use super::terminal;
use crate::cart::replay::{Moment, Replay};
use crate::cart::{Cart, CartFiles, folder, text};
use crate::console::{ConsoleSession, MemoryStore, Profile, Setup, Store};
use crate::messages::{Problem, command as say};
use crate::platform::{self, DiskStore, SaveFolder, Saver};
use std::path::{Path, PathBuf};

const LINES_PROFILED: usize = 15;
const MAX_INPUT_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
#[command(after_help = super::source::help())]
pub struct Options {
    /// The cart to play
    pub cart: PathBuf,
    /// Start the random numbers from N [default: the input file's; else 0 headless, and new each time in a window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play the keys in this file
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Keep saved data in this folder [default: in a window, your data folder or that of the cart's shelf; nowhere headless]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Run with no window or sound, as fast as it goes
    #[arg(long)]
    pub headless: bool,
    /// Stop after N frames [headless default: the end of a recording, or 60 past the last input]
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    /// At the end, list the lines that took the most time
    #[arg(long)]
    pub profile: bool,
    /// Have Rhai alone run the scripts, which is far slower, to rule out a fault in Minobox
    #[arg(long, conflicts_with = "profile")]
    pub no_accelerator: bool,
    #[command(flatten)]
    pub outputs: outputs::Paths,
}

/// What is settled before the cart starts.
struct Plan<'a> {
    options: &'a Options,
    files: Result<CartFiles, Problem>,
    replay: Replay,
    saver: Saver,
}

struct Run {
    session: ConsoleSession,
    replay: Replay,
    outputs: Outputs,
    frame: u64,
    profile: Option<Profile>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let source = Source::find(&options.cart)?;
    options.outputs.check_apart(options.input.iter().chain([&options.cart]))?;
    let files = source.read();
    let replay = match &options.input {
        Some(path) => platform::on_script_thread(|| read_input(path, &files))?,
        None => Replay::default(),
    };
    let plan = Plan { options, files, replay, saver: source.saver() };
    if options.headless {
        platform::on_script_thread(|| headless(plan))
    } else {
        windowed(plan, source)
    }
}

pub fn read_input(path: &Path, files: &Result<CartFiles, Problem>) -> Result<Replay, Failure> {
    let cart = Cart::load(files.clone()?)?;
    let bytes = folder::read_limited(path, MAX_INPUT_BYTES).map_err(Failure::Command)?;
    let replay =
        Replay::parse(&path.to_string_lossy(), &text::decode(&bytes), &cart.settings.controls);
    let replay = replay.map_err(Failure::Command)?;
    if replay.cart_hash.as_ref().is_some_and(|hash| *hash != cart.files.hash()) {
        terminal::tell(&say::cart_changed(path.display()).warning().to_string());
    }
    Ok(replay)
}

fn headless(plan: Plan) -> Result<(), Failure> {
    let frames = plan.options.frames.unwrap_or_else(|| plan.replay.length());
    let mut run = Run::start(plan)?;
    while run.frame < frames && run.session.problem().is_none() {
        run.step(Moment::default())?;
    }
    run.finish()
}

#[cfg(feature = "window")]
fn windowed(plan: Plan, source: Source) -> Result<(), Failure> {
    use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
    use crate::studio::Preferences;
    use platform::desktop::{self, Devices};
    use platform::{DiskWorkspace, Watcher};
    let game = |devices: &mut Devices| {
        let preferences = Preferences::of_last_person(&mut DiskWorkspace::new(None, None));
        if preferences.is_muted {
            terminal::tell(&crate::messages::toolbar::muted_in_studio().to_string());
        }
        let mut ticks_left = plan.options.frames.unwrap_or(u64::MAX);
        let mut watcher = match source {
            Source::Disk(path) => Some(Watcher::new(path, plan.files.clone())),
            Source::Bundled(_) => None,
        };
        let mut run = Run::start(plan)?;
        while let Some(moment) = (ticks_left > 0).then(|| devices.next_frame()).flatten() {
            ticks_left -= 1;
            if let Some(files) = watcher.as_mut().and_then(Watcher::poll) {
                run.session.load(files);
                if run.session.problem().is_none() {
                    terminal::tell(&say::edit_taken());
                }
            }
            run.step(moment)?;
            let title = run.session.cart().map_or("", Cart::title);
            let samples = preferences.for_speaker(run.session.samples());
            run.session.with_picture(|picture| devices.present(title, picture, &samples));
        }
        run.finish()
    };
    desktop::run((SCREEN_WIDTH, SCREEN_HEIGHT), terminal::tell, game).map_err(Failure::Command)?
}

#[cfg(not(feature = "window"))]
fn windowed(_: Plan, _: Source) -> Result<(), Failure> {
    Err(Failure::Command(crate::messages::devices::built_without_window()))
}

impl Run {
    fn start(Plan { options, files, replay, saver }: Plan) -> Result<Self, Failure> {
        let seed = options.seed.or(replay.seed);
        let seed = seed.unwrap_or_else(|| {
            if options.headless || options.input.is_some() { 0 } else { platform::fresh_seed() }
        });
        // Playing a recording must not put its old scores over the player's own.
        let plays_for_keeps = !options.headless && replay.saved.is_none();
        let folder = options
            .save_dir
            .clone()
            .map(SaveFolder)
            .or_else(|| SaveFolder::for_cart(&saver).filter(|_| plays_for_keeps));
        let store: Box<dyn Store> = match folder {
            Some(folder) => Box::new(DiskStore::new(folder, saver, replay.saved.clone())),
            None => Box::new(MemoryStore(replay.saved.clone().unwrap_or_default())),
        };
        let outputs = Outputs::open(&options.outputs, seed)?;
        let (accelerated, profiled) = (!options.no_accelerator, options.profile);
        let setup = Setup { accelerated, profiled, ..terminal::setup(seed) };
        let mut session = ConsoleSession::new(setup, store);
        session.load(files);
        let profile = options.profile.then(Profile::default);
        let mut run = Self { session, replay, outputs, frame: 0, profile };
        run.add_to_profile();
        Ok(run)
    }

    fn step(&mut self, mut moment: Moment) -> Result<(), Failure> {
        if let Some(planned) = self.replay.frames.get(&self.frame) {
            moment.restart |= planned.restart;
            moment.events.extend_from_slice(&planned.events);
        }
        if self.session.frame(&moment) {
            self.outputs.add_frame(self.frame, &moment, &self.session)?;
            self.frame += 1;
        }
        self.add_to_profile();
        self.report();
        Ok(())
    }

    fn add_to_profile(&mut self) {
        if let (Some(profile), Some(console)) = (&mut self.profile, self.session.console_mut()) {
            profile.add(console);
        }
    }

    fn finish(mut self) -> Result<(), Failure> {
        self.session.close();
        self.report();
        if let Some(profile) = &self.profile {
            terminal::tell(&say::costliest_lines());
            for (line, text, share) in profile.costliest(LINES_PROFILED) {
                terminal::tell(&format!("{line}  {:.1}%  {text}", share * 100.0));
            }
        }
        self.outputs.finish(self.frame, &self.session)?;
        self.session.problem().map_or(Ok(()), |_| Err(Failure::Reported))
    }

    fn report(&mut self) {
        self.session.take_reports().iter().for_each(terminal::tell);
    }
}
