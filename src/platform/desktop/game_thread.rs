//! The window's hold on the game's thread.

use super::Message;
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_slow_game_has_taken_every_message_and_finished_when_the_wait_ends() {
        let (mut game, inbox, running) = GameThread::new();
        let (disk, written) = mpsc::channel();
        std::thread::spawn(move || {
            let taken = inbox.iter().count();
            std::thread::sleep(Duration::from_millis(50));
            disk.send(taken).unwrap();
            drop(running);
        });
        game.post(Message::Restart);
        game.stop_and_wait();
        assert_eq!(written.try_recv(), Ok(1));
    }
}
