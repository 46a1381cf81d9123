//! What the studio needs from the platform that it runs on.

use crate::cart::CartFiles;
use crate::classroom::{Job, Worker};
use crate::console::Store;
use crate::messages::{Problem, Text};

/// Paths with slashes, and contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// A `cart` is an address that only the workspace understands, such as a folder's path.
///
/// Carts, kept files, the bin, preferences and saved data are those of the open shelf. The first
/// shelf is `""`, and is open at the start. Any other is 16 hex digits.
pub trait Workspace {
    /// One text for the whole computer, which is read afresh each time.
    fn people(&self) -> Option<String>;
    fn keep_people(&mut self, json: &str) -> Result<(), Problem>;
    /// Does nothing if `shelf` is no shelf's id.
    fn open_shelf(&mut self, shelf: &str);
    /// For good.
    fn erase_shelf(&mut self, shelf: &str) -> Result<(), Problem>;
    /// The shelf that an address lies on, if any.
    fn shelf_of(&self, cart: &str) -> Option<String>;
    /// False while a shelf is being loaded, or what another window left is being read. Until it is
    /// true, nothing may be read or written.
    fn is_ready(&self) -> bool;

    /// The user's own, broken ones included.
    fn carts(&self) -> Vec<String>;
    fn read(&self, cart: &str) -> Result<CartFiles, Problem>;
    /// The address to edit `cart` at. `None` if it is gone, lies on another shelf, or must be copied
    /// first as a pack must.
    fn editable(&self, cart: &str) -> Option<String>;
    /// When its newest file was written, in seconds since 1970.
    fn changed_at(&self, cart: &str) -> Option<u64>;
    /// Adds one of the user's own, and never overwrites.
    fn create(&mut self, files: &CartFiles) -> Result<String, Problem>;
    /// Whole or not at all. `None` deletes the file.
    fn write(&mut self, cart: &str, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;
    /// Called once a frame. Gives the files when they have changed, whoever changed them.
    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>>;

    /// Gives the new address. Fails if the name is taken.
    fn rename(&mut self, cart: &str, name: &str) -> Result<String, Problem>;
    /// Moves a cart into the bin, with all that is kept beside it.
    fn discard(&mut self, cart: &str) -> Result<(), Problem>;
    fn discarded(&self) -> Vec<Discarded>;
    /// Takes a cart out of the bin, under a name that is free.
    fn restore(&mut self, id: &str) -> Result<String, Problem>;
    /// Removes a cart from the bin for good.
    fn erase(&mut self, id: &str) -> Result<(), Problem>;

    /// The names of the drafts and earlier versions that are kept beside a cart.
    fn kept(&self, cart: &str) -> Vec<String>;
    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>>;
    /// `None` forgets it.
    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;

    fn preferences(&self) -> Option<String>;
    fn keep_preferences(&mut self, json: &str) -> Result<(), Problem>;
    /// A file that belongs to the shelf and to no cart, such as a teacher's marks.
    fn record(&self, name: &str) -> Option<Vec<u8>>;
    /// Whole or not at all. `None` deletes it.
    fn keep_record(&mut self, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;

    /// A folder to choose a file from. `None` where the system shows a picker of its own instead.
    fn browse(&mut self, folder: Option<&str>) -> Option<Listing>;
    /// The contents of something that holds carts without being one, such as a download.
    fn load(&self, address: &str) -> Option<Result<Files, Problem>>;
    /// Every game's saved data, by the name of its file, and their backups: `FILE.backup1` and so on.
    fn saves(&self) -> Files;
    /// `None` deletes the file.
    fn write_save(&mut self, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;
    /// The name among `saves` that this cart has, or will have once it saves.
    fn save_file_of(&self, cart: &str) -> Option<String>;
    /// Hands the user a file, and says where it went. `ending` starts with a dot.
    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem>;
    /// One HTML file that starts straight into the cart.
    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem>;
    /// One HTML file with a wall of games. `games` is the element that holds them.
    fn gallery_page(&self, games: &str) -> Result<Vec<u8>, Problem>;
    /// Where the user's work may be, for a shelf that has none.
    fn shelf_hint(&self) -> Option<Text>;

    /// For one run of the cart at that address, or of a bundled one.
    fn store(&self, cart: Option<&str>) -> Box<dyn Store>;
    /// For one run of an exported game, which keeps its data apart from the user's own.
    fn played_store(&self, files: &CartFiles) -> Box<dyn Store>;
    fn worker(&self, job: Job) -> Box<dyn Worker>;
    /// Since 1970.
    fn seconds(&self) -> u64;
    /// From the system's generator.
    fn random(&self) -> u64;
}

/// A cart in the bin.
#[derive(Clone, Debug, PartialEq)]
pub struct Discarded {
    pub id: String,
    pub name: String,
    pub seconds: u64,
}

/// A folder, as the Open dialog shows it.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: String,
    pub parent: Option<String>,
    /// The usual places to start from, by name and address.
    pub places: Vec<(String, String)>,
    pub entries: Vec<Entry>,
    /// Why the folder cannot be looked into.
    pub trouble: Option<Problem>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub address: String,
    /// A folder to look into. A cart's folder is not one: it opens.
    pub is_folder: bool,
}
