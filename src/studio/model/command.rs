//! All that a view can ask the model to do.

use super::kept::Version;
use super::{Listing, Model, Preferences, Tab, Way, Which, code, editors, grading, time};
use crate::cart::edit::Change;
use crate::input::Event;
use crate::messages::{Language, Place, Problem, Text};
use std::rc::Rc;

#[derive(Clone)]
pub enum Command {
    SetText {
        file: String,
        text: String,
    },
    OpenFile(String),
    /// Shows the place in the Code tab, and gives it the keyboard.
    GoTo(Place),
    Save,
    /// The game takes the texts as they are, unsaved.
    Preview,
    AskNewFile,
    NewFile(String),
    AskRenameFile(String),
    RenameFile {
        from: String,
        to: String,
    },
    DeleteFile(String),
    RestoreFile(String),
    WriteFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Settles a sync program's conflict. The text that is not chosen goes under Versions.
    ChooseCopy {
        original: String,
        copy: String,
        use_copy: bool,
    },
    BringBack(Version),

    ChangeSettings(Vec<Change>),
    /// Shows the game a change to cart.yaml that is not saved.
    PreviewSettings(Vec<Change>),
    UndoSettings,
    RedoSettings,

    ShowTab(Tab),
    KeysToGame(bool),
    ToggleWide,
    /// Saves, and lets the game fill the window.
    PlayFullSize,
    EditOpenCart,
    /// The mouse, in the game's own pixels.
    Point(Event),
    Restart,
    ShowPage(usize),
    RunChecks,
    StopChecks,
    Share(Way),
    HandIn,
    /// Even if the cart does not run.
    HandInAnyway,
    AskPupil,

    Shelf(ShelfCommand),
    /// Asks first, if some work could not be written.
    Leave(Destination),
    /// Gives up the work that could not be written.
    LeaveAnyway(Destination),
    /// Shows a folder to open something from.
    Browse(Option<String>),
    Prefer(Preferences),
    Speak(Language),

    Show(Dialog),
    Ask(Question),
    Answer(String),
    CloseDialog,
    Tell(Text),
    Report(Problem),
    DismissNotices,
    Many(Vec<Command>),

    Code(code::Command),
    Time(time::Command),
    Editors(editors::Command),
    Grading(grading::Command),
}

#[derive(Clone)]
pub enum ShelfCommand {
    AskNew,
    AskCopy(Which, String),
    Copy(Which, String),
    AskRename(String),
    Delete(String),
    Rename { cart: String, name: String },
    Restore(String),
    Erase(String),
    Download(String),
    DownloadAll,
}

/// Where to go, once the open cart is closed.
#[derive(Clone)]
pub enum Destination {
    Shelf,
    Play(Which),
    Edit(Which),
    /// Something that was dropped or picked.
    Address(String),
    Files(Rc<super::Files>),
    Grading,
    Exit,
}

#[derive(Clone)]
pub enum Dialog {
    Help,
    Share,
    Settings,
    Bin,
    Open(Listing),
    Question(Question),
    Confirm {
        question: Text,
        yes: Text,
        then: Box<Command>,
    },
    /// Some work is in no file, and the user wants to go there.
    Unwritten(Destination),
    /// For `Model::wait`, with its title.
    Waiting(Text),
}

type Reader = dyn Fn(&str, &Model) -> Result<Command, Problem>;

/// A dialog that asks for a line of text.
#[derive(Clone)]
pub struct Question {
    pub title: Text,
    pub suggestion: String,
    /// What was wrong with the last answer, and that answer.
    pub refusal: Option<(Problem, String)>,
    pub(super) read: Rc<Reader>,
}

impl Question {
    /// `read` turns the answer into what to do, or says what is wrong with it.
    pub fn new(
        title: Text,
        suggestion: impl Into<String>,
        read: impl Fn(&str, &Model) -> Result<Command, Problem> + 'static,
    ) -> Self {
        Self { title, suggestion: suggestion.into(), refusal: None, read: Rc::new(read) }
    }
}

macro_rules! wrapped {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrapped!(
    Shelf(ShelfCommand),
    Leave(Destination),
    Show(Dialog),
    Ask(Question),
    Code(code::Command),
    Time(time::Command),
    Editors(editors::Command),
    Grading(grading::Command)
);
