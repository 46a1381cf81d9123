//! A user of the studio, with a keyboard, a mouse, eyes and a folder of carts.

use super::*;
use crate::cart::replay::Moment;
use crate::console::ConsoleSession;
use crate::gfx::{Canvas, image};
use crate::input::{Event, Key};
use crate::platform::{DiskWorkspace, GAUGES};
use crate::studio::Workspace;
use egui::accesskit::{Action, Node, Role};
use egui::{Modifiers, OutputCommand, PointerButton, RawInput, Vec2, ViewportId};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// A real click lasts about 80 ms.
const CLICK_FRAMES: usize = 5;

pub struct User {
    pub studio: Studio,
    pub home: Rc<tempfile::TempDir>,
    /// What the clipboard holds.
    pub copied: String,
    /// The studio has agreed to close.
    pub may_close: bool,
    /// Every picture that a GIF would take, while this is `Some`.
    pub film: Option<Vec<Canvas>>,
    /// What is on the screen, in the order that it is laid out.
    pub nodes: Vec<Node>,
    /// The name of the control that has the keyboard.
    pub focused: Option<String>,
    display: ([usize; 2], f32),
    frames: usize,
    pointer: Pos2,
}

impl User {
    pub fn at_the_shelf() -> Self {
        Self::launch(tempfile::tempdir().unwrap().into())
    }

    /// Has given a name, on a computer of their own.
    pub fn pupil() -> Self {
        let mut user = Self::at_the_shelf();
        user.give_name("Ana López");
        user.run(PeopleCommand::SetPrivate(true));
        user
    }

    pub fn give_name(&mut self, name: &str) {
        self.run(PeopleCommand::AskName(Box::new(Command::CloseDialog)));
        self.run(Command::Answer(name.into()));
    }

    /// With a cart of these files open in the editor, in the folder `cart`.
    pub fn editing(files: &[(&str, &str)]) -> Self {
        let mut user = Self::at_the_shelf();
        std::fs::create_dir(user.path("cart")).unwrap();
        files.iter().for_each(|(name, text)| user.write(&format!("cart/{name}"), text));
        user.open_cart();
        user
    }

    /// In a copy called `my-NAME`.
    pub fn editing_bundled(name: &str) -> Self {
        let mut user = Self::at_the_shelf();
        user.studio.edit(Which::BuiltIn(bundled::cart(name).unwrap()));
        user.run(Command::DismissNotices);
        user
    }

    pub fn workspace_in(home: &Path) -> DiskWorkspace {
        DiskWorkspace::new(Some(home.into()), Some(home.join(".saves")))
    }

    pub fn launch(home: Rc<tempfile::TempDir>) -> Self {
        Self::launch_on(Box::new(Self::workspace_in(home.path())), home)
    }

    pub fn launch_on(workspace: Box<dyn Workspace>, home: Rc<tempfile::TempDir>) -> Self {
        let studio = Studio::new(workspace, GAUGES, 1);
        studio.context().enable_accesskit();
        let mut user = Self {
            studio,
            home,
            copied: String::new(),
            may_close: false,
            film: None,
            nodes: Vec::new(),
            focused: None,
            display: ([1366, 650], 1.0),
            frames: 0,
            pointer: Pos2::ZERO,
        };
        user.wait(2);
        user
    }

    /// The studio gets no chance to close.
    pub fn killed_and_relaunched(self) -> Self {
        Self::launch(self.home)
    }

    pub fn open_cart(&mut self) {
        self.studio.edit(Which::Stored(self.path("cart").to_string_lossy().into()));
        self.wait(3);
    }

    /// In the display's pixels.
    pub fn resize(&mut self, width: usize, height: usize, density: f32) {
        self.display = ([width, height], density);
        self.wait(3);
    }

    /// One frame. True if the widgets were laid out in it.
    pub fn send(
        &mut self,
        events: Vec<egui::Event>,
        keys: Vec<Event>,
        signals: Vec<Signal>,
    ) -> bool {
        self.frames += 1;
        let mut raw =
            RawInput { events, time: Some(self.frames as f64 / 60.0), ..Default::default() };
        raw.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.display.1);
        let moment = Moment { restart: false, events: keys };
        let output = self.studio.frame(Input { egui: raw, size: self.display.0, moment, signals });
        self.may_close |= output.may_close;
        if self.film.is_some() && self.frames.is_multiple_of(image::GIF_EVERY) {
            let picture = self.picture();
            self.film.iter_mut().for_each(|film| film.push(picture.clone()));
        }
        output.platform.map(|platform| self.look(platform)).is_some()
    }

    pub fn signal(&mut self, signal: Signal) {
        self.send(Vec::new(), Vec::new(), vec![signal]);
        self.wait(2);
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        self.studio.run(command);
        self.wait(2);
    }

    pub fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| _ = self.send(Vec::new(), Vec::new(), Vec::new()));
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, happened: impl Fn(&Self) -> bool) {
        let deadline = (GAUGES.clock)() + Duration::from_secs(40);
        while !happened(self) {
            let is_in_time = (GAUGES.clock)() < deadline;
            assert!(is_in_time, "gave up waiting for {what}:\n{}", self.screen_text());
            std::thread::sleep(Duration::from_millis(2));
            self.wait(1);
        }
    }

    #[track_caller]
    pub fn wait_to_read(&mut self, words: &str) {
        self.wait_until(words, |user| user.screen_text().contains(words));
    }

    /// Chords such as `ctrl+s`, with spaces between them, by the console's names for keys.
    pub fn press(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let (names, mut held) = (Vec::from_iter(chord.split('+')), Modifiers::NONE);
            names.iter().for_each(|name| self.key(name, true, &mut held));
            names.iter().rev().for_each(|name| self.key(name, false, &mut held));
        }
        self.wait(1);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\n' => self.press("enter"),
                _ => {
                    let typed = vec![egui::Event::Text(letter.into())];
                    self.send(typed, vec![Event::Text(letter.into())], Vec::new());
                }
            }
        }
        self.wait(1);
    }

    pub fn answer(&mut self, text: &str) {
        self.type_text(&format!("{text}\n"));
        self.wait(1);
    }

    pub fn paste(&mut self, text: &str) {
        self.copied = text.into();
        self.press("ctrl+v");
    }

    /// A control of just this name if there is one, or else a text. Of several, the last.
    #[track_caller]
    pub fn place(&self, name: &str) -> Rect {
        let named = || self.nodes.iter().rev().filter(|node| name_of(node) == Some(name));
        let found = named().find(|node| is_control(node)).or_else(|| named().next());
        let bounds = found.and_then(Node::bounds);
        let it = bounds.unwrap_or_else(|| panic!("no `{name}` in:\n{}", self.screen_text()));
        Rect::from_min_max(pos2(it.x0 as f32, it.y0 as f32), pos2(it.x1 as f32, it.y1 as f32))
    }

    pub fn has(&self, name: &str) -> bool {
        self.nodes.iter().any(|node| name_of(node) == Some(name))
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.place(name).center());
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(&[at]);
    }

    #[track_caller]
    pub fn double_click(&mut self, name: &str) {
        self.click(name);
        self.button(true);
        self.wait(CLICK_FRAMES);
        self.let_go();
    }

    /// Drags through cells of a grid that is `across` cells wide.
    #[track_caller]
    pub fn paint(&mut self, grid: &str, across: usize, cells: &[(usize, usize)]) {
        let grid = self.place(grid);
        let size = grid.width() / across as f32;
        let middle =
            |&(x, y): &(usize, usize)| grid.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * size;
        self.drag(&Vec::from_iter(cells.iter().map(middle)));
    }

    pub fn drag(&mut self, points: &[Pos2]) {
        self.hold_through(points);
        self.let_go();
    }

    pub fn hold_through(&mut self, points: &[Pos2]) {
        // The hand takes a second to get there, so two clicks are never one double click.
        self.frames += 60;
        self.hover(points[0]);
        self.button(true);
        self.wait(CLICK_FRAMES);
        points[1..].iter().for_each(|at| self.hover(*at));
    }

    pub fn let_go(&mut self) {
        self.button(false);
        self.wait(3);
    }

    pub fn hover(&mut self, at: Pos2) {
        self.pointer = at;
        self.send(vec![egui::Event::PointerMoved(at)], Vec::new(), Vec::new());
    }

    /// A positive `y` moves what is shown down, which goes up the page.
    pub fn scroll(&mut self, at: Pos2, delta: Vec2) {
        self.hover(at);
        let wheel = egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        };
        self.send(vec![wheel], Vec::new(), Vec::new());
        self.wait(30);
    }

    /// Every name and value.
    pub fn screen_text(&self) -> String {
        let nodes = self.nodes.iter().filter(|node| node.role() != Role::TextRun);
        let texts = nodes.flat_map(|node| [node.label(), node.value()]).flatten();
        texts.map(str::trim).collect::<Vec<_>>().join(" ")
    }

    pub fn unnamed_controls(&self) -> Vec<String> {
        let is_named = |node: &Node| {
            name_of(node).is_some_and(|name| !name.is_empty()) || !node.labelled_by().is_empty()
        };
        let controls = self.nodes.iter().filter(|node| node.supports_action(Action::Focus));
        let unnamed = controls.filter(|node| !is_named(node) && node.role() != Role::ScrollBar);
        unnamed.map(|node| format!("{:?} at {:?}", node.role(), node.bounds())).collect()
    }

    pub fn picture(&mut self) -> Canvas {
        self.studio.paint();
        self.studio.picture().to_canvas()
    }

    /// With MINOBOX_SCREENSHOTS naming a folder, leaves a picture there to look at.
    pub fn screenshot(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("MINOBOX_SCREENSHOTS") {
            let file = PathBuf::from(folder).join(format!("{name}.png"));
            std::fs::write(file, image::png_bytes(&self.picture())).unwrap();
        }
    }

    pub fn model(&self) -> &Model {
        &self.studio.model
    }

    #[track_caller]
    pub fn open(&self) -> &Open {
        self.model().open.as_ref().expect("no cart is open")
    }

    #[track_caller]
    pub fn project(&self) -> &Project {
        self.model().project().expect("no cart is being edited")
    }

    /// As it stands in the editor.
    #[track_caller]
    pub fn text(&self, file: &str) -> String {
        self.project().document(file).expect("no such file is open").buffer.text().into()
    }

    pub fn session(&self) -> &ConsoleSession {
        self.open().game.playback.session()
    }

    pub fn variable(&self, name: &str) -> Value {
        self.session().variables()[name].clone()
    }

    pub fn shows_color(&self, color: u32) -> bool {
        let mut shows = false;
        self.open().game.with_picture(|it| shows = it.pixels().iter().any(|it| it.0 == color));
        shows
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn button(&mut self, pressed: bool) {
        let (pos, button, modifiers) = (self.pointer, PointerButton::Primary, Modifiers::NONE);
        let event = egui::Event::PointerButton { pos, button, pressed, modifiers };
        self.send(vec![event], Vec::new(), Vec::new());
    }

    /// As a platform reports it: to the console by name, and to egui as a key, a modifier or the clipboard's.
    fn key(&mut self, name: &str, pressed: bool, held: &mut Modifiers) {
        let before = *held;
        match name {
            "ctrl" => (held.ctrl, held.command) = (pressed, pressed),
            "shift" => held.shift = pressed,
            "alt" => held.alt = pressed,
            _ => {}
        }
        let modifiers = *held;
        let event = match name {
            _ if modifiers != before => Some(egui::Event::ModifiersChanged(modifiers)),
            "c" if pressed && held.command => Some(egui::Event::Copy),
            "x" if pressed && held.command => Some(egui::Event::Cut),
            "v" if pressed && held.command => Some(egui::Event::Paste(self.copied.clone())),
            _ => egui_key(name).map(|key| egui::Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers,
            }),
        };
        let key = Key::named(name).unwrap_or_else(|| panic!("there is no key called {name}"));
        let for_console = if pressed { Event::Down(key) } else { Event::Up(key) };
        self.send(Vec::from_iter(event), vec![for_console], Vec::new());
    }

    fn look(&mut self, platform: egui::PlatformOutput) {
        for command in platform.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = text;
            }
        }
        let Some(update) = platform.accesskit_update else { return };
        let mut waiting = vec![egui::accesskit_root_id().accesskit_id()];
        let mut nodes: std::collections::HashMap<_, _> = update.nodes.into_iter().collect();
        self.focused = nodes.get(&update.focus).and_then(name_of).map(String::from);
        self.nodes.clear();
        while let Some(id) = waiting.pop() {
            let Some(node) = nodes.remove(&id) else { continue };
            waiting.extend(node.children().iter().rev());
            self.nodes.push(node);
        }
    }
}

pub fn name_of(node: &Node) -> Option<&str> {
    node.label().or(node.value().filter(|_| node.role() == Role::Label))
}

fn is_control(node: &Node) -> bool {
    let is_container = matches!(node.role(), Role::Label | Role::Dialog | Role::GenericContainer);
    !is_container && (node.supports_action(Action::Click) || node.supports_action(Action::Focus))
}

fn egui_key(name: &str) -> Option<egui::Key> {
    let plain = name.replace('_', "");
    let plain = match name {
        "left_bracket" => "openbracket",
        "right_bracket" => "closebracket",
        "backquote" => "backtick",
        _ => &plain,
    };
    egui::Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(plain))
}
