use crate::platform::desktop::game_thread::GameThread;
use crate::platform::desktop::messages::Message;
use std::sync::mpsc;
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
