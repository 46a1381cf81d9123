//! Opening and leaving carts.

use super::kept::{self, PAGE};
use super::transfer::{Arrival, Parcel};
use super::{
    Command, Destination, Dialog, Files, Model, Open, Outside, PeopleCommand, Project,
    ReceiveCommand, SharingCommand, Tab, Which, editor_commands, grading,
};
use crate::cart::{CartFiles, archive, is_piece_file, line, text};
use crate::classroom::lessons;
use crate::console::{MemoryStore, SessionPlayback};
use crate::messages::{Problem, people, studio};
use std::rc::Rc;

impl Model {
    /// Goes there, unless some work would be lost by it.
    pub(super) fn leave(&mut self, destination: Destination) -> Result<(), Problem> {
        self.with_project(Project::secure);
        if self.project().is_some_and(Project::holds_unwritten_work) {
            self.dialog = Some(Dialog::Unwritten(destination));
            return Ok(());
        }
        if self.score_is_waiting() && !self.is_barred(&destination) {
            let (question, yes) = (people::score_is_waiting(), studio::leave_anyway());
            let then = Box::new(Command::LeaveAnyway(destination));
            self.dialog = Some(Dialog::Confirm { question, yes, then });
            return Ok(());
        }
        self.arrive(destination)
    }

    pub fn score_is_waiting(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.game.playback.session().asks_before_leaving())
    }

    fn is_barred(&self, destination: &Destination) -> bool {
        self.is_game_only && !matches!(destination, Destination::Exit)
    }

    pub(super) fn arrive(&mut self, destination: Destination) -> Result<(), Problem> {
        self.dialog = None;
        let is_personal = match &destination {
            // A guest touches nothing of anyone's.
            Destination::Play(cart) | Destination::Edit(cart) => !matches!(cart, Which::Guest(_)),
            other => matches!(other, Destination::Grading | Destination::Removal),
        };
        if self.is_barred(&destination) || is_personal && self.greets_before(destination.clone()) {
            return Ok(());
        }
        match destination {
            Destination::Exit => self.may_close = true,
            Destination::Shelf => {
                self.close_cart();
                self.grading = None;
                self.notices.dismiss();
                self.refresh_shelf();
            }
            Destination::Grading => {
                self.close_cart();
                self.grading
                    .get_or_insert_with(|| grading::State::new(&*self.workspace, self.gauges));
            }
            Destination::Play(cart) => self.play_or_learn(cart)?,
            Destination::Edit(cart) => self.edit(cart)?,
            Destination::Address(address) => self.open_address(address)?,
            Destination::Files(files) => self.open_files((*files).clone())?,
            Destination::ShelfOf { shelf, then } => {
                self.is_confirmed = true;
                self.go_to_shelf_of(shelf);
                for command in self.after_greeting.take().into_iter().chain(then.map(|it| *it)) {
                    self.run(command);
                }
            }
            Destination::Removal => self.remove_owner()?,
        }
        Ok(())
    }

    /// The game goes on, in a copy of the cart if it needs one.
    pub(super) fn edit_open_cart(&mut self) -> Result<(), Problem> {
        let Some(open) = self.open.as_mut().filter(|_| !self.is_game_only) else { return Ok(()) };
        if open.project.is_some() {
            open.is_editing = true;
            return Ok(());
        }
        let which = open.which.clone();
        self.arrive(Destination::Edit(which))
    }

    /// It touches nothing of anyone's, so nobody is asked who they are.
    pub(super) fn play_exported(&mut self, files: CartFiles) {
        self.dialog = None;
        self.shelf.exported = Some(files.clone());
        self.start(Which::BuiltIn(files.clone()), files);
    }

    fn start(&mut self, cart: Which, files: CartFiles) {
        self.close_cart();
        self.grading = None;
        let store = match &cart {
            Which::Stored(address) => self.workspace.store(Some(address)),
            Which::Guest(_) => Box::new(MemoryStore::default()),
            Which::BuiltIn(_) if self.shelf.exported.as_ref() == Some(&files) => {
                self.workspace.played_store(&files)
            }
            Which::BuiltIn(_) => self.workspace.store(None),
        };
        let playback = SessionPlayback::new(files, store, self.gauges, self.seed);
        self.seed = self.seed.wrapping_add(1);
        self.visits += 1;
        let mut open = Open::new(cart, playback, self.visits);
        open.has_been_copied = open.guest().is_some_and(|it| self.copy_of(&it.work()).is_some());
        self.open = Some(open);
    }

    /// A lesson is of no use without its text and its code.
    fn play_or_learn(&mut self, cart: Which) -> Result<(), Problem> {
        let files = cart.read(&*self.workspace)?;
        if lessons::text_of(&files).is_some() {
            return self.edit(cart);
        }
        self.start(cart, files);
        Ok(())
    }

    /// A cart that cannot be written to is copied first, and only once. A guest is only read.
    fn edit(&mut self, cart: Which) -> Result<(), Problem> {
        // A cart that cannot be read leaves the open one open.
        let files = cart.read(&*self.workspace)?;
        let own = match &cart {
            Which::Stored(address) => match self.guest_from_another_shelf(address)? {
                Some(guest) => return self.edit(Which::Guest(guest)),
                None => self.workspace.editable(address),
            },
            Which::BuiltIn(_) | Which::Guest(_) => None,
        };
        let needs_a_copy = own.is_none() && !matches!(cart, Which::Guest(_));
        if needs_a_copy && self.lacks_a_name_for(&files) {
            self.run(PeopleCommand::AskName(Box::new(Destination::Edit(cart).into())));
            return Ok(());
        }
        if !self.open.as_ref().is_some_and(|open| open.which == cart && open.project.is_none()) {
            self.close_cart();
        }
        let address = if needs_a_copy { Some(self.own_copy(files.clone())?) } else { own };
        let mut outside = Outside { workspace: &mut *self.workspace, notices: &mut self.notices };
        let (which, project) = match address {
            Some(address) => {
                (Which::Stored(address.clone()), Project::open(address, &mut outside)?)
            }
            None => (cart, Project::of_guest(files)),
        };
        let files = project.saved().clone();
        match &mut self.open {
            Some(open) if needs_a_copy => open.game.playback.adopt(files),
            Some(_) => {}
            None => self.start(which.clone(), files),
        }
        if let Some(open) = &mut self.open {
            let page = project.address().and_then(|address| self.workspace.fetch(address, PAGE));
            open.which = which;
            open.project = Some(project);
            open.is_editing = true;
            open.read_lesson();
            open.carry_on_at(text::decode(&page.unwrap_or_default()).trim().parse().unwrap_or(0));
        }
        self.take_up_lesson();
        Ok(())
    }

    fn guest_from_another_shelf(&self, address: &str) -> Result<Option<Rc<Parcel>>, Problem> {
        let Some(shelf) = self.workspace.shelf_of(address).filter(|it| *it != self.shelf.id) else {
            return Ok(None);
        };
        let files = kept::work(&*self.workspace, address)?;
        let sender = Some(self.register.sender(&shelf));
        Ok(Some(Parcel { sender, ..Parcel::of(files) }.into()))
    }

    fn open_address(&mut self, address: String) -> Result<(), Problem> {
        if let Some(grading) = &mut self.grading {
            grading.take_address(&address);
            return Ok(());
        } else if let Some(files) = self.workspace.load(&address) {
            return self.open_files(files?);
        } else if self.greets_before(Destination::Address(address.clone())) {
            return Ok(());
        }
        let files = self.workspace.read(&address)?;
        let is_packed = files.lone.is_none() && self.workspace.editable(&address).is_none();
        match self.guest_from_another_shelf(&address)? {
            Some(guest) => self.open_guest(guest),
            None if is_packed => self.open_guest(Parcel::of(files).into()),
            None => self.play_or_learn(Which::Stored(address))?,
        }
        Ok(())
    }

    pub(super) fn is_editing_own(&self) -> bool {
        self.open.as_ref().is_some_and(|it| it.is_editing && it.guest().is_none())
    }

    fn open_files(&mut self, files: Files) -> Result<(), Problem> {
        if let Some(grading) = &mut self.grading {
            grading.take_files(files);
            return Ok(());
        }
        let is_painting = (self.open.as_ref())
            .is_some_and(|it| it.is_editing && matches!(it.tab, Tab::Sprites | Tab::Tilemaps));
        let is_picture = |(name, bytes): &(String, Vec<u8>)| {
            crate::gfx::import::is_picture(name, bytes) && archive::unpack(name, bytes).is_err()
        };
        if is_painting && !files.is_empty() && files.iter().all(is_picture) {
            for (name, bytes) in files {
                editor_commands::take_picture(self, &name, bytes);
            }
            return Ok(());
        }
        if let [(name, bytes)] = &files[..]
            && line::may_be_in(name)
            && let Some(found) = line::find_in_file(bytes)
        {
            return self.run_on_links(SharingCommand::Open(found));
        }
        if self.is_editing_own()
            && !files.is_empty()
            && files.iter().all(|(name, _)| is_piece_file(name))
        {
            self.dialog = None;
            return self.take_piece_files(files);
        }
        self.run(ReceiveCommand::Receive(Arrival::of(files)?.into()));
        Ok(())
    }
}
