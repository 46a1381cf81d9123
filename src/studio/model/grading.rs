//! What the grading screen knows.

use super::{Files, Model};

#[derive(Default)]
pub struct State;

#[derive(Clone)]
pub enum Command {}

pub fn carry_out(_: &mut Model, _: Command) {}

pub fn take_files(_: &mut Model, _: Files) {}

pub fn take_address(_: &mut Model, _: &str) {}

pub fn work(_: &mut Model) -> bool {
    false
}
