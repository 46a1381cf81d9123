//! Carts, lessons and pieces as text and as links.

use super::lessons::in_a_teachers_lesson;
use super::nothing_lost::all_text_in;
use super::*;
use crate::cart::tests::files;
use crate::cart::{CartFiles, line};
use crate::classroom::lessons;
use crate::messages::{Language, sharing};
use crate::studio::model::Dialog;

const PAGE: &str = "https://school.test/minobox.html";
const COUNTING: &str = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
const ICE: &str = "define_piece(\"ice\", #{ shape: [\"XX\"], color: \"cyan\" });\n";

fn game() -> String {
    line::write(&files(&[("main.rhai", COUNTING), ("cart.yaml", "id: same\nauthor: Ben\n")]))
        .unwrap()
}

fn text_from(user: &mut User) -> String {
    user.run(Dialog::Share);
    user.click("Copy as text");
    user.copied.clone()
}

fn carts(user: &User) -> usize {
    user.model().workspace.carts().len()
}

/// On a computer that asks "Is this you?".
fn next_morning(user: User) -> User {
    let user = user.killed_and_relaunched();
    assert!(user.has("Yes, that is me"));
    user
}

#[test]
fn a_pasted_game_plays_at_once_as_a_guest_and_its_copy_keeps_the_author() {
    let mut user = User::editing(&[("main.rhai", COUNTING), ("cart.yaml", "id: same")]);
    user.give_name("Ana");
    user.press("f2");
    let mut user = next_morning(user);
    let before = all_text_in(user.path(""));
    user.paste(&format!("Look: <{PAGE}#{}>.\nBen", game()));
    assert!(user.model().dialog.is_none() && user.has("Guest, by Ben"));
    assert_eq!(user.variable("runs"), 1);
    user.click("Read");
    assert!(user.model().dialog.is_none() && user.text("main.rhai") == COUNTING);
    assert_eq!(all_text_in(user.path("")), before);

    user.click("Make my own copy");
    assert_eq!(carts(&user), 1);
    user.click("Yes, that is me");
    assert!(user.read("test/cart.yaml").contains("author: Ben\n"));
    assert!(user.open().guest().is_none() && !user.read("test/cart.yaml").contains("same"));
}

#[test]
fn a_cart_pasted_into_the_code_opens_and_the_unsaved_work_stays() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.type_text("// mine");
    user.paste(&game()[..60]);
    user.wait_to_read("was cut off");
    user.click("Close");
    assert_eq!(user.text("main.rhai"), "// mine");
    user.paste(&game());
    assert!(user.open().guest().is_some());
    user.paste(&line::write(&files(&[("main.rhai", "let other = 2;")])).unwrap());
    assert_eq!(user.variable("other"), 2);
    user.open_cart();
    assert_eq!(user.text("main.rhai"), "// mine");
}

#[test]
fn code_that_was_cut_is_pasted_as_code_even_with_a_link_in_it() {
    let script = format!("// After {}\n", game());
    let mut user = User::editing(&[("main.rhai", &script)]);
    user.press("ctrl+a ctrl+x ctrl+v");
    assert_eq!(user.text("main.rhai"), script);
}

#[test]
fn the_shelf_asks_for_a_paste_and_says_what_is_wrong_with_it() {
    let mut user = User::at_the_shelf();
    user.click("Paste a link…");
    assert!(user.has("Paste"));
    user.paste("https://school.test/minobox.html");
    user.wait_to_read("there is no cart in what you pasted");
    user.paste(&game());
    assert!(user.model().dialog.is_none() && user.open().guest().is_some());
}

#[test]
fn a_file_that_holds_a_link_opens_like_the_link() {
    let mut user = User::at_the_shelf();
    let notepad = format!("\u{feff}{PAGE}#{}\r\n", game());
    let bytes: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(user.path("game.txt"), &bytes).unwrap();
    let dropped = Signal::Dropped(user.path("game.txt").to_string_lossy().into());
    for signal in [dropped, Signal::Files(vec![("game.url".into(), bytes)])] {
        user.signal(signal);
        assert!(user.has("Guest, by Ben"));
        user.run(Destination::Shelf);
    }
}

#[test]
fn the_text_holds_the_carts_files_and_nothing_else() {
    let mut user = User::editing(&[("main.rhai", COUNTING), ("diary.txt", "secret")]);
    user.give_name("Ana");
    user.type_text("// new\n");
    user.click("Share");
    user.click("Copy as text");
    let sent = line::find(&user.copied).unwrap().unwrap();
    assert_eq!(sent.files, files(&[("main.rhai", &format!("// new\n{COUNTING}"))]).files);
}

#[test]
fn a_link_needs_an_address_which_is_then_remembered() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.studio.set_address("file:///C:/minobox.html");
    user.click("Share");
    user.click("Address of minobox.html");
    user.answer("minobox.html");
    user.wait_to_read("is not the address of a web page");
    assert!(!user.has("Copy link") && !user.has("QR code"));
    user.press("ctrl+a");
    user.paste(&format!("{PAGE}#{}", game()));
    user.click("Make a link");
    user.click("Copy link");
    assert_eq!(user.copied.clone(), format!("{PAGE}#{}", text_from(&mut user)));
    let sample = include_str!("../../../tests/samples/link-page-1.json");
    assert_eq!(user.model().workspace.record("link-page.json"), Some(sample.into()));

    let mut user = user.killed_and_relaunched();
    user.open_cart();
    user.click("Share");
    assert!(user.has("Copy link"));
}

#[test]
fn a_hosted_studio_gives_a_link_and_a_qr_code_or_says_why_not() {
    let (mut small, mut big) =
        (User::editing(&[("main.rhai", "")]), User::editing_bundled("kistris"));
    for user in [&mut small, &mut big] {
        user.studio.set_address(PAGE);
        user.click("Share");
        assert!(!user.has("Make a link"));
        user.click("QR code");
    }
    assert!(small.has("Scan to play") && !big.has("Scan to play"));
    big.wait_to_read("too long for a QR code");
    big.click("Copy link");
    assert!(big.copied.starts_with(PAGE) && big.copied.len() < 20_000);
}

#[test]
fn share_says_first_that_a_cart_stops_at_its_start() {
    let mut user = User::editing(&[("main.rhai", "let a = [];\nfn update() { a[1] += 1; }")]);
    user.click("Share");
    let words = sharing::stops_at_start().to_string();
    assert!(user.place(&words).top() < user.place("Copy as text").top());
    user.screenshot("share-stops");
    user.run(Command::SetText { file: "main.rhai".into(), text: String::new() });
    user.run(Dialog::Share);
    assert!(!user.has(&words));
}

#[test]
fn a_teachers_lesson_comes_with_its_checks_and_a_second_visit_leads_to_the_work() {
    let mut teacher = in_a_teachers_lesson();
    let link = text_from(&mut teacher);
    let mut pupil = User::at_the_shelf();
    pupil.paste(&link);
    pupil.wait_to_read("0 of 2");
    assert!(pupil.has("Step 2") && pupil.model().dialog.is_none() && carts(&pupil) == 0);
    pupil.screenshot("link-lesson");
    pupil.click("Make my own copy");
    pupil.answer("Ana");
    pupil.type_text("// mine\n");
    pupil.paste(&link);
    assert!(pupil.text("main.rhai").contains("// mine"));

    let mut pupil = next_morning(pupil);
    pupil.paste(&link);
    pupil.wait_to_read("Ana has begun this lesson");
    pupil.screenshot("link-lesson-again");
    pupil.click("Open my copy");
    pupil.click("Yes, that is me");
    assert!(pupil.text("main.rhai").contains("// mine") && carts(&pupil) == 1);

    // Another lesson with the same starter is not that work.
    teacher.run(Command::SetText { file: "lesson.md".into(), text: "# Other\n\n1. Go.\n".into() });
    pupil.paste(&text_from(&mut teacher));
    assert!(pupil.has("Make my own copy"));
}

#[test]
fn a_lesson_of_the_course_is_a_guest_until_it_becomes_the_pupils_own_lesson() {
    let lesson = lessons::all().remove(0).files;
    let mut pupil = User::pupil();
    pupil.paste(&line::write(&lesson).unwrap());
    assert!(pupil.open().guest().is_some() && carts(&pupil) == 0);
    pupil.click("Make my own copy");
    pupil.type_text("// mine\n");
    pupil.run(Destination::Play(Which::BuiltIn(lesson)));
    assert!(pupil.text("main.rhai").contains("// mine") && carts(&pupil) == 1);
}

#[test]
fn a_piece_goes_as_text_and_is_offered_to_the_cart_that_is_being_edited() {
    let mut ana = User::editing(&[("main.rhai", ""), ("ice.piece.rhai", ICE)]);
    ana.run(crate::studio::model::editors::PieceCommand::Share("ice".into()));
    ana.screenshot("share-piece");
    ana.click("Copy as text");
    assert!(line::find(&ana.copied).unwrap().is_ok_and(|it| CartFiles::is_a_lone_piece(&it)));

    let mut ben = User::editing(&[("main.rhai", "let bag = new_bag();")]);
    ben.paste(&ana.copied);
    ben.screenshot("paste-piece");
    assert!(!ben.path("cart/ice.piece.rhai").exists());
    ben.click("Add it to this cart");
    assert_eq!(ben.read("cart/ice.piece.rhai"), ICE);
    ben.paste(&ana.copied);
    ben.click("Try it in Kistris");
    assert!(ben.open().guest().is_some() && ben.session().problem().is_none());
}

#[test]
fn each_dialog_fits_a_laptop_a_tablet_and_a_phone() {
    let mut user = User::editing(&[("main.rhai", COUNTING)]);
    user.run(Dialog::Share);
    user.run(crate::studio::model::SharingCommand::SetPage(PAGE.into()));
    user.click("QR code");
    let qr_code = user.model().dialog.clone().unwrap();
    let dialogs = [
        ("share", Dialog::Share),
        ("qr", qr_code),
        ("paste", Dialog::Paste(None)),
        ("cut-off", Dialog::Paste(Some(sharing::cut_off()))),
    ];
    for (language, width, height) in [
        ("en", 1366, 650),
        ("de", 1366, 650),
        ("de", 768, 1024),
        ("es", 1024, 768),
        ("de", 390, 720),
    ] {
        user.run(Command::Speak(Language::find(language).unwrap()));
        user.resize(width, height, 1.0);
        for (name, dialog) in dialogs.clone() {
            user.run(dialog);
            user.screenshot(&format!("links-{name}-{language}-{width}"));
            let close = user.place(&crate::messages::studio::close().to_string());
            assert!(user.studio.context().content_rect().contains_rect(close), "{name} {width}");
            assert_eq!(user.unnamed_controls(), [""; 0], "{name}");
        }
    }
}

#[test]
fn a_guests_buttons_do_not_stay_over_its_game_on_a_phone() {
    let mut user = User::at_the_shelf();
    user.paste(&game());
    user.resize(1170, 1410, 3.0);
    user.wait(200);
    user.screenshot("link-upright");
    assert!(user.place("Help").bottom() < user.place("The game").top());
    user.resize(1260, 960, 3.0);
    user.wait(200);
    assert!(!user.has("Help"));
    user.click("The game");
    user.screenshot("link-sideways");
    assert!(user.has("Make my own copy"));
}
