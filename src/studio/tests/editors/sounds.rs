use super::*;

fn at(user: &User, note: &str, step: usize) -> Pos2 {
    let (roll, pitch) = (user.place("The notes"), crate::sound::pitch(note).unwrap());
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
        "sounds:\n  beep:  # short\n    noise: . D5\n    pulse: C5\n    fade: true\n    volume: 59\n"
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
