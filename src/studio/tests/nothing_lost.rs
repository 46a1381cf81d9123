//! Random work in two windows, with other programs, a failing disk and crashes. Each piece of text
//! that is typed or saved is a line of its own, and must stay in some file from then on.

use super::faulty::{Disk, Faulty};
use super::*;
use crate::blocks::Random;
use crate::cart::edit::Change;
use crate::platform::GAUGES;
use crate::studio::model::ShelfCommand;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const SEEDS: u64 = 64;
const STEPS: usize = 60;
const NAMES: [&str; 5] = ["main.rhai", "rules.rhai", "Rules.rhai", "cart.yaml", "notes.md"];

struct World {
    home: tempfile::TempDir,
    disk: Rc<Disk>,
    windows: [Option<Model>; 2],
    random: Random,
    /// The lines that must not be lost.
    lines: Vec<String>,
    story: Vec<String>,
}

#[test]
fn nothing_typed_or_saved_is_ever_lost() {
    let seeds = std::env::var("PROPTEST_CASES").map_or(SEEDS, |cases| cases.parse().unwrap());
    let mut lines = 0;
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.step();
            let is_warned = world.windows.iter().flatten().any(holds_unwritten_work);
            assert!(is_warned || world.missing().is_empty(), "seed {seed}: {}", world.report());
        }
        world.disk.is_full.set(false);
        world.disk.fails_in.set(None);
        assert!(world.close(0) && world.close(1), "seed {seed}: {}", world.report());
        assert!(world.missing().is_empty(), "seed {seed}: {}", world.report());
        lines += world.lines.len() as u64;
    }
    assert!(lines > 10 * seeds, "too little was typed to prove anything");
}

impl World {
    fn new(seed: u64) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("cart")).unwrap();
        fs::write(home.path().join("cart/main.rhai"), "let a = 1;\n").unwrap();
        fs::write(home.path().join("cart/rules.rhai"), "// rules\n").unwrap();
        let (lines, story) = Default::default();
        Self {
            home,
            disk: Rc::default(),
            windows: [None, None],
            random: Random::new(seed),
            lines,
            story,
        }
    }

    fn below(&mut self, most: usize) -> usize {
        self.random.range(0, most as i64 - 1) as usize
    }

    fn step(&mut self) {
        self.disk.seconds.update(|seconds| seconds + 1);
        let (window, choice) = (self.below(2), self.below(30));
        let [file, other] = [(); 2].map(|()| NAMES[self.below(NAMES.len())].to_owned());
        self.story.push(format!("window {window}: step {choice} with {file} and {other}"));
        if self.project(window).is_none() {
            return self.launch(window);
        }
        // Half of the time the window is told that it has the focus, as not every system does so.
        let has_gained_focus = self.below(2) == 0;
        self.windows[window].iter_mut().for_each(|model| _ = model.take_turn(has_gained_focus));
        match choice {
            0..=8 => self.write_a_line(window, false),
            9 | 10 => self.write_a_line(window, true),
            11..=13 => self.run(window, Command::Save),
            14 => self.run(window, Command::NewFile(file)),
            15 => self.run(window, Command::RenameFile { from: file, to: other }),
            16 => self.run(window, Command::DeleteFile(file)),
            17 => self.run(window, Command::RestoreFile(file)),
            18 => self.bring_back(window),
            19 => self.run(window, Command::ChangeSettings(vec![Change::set(&["title"], other)])),
            20 | 21 => self.change_from_outside(window, &file),
            22 => self.take_the_cart_away(window),
            23 => self.disk.is_full.update(|is_full| !is_full),
            24 | 25 => {
                let writes = self.below(4);
                self.disk.fails_in.set(Some(writes));
            }
            26 => _ = self.close(window),
            27 => self.crash(window),
            _ => self.windows[window].iter_mut().for_each(|model| _ = model.tick()),
        }
    }

    fn launch(&mut self, window: usize) {
        let mut model = Model::new(Faulty::new(self.home.path(), &self.disk), GAUGES, 1);
        let carts = model.workspace.carts();
        if let Some(cart) = carts.get(self.below(carts.len().max(1))) {
            model.run(Destination::Edit(Which::Stored(cart.clone())));
        } else if let Some(cart) =
            model.workspace.discarded().into_iter().min_by_key(|it| it.id.clone())
        {
            model.run(ShelfCommand::Restore(cart.id));
        }
        self.windows[window] = Some(model);
    }

    fn project(&self, window: usize) -> Option<&Project> {
        self.windows[window].as_ref()?.project()
    }

    fn run(&mut self, window: usize, command: Command) {
        self.windows[window].iter_mut().for_each(|model| model.run(command.clone()));
    }

    fn new_line(&mut self, file: &str) -> String {
        let words = format!("<line {}>", self.story.len());
        self.lines.push(words.clone());
        format!("{} {words}\n", if file.ends_with(".yaml") { "#" } else { "//" })
    }

    /// Only text that is saved is written over: to delete unsaved text is the user's own wish.
    fn write_a_line(&mut self, window: usize, over_the_rest: bool) {
        let pick = self.below(60);
        let Some(documents) = self.project(window).map(Project::documents) else { return };
        let Some(document) = documents.get(pick % documents.len().max(1)) else { return };
        let rest = if over_the_rest && !document.is_edited() { "" } else { document.buffer.text() };
        let (file, rest) = (document.name.clone(), rest.to_owned());
        let text = [rest, self.new_line(&file)].concat();
        self.run(window, Command::SetText { file, text });
    }

    fn bring_back(&mut self, window: usize) {
        let pick = self.below(4);
        if let Some(version) = self.project(window).and_then(|it| it.versions().get(pick)) {
            self.run(window, Command::BringBack(version.clone()));
        }
    }

    /// A program that writes over text which no window has seen is to blame itself, so it adds to that.
    fn change_from_outside(&mut self, window: usize, file: &str) {
        let how = self.below(3);
        let Some(project) = self.project(window) else { return };
        let path = Path::new(project.address().unwrap()).join(file);
        let old = fs::read(&path).ok();
        let is_seen = old.as_ref() == project.saved().files.get(file);
        if !Path::new(project.address().unwrap()).exists() {
            return;
        } else if how == 0 || !is_seen {
            return fs::write(path, [old.unwrap_or_default(), self.new_line(file).into()].concat())
                .unwrap();
        }
        self.windows[window].iter_mut().for_each(|model| _ = model.tick());
        if fs::read(&path).ok() != old {
            return;
        } else if how == 1 {
            fs::write(path, self.new_line(file)).unwrap();
        } else {
            fs::remove_file(path).ok();
        }
        self.windows[window].iter_mut().for_each(|model| _ = model.tick());
    }

    fn take_the_cart_away(&mut self, window: usize) {
        let Some(address) = self.project(window).map(|it| it.address().unwrap().to_owned()) else {
            return;
        };
        if self.below(2) == 0 {
            fs::rename(address, self.home.path().join(format!("moved{}", self.story.len()))).ok();
        } else {
            let mut third = Model::new(Faulty::new(self.home.path(), &self.disk), GAUGES, 1);
            third.workspace.discard(&address).ok();
        }
    }

    /// False if the studio asks first.
    fn close(&mut self, window: usize) -> bool {
        self.run(window, Destination::Exit.into());
        match self.windows[window].take_if(|model| model.may_close) {
            Some(mut model) => model.close_cart(),
            None => self.run(window, Command::CloseDialog),
        }
        self.windows[window].is_none()
    }

    /// It takes with it what the window had said that it could not write.
    fn crash(&mut self, window: usize) {
        if self.windows[window].take().as_ref().is_some_and(holds_unwritten_work) {
            let missing = self.missing();
            self.lines.retain(|line| !missing.contains(line));
        }
    }

    fn missing(&self) -> Vec<String> {
        let all = all_text_in(self.home.path().into());
        self.lines.iter().filter(|line| !all.contains(*line)).cloned().collect()
    }

    fn report(&self) -> String {
        let story = self.story.iter().zip(1..).map(|(step, number)| format!("{number}. {step}\n"));
        format!("{:?} went missing in\n{}", self.missing(), String::from_iter(story))
    }
}

fn holds_unwritten_work(model: &Model) -> bool {
    model.project().is_some_and(Project::holds_unwritten_work)
}

pub fn all_text_in(path: PathBuf) -> String {
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| all_text_in(entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}
