//! The running game.

use super::Model;
use crate::cart::CartFiles;
use crate::console::{Control, Player};
use crate::gfx::Canvas;
use crate::messages::Problem;

pub struct Game {
    pub player: Player,
}

#[derive(Clone)]
pub enum Command {
    Control(Control),
    TogglePause,
    ToggleSlow,
    OpenFailure(String),
}

impl Game {
    pub fn new(player: Player) -> Self {
        Self { player }
    }

    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        self.player.load(files);
    }

    pub fn control(&mut self, control: Control) {
        self.player.control(control);
    }

    pub fn tick(&mut self, held_up: bool) -> bool {
        self.player.tick(held_up)
    }

    pub fn is_idle(&self) -> bool {
        self.player.is_paused() && self.player.progress().is_none()
    }

    pub fn with_picture(&self, show: impl FnOnce(&Canvas)) {
        self.player.session().with_picture(show);
    }
}

pub fn carry_out(model: &mut Model, command: Command) {
    let Some(open) = &mut model.open else { return };
    let player = &mut open.game.player;
    match command {
        Command::Control(control) => player.control(control),
        Command::TogglePause if player.is_paused() => player.control(Control::Resume),
        Command::TogglePause | Command::OpenFailure(_) => player.control(Control::Pause),
        Command::ToggleSlow => player.control(Control::SetSlow(!player.is_slow())),
    }
}
