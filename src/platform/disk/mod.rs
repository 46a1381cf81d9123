//! The desktop's files. None of this needs a window.

mod browse;
mod paths;
pub mod runtime;
pub mod save_folder;
pub mod saves;
mod shelves;
pub mod watcher;
pub mod wav;
pub mod whole_file;
pub mod workspace;
