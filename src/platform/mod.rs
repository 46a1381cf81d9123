//! Devices, files and clocks. Everything else is handed what it needs from here.

#[cfg(feature = "window")]
pub mod desktop;
mod gauges;
pub mod media;
mod saves;

pub use gauges::{GAUGES, fresh_seed, on_script_thread};
pub use saves::{DiskStore, MemoryStore, default_save_folder};
