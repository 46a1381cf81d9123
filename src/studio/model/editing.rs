//! The commands and the ticks that go to the open cart.

mod renaming;
mod undoing;

use super::code::Next;
use super::{
    Command, Model, Open, Outside, Preferences, Project, Question, Tab, Which, Workspace, code,
    editor_commands,
};
use crate::cart::CartFiles;
use crate::cart::edit::Change;
use crate::console::Control;
use crate::messages::{Problem, studio as say};
use crate::script::Gauges;

/// How often a write that failed is tried again, and another window's typing is looked for.
const RETRY_TICKS: u64 = 60;

impl Model {
    /// Saves the changes and gives them to the game, or else says why not.
    pub fn change_settings(&mut self, changes: &[Change]) -> Result<(), Problem> {
        let result =
            self.with_project(|project, outside| project.change_settings(changes, outside));
        // Ctrl+Z now takes back this change instead.
        self.notices.forget(crate::messages::editors::id::cells_cut);
        self.with_open(|open| open.is_playing &= open.tab == Tab::Code);
        self.notices.dismiss_problems();
        self.settle();
        result.unwrap_or(Ok(()))
    }

    pub(super) fn with_project<T>(
        &mut self,
        act: impl FnOnce(&mut Project, &mut Outside) -> T,
    ) -> Option<T> {
        let project = self.open.as_mut()?.project.as_mut()?;
        let mut outside = Outside { workspace: &mut *self.workspace, notices: &mut self.notices };
        Some(act(project, &mut outside))
    }

    /// After anything that may have changed a text: drafts are written, and the game is told.
    pub(super) fn settle(&mut self) {
        self.with_project(Project::secure);
        let worked_on = self.project().filter(|project| project.has_been_worked_on());
        if let Some(address) = worked_on.and_then(Project::address).map(String::from) {
            self.remember_last_cart(&address);
        }
        if self.wait.is_none() {
            self.hand_over_news();
        }
    }

    pub(super) fn tick_open_cart(&mut self) -> bool {
        let mut changed = self.with_project(Project::sync).unwrap_or(false);
        changed |= self.ticks.is_multiple_of(RETRY_TICKS) && self.take_turn(false);
        let is_failing = self.project().is_some_and(|project| project.trouble().is_some());
        if changed || !is_failing || self.ticks.is_multiple_of(RETRY_TICKS) {
            self.settle();
            changed |= is_failing;
        }
        let Some(open) = &mut self.open else { return changed };
        if let (None, Which::Stored(address)) = (&open.project, &open.which)
            && let Some(files) = self.workspace.changes(address)
        {
            open.game.load(files);
            changed = true;
        }
        changed |= open.tick_game(self.dialog.is_some());
        if let Some(notice) = open.game.playback.take_notice() {
            self.notices.tell(notice);
            changed = true;
        }
        if open.is_editing {
            changed |= open.tick_code(&*self.workspace, self.gauges);
            changed |= editor_commands::work(open, self.gauges);
        }
        if let Some(project) = &open.project {
            let is_lesson = open.lesson.is_some();
            let are_wanted = is_lesson || open.is_editing && open.tab == Tab::Checks;
            changed |= are_wanted && open.checks.work(project, &mut *self.workspace, is_lesson);
        }
        changed
    }

    /// Before this window takes any input, it reads what another has left. True if there was any.
    pub fn take_turn(&mut self, has_gained_focus: bool) -> bool {
        if self.wait.is_some() || !self.workspace.is_ready() {
            return false;
        }
        let has_followed = self.with_project(|project, outside| {
            if has_gained_focus {
                project.read_again(outside);
            }
            has_gained_focus || project.follow_drafts(outside)
        });
        has_followed.unwrap_or(false)
    }

    pub(super) fn run_in_code(&mut self, command: code::Command) {
        let Some(Open { code, project: Some(project), .. }) = &mut self.open else { return };
        match code::carry_out(code, project, command) {
            Some(Next::OpenFile(file)) => self.run(Command::OpenFile(file)),
            Some(Next::Save(file)) => {
                file.into_iter().for_each(|file| self.run(Command::OpenFile(file)));
                self.run(Command::Save);
            }
            Some(Next::Preview) => self.run(Command::Preview),
            Some(Next::Tell(text)) => self.notices.tell(text),
            Some(Next::Report(problem)) => self.notices.complain(&problem),
            Some(Next::Undo { redo }) => self.undo_in_code(redo),
            Some(Next::Rename(command)) => {
                self.notices.dismiss_problems();
                let result = self.run_renaming(command);
                self.notices.report(result);
            }
            None => {}
        }
    }

    pub(super) fn with_open(&mut self, act: impl FnOnce(&mut Open)) {
        if let Some(open) = &mut self.open {
            act(open);
        }
    }

    pub(super) fn change_files(
        &mut self,
        change: impl FnOnce(&mut Project, &mut Outside) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.notices.dismiss_problems();
        self.with_project(change).unwrap_or(Ok(()))
    }

    pub(super) fn set_text(&mut self, file: &str, text: &str) {
        self.notices.dismiss_problems();
        self.with_project(|project, _| project.buffer_mut(file).map(|it| it.set_text(text)));
    }

    pub(super) fn save(&mut self) {
        self.notices.dismiss_problems();
        self.notices.forget(say::id::has_a_mistake);
        self.with_project(Project::save_all);
    }

    /// `find` is false if there is no such place.
    pub(super) fn show_in_code(&mut self, find: impl FnOnce(&mut Project) -> bool) {
        if self.with_project(|project, _| find(project)) == Some(true) {
            self.with_open(Open::show_code);
        }
    }

    /// Gives the game files that are not saved.
    pub(super) fn preview(&mut self, files: impl FnOnce(&Project) -> Option<CartFiles>) {
        if let Some(files) = self.project().and_then(files) {
            self.with_open(|open| open.game.load(Ok(files)));
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.with_open(|open| (open.tab, open.is_playing) = (tab, false));
        self.notices.dismiss_problems();
        self.with_project(|project, outside| project.take_stock(outside.workspace));
    }

    pub(super) fn play_full_size(&mut self) {
        self.with_open(|open| {
            open.is_editing = false;
            open.game.control(Control::PlayNormally);
        });
        self.with_project(Project::save_all);
    }

    /// The shelf offers it first from now on.
    pub(super) fn remember_last_cart(&mut self, address: &str) {
        if self.preferences.last_cart.as_deref() != Some(address) {
            let mut stored = Preferences::read(self.workspace.preferences().as_deref());
            self.preferences.last_cart = Some(address.into());
            stored.last_cart = Some(address.into());
            // Without it, the dates put the carts in order.
            self.workspace.keep_preferences(&stored.to_json()).ok();
        }
    }

    fn hand_over_news(&mut self) {
        let Some(open) = &mut self.open else { return };
        if let Some(files) = open.project.as_mut().and_then(Project::take_news) {
            if let Some(address) = open.address() {
                open.which = Which::Stored(address.into());
            }
            open.game.load(files);
            open.read_lesson();
        }
    }
}

impl Open {
    pub(super) fn give_keys(&mut self, to_game: bool) {
        self.is_playing = to_game;
        if !to_game {
            self.tab = Tab::Code;
        }
    }

    pub(super) fn toggle_wide(&mut self) {
        self.is_wide = !self.is_wide;
        self.show_code();
    }

    fn show_code(&mut self) {
        self.tab = Tab::Code;
        self.is_playing = false;
    }

    /// True if there is something new to draw.
    fn tick_code(&mut self, workspace: &dyn Workspace, gauges: Gauges) -> bool {
        let Some(project) = &self.project else { return false };
        self.game.watch_lines();
        self.code.finder.refresh(project);
        let session = self.game.playback.session();
        self.code.mistakes.work(project, session, workspace, gauges) | self.game.take_news()
    }

    /// True if there is more to show than a new frame of a running game.
    fn tick_game(&mut self, held_up: bool) -> bool {
        let state = |game: &super::time::PlaybackModel| {
            (game.playback.is_paused(), game.playback.session().problem().is_some())
        };
        self.tick_keys();
        let before = state(&self.game);
        let changed = self.game.tick(held_up);
        let is_running = !self.game.playback.is_paused() && self.game.playback.progress().is_none();
        self.has_moved |= changed;
        changed && !is_running || state(&self.game) != before
    }
}

pub(super) fn ask_new_file() -> Question {
    Question::new(say::name_the_file(), "", |typed, model| {
        model.project().map(|project| project.name_for(typed, None)).transpose()?;
        Ok(Command::Many(vec![Command::NewFile(typed.into()), Command::KeysToGame(false)]))
    })
}

pub(super) fn ask_rename(from: String) -> Question {
    Question::new(say::rename_what(from.as_str()), from.clone(), move |typed, model| {
        model.project().map(|project| project.name_for(typed, Some(&from))).transpose()?;
        Ok(Command::RenameFile { from: from.clone(), to: typed.into() })
    })
}
