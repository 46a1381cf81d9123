//! The window's hold on the game's thread.

use super::messages::Message;
use std::sync::mpsc::{self, Receiver, Sender};

pub struct GameThread {
    messages: Option<Sender<Message>>,
    running: Receiver<()>,
}

/// Nothing is sent through it. The game's thread drops it once all of its files are written.
pub type Running = Sender<()>;

impl GameThread {
    /// Also gives the two ends that the game's thread holds.
    pub fn new() -> (Self, Receiver<Message>, Running) {
        let (messages, inbox) = mpsc::channel();
        let (token, running) = mpsc::channel();
        (Self { messages: Some(messages), running }, inbox, token)
    }

    pub fn post(&self, message: Message) {
        if let Some(messages) = &self.messages {
            // It fails only when the game has ended, and has asked the window to close.
            messages.send(message).ok();
        }
    }

    /// The game stops when it finds that no more messages can come.
    pub fn stop_and_wait(&mut self) {
        self.messages = None;
        self.running.recv().ok();
    }
}
