use crate::platform::desktop::pacer::Pacer;
use std::time::Duration;

/// Frames begun in `seconds`, on a clock that wakes only on multiples of `tick`.
fn frames_in(pacer: &mut Pacer, now: &mut Duration, seconds: f64, tick: Duration) -> u32 {
    let (end, mut frames) = (*now + Duration::from_secs_f64(seconds), 0);
    while *now < end {
        let wake = *now + pacer.wait(*now);
        *now = tick * wake.as_nanos().div_ceil(tick.as_nanos()) as u32;
        frames += 1;
    }
    frames
}

#[test]
fn ten_seconds_are_600_frames_at_any_refresh_rate() {
    for hertz in [48, 60, 144] {
        let tick = Duration::from_secs(1) / hertz;
        let frames = frames_in(&mut Pacer::default(), &mut Duration::default(), 10.0, tick);
        assert!((599..=602).contains(&frames), "{frames} frames at {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_caught_up() {
    let (mut pacer, mut now, tick) = (Pacer::default(), Duration::ZERO, Duration::from_micros(100));
    frames_in(&mut pacer, &mut now, 1.0, tick);
    now += Duration::from_secs(5);
    assert_eq!(frames_in(&mut pacer, &mut now, 0.49, tick), 31);
}
