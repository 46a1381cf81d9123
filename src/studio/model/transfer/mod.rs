//! Carts on their way out in a download, and on their way back in. None of this runs a script.

mod arrival;
mod download;
mod manifest;
mod merge;
pub mod saved_data;

pub use arrival::{Arrival, Parcel};
#[cfg(target_family = "wasm")]
pub use download::ALL;
pub use download::{download_all, download_cart, hand_in_file, zip_of};
pub use merge::{Divergence, Outcome, resolve, take_in};
