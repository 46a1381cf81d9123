use super::TestPlayer;
use crate::blocks::Random;
use crate::cart::bundled;
use crate::input::{Event, Key};

/// Keys that go down and up at random, with Enter often enough to leave any title screen.
pub fn mashing(random: &mut Random, frames: usize) -> Vec<Vec<Event>> {
    let keys = ["enter", "left", "right", "up", "down", "space", "z", "c"];
    let moment = |_| {
        let key = Key::named(keys[random.range(0, 7) as usize]).unwrap();
        match random.range(0, 9) {
            0 => vec![Event::Down(key)],
            1..=3 => vec![Event::Up(key)],
            _ => Vec::new(),
        }
    };
    (0..frames).map(moment).collect()
}

fn showing(player: &TestPlayer) -> impl PartialEq + use<> {
    player.assert_fine();
    (player.session.variables(), player.session.screen().pixels().to_vec())
}

#[test]
fn rewinding_to_any_frame_equals_having_played_to_it_in_every_bundled_cart() {
    for (name, seed) in bundled::names().zip(1..) {
        let (mut random, mut player) = (Random::new(seed), TestPlayer::empty());
        player.session.load(Ok(bundled::cart(name).unwrap()));
        let input = mashing(&mut random, 900);
        let targets: Vec<usize> =
            (0..12).map(|_| random.range(1, 899) as usize).chain([60, 900]).collect();
        let (mut seen, mut heard) = (std::collections::HashMap::new(), Vec::new());
        for (events, played) in input.iter().zip(1..) {
            player.send(events);
            heard.push(*player.session.samples());
            seen.extend(targets.contains(&played).then(|| (played, showing(&player))));
        }
        for &frame in &targets {
            player.session.rewind(frame as u64);
            assert!(showing(&player) == seen[&frame], "{name}, frame {frame}");
        }
        // Playing on from there with the same input leads to the same end.
        player.session.rewind(targets[0] as u64);
        for (events, samples) in input.iter().zip(&heard).skip(targets[0]) {
            player.send(events);
            assert!(player.session.samples() == samples, "{name}");
        }
        assert!(showing(&player) == seen[&900], "{name}");
    }
}

#[test]
fn a_rewind_into_a_slide_or_a_vibrato_gives_the_same_samples() {
    let script = r#"
        define_sound("zap", #{ step: 40, saw: "C7>C3~5@80" });
        music("song", #{ speed: 0.7 });
        fn update() { if frame() == 50 { play("zap", #{ pitch: 3, speed: 1.3 }); } }"#;
    let mut player = TestPlayer::new(script, "music: {song: C4>G4 - - E4~@50 -}");
    let next = |player: &mut TestPlayer| {
        player.step(1);
        *player.session.samples()
    };
    let heard = Vec::from_iter((0..100).map(|_| next(&mut player)));
    assert!(heard.iter().all(|frame| frame.iter().any(|sample| *sample != 0)));
    for frame in [71, 55, 38, 7] {
        player.session.rewind(frame as u64);
        assert!(heard[frame..].iter().all(|samples| *samples == next(&mut player)), "{frame}");
    }
}

const COUNTER: &str = "let n = 0; fn update() { if pressed(\"x\") { n += 1; } }";

#[test]
fn five_minutes_are_remembered_and_playing_on_forgets_what_came_later() {
    let mut player = TestPlayer::new(COUNTER, "");
    (0..20_000).for_each(|_| player.tap("x"));
    let (first, _, last) = player.session.timeline();
    assert!((18_000..18_100).contains(&(last - first)), "{first} to {last}");
    player.session.rewind(2500);
    assert_eq!(player.get("n"), 2500);
    player.step(1);
    assert_eq!((player.session.timeline().2, player.get("n")), (2501, 2500.into()));
}

#[test]
fn a_rewind_across_an_edit_shows_the_old_code_and_plays_on_with_the_new() {
    let mut player = TestPlayer::new(COUNTER, "");
    (0..3).for_each(|_| player.tap("x"));
    player.edit(&COUNTER.replace("+= 1", "+= 10"), "");
    (0..3).for_each(|_| player.tap("x"));
    for (frame, n) in [(2, 2), (5, 23), (1, 1)] {
        player.session.rewind(frame);
        assert_eq!(player.get("n"), n);
    }
    player.tap("x");
    assert_eq!(player.get("n"), 11);
}
