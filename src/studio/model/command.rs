//! All that a view can ask the model to do.

use super::kept::Version;
use super::transfer::{Arrival, Divergence, Parcel};
use super::{Listing, Model, Preferences, Tab, Which, code, editors, grading, time};
use crate::cart::CartFiles;
use crate::cart::edit::Change;
use crate::classroom::hand_in::Person;
use crate::gfx::Canvas;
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
    /// Saves, and shows what would be handed in.
    AskHandIn,
    HandIn(Rc<HandIn>),
    KeepGuest(Rc<Parcel>),
    /// The cart that a page was exported with.
    PlayExported(CartFiles),

    Shelf(ShelfCommand),
    Lesson(LessonCommand),
    People(PeopleCommand),
    Receive(ReceiveCommand),
    Sharing(SharingCommand),
    /// Asks first, if some work or a score would be lost.
    Leave(Destination),
    /// Gives that up.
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
    AskNewLesson,
    AskCopy(Which, String),
    AskRename(String),
    Delete(String),
    Restore(String),
    Erase(String),
    Download(String),
    DownloadAll,
    /// Names a save file.
    ShowOtherScores(String),
}

#[derive(Clone)]
pub enum LessonCommand {
    ShowAllTools,
    /// These two name a step.
    ShowMe(usize),
    StartStepAgain(usize),
    BringGame,
    TakePlainStarter,
    Accept(Rc<Proposal>),
}

#[derive(Clone)]
pub enum PeopleCommand {
    /// The shelf that is open is the right one.
    Confirm,
    /// Reads the shelf that has just been opened, once it is ready.
    Enter,
    /// Asks for the name of someone who has none, and then does that.
    AskName(Box<Command>),
    AskRename(Person),
    AskNewPerson,
    AskNewPartner,
    PairWith(Person),
    /// Opens their own shelf, which is made if they have none.
    WorkAlone(Person),
    SetPrivate(bool),
    /// These two name a shelf that is in the bin.
    Restore(String),
    Erase(String),
}

#[derive(Clone)]
pub enum ReceiveCommand {
    Receive(Rc<Arrival>),
    /// For work of those whose shelf is open.
    TakeIn(Rc<Arrival>),
    /// The user says that this person of a file is that one here, or else someone new.
    Identify {
        stranger: Person,
        as_owner_of: Option<String>,
    },
    /// The user says that a guest is their own work.
    Claim(Rc<Parcel>),
    Resolve {
        divergence: Rc<Divergence>,
        take_theirs: bool,
    },
    /// Names a backup.
    BringBackSaves(String),
}

#[derive(Clone)]
pub enum SharingCommand {
    /// What was found in a text or a link.
    Open(Result<CartFiles, Problem>),
    /// Opens it as a guest, unless its lesson has been begun.
    Visit(Rc<Parcel>),
    /// The address that links are to lead to, as it was typed.
    SetPage(String),
    SavePiece,
}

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
    /// Another person's shelf, or a pair's.
    ShelfOf {
        shelf: String,
        then: Option<Box<Command>>,
    },
    /// The owner of the open shelf goes into the bin.
    Removal,
    Exit,
}

#[derive(Clone)]
pub enum Dialog {
    Help,
    /// These two show `Model::sharing`.
    Share,
    SharePiece,
    QrCode(Rc<Canvas>),
    /// Asks for a text or a link, and says what was wrong with the last one.
    Paste(Option<Problem>),
    Settings,
    Bin,
    /// "Is this you?"
    Greeting,
    People,
    Partner,
    HandIn(Rc<HandIn>),
    /// Asks about the first, and then about the rest.
    Diverged(Vec<Rc<Divergence>>),
    OtherScores(Rc<OtherScores>),
    Choice(Choice),
    Proposal(Rc<Proposal>),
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

/// A question with a button for each answer, of which none is suggested.
#[derive(Clone)]
pub struct Choice {
    pub title: Text,
    pub question: Text,
    pub answers: Vec<(Text, Command)>,
}

/// A change to the open cart, which is shown beside what it has now.
pub struct Proposal {
    pub title: Text,
    pub explanation: Vec<Text>,
    /// Stands over the new lines.
    pub heading: Text,
    pub yes: Text,
    /// No step has been worked on afterwards.
    pub starts_afresh: bool,
    pub before: CartFiles,
    pub after: CartFiles,
}

/// What goes into a Hand in file, as the user is shown it first.
pub struct HandIn {
    pub people: Vec<Person>,
    pub title: String,
    pub files: CartFiles,
    pub mistake: Option<Problem>,
}

/// The text of a save file, and the name and text of each of its backups.
pub struct OtherScores {
    pub present: String,
    pub backups: Vec<(String, String)>,
}

type Reader = dyn Fn(&str, &mut Model) -> Result<Command, Problem>;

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
        read: impl Fn(&str, &mut Model) -> Result<Command, Problem> + 'static,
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
    Lesson(LessonCommand),
    People(PeopleCommand),
    Receive(ReceiveCommand),
    Sharing(SharingCommand),
    Leave(Destination),
    Show(Dialog),
    Ask(Question),
    Code(code::Command),
    Time(time::Command),
    Editors(editors::Command),
    Grading(grading::Command)
);

impl From<editors::PieceCommand> for Command {
    fn from(command: editors::PieceCommand) -> Self {
        editors::Command::Pieces(command).into()
    }
}
