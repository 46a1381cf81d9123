//! From the files that a teacher gives to the submissions in them, and to the carts in those.

pub mod attempts;
mod entry;
pub mod file_names;
mod files;
mod labels;
mod layout;
mod platforms;
mod submission;

pub use files::Download;
pub use layout::Sorter;
pub use platforms::{Account, Platform};
pub use submission::{Source, Submission};
