//! What the studio knows and does, apart from how it looks. Views read it, and send it commands.

mod carts;
mod checks;
pub mod code;
mod command;
mod copies;
mod editing;
mod editor_commands;
pub mod editors;
pub mod grading;
pub mod kept;
mod keys;
pub mod lesson;
pub mod lineage;
pub mod links;
mod notices;
mod open;
mod people;
mod piece_commands;
mod preferences;
mod project;
mod receiving;
pub mod register;
mod share;
pub mod shelf;
mod shelving;
mod step_work;
mod stepping;
mod tab;
pub mod time;
pub mod transfer;
mod waiting;
mod ways_on;
mod workspace;

pub use checks::Checks;
pub use command::{
    Choice, Command, Destination, Dialog, HandIn, LessonCommand, OtherScores, PeopleCommand,
    Proposal, Question, ReceiveCommand, SharingCommand, ShelfCommand, Way,
};
pub use notices::{Notice, Notices};
pub use open::{Open, Which};
pub use preferences::{Preferences, ZOOMS};
pub use project::{Document, Outside, Project};
pub use tab::Tab;
pub use workspace::{Discarded, Entry, Files, Listing, Workspace};

use crate::cart::link::Page;
use crate::console::Control;
use crate::messages::{Language, Problem};
use crate::script::Gauges;
use register::Register;
use shelf::Shelf;

pub struct Model {
    pub workspace: Box<dyn Workspace>,
    pub gauges: Gauges,
    pub register: Register,
    pub preferences: Preferences,
    pub notices: Notices,
    pub dialog: Option<Dialog>,
    /// What `Dialog::Waiting` waits for.
    pub wait: Option<waiting::Wait>,
    pub shelf: Shelf,
    /// The shelf shows when neither a cart nor the grading screen is open.
    pub open: Option<Open>,
    pub grading: Option<grading::State>,
    pub sharing: Option<links::Sharing>,
    /// Where this very studio is, if it is on a website.
    pub hosted_at: Option<Page>,
    /// There is one game, and no way to the shelf or the editors.
    pub is_game_only: bool,
    /// Nothing stands in the way of closing the window.
    pub may_close: bool,
    /// The user has said that the open shelf is theirs, or need not.
    is_confirmed: bool,
    /// What they wanted before they were asked.
    after_greeting: Option<Command>,
    /// Commands that wait for the workspace to be ready.
    postponed: Vec<Command>,
    /// For someone who has chosen none.
    usual_language: Language,
    seed: u64,
    ticks: u64,
    /// How many carts have been opened.
    visits: u64,
}

impl Model {
    pub fn new(workspace: Box<dyn Workspace>, gauges: Gauges, seed: u64) -> Self {
        let mut model = Self {
            workspace,
            gauges,
            register: Register::default(),
            preferences: Preferences::read(None),
            notices: Notices::default(),
            dialog: None,
            wait: None,
            shelf: Shelf::default(),
            open: None,
            grading: None,
            sharing: None,
            hosted_at: None,
            is_game_only: false,
            may_close: false,
            is_confirmed: false,
            after_greeting: None,
            postponed: Vec::new(),
            usual_language: Language::current(),
            seed,
            ticks: 0,
            visits: 0,
        };
        model.greet();
        model
    }

    /// One tick of the clock. True if anything but the game's picture has changed.
    pub fn tick(&mut self) -> bool {
        if !self.workspace.is_ready() {
            return false;
        } else if !self.postponed.is_empty() {
            std::mem::take(&mut self.postponed).into_iter().for_each(|command| self.run(command));
            return true;
        }
        self.ticks += 1;
        let changed = if self.wait.is_some() {
            self.tick_job()
        } else if self.open.is_some() {
            self.tick_open_cart()
        } else if let Some(grading) = &mut self.grading {
            grading.tick(&mut *self.workspace, self.dialog.is_some())
        } else {
            self.shelf.work(&mut *self.workspace, self.gauges)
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
        let is_waiting = self.wait.is_some() || self.is_behind();
        screen_is_idle && !is_waiting && self.notices.all().is_empty()
    }

    pub fn project(&self) -> Option<&Project> {
        self.open.as_ref()?.project.as_ref()
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if !self.workspace.is_ready() || !self.postponed.is_empty() {
            return self.postponed.push(command);
        }
        self.make_way_for(&command);
        let result = self.carry_out(command);
        self.notices.report(result);
        if self.workspace.is_ready() {
            self.settle();
        }
        // Nothing but an answer puts the question away.
        if !self.is_confirmed && self.dialog.is_none() && self.open.is_none() {
            self.dialog = Some(Dialog::Greeting);
        }
    }

    /// Every command has its line here, so one that nothing handles does not compile.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn carry_out(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::SetText { file, text } => self.set_text(&file, &text),
            Command::OpenFile(name) => self.show_in_code(|project| project.show(&name)),
            Command::GoTo(place) => self.show_in_code(|project| project.go_to(&place)),
            Command::Save => self.save(),
            Command::Preview => self.preview(|project| Some(project.as_edited())),
            Command::AskNewFile => self.run(editing::ask_new_file()),
            Command::NewFile(name) => self.change_files(|it, out| it.new_file(&name, out))?,
            Command::AskRenameFile(name) => self.run(editing::ask_rename(name)),
            Command::RenameFile { from, to } => {
                self.change_files(|it, out| it.rename_file(&from, &to, out))?;
            }
            Command::DeleteFile(name) => self.change_files(|it, out| it.delete_file(&name, out))?,
            Command::RestoreFile(name) => {
                self.change_files(|it, out| it.restore_file(&name, out))?
            }
            Command::WriteFile { name, bytes } => {
                self.change_files(|it, out| it.write_file(&name, bytes, out))?;
            }
            Command::ChooseCopy { original, copy, use_copy } => {
                self.change_files(|it, out| it.choose_copy((&original, &copy), use_copy, out))?;
            }
            Command::BringBack(version) => {
                self.change_files(|it, out| it.bring_back(&version, out))?
            }

            Command::ChangeSettings(changes) => self.change_settings(&changes)?,
            Command::PreviewSettings(changes) => self.preview(|it| it.preview_settings(&changes)),
            Command::UndoSettings => self.undo_in_editors(),
            Command::RedoSettings => self.undo_settings(true),

            Command::ShowTab(tab) => self.show_tab(tab),
            Command::KeysToGame(is_playing) => self.with_open(|open| open.give_keys(is_playing)),
            Command::ToggleWide => self.with_open(Open::toggle_wide),
            Command::PlayFullSize => self.play_full_size(),
            Command::EditOpenCart => self.edit_open_cart()?,
            Command::Point(event) => self.with_open(|open| open.game.playback.send(event)),
            Command::Restart => self.with_open(|open| open.game.control(Control::Restart)),
            Command::ShowPage(page) => self.show_page(page),
            Command::RunChecks => self.with_open(|open| open.checks.start_again()),
            Command::StopChecks => self.with_open(|open| open.checks.stop()),
            Command::Share(way) => self.share(way)?,
            Command::AskHandIn => self.ask_hand_in()?,
            Command::HandIn(hand_in) => self.hand_in(&hand_in)?,
            Command::KeepGuest(guest) => self.keep_guest(guest)?,
            Command::PlayExported(files) => self.play_exported(files),

            Command::Shelf(command) => self.run_on_shelf(command)?,
            Command::Lesson(command) => self.run_in_lesson(command)?,
            Command::People(command) => self.run_on_people(command)?,
            Command::Receive(command) => self.run_on_arrival(command)?,
            Command::Sharing(command) => self.run_on_links(command)?,
            Command::Leave(destination) => self.leave(destination)?,
            Command::LeaveAnyway(destination) => self.arrive(destination)?,
            Command::Browse(folder) => {
                self.dialog = self.workspace.browse(folder.as_deref()).map(Dialog::Open);
            }
            Command::Prefer(preferences) => self.prefer(preferences),
            Command::Speak(language) => self.speak(language),

            Command::Show(dialog) => self.show(dialog)?,
            Command::Ask(question) => self.show(Dialog::Question(question))?,
            Command::Answer(answer) => self.answer(answer),
            Command::CloseDialog => self.close_dialog(),
            Command::Tell(text) => self.notices.tell(text),
            Command::Report(problem) => return Err(problem),
            Command::DismissNotices => self.notices.dismiss(),
            Command::Many(commands) => commands.into_iter().for_each(|command| self.run(command)),

            Command::Code(command) => self.run_in_code(command),
            Command::Time(command) => time::carry_out(self, command),
            Command::Editors(command) => editor_commands::carry_out(self, command),
            Command::Grading(command) => {
                if let Some(grading) = &mut self.grading {
                    grading.run(command, &mut *self.workspace);
                }
            }
        }
        Ok(())
    }

    fn show(&mut self, dialog: Dialog) -> Result<(), Problem> {
        // Another window may have added someone.
        if matches!(dialog, Dialog::People | Dialog::Partner | Dialog::Bin) {
            self.read_register();
        } else if matches!(dialog, Dialog::Share) {
            self.prepare_to_share()?;
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    fn close_dialog(&mut self) {
        // Whoever goes back to a guest without answering no longer wants what they asked for.
        if matches!(self.dialog.take(), Some(Dialog::Greeting)) && self.open.is_some() {
            self.after_greeting = None;
        }
    }

    /// Whether some command is waiting for the workspace.
    pub fn is_behind(&self) -> bool {
        !self.postponed.is_empty()
    }

    /// Finishes the open cart's saves. Its unsaved edits stay as drafts.
    pub fn close_cart(&mut self) {
        self.end_wait();
        self.with_project(Project::secure);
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

    fn choose_language(&mut self) {
        let chosen = self.preferences.language.as_deref().and_then(Language::find);
        chosen.filter(|_| !Language::was_asked_for()).unwrap_or(self.usual_language).choose();
    }

    fn speak(&mut self, language: Language) {
        language.choose();
        self.refresh_shelf();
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
