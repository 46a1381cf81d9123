//! What the studio knows and does, apart from how it looks. Views read it, and send it commands.

mod carts;
mod checks;
pub mod code;
mod command;
mod editing;
pub mod editors;
pub mod grading;
pub mod kept;
mod keys;
pub mod lesson;
mod notices;
mod open;
mod preferences;
mod project;
mod share;
pub mod shelf;
pub mod time;
pub mod transfer;
mod waiting;
mod workspace;

pub use checks::Checks;
pub use command::{Command, Destination, Dialog, Question, ShelfCommand};
pub use notices::{Notice, Notices};
pub use open::{Open, Tab, Which};
pub use preferences::{Preferences, ZOOMS};
pub use project::{Document, Outside, Project};
pub use share::Way;
pub use workspace::{Discarded, Entry, Files, Listing, Workspace};

use crate::messages::Language;
use crate::script::Gauges;
use shelf::Shelf;

pub struct Model {
    pub workspace: Box<dyn Workspace>,
    pub gauges: Gauges,
    pub preferences: Preferences,
    pub notices: Notices,
    pub dialog: Option<Dialog>,
    /// What `Dialog::Waiting` waits for.
    pub wait: Option<waiting::Wait>,
    pub shelf: Shelf,
    /// The shelf shows when neither a cart nor the grading screen is open.
    pub open: Option<Open>,
    pub grading: Option<grading::State>,
    /// There is one game, and no way to the shelf or the editors.
    pub is_game_only: bool,
    /// Nothing stands in the way of closing the window.
    pub may_close: bool,
    seed: u64,
    ticks: u64,
    /// How many carts have been opened.
    visits: u64,
}

impl Model {
    pub fn new(workspace: Box<dyn Workspace>, gauges: Gauges, seed: u64) -> Self {
        let preferences = Preferences::read(workspace.preferences().as_deref());
        let remembered = preferences.language.as_deref().and_then(Language::find);
        if let Some(language) = remembered.filter(|_| !Language::was_asked_for()) {
            language.choose();
        }
        Self {
            workspace,
            gauges,
            preferences,
            notices: Notices::default(),
            dialog: None,
            wait: None,
            shelf: Shelf::default(),
            open: None,
            grading: None,
            is_game_only: false,
            may_close: false,
            seed,
            ticks: 0,
            visits: 0,
        }
    }

    /// One tick of the clock. True if anything but the game's picture has changed.
    pub fn tick(&mut self) -> bool {
        self.ticks += 1;
        let changed = if self.wait.is_some() {
            self.tick_job()
        } else if self.open.is_some() {
            self.tick_open_cart()
        } else if self.grading.is_some() {
            grading::work(self)
        } else {
            self.shelf.work(&*self.workspace, self.gauges)
        };
        changed | self.notices.age()
    }

    /// Whether ticks may be left out until there is input.
    pub fn is_idle(&self) -> bool {
        let screen_is_idle = match &self.open {
            Some(open) => open.is_idle(),
            None => {
                self.grading.as_ref().map_or_else(|| self.shelf.is_idle(), grading::State::is_idle)
            }
        };
        screen_is_idle && self.wait.is_none() && self.notices.all().is_empty()
    }

    pub fn project(&self) -> Option<&Project> {
        self.open.as_ref()?.project.as_ref()
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        self.make_way_for(&command);
        match command {
            Command::Shelf(command) => self.run_on_shelf(command),
            Command::Leave(destination) => self.leave(destination),
            Command::LeaveAnyway(destination) => self.arrive(destination),
            Command::Browse(folder) => {
                self.dialog = self.workspace.browse(folder.as_deref()).map(Dialog::Open);
            }
            Command::Prefer(preferences) => self.prefer(preferences),
            Command::Speak(language) => self.speak(language),
            Command::Share(way) => self.share(way),
            Command::HandIn => self.hand_in(false),
            Command::HandInAnyway => self.hand_in(true),
            Command::AskPupil => self.ask_pupil(Dialog::Settings.into()),
            Command::EditOpenCart => self.edit_open_cart(),
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::Ask(question) => self.dialog = Some(Dialog::Question(question)),
            Command::Answer(answer) => self.answer(answer),
            Command::CloseDialog => self.dialog = None,
            Command::Tell(text) => self.notices.tell(text),
            Command::Report(problem) => self.notices.complain(&problem),
            Command::DismissNotices => self.notices.dismiss(),
            Command::Many(commands) => commands.into_iter().for_each(|command| self.run(command)),
            Command::Code(command) => code::carry_out(self, command),
            Command::Time(command) => time::carry_out(self, command),
            Command::Editors(command) => editors::carry_out(self, command),
            Command::Grading(command) => grading::carry_out(self, command),
            command => self.run_on_open_cart(command),
        }
        self.settle();
    }

    /// Finishes the open cart's saves. Its unsaved edits stay as drafts.
    pub fn close_cart(&mut self) {
        self.end_wait();
        self.with_project(Project::secure_for_good);
        if let Some(mut open) = self.open.take() {
            open.game.playback.close();
        }
    }

    fn answer(&mut self, answer: String) {
        let Some(Dialog::Question(mut question)) = self.dialog.take() else { return };
        match (question.read)(answer.trim(), self) {
            Ok(command) => self.run(command),
            Err(problem) => {
                question.refusal = Some((problem, answer));
                self.dialog = Some(Dialog::Question(question));
            }
        }
    }

    fn speak(&mut self, language: Language) {
        language.choose();
        self.shelf.refresh(&*self.workspace);
        if let Some(open) = &mut self.open {
            open.read_lesson();
            open.checks.start_again();
            open.code.mistakes.look_again();
        }
        let language = Some(language.code().into());
        self.prefer(Preferences { language, ..self.preferences.clone() });
    }

    fn prefer(&mut self, preferences: Preferences) {
        // Another window may have changed something else since this one started.
        let stored = Preferences::read(self.workspace.preferences().as_deref());
        let merged = stored.with_changes(&self.preferences, &preferences);
        self.notices.report(self.workspace.keep_preferences(&merged.to_json()));
        self.preferences = preferences;
    }
}
