use crate::platform::desktop::speaker::{MOST_QUEUED, Queue};
use crate::sound::SAMPLES_PER_FRAME;

#[test]
fn a_device_at_another_rate_hears_every_frame_without_a_gap() {
    let mut queue = Queue::default();
    let mut heard = Vec::new();
    for _ in 0..600 {
        queue.push(&[16_384; SAMPLES_PER_FRAME]);
        heard.extend((0..800).map(|_| queue.next(44_100.0 / 48_000.0)));
    }
    assert!(heard[..1600].iter().all(|&sample| sample == 0.0));
    assert!(heard[1600..].iter().all(|&sample| sample == 0.5));
}

#[test]
fn sound_does_not_pile_up_when_nothing_plays_it() {
    let mut queue = Queue::default();
    (0..600).for_each(|_| queue.push(&[1; SAMPLES_PER_FRAME]));
    let heard = (0..600 * SAMPLES_PER_FRAME).take_while(|_| queue.next(1.0) > 0.0).count();
    assert!((1..=MOST_QUEUED).contains(&heard), "{heard}");
}
