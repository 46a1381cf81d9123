use crate::input::Event;
use crate::platform::backlog::{Backlog, Happening};
use egui::Key;

fn focused() -> Backlog {
    let mut backlog = Backlog::default();
    backlog.push(Happening::Widgets(egui::Event::WindowFocused(true)));
    backlog.take();
    backlog
}

fn press(key: Key) -> egui::Event {
    let modifiers = egui::Modifiers::NONE;
    egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

#[test]
fn letters_share_a_frame_but_never_with_a_key_that_redirects_them() {
    let text = |text: &str| egui::Event::Text(text.into());
    let frames = [
        vec![text("a"), press(Key::Backspace), text("b")],
        vec![press(Key::Escape)],
        vec![egui::Event::Cut],
        vec![egui::Event::Paste("b".into())],
        vec![text("c")],
    ];
    let mut backlog = focused();
    frames.concat().into_iter().for_each(|event| backlog.push(Happening::Widgets(event)));
    assert_eq!(frames.each_ref().map(|_| backlog.take().egui.events), frames);
    assert!(backlog.is_empty());
}

#[test]
fn the_quickest_click_lasts_two_frames() {
    let (pos, button, modifiers) =
        (egui::Pos2::ZERO, egui::PointerButton::Primary, egui::Modifiers::NONE);
    let click = [true, false]
        .map(|pressed| vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
    let mut backlog = focused();
    click.concat().into_iter().for_each(|event| backlog.push(Happening::Widgets(event)));
    assert_eq!(click.each_ref().map(|_| backlog.take().egui.events), click);
}

#[test]
fn the_game_gets_a_key_only_after_the_one_that_gives_it_the_keyboard() {
    let space = Event::Down(crate::input::Key::named("space").unwrap());
    let mut backlog = focused();
    backlog.push(Happening::Widgets(press(Key::F5)));
    backlog.push(Happening::Console(space.clone()));
    assert_eq!([backlog.take().moment.events, backlog.take().moment.events], [vec![], vec![space]]);
}

#[test]
fn the_focus_comes_before_the_first_key_and_goes_after_the_last() {
    let mut backlog = Backlog::default();
    backlog.push(Happening::Widgets(press(Key::A)));
    backlog.push(Happening::Widgets(egui::Event::WindowFocused(false)));
    let frames = [(); 4].map(|()| backlog.take().egui);
    assert_eq!(frames.each_ref().map(|it| it.focused), [true, true, false, false]);
    assert_eq!(frames[1].events, [press(Key::A)]);
}
