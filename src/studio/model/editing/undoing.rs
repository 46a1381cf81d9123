//! Undo and Redo, which always show what they have changed.

use crate::cart::edit::{Thing, Written};
use crate::messages::renaming as say;
use crate::studio::model::project::Undone;
use crate::studio::model::{Command, Model, Open, Tab};

const TABS: [(Thing, Tab); 6] = [
    (Thing::Sprite, Tab::Sprites),
    (Thing::Piece, Tab::Pieces),
    (Thing::Tilemap, Tab::Tilemaps),
    (Thing::Sound, Tab::Sounds),
    (Thing::Music, Tab::Sounds),
    (Thing::Color, Tab::Colours),
];

impl Open {
    /// Whether the tab that is showing changes cart.yaml by pointing and painting.
    pub fn is_in_an_editor(&self) -> bool {
        TABS.iter().any(|(_, tab)| *tab == self.tab)
    }

    pub fn can_undo(&self, redo: bool) -> bool {
        let Some(project) = &self.project else { return false };
        if self.tab == Tab::Code {
            return project.current().is_some_and(|it| project.can_undo(&it.name, redo));
        }
        let is_deleted = self.editors.choice(self.tab).is_some_and(|it| it.was_deleted);
        let has_lost_a_piece = !redo && is_deleted && self.editors.removed.is_some();
        self.is_in_an_editor()
            && (has_lost_a_piece || project.can_undo(&project.settings_name(), redo))
    }
}

impl Model {
    pub(super) fn undo_in_code(&mut self, redo: bool) {
        if let Some(file) = self.project().and_then(|it| Some(it.current()?.name.clone())) {
            self.undo(&file, redo);
        }
    }

    pub(in crate::studio::model) fn undo_settings(&mut self, redo: bool) {
        let Some(project) = self.project() else { return };
        let (file, before) = (project.settings_name(), project.settings_text().to_owned());
        let is_one_file = matches!(self.undo(&file, redo), Undone::OneFile);
        if is_one_file {
            self.with_project(|project, outside| project.save_settings(outside));
        }
        if self.project().is_some_and(|it| it.settings_text() != before)
            && !self.show_change(&before)
            && is_one_file
        {
            self.run(Command::OpenFile(file));
        }
    }

    fn undo(&mut self, file: &str, redo: bool) -> Undone {
        self.notices.dismiss_problems();
        self.notices.forget(crate::messages::editors::id::cells_cut);
        let result = self.with_project(|project, outside| project.undo(file, redo, outside));
        let undone = result.and_then(|it| self.notices.report(it)).unwrap_or(Undone::Nothing);
        if let Undone::Rename(restarts) = undone {
            self.after_renaming(
                if redo { say::rename_redone() } else { say::rename_undone() },
                restarts,
            );
        }
        undone
    }

    /// Goes to the thing that is no longer as it was in `before`. False if no editor has one.
    fn show_change(&mut self, before: &str) -> bool {
        let Some(Open { project: Some(project), editors, tab, .. }) = &mut self.open else {
            return false;
        };
        let (Ok(before), Ok(after), Ok(settings)) =
            (Written::read(before), Written::read(project.settings_text()), project.settings())
        else {
            return false;
        };
        let changed = TABS.into_iter().flat_map(|(thing, tab)| {
            thing.changed(&before, &after).into_iter().map(move |name| (thing, tab, name))
        });
        // One change may touch several. What is named anew, or is in sight, is what it was about.
        let best = changed.min_by_key(|(thing, its_tab, name)| {
            let is_chosen = editors.choice(*its_tab).is_some_and(|it| it.name == *name);
            let is_gone = !thing.is_in(&settings, name);
            (thing.is_written(name, &before) && !is_gone, its_tab != tab, is_gone, !is_chosen)
        });
        let Some((thing, its_tab, name)) = best else { return false };
        let has_moved = std::mem::replace(tab, its_tab) != its_tab;
        if thing.is_in(&settings, &name) {
            editors.choose(its_tab, thing, name, false);
        } else if has_moved {
            self.notices.tell(say::gone_again(name));
        }
        true
    }
}
