//! Devices, files and clocks. Everything else is handed what it needs from here.

#[cfg(feature = "window")]
pub mod desktop;
mod gauges;
mod saves;
mod watcher;
mod wav;
mod workspace;

pub use gauges::{GAUGES, fresh_seed, on_script_thread};
pub use saves::{DiskStore, MemoryStore, default_save_folder};
pub use watcher::Watcher;
pub use wav::WavFile;
#[cfg_attr(not(feature = "window"), allow(unused_imports))]
pub use workspace::DiskWorkspace;
