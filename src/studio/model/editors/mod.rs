//! What the visual editors keep, and what they work out. `editor_commands` acts on it.

mod lab_run;
mod names;
mod painted_scene;
mod picture_import;
mod sound_preview;

pub use names::{check_name, uses};
pub use painted_scene::PaintedScene;
pub use picture_import::{ImportWay, PictureImport};
pub(super) use sound_preview::SoundPreview;

use crate::blocks::PieceKind;
use crate::cart::CartFiles;
use crate::cart::edit::{Change, Thing};
use crate::cart::hooks::Hook;
use crate::lab::Subject;
use crate::messages::Problem;
use crate::script::Gauges;
use crate::sound::{Samples, Tune};
use crate::studio::model::{Project, Tab};
use lab_run::LabRun;
use serde_json::Value;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Default)]
pub struct State {
    pub lab: LabRun,
    /// The dialog for copying a piece from another cart, while it is open.
    pub import: Option<PieceImport>,
    /// The pictures that wait to be cut or made smaller. A dialog shows the first.
    pub pictures: Vec<Rc<PictureImport>>,
    pub scene: PaintedScene,
    /// The last piece to be deleted, if scripts went with it.
    pub(super) removed: Option<RemovedPiece>,
    choices: Vec<Choice>,
    pub(super) sound: Option<SoundPreview>,
}

/// What was last chosen in a tab. It may be gone since.
pub struct Choice {
    tab: Tab,
    pub thing: Thing,
    pub name: String,
    /// Nothing then takes its place by itself, or a second click on Delete would remove that too.
    pub was_deleted: bool,
}

pub struct RemovedPiece {
    pub name: String,
    /// Else it was in cart.yaml, and comes back with an undo of that.
    pub was_scripted: bool,
    /// As they were before.
    pub scripts: Vec<(String, Vec<u8>)>,
}

pub struct PieceImport {
    /// Only the workshop's piece files are on offer.
    pub is_the_box: bool,
    pub carts: Vec<CartFiles>,
    /// One of those, and its pieces.
    pub chosen: Option<(usize, Result<Subject, Problem>)>,
    /// Why the last piece that was picked could not come.
    pub refusal: Option<Problem>,
}

#[derive(Clone)]
pub enum Command {
    Choose(Thing, String),
    Add(Thing, String, Value),
    Delete(Thing, String),
    /// Changes a piece, which then comes next.
    Redraw(String, Vec<Change>),
    Deal(String),
    Pieces(PieceCommand),
    /// Offers to cut a sprite into tiles.
    CutSprite(String),
    /// Answers for the first picture that waits. `None` leaves it out.
    Import(Option<ImportWay>),
    Listen(Thing, String),
    /// One note, unless a whole tune is playing.
    Hear(Tune),
    StopListening,
}

#[derive(Clone)]
pub enum PieceCommand {
    AddBehaviour(Arc<PieceKind>, Hook),
    OpenImport,
    OpenBox,
    ImportFrom(usize),
    Bring(String),
    CloseImport,
    /// Names a piece file.
    CopyFile(String),
    Share(String),
    /// A game that has started from the scene starts again.
    Paint(PaintedScene),
    PlayScene,
    LeaveScene,
    /// With the test's title.
    KeepScene(String),
}

impl State {
    pub fn choice(&self, tab: Tab) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.tab == tab)
    }

    pub(super) fn choose(&mut self, tab: Tab, thing: Thing, name: String, was_deleted: bool) {
        self.choices.retain(|choice| choice.tab != tab);
        self.choices.push(Choice { tab, thing, name, was_deleted });
        self.sound = None;
    }

    /// A slice of the lab's games, and a frame of sound. True if there is something new to show.
    pub(super) fn work(&mut self, tab: Tab, project: &Project, gauges: Gauges) -> bool {
        let was_sounding = self.sound.is_some();
        self.sound.take_if(|sound| tab != Tab::Sounds || !sound.play_frame(project));
        let has_news = match tab {
            Tab::Pieces => self.lab.follow(project, gauges) | self.lab.work(gauges),
            _ => false,
        };
        was_sounding || has_news
    }

    pub fn samples(&self) -> Option<&Samples> {
        self.sound.as_ref().map(|sound| &sound.samples)
    }

    /// Whether `work` has nothing to do in this tab.
    pub fn is_idle(&self, tab: Tab) -> bool {
        self.sound.is_none() && (tab != Tab::Pieces || self.lab.is_settled())
    }

    /// How many frames of a whole sound or tune have been heard.
    pub fn heard_frames(&self) -> Option<u64> {
        self.sound.as_ref().and_then(SoundPreview::frames_of_whole)
    }
}
