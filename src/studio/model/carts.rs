//! Opening, leaving, copying, renaming and deleting whole carts.

use super::kept::{ORIGIN, PAGE};
use super::{
    Command, Destination, Dialog, Files, Model, Open, Outside, Project, Question, ShelfCommand,
    Tab, Which, editors, grading, lesson, transfer,
};
use crate::cart::{Cart, CartFiles, Role, archive, bundled, edit, names, text};
use crate::classroom::lessons::{self, Carried};
use crate::console::SessionPlayback;
use crate::messages::{Problem, files, studio as say};

impl Model {
    pub(super) fn run_on_shelf(&mut self, command: ShelfCommand) {
        let result = self.change_shelf(command);
        self.notices.report(result);
        self.shelf.refresh(&*self.workspace);
    }

    /// Goes there, unless some work would be lost by it.
    pub(super) fn leave(&mut self, destination: Destination) {
        self.with_project(Project::secure_for_good);
        if self.project().is_some_and(Project::holds_unwritten_work) {
            self.dialog = Some(Dialog::Unwritten(destination));
        } else {
            self.arrive(destination);
        }
    }

    pub(super) fn arrive(&mut self, destination: Destination) {
        self.dialog = None;
        let result = match destination {
            Destination::Exit => {
                self.may_close = true;
                return;
            }
            _ if self.is_game_only => return,
            Destination::Shelf => {
                self.close_cart();
                self.grading = None;
                self.notices.dismiss();
                Ok(())
            }
            Destination::Grading => {
                self.close_cart();
                self.grading.get_or_insert_default();
                Ok(())
            }
            Destination::Play(cart) => self.play_or_learn(cart),
            Destination::Edit(cart) => self.edit(cart),
            Destination::Address(address) => self.open_address(address),
            Destination::Files(files) => self.open_files((*files).clone()),
        };
        self.notices.report(result);
        if self.open.is_none() {
            self.shelf.refresh(&*self.workspace);
        }
    }

    /// The game goes on, in a copy of the cart if it needs one.
    pub(super) fn edit_open_cart(&mut self) {
        let Some(open) = self.open.as_mut().filter(|_| !self.is_game_only) else { return };
        if open.project.is_some() {
            open.is_editing = true;
        } else {
            let which = open.which.clone();
            let result = self.edit(which);
            self.notices.report(result);
        }
    }

    pub fn play(&mut self, cart: Which) -> Result<(), Problem> {
        let files = cart.read(&*self.workspace)?;
        self.start(cart, files);
        Ok(())
    }

    fn start(&mut self, cart: Which, files: CartFiles) {
        self.close_cart();
        self.grading = None;
        let store = match &cart {
            Which::Stored(address) => self.workspace.store(Some(address)),
            _ if self.shelf.exported.as_ref() == Some(&files) => {
                self.workspace.played_store(&files)
            }
            Which::BuiltIn(_) => self.workspace.store(None),
        };
        let playback = SessionPlayback::new(files, store, self.gauges, self.seed);
        self.seed = self.seed.wrapping_add(1);
        self.visits += 1;
        self.open = Some(Open::new(cart, playback, self.visits));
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

    /// A cart that cannot be written to is copied first, and only once.
    fn edit(&mut self, cart: Which) -> Result<(), Problem> {
        let is_running =
            self.open.as_ref().is_some_and(|open| open.which == cart && open.project.is_none());
        if !is_running {
            // A cart that cannot be read leaves the open one open.
            cart.read(&*self.workspace)?;
            self.close_cart();
        }
        let own = match &cart {
            Which::Stored(address) => self.workspace.editable(address),
            Which::BuiltIn(_) => None,
        };
        let is_copy = own.is_none();
        let address = own.map_or_else(|| self.own_copy(&cart), Ok)?;
        let mut outside = Outside { workspace: &mut *self.workspace, notices: &mut self.notices };
        let project = Project::open(address.clone(), &mut outside)?;
        let files = project.saved().clone();
        match &mut self.open {
            Some(open) if is_copy => open.game.playback.adopt(files),
            Some(_) => {}
            None => self.start(Which::Stored(address.clone()), files),
        }
        if let Some(open) = &mut self.open {
            let page = self.workspace.fetch(&address, PAGE).unwrap_or_default();
            open.which = Which::Stored(address);
            open.project = Some(project);
            open.is_editing = true;
            open.read_lesson();
            open.carry_on_at(text::decode(&page).trim().parse().unwrap_or(0));
        }
        Ok(())
    }

    /// A cart that has been copied before gives that copy, with the work that is in it.
    fn own_copy(&mut self, cart: &Which) -> Result<String, Problem> {
        let files = cart.read(&*self.workspace)?;
        if let Some(lesson) = lessons::all().into_iter().find(|lesson| lesson.files == files) {
            return match lesson::own_copy(&*self.workspace, &lesson) {
                Some(address) => Ok(address),
                None => self.start_lesson(&lesson),
            };
        }
        if lessons::text_of(&files).is_some() {
            let mut outside =
                Outside { workspace: &mut *self.workspace, notices: &mut self.notices };
            return transfer::take_cart(files, &Default::default(), &mut outside);
        }
        // What is bundled changes from release to release, so it goes by its name.
        let is_bundled = bundled::cart(&files.name).as_ref() == Some(&files);
        let name = if is_bundled { format!("my-{}", files.name) } else { files.name.clone() };
        let origin = format!("{ORIGIN}{}", if is_bundled { name.clone() } else { files.hash() });
        let carts = self.workspace.carts();
        if let Some(own) =
            carts.into_iter().find(|own| self.workspace.fetch(own, &origin).is_some())
        {
            self.notices.tell(say::earlier_copy(own.as_str()));
            return Ok(own);
        }
        let address = self.copy(files, &name)?;
        self.workspace.keep(&address, &origin, Some(b"\n"))?;
        self.notices.tell(say::copy_made(address.as_str()));
        Ok(address)
    }

    fn start_lesson(&mut self, lesson: &lessons::Lesson) -> Result<String, Problem> {
        let name = &lesson.files.name;
        let mut earlier = lessons::all().into_iter().take(lesson.number - 1).rev();
        let begun = earlier.find_map(|earlier| lesson::own_copy(&*self.workspace, &earlier));
        let Carried { files, notice } = match begun {
            // One that cannot be read is an empty cart, which cannot be carried.
            Some(own) => {
                lessons::carry(&self.workspace.read(&own).unwrap_or_default(), lesson, self.gauges)
            }
            None => Carried { files: lessons::translated(lesson.files.clone()), notice: None },
        };
        let address = self.copy(files, name)?;
        notice.into_iter().for_each(|notice| self.notices.tell(notice));
        self.workspace.keep(&address, &format!("{ORIGIN}{name}"), Some(b"\n"))?;
        Ok(address)
    }

    /// With high scores of its own.
    fn copy(&mut self, files: CartFiles, name: &str) -> Result<String, Problem> {
        // A cart.yaml too broken to take a new id is still worth opening, to mend it.
        let as_it_is = CartFiles { name: name.into(), ..files.clone().in_a_folder() };
        let random = self.seed.wrapping_add(self.ticks);
        self.workspace.create(&edit::own_copy(files, name, random).unwrap_or(as_it_is))
    }

    fn open_address(&mut self, address: String) -> Result<(), Problem> {
        if self.grading.is_some() {
            grading::take_address(self, &address);
            return Ok(());
        }
        match self.workspace.load(&address) {
            Some(files) => self.open_files(files?),
            None => self.play_or_learn(Which::Stored(address)),
        }
    }

    fn open_files(&mut self, files: Files) -> Result<(), Problem> {
        if self.grading.is_some() {
            grading::take_files(self, files);
            return Ok(());
        }
        let is_painting =
            self.open.as_ref().is_some_and(|it| it.is_editing && it.tab == Tab::Sprites);
        if let [(name, bytes)] = &files[..]
            && is_painting
            && name.to_lowercase().ends_with(".png")
            && archive::unpack(name, bytes).is_err()
        {
            editors::take_picture(self, name, bytes.clone());
            return Ok(());
        }
        let arrival = transfer::Arrival::of(files)?;
        // It may bring newer work for the very cart that is open.
        self.close_cart();
        let mut outside = Outside { workspace: &mut *self.workspace, notices: &mut self.notices };
        match &arrival.take_in(&mut outside)[..] {
            [] => {}
            [address] => self.play_or_learn(Which::Stored(address.clone()))?,
            several => self.notices.tell(say::carts_opened(several.len())),
        }
        Ok(())
    }

    fn change_shelf(&mut self, command: ShelfCommand) -> Result<(), Problem> {
        match command {
            ShelfCommand::AskNew => {
                let starter = Which::BuiltIn(bundled::starter());
                self.run(ask_name(say::name_the_cart(), say::my_game().to_string(), starter));
            }
            ShelfCommand::AskCopy(cart, name) => {
                self.run(ask_name(say::name_the_copy(), say::copy_of(name).to_string(), cart));
            }
            ShelfCommand::Copy(cart, title) => {
                let files = cart.read(&*self.workspace)?;
                let files = edit::with_setting(files.clone(), "title", &title).unwrap_or(files);
                let address = self.copy(files, &folder_name(&title)?)?;
                self.notices.tell(say::cart_made(address.as_str()));
                self.edit(Which::Stored(address))?;
            }
            ShelfCommand::AskRename(cart) => {
                let name = self.shelf.name_of(&cart).to_owned();
                self.run(Question::new(say::rename_what(name.as_str()), name, move |typed, _| {
                    folder_name(typed)?;
                    Ok(ShelfCommand::Rename { cart: cart.clone(), name: typed.into() }.into())
                }));
            }
            ShelfCommand::Rename { cart, name } => self.rename(&cart, &name)?,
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
                let (name, zip) = transfer::download_cart(&*self.workspace, &cart)?;
                self.export(&name, ".zip", &zip)?;
            }
            ShelfCommand::DownloadAll => {
                let zip = transfer::download_all(&*self.workspace);
                self.export(transfer::ALL, ".zip", &zip)?;
            }
        }
        Ok(())
    }

    /// The game's title follows, and its high scores stay its own.
    fn rename(&mut self, cart: &str, title: &str) -> Result<(), Problem> {
        let old = self.workspace.read(cart).and_then(Cart::load_leniently).map(|(cart, _)| cart);
        let address = self.workspace.rename(cart, &folder_name(title)?)?;
        let Ok(old) = old else { return Ok(()) };
        let files = edit::with_setting(old.files.clone(), "id", old.id())
            .and_then(|files| edit::with_setting(files, "title", title))?;
        match files.names(Role::Settings).next() {
            Some(name) => self.workspace.write(&address, name, Some(&files.files[name])),
            None => Ok(()),
        }
    }
}

fn ask_name(title: crate::messages::Text, suggestion: String, original: Which) -> Question {
    Question::new(title, suggestion, move |typed, _| {
        folder_name(typed)?;
        Ok(Command::Shelf(ShelfCommand::Copy(original.clone(), typed.into())))
    })
}

/// A title may hold what a folder's name cannot, as "Who falls?" does.
fn folder_name(title: &str) -> Result<String, Problem> {
    let has_a_letter = title.chars().any(char::is_alphanumeric);
    has_a_letter.then(|| names::made_portable(title)).ok_or_else(|| files::bad_name(title))
}
