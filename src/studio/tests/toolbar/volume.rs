use super::*;
use crate::sound::Samples;
use crate::studio::model::{Dialog, Way};
use crate::studio::tests::downloads::made_by;
use egui::accesskit::Toggled;

const CART: [(&str, &str); 2] =
    [("main.rhai", "music(\"hum\");"), ("cart.yaml", "music:\n  hum:\n    pulse: C4 - - -\n")];
const SLIDER: &str = "The speaker's volume";

fn peak(samples: &Samples) -> u32 {
    samples.iter().map(|sample| u32::from(sample.unsigned_abs())).max().unwrap()
}

/// The loudest sample of a few frames: as the game made it, and as the speaker got it.
fn listen(user: &mut User) -> (u32, u32) {
    (0..5).fold((0, 0), |(made, heard), _| {
        user.wait(1);
        (
            made.max(user.studio.samples().map_or(0, peak)),
            heard.max(user.studio.for_speaker().as_ref().map_or(0, peak)),
        )
    })
}

#[track_caller]
fn assert_muted(user: &mut User, is_muted: bool) {
    let (made, heard) = listen(user);
    assert!(made > 0);
    assert_eq!(heard, if is_muted { 0 } else { made });
    let button = user.nodes.iter().find(|node| node.label() == Some("Mute")).unwrap();
    assert_eq!(button.toggled(), Some(Toggled::from(is_muted)));
}

#[test]
fn one_click_mutes_on_every_screen_and_leaves_the_games_own_samples() {
    let mut user = User::editing(&CART);
    let files = user.project().saved().clone();
    let there_and_back = |user: &mut User, name: &str| {
        let had_keys = user.studio.game_has_keys();
        for is_muted in [true, false] {
            user.click("Mute");
            assert_muted(user, is_muted);
            assert_eq!(user.studio.game_has_keys(), had_keys);
            user.screenshot(&format!("mute-{name}-{is_muted}"));
        }
    };
    there_and_back(&mut user, "editing");
    user.click("Play");
    there_and_back(&mut user, "playing");
    user.resize(390, 500, 1.0);
    there_and_back(&mut user, "phone");
    user.resize(1366, 650, 1.0);
    for (screen, is_muted) in [(Destination::Grading, true), (Destination::Shelf, false)] {
        user.run(screen);
        user.click("Mute");
        assert_eq!(user.model().preferences.is_muted, is_muted);
    }
    user.studio.play_exported(files, true);
    user.wait(2);
    there_and_back(&mut user, "game-only");
}

#[test]
fn over_a_game_that_fills_the_window_it_shows_only_when_pointed_at_or_muted() {
    let mut user = User::editing(&CART);
    user.click("Play");
    user.resize(640, 480, 1.0);
    user.wait(200);
    assert!(!user.has("Mute"));
    (1..5).for_each(|step| user.hover(pos2(300.0 + step as f32 * 10.0, 200.0)));
    user.click("Mute");
    user.wait(200);
    assert_muted(&mut user, true);
}

#[test]
fn the_sliders_set_the_volume_and_the_next_launch_has_it_from_its_first_frame() {
    let mut user = User::editing(&CART);
    user.click("Set the volume");
    user.click(SLIDER);
    user.screenshot("volume");
    assert_eq!(user.model().preferences.volume, 55);
    let (made, heard) = listen(&mut user);
    assert_eq!(heard, made * 55 * 55 / 10_000);
    user.press("escape");
    user.run(Dialog::Settings);
    user.click("Mute");
    user.click_at(user.place(SLIDER).left_center() + vec2(1.0, 0.0));
    user.screenshot("volume-settings");

    let mut user = user.killed_and_relaunched();
    let preferences = user.model().preferences.clone();
    assert_eq!((preferences.is_muted, preferences.volume), (true, 10));
    user.studio.edit(Which::Stored(user.path("cart").to_string_lossy().into()));
    assert!(matches!(listen(&mut user), (1.., 0)));
}

#[test]
fn a_guest_is_muted_from_its_first_frame() {
    let cartridge = made_by(&mut User::editing(&CART), Command::Share(Way::Cartridge));
    let mut user = User::pupil();
    user.click("Mute");
    user.studio.run(Destination::Files(cartridge.into()));
    assert_muted(&mut user, true);
    assert!(user.open().guest().is_some());
}

#[test]
fn a_sound_that_is_being_edited_is_muted_too() {
    let mut user = User::editing(&[("main.rhai", ""), CART[1]]);
    user.click("Mute");
    user.click("Sounds");
    user.click("Listen");
    assert_muted(&mut user, true);
}

#[test]
fn the_next_person_has_their_own_volume_and_a_muted_computer_stays_muted() {
    let mut user = User::pupil();
    let ana = user.model().shelf.id.clone();
    prefer(&mut user, |it| it.volume = 80);
    user.run(PeopleCommand::AskNewPerson);
    user.run(Command::Answer("Ben".into()));
    prefer(&mut user, |it| (it.is_muted, it.volume) = (true, 30));
    let last = |user: &User| {
        let it = Preferences::of_last_person(&mut User::workspace_in(user.home.path()));
        assert_eq!(it, user.model().preferences);
        (it.is_muted, it.volume)
    };
    assert_eq!(last(&user), (true, 30));
    user.run(Destination::ShelfOf { shelf: ana, then: None });
    assert_eq!(last(&user), (true, 80));
    user.click("Mute");
    assert_eq!(last(&user), (false, 80));
}

#[test]
fn a_second_window_falls_silent_when_it_gets_the_focus() {
    let mut first = User::editing(&CART);
    let mut second = User::launch(first.home.clone());
    second.open_cart();
    first.click("Mute");
    let egui = egui::RawInput { focused: false, time: Some(0.1), ..Default::default() };
    second.studio.frame(Input { egui, ..Default::default() });
    assert_muted(&mut second, true);
}

#[test]
fn preferences_of_every_format_give_a_volume_and_nonsense_gives_a_sensible_one() {
    for (json, expected) in [
        (include_str!("../../../../tests/samples/preferences-1.json"), (false, 100)),
        (include_str!("../../../../tests/samples/preferences-2.json"), (false, 100)),
        (include_str!("../../../../tests/samples/preferences-3.json"), (true, 35)),
        (r#"{"muted": "no", "volume": 1e99}"#, (false, 100)),
        (r#"{"volume": -4}"#, (false, 10)),
    ] {
        let it = Preferences::read(Some(json));
        assert_eq!((it.is_muted, it.volume), expected, "{json}");
        assert_eq!(Preferences::read(Some(&it.to_json())), it);
    }
    let extremes = std::array::from_fn(|index| [i16::MIN, i16::MAX, -1][index % 3]);
    assert_eq!(Preferences::read(None).for_speaker(&extremes), extremes);
}
