//! The shelf and the editors.

pub mod paint;
pub mod text;
