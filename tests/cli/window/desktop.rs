//! A private X server with a window manager, and a Minobox window on it.

use crate::support::{Folder, wait_for};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

const WIDTH: usize = 1280;

/// Ends the process when the test does, however it ends.
pub struct Running(pub Child);

pub struct Desktop {
    pub game: Running,
    _manager: Running,
    _server: Running,
    pub folder: Folder,
    pub window: String,
    display: String,
    /// Two software-drawn desktops at once would starve each other.
    _turn: MutexGuard<'static, ()>,
}

/// The window's contents, a value for each of the console's pixels.
#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked nicely, Xvfb removes its lock file.
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
            self.0.wait().ok();
        }
    }
}

pub fn hide_gpu(command: &mut Command) {
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(drivers, "/none");
    }
}

pub fn start(command: &mut Command) -> Running {
    let child = command.spawn();
    Running(child.unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")))
}

impl Desktop {
    pub fn open(folder: Folder, args: &str, gpu: bool) -> Self {
        let mut command = folder.command(args);
        if !gpu {
            hide_gpu(&mut command);
        }
        Self::showing(folder, command, "Minobox")
    }

    /// Runs `command` and waits for a window of that `title`. Its output goes to `out` and `err`.
    pub fn showing(folder: Folder, mut command: Command, title: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = format!("{WIDTH}x720x24");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-nocursor",
            "-screen",
            "0",
            &screen,
            "-fbdir",
        ])
        .arg(folder.path(""));
        let mut server = start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let mut openbox = Command::new("openbox");
        openbox
            .args(["--startup", "touch ready"])
            .current_dir(folder.path(""))
            .env("HOME", folder.path(""));
        let manager =
            start(openbox.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null()));
        wait_for("the window manager", || folder.path("ready").exists().then_some(()));

        command.env("DISPLAY", &display).env("LANG", "C.UTF-8").env("WINIT_X11_SCALE_FACTOR", "1");
        // Without this file there is no sound device, so a test never plays through real speakers.
        command.env("ALSA_CONFIG_PATH", folder.path("alsa.conf"));
        command
            .stdout(File::create(folder.path("out")).unwrap())
            .stderr(File::create(folder.path("err")).unwrap());
        let game = start(&mut command);
        let mut desktop = Self {
            game,
            _manager: manager,
            _server: server,
            folder,
            window: String::new(),
            display,
            _turn: turn,
        };
        desktop.focus(title);
        desktop
    }

    /// Waits for a window whose title or class matches the pattern, and makes it the one that is tested.
    pub fn focus(&mut self, title: &str) {
        self.window = wait_for("the window", || {
            let found = self.xdotool(&format!("search --onlyvisible {title}"));
            found.lines().next().map(String::from)
        });
        self.xdotool("windowactivate --sync WINDOW");
    }

    pub fn on_display(&self, program: &str, args: &str) -> String {
        let args = args.replace("WINDOW", &self.window);
        let output = Command::new(program)
            .args(args.split(' '))
            .env("DISPLAY", &self.display)
            .env("LANG", "C.UTF-8")
            .output();
        String::from_utf8(
            output
                .unwrap_or_else(|error| panic!("{program}: {error}; scripts/test installs it"))
                .stdout,
        )
        .unwrap()
    }

    pub fn xdotool(&self, args: &str) -> String {
        self.on_display("xdotool", args)
    }

    /// Left, top, width and height.
    pub fn geometry(&self) -> [usize; 4] {
        let info = self.on_display("xwininfo", "-id WINDOW");
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|label| {
            info.lines()
                .find_map(|line| line.trim().strip_prefix(label)?.trim().parse().ok())
                .unwrap()
        })
    }

    /// `width` is that of the picture that the window is showing, before it is scaled.
    pub fn picture(&self, width: usize, height: usize) -> Picture {
        let [left, top, across, down] = self.geometry();
        let scale = (across / width).min(down / height);
        let (left, top) = (left + (across - width * scale) / 2, top + (down - height * scale) / 2);
        let dump = self.folder.bytes("Xvfb_screen0");
        let header = |at: usize| u32::from_be_bytes(dump[at..at + 4].try_into().unwrap()) as usize;
        let screen = &dump[header(0) + 12 * header(76)..];
        let pixel = |index: usize| {
            let at = 4 * ((top + index / width * scale) * WIDTH + left + index % width * scale);
            // A window's edge may be off the screen.
            screen.get(at..at + 3).map_or(0, |bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]))
        };
        Picture { width, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn whole_window(&self) -> Picture {
        let [_, _, width, height] = self.geometry();
        self.picture(width, height)
    }

    #[track_caller]
    pub fn wait_to_see(&self, what: &str, seen: impl Fn(&Picture) -> bool) -> Picture {
        wait_for(what, || Some(self.picture(320, 240)).filter(&seen))
    }

    #[track_caller]
    pub fn wait_to_read(&self, file: &str, words: &str) {
        wait_for(words, || self.folder.read(file).contains(words).then_some(()));
    }

    /// As the window's close button does.
    pub fn close(&mut self) -> Option<i32> {
        self.xdotool("key alt+F4");
        wait_for("the game to end", || self.game.0.try_wait().unwrap()).code()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The game said:\n{}", self.folder.read("err"));
        }
    }
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    pub fn area(&self, xs: std::ops::Range<usize>, ys: std::ops::Range<usize>) -> Vec<u32> {
        ys.flat_map(|y| xs.clone().map(move |x| self.at(x, y))).collect()
    }
}
