//! What the visual editors know.

use super::{Model, Open};
use crate::script::Gauges;
use crate::sound::Samples;

#[derive(Default)]
pub struct State;

#[derive(Clone)]
pub enum Command {}

impl State {
    pub fn samples(&self) -> Option<&Samples> {
        None
    }
}

pub fn carry_out(_: &mut Model, _: Command) {}

pub fn take_picture(_: &mut Model, _: &str, _: Vec<u8>) {}

pub fn work(_: &mut Open, _: Gauges) -> bool {
    false
}
