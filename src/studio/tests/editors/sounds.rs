use super::*;
use crate::messages::{Language, sounds as say};
use crate::sound::Note;
use egui::TouchPhase;

fn at(user: &User, note: &str, step: usize) -> Pos2 {
    let roll = user.place(&crate::messages::editors::roll().to_string());
    let pitch = Note::parse(note).unwrap().pitch;
    roll.left_bottom()
        + vec2((step as f32 + 0.5) * 22.0, -(pitch as f32 + 0.5) * roll.height() / 108.0)
}

fn is_loud(user: &User) -> bool {
    user.studio.samples().is_some_and(|samples| samples.iter().any(|sample| *sample > 1000))
}

#[test]
fn notes_are_heard_as_they_are_added_held_and_taken_away() {
    let before =
        "music:\n  theme:\n    pulse:\n      notes: |\n        C4 - | E4 .\n        G4 .  | .  .\n";
    let mut user = in_tab("Sounds", before);
    assert!(!is_loud(&user));
    user.hold_through(&[at(&user, "A4", 5), at(&user, "A4", 6)]);
    assert!(is_loud(&user));
    user.let_go();
    user.click_at(at(&user, "C4", 0));
    user.click_at(at(&user, "F#4", 9));
    assert_eq!(
        yaml(&user),
        before.replace("C4 -", ". .").replace("G4 .  | .  .", "G4 A4  | -  . . F#4")
    );
    user.click("Listen");
    user.wait_until("the tune is heard", is_loud);
    user.click("Code");
    assert!(!is_loud(&user));
}

#[test]
fn a_bare_line_of_notes_grows_a_second_channel_and_settings() {
    let mut user = in_tab("Sounds", "sounds:\n  beep: C5 G5  # short\n");
    user.click("Steps: less");
    assert_eq!(yaml(&user), "sounds:\n  beep: C5  # short\n");
    user.click("noise");
    user.click_at(at(&user, "D5", 1));
    user.click("Fade");
    user.click("Volume: less");
    assert_eq!(
        yaml(&user),
        "sounds:\n  beep:  # short\n    pulse: C5\n    noise:\n      notes: . D5\n      fade: true\n      volume: 59\n"
    );
    user.click("Empty the channel");
    assert!(!yaml(&user).contains("noise"));
}

#[test]
fn a_note_is_put_and_held_with_the_keyboard() {
    let mut user = in_tab("Sounds", "sounds:\n  beep: C5\n");
    tab_to(&mut user, "The notes");
    user.press("right up up space right up shift+right");
    assert_eq!(yaml(&user), "sounds:\n  beep: C5 D5 D#5 -\n");
}

#[test]
fn deleting_a_sound_that_the_code_plays_says_where() {
    let before = "sounds:\n  four: C5\n  clear: D5\n  spare: E5\n";
    let mut user = with_code(
        "Sounds",
        before,
        "fn cheer(a) {\n    play(if a { \"four\" } else { \"clear\" });\n}",
    );
    user.click("spare");
    user.click("Delete");
    user.click("clear");
    user.click("Delete");
    user.wait_to_read("clear is in use");
    assert!(user.screen_text().contains("main.rhai:2"));
    user.screenshot("editors-delete");
    user.click("Keep it");
    assert_eq!(yaml(&user), before.replace("  spare: E5\n", ""));
    user.click("Delete");
    user.click("Delete anyway");
    assert_eq!(yaml(&user), "sounds:\n  four: C5\n");
}

/// Does something to the tune `a`, which must come to `notes` and be one step to undo.
#[track_caller]
fn comes_to(user: &mut User, notes: &str, act: impl FnOnce(&mut User)) {
    let before = yaml(user);
    act(user);
    assert_eq!(yaml(user), tune(notes));
    user.press("ctrl+z");
    assert_eq!(yaml(user), before);
    user.press("ctrl+y");
}

fn tune(notes: &str) -> String {
    format!("music:   # ours\n  a: {notes}  # the tune\n")
}

/// A finger goes down at the first place, rests for some frames, and lifts at the last.
fn touch(user: &mut User, places: &[Pos2], rest: usize) {
    let mut send = |phase, pos, frames| {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        let mut events = vec![egui::Event::Touch { device_id, id, phase, pos, force: None }];
        events.push(egui::Event::PointerMoved(pos));
        let pressed = phase == TouchPhase::Start;
        let button = egui::Event::PointerButton { pos, button, pressed, modifiers };
        events.extend((phase != TouchPhase::Move).then_some(button));
        events.extend((phase == TouchPhase::End).then_some(egui::Event::PointerGone));
        user.send(events, Vec::new(), Vec::new());
        user.wait(frames);
    };
    send(TouchPhase::Start, places[0], rest);
    places[1..].iter().for_each(|place| send(TouchPhase::Move, *place, 1));
    send(TouchPhase::End, places[places.len() - 1], 3);
}

fn tap(user: &mut User, name: &str) {
    touch(user, &[user.place(name).center()], 2);
}

#[test]
fn the_mouse_selects_copies_pastes_transposes_and_erases() {
    let user = &mut in_tab("Sounds", &tune("C5 - Bb4 | D5 . ."));
    user.click("Select");
    user.drag(&[at(user, "E5", 1), at(user, "C5", 2)]);
    user.click("Copy the notes");
    assert_eq!(user.copied, "C5 - Bb4");
    user.click_at(at(user, "C5", 4));
    comes_to(user, "C5 - Bb4 | D5 C5 - Bb4", |user| user.click("Paste the notes"));
    comes_to(user, "C5 - Bb4 | D5 C6 - Bb5", |user| user.click("An octave up"));
    comes_to(user, "C5 - Bb4 | D5 B5 - A5", |user| user.click("A semitone down"));
    comes_to(user, "C5 - Bb4 | D5 . . .", |user| user.click("Erase the notes"));
    user.click("Select all the notes");
    comes_to(user, "C#5 - B4 | D#5 . . .", |user| user.press("alt+up"));
}

#[test]
fn the_keyboard_does_the_same() {
    let user = &mut in_tab("Sounds", &tune("C5 D5 - E5 ."));
    tab_to(user, "Select");
    user.press("space");
    tab_to(user, "The notes");
    user.press("shift+right");
    comes_to(user, ". . . E5 .", |user| user.press("ctrl+x"));
    user.press("right right right");
    comes_to(user, ". . . E5 C5 D5 -", |user| user.press("ctrl+v"));
    comes_to(user, ". . . E5 C4 D4 -", |user| user.press("page_down"));
    user.press("left");
    comes_to(user, ". . . D#5 C4 D4 -", |user| user.press("alt+down"));
    user.press("ctrl+a");
    comes_to(user, ". . . . . . .", |user| user.press("delete"));
}

#[test]
fn a_swipe_writes_nothing_and_a_finger_still_holds_selects_and_slides_notes() {
    let user = &mut in_tab("Sounds", &tune("C5 . . ."));
    comes_to(user, "C5 D5 - -", |user| touch(user, &[1, 2, 3].map(|it| at(user, "D5", it)), 40));
    tap(user, "Select");
    touch(user, &[0, 1].map(|it| at(user, "E5", it)), 40);
    comes_to(user, "B4 C#5 - -", |user| tap(user, "A semitone down"));
    tap(user, "Slide");
    comes_to(user, "B4>D5 C#5>E5 - -", |user| touch(user, &[at(user, "E5", 2)], 2));
    for tool in ["Slide", "Draw"] {
        tap(user, tool);
        let (before, from) = (user.place("The notes"), at(user, "C5", 1));
        touch(user, &[0.0, 15.0, 30.0, 30.0, 30.0].map(|down| from + vec2(0.0, down)), 2);
        assert!(user.place("The notes").top() > before.top());
        assert_eq!(yaml(user), tune("B4>D5 C#5>E5 - -"));
    }
}

#[test]
fn a_note_or_a_selection_gets_a_slide_a_vibrato_and_a_volume() {
    let user = &mut in_tab("Sounds", &tune("Bb4 - . ."));
    user.click_at(at(user, "D5", 2));
    comes_to(user, "Bb4 - D5~1 .", |user| user.click("Vibrato: more"));
    user.press("ctrl+a");
    user.click("Note's volume");
    comes_to(user, "Bb4@40 - D5~1@40 .", |user| user.answer("40"));
    user.click("Select");
    user.click_at(at(user, "C5", 3));
    user.click("Slide");
    comes_to(user, "Bb4>F5@40 - D5~1@40 .", |user| {
        user.drag(&[at(user, "Bb4", 0), at(user, "F5", 1)])
    });
    assert!(user.screen_text().contains("Selected: Bb4>F5@40 -"));
    comes_to(user, "Bb4@40 - D5~1@40 .", |user| user.click_at(at(user, "Bb4", 1)));
}

#[test]
fn what_cannot_be_done_whole_is_refused_with_the_reason() {
    let user = &mut in_tab("Sounds", &tune("C5 C7>C8"));
    user.press("ctrl+a page_up");
    user.wait_to_read("notes only go from C0 to B8");
    user.paste("C4 hello");
    user.wait_to_read("something other than notes");
    user.paste(&"C4 ".repeat(5000));
    user.wait_to_read("room for only");
    assert_eq!(yaml(user), tune("C5 C7>C8"));
}

#[test]
fn one_note_in_a_new_tunes_second_channel_plays_once_a_round() {
    let mut user = in_tab("Sounds", "");
    user.click("New tune");
    user.answer("a");
    user.click("triangle");
    user.click_at(at(&user, "C5", 2));
    assert!(yaml(&user).contains("triangle: . . C5 . . . . .\n"), "{}", yaml(&user));
    user.click("Volume: less");
    let tracks = settings(&user).music["a"].tracks.clone();
    assert_eq!(tracks.map(|it| it.map(|it| it.volume)), [Some(60), Some(59), None, None]);
    user.click("Repeats after");
    user.answer("4");
    assert!(yaml(&user).contains("notes: . . C5 .\n"), "{}", yaml(&user));
}

#[test]
fn a_sounds_short_channel_is_heard_once_as_in_the_game() {
    let mut user = in_tab("Sounds", "sounds:\n  a: {step: 10, pulse: C5, saw: . . . . . .}\n");
    user.click("Listen");
    assert!(is_loud(&user));
    user.wait(15);
    assert!(user.studio.samples().is_some() && !is_loud(&user));
}

#[test]
fn a_starter_is_added_under_a_free_name_and_plays_at_once() {
    let mut user = in_tab("Sounds", "sounds:\n  coin: C3\n");
    for label in ["Coin", "Jump", "Boom", "Laser", "Hurt", "Power-up"] {
        user.click(label);
        assert!(is_loud(&user), "{label}");
    }
    user.click("Blip");
    user.press("ctrl+z");
    let names = Vec::from_iter(settings(&user).sounds.keys().cloned());
    assert_eq!(names, ["coin", "coin2", "jump", "boom", "laser", "hurt", "power_up"]);
    assert!(yaml(&user).starts_with("sounds:\n  coin: C3\n"));
}

#[test]
fn the_roll_keeps_an_octave_in_view() {
    let song = "music:\n  song:\n    pulse: C5>G5 - - E5~ - - D5@50 C5@20 . A4~6 - - G5>C5~1@70 - - -\n    \
        triangle: A4 . B4>G4 .\n";
    let mut user = in_tab("Sounds", song);
    for (width, height, language, channel) in [
        (1366, 650, "en", "triangle"),
        (1366, 650, "de", "pulse"),
        (1024, 768, "es", "triangle"),
        (768, 1024, "de", "pulse"),
    ] {
        user.run(Command::Speak(Language::find(language).unwrap()));
        user.resize(width, height, 1.0);
        user.click(channel);
        user.click(&say::select().to_string());
        user.click_at(at(&user, "C5", 0));
        user.screenshot(&format!("sounds-{width}-{language}"));
        let top = user.place(&say::note_volume().to_string()).bottom();
        let usage = user.place(&crate::messages::editors::music_usage("song").to_string());
        assert!(usage.top() - top > 15.0 * 16.0 && usage.bottom() < height as f32, "{width}");
    }
}
