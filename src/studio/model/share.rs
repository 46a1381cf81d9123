//! Turns the open cart into a file to give away or to hand in.

use super::{Command, Dialog, HandIn, Model, PeopleCommand, Project, Way, transfer};
use crate::cart::{CartFiles, archive, edit};
use crate::classroom::{hand_in, in_brief};
use crate::gfx::image;
use crate::messages::{Problem, people, studio as say};
use crate::script;

impl Model {
    pub(super) fn share(&mut self, way: Way) -> Result<(), Problem> {
        if way != Way::Rescue {
            self.dialog = None;
        }
        self.write_to_share(way)
    }

    /// Nothing is written until the user has seen the names and the cart.
    pub(super) fn ask_hand_in(&mut self) -> Result<(), Problem> {
        self.dialog = None;
        if self.open.as_ref().is_some_and(|open| open.guest().is_some()) {
            return Err(people::guest_is_read_only());
        }
        self.read_register();
        if !self.owner().has_a_name() {
            self.run(PeopleCommand::AskName(Box::new(Command::AskHandIn)));
            return Ok(());
        } else if self.greets_before(Command::AskHandIn) {
            return Ok(());
        }
        // Saving sets a stopped game going again, though nothing may have changed.
        let is_saved = self.project().is_none_or(|project| project.as_edited() == *project.saved());
        let stopped_on = self.stopping_problem().filter(|_| is_saved);
        let Some(files) = self.save_and_gather() else { return Ok(()) };
        let mistake = (stopped_on.or_else(|| self.stopping_problem()))
            .or_else(|| self.first_mistake(files.clone()));
        let lesson = self.open.as_ref().and_then(|open| open.lesson.as_ref());
        let title = lesson.map(|lesson| lesson.title.clone()).or(edit::setting(&files, "title"));
        let (title, people) = (title.unwrap_or_else(|| files.name.clone()), self.owner().people);
        self.dialog = Some(Dialog::HandIn(HandIn { people, title, files, mistake }.into()));
        Ok(())
    }

    pub(super) fn hand_in(&mut self, HandIn { people, files, .. }: &HandIn) -> Result<(), Problem> {
        self.dialog = None;
        let address = self.own_address();
        let (name, zip) =
            transfer::hand_in_file(&mut *self.workspace, people.clone(), files, address.as_deref());
        let place = self.workspace.export(&name, hand_in::ENDING, &zip)?;
        self.notices.forget(say::id::handed_in);
        self.notices.tell(say::handed_in(hand_in::names_of(people), place));
        Ok(())
    }

    /// Where the open cart is stored, if the user can write to it there.
    pub(super) fn own_address(&self) -> Option<String> {
        self.workspace.editable(self.open.as_ref()?.address()?)
    }

    pub(super) fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<(), Problem> {
        let place = self.workspace.export(name, ending, bytes)?;
        self.notices.tell(say::exported(place));
        Ok(())
    }

    fn write_to_share(&mut self, way: Way) -> Result<(), Problem> {
        let files = match way {
            Way::Screenshot | Way::Gif => self.open.as_ref().and_then(|it| it.files().cloned()),
            _ => self.save_and_gather(),
        };
        let Some(open) = &self.open else { return Ok(()) };
        let files = files.map_or_else(|| open.which.read(&*self.workspace), Ok)?;
        let session = open.game.playback.session();
        let title = session.cart().map_or(files.name.as_str(), |cart| cart.title());
        if matches!(way, Way::Cartridge | Way::WebPage) {
            archive::check_names(&files)?;
        }
        let (ending, bytes) = match (way, self.own_address()) {
            (Way::Cartridge, _) => (".png", archive::pack(&files, title, &session.screen())),
            (Way::WebPage, _) => (".html", self.workspace.web_page(&files)?),
            (Way::Zip, Some(address)) => {
                (".zip", transfer::download_cart(&mut *self.workspace, &self.shelf.id, &address)?.1)
            }
            (Way::Zip | Way::Rescue, _) => (".zip", transfer::zip_of(&files)),
            (Way::Screenshot, _) => (".screenshot.png", image::png_bytes(&session.screen())),
            (Way::Gif, _) => return self.start_filming(files.name),
        };
        self.export(&files.name, ending, &bytes)?;
        if matches!(way, Way::Cartridge | Way::WebPage) {
            self.mention_mistake(files);
        }
        Ok(())
    }

    /// What the user sees is what goes out, even if the save fails.
    fn save_and_gather(&mut self) -> Option<CartFiles> {
        self.with_project(Project::save_all);
        self.settle();
        self.project().map(Project::as_edited).or_else(|| self.open.as_ref()?.files().cloned())
    }

    fn mention_mistake(&mut self, files: CartFiles) {
        if let Some(mistake) = self.first_mistake(files) {
            self.notices.tell(say::has_a_mistake(in_brief(&mistake)));
        }
    }

    fn first_mistake(&self, files: CartFiles) -> Option<Problem> {
        script::tools::check(files, self.gauges).into_iter().find(|problem| !problem.is_warning)
    }

    fn stopping_problem(&self) -> Option<Problem> {
        self.open.as_ref()?.game.playback.session().problem().cloned()
    }
}
