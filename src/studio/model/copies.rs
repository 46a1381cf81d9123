//! Making a cart of the user's own out of one that cannot be changed: a bundled one, a lesson or a guest.

use super::kept::CARRIED;
use super::lineage::{self, Lineage};
use super::register::new_id;
use super::transfer::Parcel;
use super::{Command, Destination, Model, PeopleCommand, Which};
use crate::cart::{CartFiles, bundled, edit};
use crate::classroom::lessons::{self, Lesson};
use crate::messages::{Problem, people, studio as say};
use std::rc::Rc;

impl Model {
    /// A cart that has been copied before gives that copy, with the work that is in it.
    pub(super) fn own_copy(&mut self, files: CartFiles) -> Result<String, Problem> {
        if let Some(lesson) = bundled_lesson(&files) {
            let begun = lineage::find(&*self.workspace, &lesson.files.name);
            return begun.map_or_else(|| self.start_lesson(&lesson), Ok);
        }
        // What is bundled changes from release to release, so it goes by its name.
        let is_bundled = bundled::cart(&files.name).as_ref() == Some(&files);
        let name = if is_bundled { format!("my-{}", files.name) } else { files.name.clone() };
        let origin = if is_bundled || is_a_project(&files) { name.clone() } else { files.hash() };
        self.copy_once(files, &name, &origin)
    }

    /// Whether opening that would begin a lesson for someone who has not said who they are.
    pub(super) fn lacks_a_name_for(&self, files: &CartFiles) -> bool {
        lessons::text_of(files).is_some() && !self.owner().has_a_name()
    }

    /// A lesson that has been begun from this very file opens as the work on it.
    pub(super) fn open_guest(&mut self, guest: Rc<Parcel>) {
        let files = guest.work();
        let is_a_start = guest.sender.is_none() && lessons::text_of(&files).is_some();
        let has_begun = || lineage::find(&*self.workspace, &files.hash()).is_some();
        if is_a_start && (bundled_lesson(&files).is_some() || is_a_project(&files)) {
            return self.run(Destination::Play(Which::BuiltIn(files)));
        } else if is_a_start && has_begun() {
            return self.run(Command::KeepGuest(guest));
        }
        self.shelf.welcome(guest.clone());
        self.run(Destination::Play(Which::Guest(guest.clone())));
        self.notices.forget(people::id::guest_of);
        self.notices.forget(people::id::guest);
        self.notices.tell(guest.makers().map_or_else(people::guest, people::guest_of));
    }

    /// The copy credits those who made it.
    pub(super) fn keep_guest(&mut self, guest: Rc<Parcel>) -> Result<(), Problem> {
        let mut files = guest.work();
        let (mut name, origin) = (files.name.clone(), files.hash());
        if self.lacks_a_name_for(&files) && lineage::find(&*self.workspace, &origin).is_none() {
            self.run(PeopleCommand::AskName(Box::new(Command::KeepGuest(guest))));
            return Ok(());
        }
        if let Some(makers) = guest.makers() {
            name = format!("{name} ({makers})");
            let author = match edit::setting(&files, "author") {
                Some(earlier) if earlier.split(", ").any(|known| known == makers) => earlier,
                Some(earlier) => format!("{earlier}, {makers}"),
                None => makers,
            };
            files = edit::with_setting(files.clone(), "author", &author).unwrap_or(files);
        }
        let address = self.copy_once(files, &name, &origin)?;
        self.shelf.guests.retain(|other| *other != guest);
        self.notices.forget(people::id::guest_of);
        self.notices.forget(people::id::guest);
        self.run(Destination::Edit(Which::Stored(address)));
        Ok(())
    }

    /// A copy that goes on from nothing else.
    pub(super) fn copy_afresh(&mut self, files: CartFiles, name: &str) -> Result<String, Problem> {
        let copy = new_id(&*self.workspace);
        self.copy(files, name, &copy)
    }

    fn copy_once(&mut self, files: CartFiles, name: &str, origin: &str) -> Result<String, Problem> {
        if let Some(own) = lineage::find(&*self.workspace, origin) {
            self.notices.tell(say::earlier_copy(own.as_str()));
            return Ok(own);
        }
        let address = self.copy(lessons::translated(files), name, origin)?;
        self.notices.tell(say::copy_made(address.as_str()));
        Ok(address)
    }

    fn start_lesson(&mut self, lesson: &Lesson) -> Result<String, Problem> {
        let (name, stock) = (&lesson.files.name, lessons::translated(lesson.files.clone()));
        let Some((_, earlier)) = self.earlier_lesson(lesson) else {
            return self.copy(stock, name, name);
        };
        let carried = lessons::carry(&earlier, lesson, stock, self.gauges);
        let notice = carried.notice();
        let address = self.copy(carried.files, name, name)?;
        self.workspace.keep(&address, CARRIED, Some(earlier.hash().as_bytes())).ok();
        notice.into_iter().for_each(|notice| self.notices.tell(notice));
        Ok(address)
    }

    /// With high scores of its own.
    fn copy(&mut self, files: CartFiles, name: &str, copy: &str) -> Result<String, Problem> {
        // A cart.yaml too broken to take a new id is still worth opening, to mend it.
        let as_it_is = CartFiles { name: name.into(), ..files.clone().in_a_folder() };
        let files = edit::own_copy(files, name, self.workspace.random()).unwrap_or(as_it_is);
        let address = self.workspace.create(&files)?;
        Lineage::begin(copy, &self.workspace.read(&address)?)
            .keep(&mut *self.workspace, &address)?;
        Ok(address)
    }
}

fn bundled_lesson(files: &CartFiles) -> Option<Lesson> {
    lessons::all().into_iter().find(|lesson| lesson.files.files == files.files)
}

fn is_a_project(files: &CartFiles) -> bool {
    bundled::project(&files.name).as_ref() == Some(files)
}
