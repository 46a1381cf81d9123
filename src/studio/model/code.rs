//! What the Code tab knows.

use super::{Model, Open};
use crate::script::Gauges;

#[derive(Default)]
pub struct State;

#[derive(Clone)]
pub enum Command {}

impl State {
    pub fn is_idle(&self) -> bool {
        true
    }
}

pub fn carry_out(_: &mut Model, _: Command) {}

pub fn work(_: &mut Open, _: Gauges) -> bool {
    false
}
