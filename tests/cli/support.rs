use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// A scratch folder that commands run in. It is also the user's home.
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A program that is ended when the test is, even by a failure.
pub struct Background(pub Child);

impl Drop for Background {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Waits for something that should happen soon. The deadline only keeps a failure from hanging.
#[track_caller]
pub fn wait_for<T>(what: &str, mut happened: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match happened() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "gave up waiting for {what}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_default()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into()
    }

    pub fn append(&self, name: &str, text: &str) {
        self.write(name, format!("{}{text}", self.read(name)));
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }

    /// Arguments are split at spaces. `~` stands for a space inside one, and `@` for the repository.
    pub fn command(&self, args: &str) -> Command {
        self.set_up(Command::new(env!("CARGO_BIN_EXE_minobox")), args)
    }

    /// Like `command`, for another program.
    pub fn set_up(&self, mut command: Command, args: &str) -> Command {
        let argument = |arg: &str| arg.replace('~', " ").replace('@', env!("CARGO_MANIFEST_DIR"));
        command.args(args.split_whitespace().map(argument)).current_dir(self.path(""));
        command.env("HOME", self.path("")).env("XDG_DATA_HOME", self.path("data"));
        command.env("MINOBOX_LANG", "en");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        Ran::from(&mut self.command(args))
    }

    /// Runs a command that must succeed, and gives its output.
    #[track_caller]
    pub fn ok(&self, args: &str) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, Some(0), "minobox {args}\n{}{}", ran.out, ran.err);
        ran.out
    }
}

impl Ran {
    pub fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into();
        Self { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    pub fn explains(&self, status: i32, words: &[&str]) -> bool {
        let said = words.iter().all(|word| self.err.contains(word));
        self.status == Some(status) && said && !self.err.contains("panicked")
    }

    #[track_caller]
    pub fn assert_explains(&self, status: i32, words: &[&str]) {
        assert!(
            self.explains(status, words),
            "wanted status {status} and {words:?}, got {:?}:\n{}",
            self.status,
            self.err
        );
    }
}

/// Width, and `0xrrggbb` pixels.
pub fn read_png(bytes: &[u8]) -> (usize, Vec<u32>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut buffer).unwrap().width as usize;
    (width, buffer.chunks(3).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect())
}
