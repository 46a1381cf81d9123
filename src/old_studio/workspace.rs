//! What the studio needs from the platform that it runs on.

use crate::cart::CartFiles;
use crate::console::Store;
use crate::messages::Problem;

/// Input that only the studio takes, and never a cart.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The room there is, in the display's pixels.
    Resized(u32, u32),
    /// Notches, down the page.
    Wheel(i64),
    /// Something for `Workspace::read`.
    Dropped(String),
}

/// A `cart` is an address that only the workspace understands, such as a folder's path.
pub trait Workspace {
    /// The user's own.
    fn carts(&self) -> Vec<String>;
    fn read(&self, cart: &str) -> Result<CartFiles, Problem>;
    /// The address to edit `cart` at, unless it must be copied first, as a packed cart must.
    fn editable(&self, cart: &str) -> Option<String>;
    /// Adds one of the user's own, and never overwrites.
    fn create(&mut self, files: &CartFiles) -> Result<String, Problem>;
    /// Whole or not at all.
    fn write(&mut self, cart: &str, file: &str, bytes: &[u8]) -> Result<(), Problem>;
    /// Called once a frame. Gives the files when they have changed, whoever changed them.
    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>>;

    /// The names of the drafts and earlier versions that are kept beside a cart.
    fn kept(&self, cart: &str) -> Vec<String>;
    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>>;
    /// `None` forgets it.
    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;

    /// Hands the user a file, and says where it went. `ending` starts with a dot.
    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem>;

    /// One HTML file that starts straight into the cart.
    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem>;

    fn copy(&mut self, text: &str);
    fn paste(&mut self) -> String;
    /// For one run of one cart.
    fn store(&self) -> Box<dyn Store>;
    /// Since 1970.
    fn seconds(&self) -> u64;
}
