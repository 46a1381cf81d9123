use crate::input::{Event, Key};
use crate::platform::desktop::pads::{BUTTONS, Held};
use gilrs::{Axis, Button};

#[test]
fn every_button_has_a_key() {
    for (button, name) in BUTTONS {
        assert_eq!(
            Held::default().button(0, button, true),
            Some(Event::Down(Key::find(&name.replace("pad_", "pad1_")).unwrap()))
        );
    }
}

#[test]
fn four_pads_are_told_apart_and_an_unplugged_one_frees_its_number() {
    let (mut held, down) = (Held::default(), |name| Key::named(name).map(Event::Down));
    assert_eq!(held.stick(9, Axis::LeftStickX, 0.1), []);
    for (pad, name) in [(7, "pad1_a"), (0, "pad2_a"), (3, "pad3_a"), (4, "pad4_a"), (9, "pad_a")] {
        assert_eq!(held.button(pad, Button::South, true), down(name));
    }
    held.unplug(0);
    assert_eq!(held.button(9, Button::South, false), Key::named("pad_a").map(Event::Up));
    assert_eq!(held.button(9, Button::East, true), down("pad2_b"));
}

#[test]
fn the_stick_and_the_direction_pad_share_a_key_until_unplugged() {
    let (mut held, left) = (Held::default(), Key::named("pad1_left").unwrap());
    assert_eq!(held.stick(0, Axis::LeftStickX, -0.5), []);
    assert_eq!(held.stick(0, Axis::LeftStickX, -0.9), [Event::Down(left)]);
    assert_eq!(held.stick(0, Axis::LeftStickX, -0.5), []);
    assert_eq!(held.button(0, Button::DPadLeft, true), None);
    assert_eq!(held.stick(0, Axis::LeftStickX, 0.0), []);
    assert_eq!(held.unplug(0), [Event::Up(left)]);
}
