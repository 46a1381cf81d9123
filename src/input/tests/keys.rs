use crate::input::*;

/// For each frame: held, pressed and released, as letters.
fn history(keys: &[&str], frames: &[&[Event]]) -> Vec<String> {
    let (keys, mut input) = (keys.iter().map(|name| key(name)).collect(), InputState::default());
    let frame = |events: &&[Event]| {
        input.begin_frame(events);
        let flags =
            [(input.held(keys), "h"), (input.pressed(keys), "p"), (input.released(keys), "r")];
        flags.iter().filter(|(on, _)| *on).map(|(_, letter)| *letter).collect()
    };
    frames.iter().map(frame).collect()
}

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

#[test]
fn a_press_and_release_in_one_frame_is_one_press() {
    assert_eq!(
        history(&["x"], &[&[Event::Down(key("x")), Event::Up(key("x"))], &[], &[]]),
        ["hp", "r", ""]
    );
}

#[test]
fn key_repeat_makes_no_press() {
    let down = [Event::Down(key("x"))];
    assert_eq!(history(&["x"], &[&down, &down, &[Event::Up(key("x"))]]), ["hp", "h", "r"]);
}

#[test]
fn an_action_is_released_with_the_last_of_its_keys() {
    let (x, up) = (key("x"), key("up"));
    let frames: [&[Event]; 4] =
        [&[Event::Down(x)], &[Event::Down(up)], &[Event::Up(x)], &[Event::Up(up)]];
    assert_eq!(history(&["x", "up"], &frames), ["hp", "hp", "h", "r"]);
}

#[test]
fn repeated_fires_on_the_press_then_after_the_delay() {
    let (mut input, keys) = (InputState::default(), KeySet::from_iter([key("left")]));
    let fires = |_: &i64| {
        input.begin_frame(&[Event::Down(key("left"))]);
        input.repeated(keys, 10, 3)
    };
    assert_eq!((0..18).filter(fires).collect::<Vec<_>>(), [0, 10, 13, 16]);
}

#[test]
fn every_key_fits_in_a_key_set() {
    assert_eq!(Key::names().map(key).collect::<KeySet>().keys().count(), Key::names().count());
}
