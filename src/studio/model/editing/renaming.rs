//! Asking for a new name, and making a rename in the open cart.

use crate::cart::edit::Thing;
use crate::console::Control;
use crate::messages::{Problem, Text, people, renaming as say, studio};
use crate::script::tools::rename::{Renamer, Target};
use crate::studio::model::code::renaming::{Command as Rename, Proposed};
use crate::studio::model::{Command, Model, Open, Project, Question, Tab};

impl Model {
    pub(super) fn run_renaming(&mut self, command: Rename) -> Result<(), Problem> {
        let Some(Open { project: Some(project), code, tab, .. }) = &mut self.open else {
            return Ok(());
        };
        project.address().ok_or_else(people::guest_is_read_only)?;
        match command {
            Rename::AtCursor => {
                let Some(document) = project.current() else { return Ok(()) };
                let at = document.buffer.selection().start;
                let (target, _) = Renamer::new(&project.as_edited())?.at(&document.name, at)?;
                let question = ask(target, None, project);
                self.run(question);
            }
            Rename::Thing(thing, name) => {
                let target = Renamer::new(&project.as_edited())?.thing(thing.into(), &name)?;
                let question = ask(target, Some(thing), project);
                self.run(question);
            }
            Rename::Toggle(index) => {
                if let Some(is_meant) =
                    code.renaming.as_mut().and_then(|it| it.meant.get_mut(index))
                {
                    *is_meant = !*is_meant;
                }
            }
            Rename::Cancel => *tab = code.renaming.take().map_or(*tab, |proposed| proposed.tab),
            Rename::Confirm => {
                let Some(proposed) = code.renaming.take() else { return Ok(()) };
                *tab = proposed.tab;
                self.rename_everywhere(proposed)?;
            }
        }
        Ok(())
    }

    /// The running game holds old names in its values and its closures, so it cannot go on.
    pub(super) fn after_renaming(&mut self, done: Text, restarts: bool) {
        self.settle();
        self.notices.dismiss();
        if restarts {
            self.with_open(|open| {
                let was_paused = open.game.playback.is_paused();
                open.game.control(Control::Restart);
                if was_paused {
                    open.game.control(Control::Step);
                }
            });
        }
        self.notices.tell(if restarts { say::and_restarted(done) } else { done });
    }

    fn rename_everywhere(&mut self, proposed: Proposed) -> Result<(), Problem> {
        check_unchanged(self.project(), proposed.revision)?;
        let (edits, restarts) = (proposed.edits(), !proposed.target.is_local());
        let Proposed { target, new, thing, tab, .. } = proposed;
        if edits.is_empty() {
            return Ok(());
        }
        self.with_project(|project, outside| project.rename(&edits, restarts, outside));
        self.after_renaming(say::renamed_places(target.name, new.as_str(), edits.len()), restarts);
        if let Some(thing) = thing {
            self.with_open(|open| open.editors.choose(tab, thing, new, false));
        }
        Ok(())
    }
}

fn ask(target: Target, thing: Option<Thing>, project: &Project) -> Question {
    let (name, revision) = (target.name.clone(), project.revision());
    Question::new(studio::rename_what(name.as_str()), name, move |new, model| {
        check_unchanged(model.project(), revision)?;
        let Some(Open { project: Some(project), code, tab, .. }) = &mut model.open else {
            return Ok(Command::CloseDialog);
        };
        let renaming = Renamer::new(&project.as_edited())?.rename(&target, new)?;
        let (target, meant) = (target.clone(), vec![false; renaming.doubts.len()]);
        let proposed =
            Proposed { target, new: new.into(), thing, renaming, meant, tab: *tab, revision };
        if proposed.meant.is_empty() {
            model.rename_everywhere(proposed)?;
        } else {
            (code.renaming, *tab) = (Some(proposed), Tab::Code);
        }
        Ok(Command::CloseDialog)
    })
}

/// Another window or program may have saved while the question was open.
fn check_unchanged(project: Option<&Project>, revision: u64) -> Result<(), Problem> {
    if project.map(Project::revision) == Some(revision) {
        Ok(())
    } else {
        Err(say::changed_meanwhile())
    }
}
