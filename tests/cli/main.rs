//! The `minobox` binary, used as people use it.

mod bundled;
mod calls;
mod cart_files;
mod classroom;
mod commands;
mod docs;
mod export;
mod floors;
mod frozen;
mod grading;
mod lab;
mod links;
mod mistakes;
mod mix;
mod outputs;
mod own_editor;
mod runaway;
mod samples;
mod save_owners;
mod saves;
mod schema;
mod scripted_pieces;
mod sharing;
mod support;
mod tidying;
mod trace;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
