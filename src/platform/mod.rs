//! Devices, files and clocks. Everything else is handed what it needs from here.

#[cfg(feature = "window")]
pub mod desktop;
mod gauges;
#[cfg(not(target_family = "wasm"))]
mod old_workspace;
#[cfg(not(target_family = "wasm"))]
mod replace;
#[cfg(not(target_family = "wasm"))]
mod runtime;
#[cfg(not(target_family = "wasm"))]
mod saves;
#[cfg(not(target_family = "wasm"))]
mod watcher;
#[cfg(not(target_family = "wasm"))]
mod wav;
#[cfg(target_family = "wasm")]
mod web;
pub mod web_page;
#[cfg(not(target_family = "wasm"))]
pub mod worker;
#[cfg(not(target_family = "wasm"))]
mod workspace;

#[cfg(not(target_family = "wasm"))]
pub use {
    gauges::{GAUGES, fresh_seed, on_script_thread},
    replace::replace_file,
    runtime::web_runtime,
    saves::{DiskStore, MemoryStore, default_save_folder},
    watcher::Watcher,
    wav::WavFile,
};
#[cfg(any(feature = "window", test))]
pub use {old_workspace::OldWorkspace, workspace::DiskWorkspace};
