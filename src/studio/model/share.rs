//! Turns the open cart into a file to give away or to hand in.

use super::{Command, Dialog, Model, Preferences, Project, Question, transfer};
use crate::cart::{CartFiles, archive};
use crate::classroom::{hand_in, in_brief};
use crate::gfx::image;
use crate::messages::{Problem, shorten, studio as say};
use crate::script;

const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Cartridge,
    WebPage,
    /// The cart's folder, with all that is kept beside it.
    Zip,
    Screenshot,
    Gif,
    /// The texts as they stand in the editor, for when they cannot be saved.
    Rescue,
}

impl Model {
    pub(super) fn share(&mut self, way: Way) {
        if way != Way::Rescue {
            self.dialog = None;
        }
        let result = self.write_to_share(way);
        self.notices.report(result);
    }

    /// Asks for the pupil's name, the first time, and asks before a cart that does not run goes in.
    pub(super) fn hand_in(&mut self, despite_mistake: bool) {
        let Some(pupil) = self.preferences.pupil.clone() else {
            return self.ask_pupil(Command::HandIn);
        };
        self.dialog = None;
        // Saving sets a stopped game going again, though nothing may have changed.
        let is_saved = self.project().is_none_or(|project| project.as_edited() == *project.saved());
        let stopped_on = self.stopping_problem().filter(|_| is_saved);
        let Some(files) = self.save_and_gather() else { return };
        let mistake = (stopped_on.or_else(|| self.stopping_problem()))
            .or_else(|| self.first_mistake(files.clone()));
        if let Some(mistake) = mistake.filter(|_| !despite_mistake) {
            let question = say::has_a_mistake(in_brief(&mistake));
            let then = Box::new(Command::HandInAnyway);
            self.dialog = Some(Dialog::Confirm { question, yes: say::hand_in_anyway(), then });
            return;
        }
        let (name, zip) = hand_in::make(&pupil, &files, self.workspace.seconds());
        let place = self.workspace.export(&name, hand_in::ENDING, &zip);
        if let Some(place) = self.notices.report(place) {
            self.notices.forget(say::id::handed_in);
            self.notices.tell(say::handed_in(pupil, place));
        }
    }

    pub(super) fn ask_pupil(&mut self, then: Command) {
        let known = self.preferences.pupil.clone().unwrap_or_default();
        self.run(Question::new(say::name_the_pupil(), known, move |typed, model| {
            if !typed.chars().any(char::is_alphanumeric) {
                return Err(say::no_name());
            }
            let pupil = Some(shorten(typed, LONGEST_NAME));
            let preferences = Preferences { pupil, ..model.preferences.clone() };
            Ok(Command::Many(vec![Command::Prefer(preferences), then.clone()]))
        }));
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
        let (ending, bytes) = match (way, open.address()) {
            (Way::Cartridge, _) => (".png", archive::pack(&files, title, &session.screen())),
            (Way::WebPage, _) => (".html", self.workspace.web_page(&files)?),
            (Way::Zip, Some(address)) if self.workspace.editable(address).is_some() => {
                (".zip", transfer::download_cart(&*self.workspace, address)?.1)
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
