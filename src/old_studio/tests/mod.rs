//! Whole tasks, done as a user does them: by keys, and by clicking what is written on the screen.

mod editors;
mod safety;
mod tasks;
mod typing;

use super::ui::Rect;
use super::{Signal, Studio, Which};
use crate::cart::replay::Moment;
use crate::console::Session;
use crate::gfx::{Canvas, image};
use crate::input::{Event, Key};
use crate::platform::{GAUGES, OldWorkspace};
use serde_json::Value;
use std::path::PathBuf;
use std::time::Duration;

struct User {
    studio: Studio,
    home: tempfile::TempDir,
    /// Every picture that a GIF would take, while this is `Some`.
    film: Option<Vec<Canvas>>,
}

impl User {
    fn at_the_shelf() -> Self {
        Self::launch(tempfile::tempdir().unwrap())
    }

    /// With a cart of these files open in the editor, in the folder `cart`.
    fn editing(files: &[(&str, &str)]) -> Self {
        let mut user = Self::at_the_shelf();
        std::fs::create_dir(user.path("cart")).unwrap();
        files.iter().for_each(|(name, text)| user.write(&format!("cart/{name}"), text));
        user.open_cart();
        user
    }

    fn launch(home: tempfile::TempDir) -> Self {
        let workspace =
            OldWorkspace::new(Some(home.path().into()), Some(home.path().join(".saves")));
        let mut user =
            Self { studio: Studio::new(Box::new(workspace), GAUGES, 1), home, film: None };
        user.wait(1);
        user
    }

    /// The studio gets no chance to close.
    fn killed_and_relaunched(self) -> Self {
        std::mem::forget(self.studio);
        Self::launch(self.home)
    }

    fn open_cart(&mut self) {
        self.studio.edit(Which::Stored(self.path("cart").to_string_lossy().into()));
        self.wait(3);
    }

    fn send(&mut self, events: &[Event], signals: &[Signal]) -> bool {
        let drawn = self.studio.frame(&Moment { restart: false, events: events.to_vec() }, signals);
        if let Some(film) = self
            .film
            .as_mut()
            .filter(|_| self.studio.frames.is_multiple_of(image::GIF_EVERY as u64))
        {
            film.push(self.studio.picture().clone());
        }
        drawn
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| _ = self.send(&[], &[]));
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    fn wait_until(&mut self, what: &str, happened: impl Fn(&Self) -> bool) {
        let deadline = (GAUGES.clock)() + Duration::from_secs(30);
        while !happened(self) {
            assert!(
                (GAUGES.clock)() < deadline,
                "gave up waiting for {what}:\n{}",
                self.screen_text()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.wait(1);
        }
    }

    /// Chords such as `ctrl+s`, with spaces between them.
    fn press(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let keys: Vec<_> = chord.split('+').map(|name| Key::named(name).unwrap()).collect();
            self.send(&Vec::from_iter(keys.iter().copied().map(Event::Down)), &[]);
            self.send(&Vec::from_iter(keys.iter().copied().map(Event::Up)), &[]);
        }
        self.wait(1);
    }

    fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\n' => self.press("enter"),
                _ => _ = self.send(&[Event::Text(letter.into())], &[]),
            }
        }
        self.wait(1);
    }

    fn answer(&mut self, text: &str) {
        self.type_text(&format!("{text}\n"));
    }

    /// Leaves `text` selected.
    fn find(&mut self, text: &str) {
        self.press("ctrl+f");
        self.type_text(text);
        self.press("escape");
    }

    /// The topmost thing with just this text.
    #[track_caller]
    fn place(&self, text: &str) -> Rect {
        let mut same = self.studio.ui.written.iter().filter(|(written, _)| written == text);
        // The status line repeats the tip of what is under the mouse.
        let found = if text == self.studio.ui.tip { same.next() } else { same.next_back() };
        found.unwrap_or_else(|| panic!("`{text}` is not on the screen:\n{}", self.screen_text())).1
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        let place = self.place(text);
        self.drag(&[(place.x + place.w / 2, place.y + place.h / 2)]);
    }

    /// Drags through cells of a grid that is `across` cells wide.
    #[track_caller]
    fn paint(&mut self, grid: &str, across: i64, cells: &[(i64, i64)]) {
        let (grid, size) = (self.place(grid), self.place(grid).w / across);
        self.drag(&Vec::from_iter(
            cells.iter().map(|(x, y)| (grid.x + x * size + size / 2, grid.y + y * size + size / 2)),
        ));
    }

    fn drag(&mut self, points: &[(i64, i64)]) {
        self.hold_through(points);
        self.let_go();
    }

    fn hold_through(&mut self, points: &[(i64, i64)]) {
        for &(x, y) in points {
            self.send(
                &[Event::Mouse(x as i32, y as i32), Event::Down(Key::named("mouse_left").unwrap())],
                &[],
            );
        }
    }

    fn let_go(&mut self) {
        self.send(&[Event::Up(Key::named("mouse_left").unwrap())], &[]);
        self.wait(2);
    }

    /// Wrapped lines are joined again.
    fn screen_text(&self) -> String {
        self.studio.ui.written.iter().map(|(text, _)| text.trim()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn wait_to_read(&mut self, words: &str) {
        self.wait_until(words, |user| user.screen_text().contains(words));
    }

    fn session(&self) -> &Session {
        &self.studio.open.as_ref().unwrap().game.session
    }

    fn variable(&self, name: &str) -> Value {
        self.session().variables()[name].clone()
    }

    fn shows_color(&self, color: u32) -> bool {
        self.session().screen().pixels().iter().any(|pixel| pixel.0 == color)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    /// With MINOBOX_SCREENSHOTS naming a folder, leaves a picture there to look at.
    fn screenshot(&self, name: &str) {
        if let Some(folder) = std::env::var_os("MINOBOX_SCREENSHOTS") {
            let file = PathBuf::from(folder).join(format!("{name}.png"));
            std::fs::write(file, image::png_bytes(self.studio.picture())).unwrap();
        }
    }
}
