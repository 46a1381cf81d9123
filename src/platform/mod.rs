//! Devices, files and clocks. Everything else is handed what it needs from here.

mod backlog;
#[cfg(feature = "window")]
pub mod desktop;
mod gauges;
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

#[cfg(any(feature = "window", test))]
pub use workspace::DiskWorkspace;
#[cfg(not(target_family = "wasm"))]
pub use {
    gauges::{GAUGES, fresh_seed, on_script_thread},
    replace::replace_file,
    runtime::web_runtime,
    saves::{DiskStore, MemoryStore, default_save_folder},
    watcher::Watcher,
    wav::WavFile,
};

/// For a window or a tab that shows the cart of that title. The shelf's is empty.
fn window_title(cart: &str) -> String {
    match cart {
        "" => "Minobox".into(),
        _ => {
            crate::messages::devices::window_title(cart.replace(char::is_control, " ")).to_string()
        }
    }
}
