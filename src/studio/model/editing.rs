//! The commands and the ticks that go to the open cart.

use super::kept::PAGE;
use super::{Command, Model, Outside, Project, Question, Tab, Which, code, editors};
use crate::cart::edit::Change;
use crate::console::Control;
use crate::messages::{Problem, studio as say};

/// How often a write that failed is tried again.
const RETRY_TICKS: u64 = 60;

impl Model {
    /// Saves the changes and gives them to the game, or else says why not.
    pub fn change_settings(&mut self, changes: &[Change]) -> Result<(), Problem> {
        let result =
            self.with_project(|project, outside| project.change_settings(changes, outside));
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
        if self.wait.is_none() {
            self.hand_over_news();
        }
    }

    pub(super) fn tick_open_cart(&mut self) -> bool {
        let mut changed = self.with_project(Project::sync).unwrap_or(false);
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
            changed |= code::work(open, &*self.workspace, self.gauges);
            changed |= editors::work(open, self.gauges);
        }
        if let Some(project) = &open.project {
            let is_lesson = open.lesson.is_some();
            let are_wanted = is_lesson || open.is_editing && open.tab == Tab::Checks;
            changed |= are_wanted && open.checks.work(project, &mut *self.workspace, is_lesson);
        }
        changed
    }

    pub(super) fn run_on_open_cart(&mut self, command: Command) {
        let Some(open) = &mut self.open else { return };
        match command {
            Command::Point(event) => open.game.playback.send(event),
            Command::Restart => open.game.control(Control::Restart),
            Command::KeysToGame(playing) => {
                open.is_playing = playing;
                if !playing {
                    open.tab = Tab::Code;
                }
            }
            Command::ToggleWide => {
                open.is_wide = !open.is_wide;
                open.show_code();
            }
            Command::ShowTab(tab) => {
                open.tab = tab;
                open.is_playing = false;
                self.notices.dismiss_problems();
                self.with_project(|project, outside| project.take_stock(outside.workspace));
            }
            Command::PlayFullSize => {
                open.is_editing = false;
                open.game.control(Control::PlayNormally);
                self.with_project(Project::save_all);
            }
            Command::ShowPage(page) => {
                open.page = page;
                if let Some(address) = open.address() {
                    self.workspace.keep(address, PAGE, Some(page.to_string().as_bytes())).ok();
                }
            }
            Command::RunChecks => open.checks.start_again(),
            Command::StopChecks => open.checks.stop(),
            Command::OpenFile(name) => {
                if open.project.as_mut().is_some_and(|project| project.show(&name)) {
                    open.show_code();
                }
            }
            Command::GoTo(place) => {
                if open.project.as_mut().is_some_and(|project| project.go_to(&place)) {
                    open.show_code();
                }
            }
            Command::Preview => {
                let edited = open.project.as_ref().map(Project::as_edited);
                edited.into_iter().for_each(|files| open.game.load(Ok(files)));
            }
            Command::PreviewSettings(changes) => {
                let files = open.project.as_ref().and_then(|it| it.preview_settings(&changes));
                files.into_iter().for_each(|files| open.game.load(Ok(files)));
            }
            Command::ChangeSettings(changes) => {
                let result = self.change_settings(&changes);
                self.notices.report(result);
            }
            Command::AskNewFile => self.run(ask_new_file()),
            Command::AskRenameFile(name) => self.run(ask_rename(name)),
            command => {
                self.notices.dismiss_problems();
                let result =
                    self.with_project(|project, outside| change(project, command, outside));
                self.notices.report(result.unwrap_or(Ok(())));
            }
        }
    }

    fn hand_over_news(&mut self) {
        let Some(open) = &mut self.open else { return };
        if let Some(files) = open.project.as_mut().and_then(Project::take_news) {
            open.game.load(files);
            open.read_lesson();
        }
    }
}

impl super::Open {
    fn show_code(&mut self) {
        self.tab = Tab::Code;
        self.is_playing = false;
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

fn change(project: &mut Project, command: Command, outside: &mut Outside) -> Result<(), Problem> {
    match command {
        Command::SetText { file, text } => {
            project.buffer_mut(&file).into_iter().for_each(|buffer| buffer.set_text(&text));
        }
        Command::Save => {
            outside.notices.forget(say::id::has_a_mistake);
            project.save_all(outside);
        }
        Command::UndoSettings => project.undo_settings(false, outside),
        Command::RedoSettings => project.undo_settings(true, outside),
        Command::NewFile(name) => project.new_file(&name, outside)?,
        Command::RenameFile { from, to } => project.rename_file(&from, &to, outside)?,
        Command::DeleteFile(name) => project.delete_file(&name, outside)?,
        Command::RestoreFile(name) => project.restore_file(&name, outside)?,
        Command::WriteFile { name, bytes } => project.write_file(&name, bytes, outside)?,
        Command::BringBack(version) => project.bring_back(&version, outside)?,
        Command::ChooseCopy { original, copy, use_copy } => {
            project.choose_copy((&original, &copy), use_copy, outside)?;
        }
        _ => {}
    }
    Ok(())
}

fn ask_new_file() -> Question {
    Question::new(say::name_the_file(), "", |typed, model| {
        model.project().map(|project| project.name_for(typed, None)).transpose()?;
        Ok(Command::Many(vec![Command::NewFile(typed.into()), Command::KeysToGame(false)]))
    })
}

fn ask_rename(from: String) -> Question {
    Question::new(say::rename_what(from.as_str()), from.clone(), move |typed, model| {
        model.project().map(|project| project.name_for(typed, Some(&from))).transpose()?;
        Ok(Command::RenameFile { from: from.clone(), to: typed.into() })
    })
}
