use crate::blocks::Random;
use crate::lab::games::{GameLength, GameResult};

#[test]
fn the_interval_holds_the_true_mean_about_95_times_in_100_even_when_games_are_stopped() {
    let mut random = Random::new(1);
    let mut game = || {
        let pieces = (0..60).take_while(|_| random.range(0, 50) != 0).count() as u64;
        GameResult { pieces, lost: pieces < 60, ..GameResult::default() }
    };
    let lives = (0..400).map(|_| GameLength::of(&(0..100).map(|_| game()).collect::<Vec<_>>()));
    let held = lives.filter(|length| (length.low..length.high).contains(&50.0)).count();
    assert!((368..=392).contains(&held), "{held} of 400");
}
