//! Making a cart of the user's own out of one that cannot be changed: a bundled one, a lesson or a guest.

use super::kept::CARRIED;
use super::lineage::{self, Lineage};
use super::register::new_id;
use super::transfer::Parcel;
use super::{Command, Destination, Model, PeopleCommand, Which};
use crate::cart::{CartFiles, Role, bundled, edit, fingerprint};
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
        let name = if is_a_bundled_game(&files) { origin(&files) } else { files.name.clone() };
        let origin = origin(&files);
        let earlier = self.copy_of(&files);
        self.copy_once(files, &name, &origin, earlier)
    }

    /// The cart on the open shelf that was made from just these files.
    pub(super) fn copy_of(&self, files: &CartFiles) -> Option<String> {
        let find = |origin: String| lineage::find(&*self.workspace, &origin);
        find(origin(files)).or_else(|| find(files.hash()))
    }

    /// Whether opening that would begin a lesson for someone who has not said who they are.
    pub(super) fn lacks_a_name_for(&self, files: &CartFiles) -> bool {
        lessons::text_of(files).is_some() && !self.owner().has_a_name()
    }

    /// For a cart that came as a file.
    pub(super) fn open_guest(&mut self, guest: Rc<Parcel>) {
        match is_from_the_course(&guest) {
            true => self.run(Destination::Play(Which::BuiltIn(guest.work()))),
            false => self.visit(guest),
        }
    }

    /// A lesson that the user has begun from these very files opens as the work on it.
    pub(super) fn visit(&mut self, guest: Rc<Parcel>) {
        let files = guest.work();
        let is_a_start = guest.sender.is_none() && lessons::text_of(&files).is_some();
        let has_begun = is_a_start && self.copy_of(&files).is_some();
        if has_begun && self.is_confirmed {
            return self.run(Command::KeepGuest(guest));
        }
        self.shelf.welcome(guest.clone());
        self.run(Destination::Play(Which::Guest(guest.clone())));
        self.forget_words_on_guests();
        // The screen itself says that it is a guest, and on a phone a notice would cover the game.
        if has_begun {
            self.notices.tell(people::begun_here(self.owner().name()));
        } else if let Some(makers) = guest.makers() {
            self.notices.tell(people::guest_of(makers));
        }
    }

    /// The copy credits those who made it.
    pub(super) fn keep_guest(&mut self, guest: Rc<Parcel>) -> Result<(), Problem> {
        if self.greets_before(Command::KeepGuest(guest.clone())) {
            return Ok(());
        }
        let files = guest.work();
        if self.lacks_a_name_for(&files) && self.copy_of(&files).is_none() {
            self.run(PeopleCommand::AskName(Box::new(Command::KeepGuest(guest))));
            return Ok(());
        }
        let address = match is_from_the_course(&guest) {
            true => self.own_copy(files)?,
            false => self.credited_copy(&guest)?,
        };
        self.shelf.guests.retain(|other| *other != guest);
        self.forget_words_on_guests();
        self.run(Destination::Edit(Which::Stored(address)));
        Ok(())
    }

    pub(super) fn forget_words_on_guests(&mut self) {
        for id in [people::id::guest_of, people::id::begun_here] {
            self.notices.forget(id);
        }
    }

    fn credited_copy(&mut self, guest: &Parcel) -> Result<String, Problem> {
        let mut files = guest.work();
        let (mut name, origin, earlier) =
            (files.name.clone(), origin(&files), self.copy_of(&files));
        if let Some(makers) = guest.makers() {
            name = format!("{name} ({makers})");
            let author = match edit::setting(&files, "author") {
                Some(earlier) if earlier.split(", ").any(|known| known == makers) => earlier,
                Some(earlier) => format!("{earlier}, {makers}"),
                None => makers,
            };
            files = edit::with_setting(files.clone(), "author", &author).unwrap_or(files);
        }
        self.copy_once(files, &name, &origin, earlier)
    }

    /// A copy that goes on from nothing else.
    pub(super) fn copy_afresh(&mut self, files: CartFiles, name: &str) -> Result<String, Problem> {
        let copy = new_id(&*self.workspace);
        self.copy(files, name, &copy)
    }

    fn copy_once(
        &mut self,
        files: CartFiles,
        name: &str,
        origin: &str,
        earlier: Option<String>,
    ) -> Result<String, Problem> {
        if let Some(own) = earlier {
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

/// What every copy of these files is known by.
fn origin(files: &CartFiles) -> String {
    // What is bundled changes from release to release, so it goes by its name.
    if is_a_bundled_game(files) {
        format!("my-{}", files.name)
    } else if is_a_project(files) {
        files.name.clone()
    } else if lessons::text_of(files).is_none() {
        files.hash()
    } else if let Some(lesson) = bundled_lesson(files) {
        lesson.files.name
    } else {
        // Two lessons can have one starter.
        let texts = files.texts(Role::Notes).chain(files.texts(Role::Tests)).map(|it| it.text);
        fingerprint(texts.chain([files.hash()]).flat_map(String::into_bytes))
    }
}

fn is_from_the_course(guest: &Parcel) -> bool {
    let files = guest.work();
    guest.sender.is_none() && (bundled_lesson(&files).is_some() || is_a_project(&files))
}

fn is_a_bundled_game(files: &CartFiles) -> bool {
    bundled::cart(&files.name).as_ref() == Some(files)
}

fn bundled_lesson(files: &CartFiles) -> Option<Lesson> {
    lessons::all().into_iter().find(|lesson| lesson.files.files == files.files)
}

fn is_a_project(files: &CartFiles) -> bool {
    bundled::project(&files.name).as_ref() == Some(files)
}
