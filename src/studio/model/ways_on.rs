//! What a pupil can ask of a lesson: a step's lines, a fresh start, or their own game. Each change is
//! shown first, and the text that it replaces becomes a version.

use super::kept::{self, CARRIED, PAGE, STEP_WORK};
use super::step_work::{Scripts, StepWork};
use super::{Command, Dialog, LessonCommand, Model, Open, Proposal, lineage};
use crate::cart::{CartFiles, Role, edit, text};
use crate::classroom::lessons::{self, LEFT_BEHIND, Lesson, SHOWN};
use crate::messages::{Problem, Text, classroom as say};
use std::collections::BTreeSet;

impl Model {
    pub(super) fn run_in_lesson(&mut self, command: LessonCommand) -> Result<(), Problem> {
        let Some(files) = self.project().map(|project| project.as_edited()) else { return Ok(()) };
        match command {
            LessonCommand::ShowAllTools => self.with_open(|open| open.has_all_tools = true),
            LessonCommand::ShowMe(step) => self.show_me(files, step)?,
            LessonCommand::StartStepAgain(step) => self.start_step_again(files, step),
            LessonCommand::BringGame => self.bring_game(files)?,
            LessonCommand::TakePlainStarter => self.take_plain_starter(files),
            LessonCommand::Accept(proposal) => self.accept(&proposal)?,
        }
        Ok(())
    }

    pub(super) fn show_page(&mut self, page: usize) {
        let left = self.step_showing();
        self.with_open(|open| open.page = page);
        let Some((address, now)) = self.own_address().zip(self.scripts_now()) else { return };
        self.workspace.keep(&address, PAGE, Some(page.to_string().as_bytes())).ok();
        let Some(mut work) = self.step_work() else { return self.begin_step_work() };
        if work.turn_page(left, now) {
            self.keep_step_work(&work);
        }
    }

    /// When a cart is opened.
    pub(super) fn take_up_lesson(&mut self) {
        if self.open.as_ref().is_none_or(|open| open.lesson.is_none()) {
            return;
        } else if self.step_work().is_none() {
            self.begin_step_work();
        }
        let Some((address, files)) =
            self.own_address().zip(self.project().map(|it| it.as_edited()))
        else {
            return;
        };
        self.with_open(|open| open.has_all_tools |= lessons::is_being_written(&files));
        let Some(lesson) = lessons::of_cart(&files) else { return };
        let Some((number, earlier)) = self.earlier_lesson(&lesson) else { return };
        self.with_open(|open| open.earlier_lesson = Some(number));
        let hash = earlier.hash();
        if self.workspace.fetch(&address, CARRIED).as_deref() != Some(hash.as_bytes()) {
            if lessons::has_more_to_bring(&earlier, &lesson, &files) {
                self.notices.tell(say::more_to_bring(number));
            }
            self.workspace.keep(&address, CARRIED, Some(hash.as_bytes())).ok();
        }
    }

    /// With its unsaved edits: the nearest one that has been worked on, or else that has been opened.
    pub(super) fn earlier_lesson(&self, lesson: &Lesson) -> Option<(usize, CartFiles)> {
        let workspace = &*self.workspace;
        let begun = lessons::all().into_iter().take(lesson.number - 1).filter_map(|earlier| {
            let address = lineage::find(workspace, &earlier.files.name)?;
            let (files, state) = (workspace.read(&address).ok()?, kept::state(workspace, &address));
            let was_edited = lineage::worked_on_at(workspace, &address, &files, &state).is_some();
            let files = kept::with_drafts(files, &state);
            Some((was_edited || !earlier.is_untouched(&files), earlier.number, files))
        });
        let (_, number, files) = begun.max_by_key(|(has_work, number, _)| (*has_work, *number))?;
        Some((number, files))
    }

    fn show_me(&mut self, files: CartFiles, step: usize) -> Result<(), Problem> {
        let Some(address) = self.own_address() else { return Ok(()) };
        let after = lessons::with_answer(files.clone(), step);
        if !differ(&files, &after) {
            self.notices.tell(say::has_the_lines());
            return Ok(());
        }
        self.workspace.keep(&address, &format!("{SHOWN}{step}"), Some(b"\n"))?;
        let work = self.step_work().unwrap_or_default();
        let shares = |other: &usize| *other > step && lessons::share_a_part(&files, step, *other);
        let later = work.steps().find(shares).map(|later| say::later_step_would_go(step, later));
        self.propose(Proposal {
            title: say::show_me_title(step),
            explanation: [say::show_me_explained()].into_iter().chain(later).collect(),
            heading: say::lines_of_step(),
            yes: say::put_them_in(),
            starts_afresh: false,
            before: files,
            after,
        });
        Ok(())
    }

    fn start_step_again(&mut self, files: CartFiles, step: usize) {
        let scripts = self.step_work().unwrap_or_default().without(step).clone();
        let mut after = files.clone();
        after.files.extend(scripts.into_iter().map(|(name, text)| (name, text.into())));
        let proposal = Proposal {
            title: say::step_again(),
            explanation: vec![say::step_again_explained()],
            heading: say::lines_afterwards(),
            yes: say::take_it_back(),
            starts_afresh: false,
            before: files,
            after,
        };
        self.propose_or_tell(proposal, say::step_is_untouched());
    }

    fn bring_game(&mut self, files: CartFiles) -> Result<(), Problem> {
        let Some(lesson) = lessons::of_cart(&files) else { return Ok(()) };
        let Some((number, earlier)) = self.earlier_lesson(&lesson) else { return Ok(()) };
        let carried = lessons::carry(&earlier, &lesson, files.clone(), self.gauges);
        let notice = carried.notice().filter(|_| !carried.stayed.is_empty());
        let replaced = Some(carried.replaced.join(", ")).filter(|names| !names.is_empty());
        let replaced = replaced.map(|names| say::own_would_go(names, number));
        let notes = [carried.notice(), replaced, Some(say::bring_game_explained())];
        let proposal = Proposal {
            title: say::bring_game(number),
            explanation: notes.into_iter().flatten().collect(),
            heading: say::lines_afterwards(),
            yes: say::bring_it(),
            starts_afresh: false,
            before: files,
            after: carried.files,
        };
        if !differ(&proposal.before, &proposal.after) {
            self.write_changes(&proposal)?;
        }
        self.propose_or_tell(proposal, notice.unwrap_or_else(|| say::nothing_to_bring(number)));
        Ok(())
    }

    /// It keeps its id, and so its saved data.
    fn take_plain_starter(&mut self, files: CartFiles) {
        let Some(lesson) = lessons::of_cart(&files) else { return };
        let (stock, id) = (lessons::translated(lesson.files), edit::setting(&files, "id"));
        let with_id = id.and_then(|id| edit::with_setting(stock.clone(), "id", &id).ok());
        let mut after = files.clone();
        after.files.retain(|name, _| Role::of(name) != Some(Role::Helper) && name != LEFT_BEHIND);
        after.files.extend(with_id.unwrap_or(stock).files);
        let proposal = Proposal {
            title: say::plain_starter(),
            explanation: vec![say::plain_starter_explained()],
            heading: say::lines_afterwards(),
            yes: say::start_afresh(),
            starts_afresh: true,
            before: files,
            after,
        };
        self.propose_or_tell(proposal, say::is_the_plain_starter());
    }

    fn propose_or_tell(&mut self, proposal: Proposal, without_a_change: Text) {
        match differ(&proposal.before, &proposal.after) {
            true => self.propose(proposal),
            false => self.notices.tell(without_a_change),
        }
    }

    fn propose(&mut self, proposal: Proposal) {
        self.dialog = Some(Dialog::Proposal(proposal.into()));
    }

    /// The game starts again, since its variables may have come from the old lines.
    fn accept(&mut self, proposal: &Proposal) -> Result<(), Problem> {
        self.dialog = None;
        self.write_changes(proposal)?;
        self.save();
        self.settle();
        self.run(Command::Restart);
        // Whatever the old game had to say about the edit no longer holds.
        self.with_open(|open| _ = open.game.playback.take_notice());
        if proposal.starts_afresh {
            self.begin_step_work();
        }
        let files = self.project().map(|project| project.as_edited()).unwrap_or_default();
        if let Some(place) = self.step_showing().and_then(|it| lessons::place_of_step(&files, it)) {
            self.run(Command::GoTo(place));
        }
        Ok(())
    }

    fn write_changes(&mut self, Proposal { before, after, .. }: &Proposal) -> Result<(), Problem> {
        for name in changed_files(before, after) {
            self.change_files(|project, outside| match after.files.get(name) {
                Some(bytes) => project.write_file(name, bytes.clone(), outside),
                None => project.delete_file(name, outside),
            })?;
        }
        Ok(())
    }

    fn begin_step_work(&mut self) {
        self.keep_step_work(&StepWork::beginning_with(self.scripts_now().unwrap_or_default()));
    }

    /// If this fails, a step that is started again goes back further, as its preview shows.
    fn keep_step_work(&mut self, work: &StepWork) {
        if let Some((address, json)) = self.own_address().zip(serde_json::to_vec(work).ok()) {
            self.workspace.keep(&address, STEP_WORK, Some(&json)).ok();
        }
    }

    fn step_work(&self) -> Option<StepWork> {
        StepWork::read(&self.workspace.fetch(&self.own_address()?, STEP_WORK)?)
    }

    fn scripts_now(&self) -> Option<Scripts> {
        let files = self.project()?.as_edited();
        Some(files.game_scripts().map(|script| (script.name, script.text)).collect())
    }

    fn step_showing(&self) -> Option<usize> {
        let Open { lesson, page, .. } = self.open.as_ref()?;
        lesson.as_ref()?.step_on(*page)
    }
}

impl Proposal {
    /// Those that the pupil is shown. A lesson's texts are not their work.
    pub fn changed_files(&self) -> impl Iterator<Item = &String> {
        changed_work(&self.before, &self.after)
    }
}

fn differ(before: &CartFiles, after: &CartFiles) -> bool {
    changed_work(before, after).next().is_some()
}

fn changed_work<'a>(one: &'a CartFiles, other: &'a CartFiles) -> impl Iterator<Item = &'a String> {
    let is_work = |name: &&String| !matches!(Role::of(name), Some(Role::Notes | Role::Tests));
    changed_files(one, other).filter(is_work)
}

/// Line ends and encodings make no difference.
fn changed_files<'a>(one: &'a CartFiles, other: &'a CartFiles) -> impl Iterator<Item = &'a String> {
    let names: BTreeSet<&String> = one.files.keys().chain(other.files.keys()).collect();
    names.into_iter().filter(|name| match (one.files.get(*name), other.files.get(*name)) {
        (Some(one), Some(other)) if kept::is_text(name) => text::decode(one) != text::decode(other),
        (one, other) => one != other,
    })
}
