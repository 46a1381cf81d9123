//! Devices, files and clocks. Everything else is handed what it needs from here.

mod backlog;
#[cfg(feature = "window")]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
mod disk;
pub mod gallery_page;
mod gauges;
mod save_owners;
mod shelf_id;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod web;
pub mod web_page;
mod window_title;
#[cfg(not(target_family = "wasm"))]
pub mod worker;

#[cfg(any(feature = "window", test))]
pub use disk::workspace::DiskWorkspace;
#[cfg(not(target_family = "wasm"))]
pub use {
    disk::runtime::web_runtime,
    disk::save_folder::{SaveFolder, Saver},
    disk::saves::DiskStore,
    disk::watcher::Watcher,
    disk::wav::WavFile,
    disk::whole_file::WholeFile,
    gauges::{GAUGES, fresh_seed, on_script_thread},
};
