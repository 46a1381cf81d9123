//! Making, copying, renaming, deleting and downloading whole carts.

use super::transfer::{self, saved_data};
use super::{
    Command, Destination, Dialog, Model, OtherScores, Question, ShelfCommand, Which, kept, lineage,
};
use crate::cart::{bundled, edit, names, text};
use crate::classroom::lessons;
use crate::messages::{Problem, Text, classroom, files, studio as say};

impl Model {
    pub(super) fn run_on_shelf(&mut self, command: ShelfCommand) -> Result<(), Problem> {
        let result = self.change_shelf(command);
        self.refresh_shelf();
        result
    }

    pub(super) fn refresh_shelf(&mut self) {
        self.shelf.refresh(&*self.workspace);
    }

    fn change_shelf(&mut self, command: ShelfCommand) -> Result<(), Problem> {
        match command {
            ShelfCommand::AskNew => {
                let starter = Which::BuiltIn(bundled::starter());
                self.run(ask_name(
                    say::name_the_cart(),
                    self.shelf.free_name(say::my_game()),
                    starter,
                ));
            }
            ShelfCommand::AskNewLesson => {
                let name = self.shelf.free_name(classroom::my_lesson());
                self.run(Question::new(classroom::name_the_lesson(), name, |typed, model| {
                    let template = Which::BuiltIn(lessons::template(typed));
                    Ok(Destination::Edit(Which::Stored(model.copy_as(&template, typed)?)).into())
                }));
            }
            ShelfCommand::AskCopy(cart, name) => {
                self.run(ask_name(
                    say::name_the_copy(),
                    self.shelf.free_name(say::copy_of(name)),
                    cart,
                ));
            }
            ShelfCommand::AskRename(cart) => {
                let name = self.shelf.name_of(&cart);
                self.run(Question::new(
                    say::rename_what(name.as_str()),
                    name,
                    move |typed, model| model.rename(&cart, typed).map(|()| Command::CloseDialog),
                ));
            }
            ShelfCommand::Delete(cart) => {
                self.workspace.discard(&cart)?;
                self.notices.tell(say::cart_deleted(self.shelf.name_of(&cart)));
            }
            ShelfCommand::Restore(id) => {
                let address = self.workspace.restore(&id)?;
                self.dialog = None;
                self.notices.tell(say::cart_restored(address));
            }
            ShelfCommand::Erase(id) => self.workspace.erase(&id)?,
            ShelfCommand::Download(cart) => {
                let (name, zip) =
                    transfer::download_cart(&mut *self.workspace, &self.shelf.id, &cart)?;
                self.export(&name, ".zip", &zip)?;
            }
            ShelfCommand::DownloadAll => {
                let (name, zip) = transfer::download_all(&mut *self.workspace, &self.shelf.id);
                self.export(&name, ".zip", &zip)?;
            }
            ShelfCommand::ShowOtherScores(file) => {
                let all = saved_data::stored(&*self.workspace);
                let present = all.get(&file).map(|bytes| text::decode(bytes)).unwrap_or_default();
                let backups = saved_data::backups(&all, &file).into_iter();
                let backups =
                    backups.map(|(name, bytes)| (name.clone(), text::decode(bytes))).collect();
                self.dialog = Some(Dialog::OtherScores(OtherScores { present, backups }.into()));
            }
        }
        Ok(())
    }

    /// Unsaved edits are in the copy.
    fn copy_as(&mut self, original: &Which, title: &str) -> Result<String, Problem> {
        let name = folder_name(title)?;
        if self.shelf.has_folder(&name) {
            return Err(say::name_taken(name));
        }
        let files = match original {
            Which::Stored(address) => kept::work(&*self.workspace, address)?,
            Which::BuiltIn(_) | Which::Guest(_) => original.read(&*self.workspace)?,
        };
        let files = edit::with_setting(files.clone(), "title", title).unwrap_or(files);
        let address = self.copy_afresh(files, &name)?;
        self.notices.tell(say::cart_made(address.as_str()));
        self.remember_last_cart(&address);
        Ok(address)
    }

    /// The game's title follows, and its high scores stay its own.
    fn rename(&mut self, cart: &str, title: &str) -> Result<(), Problem> {
        let (name, workspace) = (folder_name(title)?, &mut *self.workspace);
        // A cart.yaml that is broken can be mended later, but a broken draft would undo the title.
        let files = workspace.read(cart).ok();
        let can_be_titled =
            files.clone().is_some_and(|it| edit::with_setting(it, "title", title).is_ok());
        if can_be_titled {
            edit::with_setting(kept::work(workspace, cart)?, "title", title)?;
        }
        // Once it is recorded which copy this is, its name can say anything.
        files.iter().for_each(|files| _ = lineage::note_step(workspace, cart, files));
        let address = workspace.rename(cart, &name)?;
        if can_be_titled {
            kept::change_setting(workspace, &address, "title", title)?;
        }
        if self.preferences.last_cart.as_deref() == Some(cart) {
            self.remember_last_cart(&address);
        }
        self.refresh_shelf();
        Ok(())
    }
}

fn ask_name(title: Text, suggestion: String, original: Which) -> Question {
    Question::new(title, suggestion, move |typed, model| {
        Ok(Destination::Edit(Which::Stored(model.copy_as(&original, typed)?)).into())
    })
}

/// A title may hold what a folder's name cannot, as "Who falls?" does.
fn folder_name(title: &str) -> Result<String, Problem> {
    let has_a_letter = title.chars().any(char::is_alphanumeric);
    has_a_letter.then(|| names::made_portable(title)).ok_or_else(|| files::bad_name(title))
}
