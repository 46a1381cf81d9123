//! Playing, editing while playing, checking and sharing.

use super::*;
use crate::cart::edit::Change;
use crate::cart::{archive, folder};
use crate::gfx::image;
use std::fs;

fn dropped(user: &User, file: &str) -> Signal {
    Signal::Dropped(user.path(file).to_string_lossy().into())
}

#[test]
fn a_bundled_game_goes_on_in_its_copy_through_a_mistake_and_is_packed_and_opened_again() {
    let mut user = User::at_the_shelf();
    user.double_click("Kistris");
    user.press("enter space");
    user.wait(30);
    let (field, score) = (user.variable("field"), user.variable("score"));
    assert_ne!(score, 0);
    user.press("f3");
    let good = user.read("my-kistris/main.rhai");
    user.type_text("let oops = ;\n");
    user.press("ctrl+s");
    assert!(user.session().problem().is_some());
    user.run(Command::SetText { file: "main.rhai".into(), text: format!("// mine\n{good}") });
    user.click("Share");
    user.click("Cartridge");
    assert!(user.session().problem().is_none());
    assert_eq!((user.variable("field"), user.variable("score")), (field, score));

    let packed = fs::read(user.path("shared/my-kistris.png")).unwrap();
    assert!(
        archive::unpack("", &packed).unwrap() == folder::read(&user.path("my-kistris")).unwrap()
    );
    let mut friend = User::at_the_shelf();
    friend.signal(dropped(&user, "shared/my-kistris.png"));
    friend.click("Make my own copy");
    assert!(friend.read("my-kistris/main.rhai").starts_with("// mine"));
    assert_ne!(friend.session().cart().unwrap().id(), user.session().cart().unwrap().id());
}

#[test]
fn a_packed_cart_is_shared_with_a_word_on_its_mistake_and_opens_the_same_copy_twice() {
    let mut user = User::editing(&[("main.rhai", "fn later() { play(\"nope\"); }")]);
    user.click("Share");
    user.click("Cartridge");
    user.wait_to_read("The cart has a mistake in it. main.rhai:1: there is no sound called `nope`");
    let packed = Which::Stored(user.path("shared/cart.png").to_string_lossy().into());
    let mut pupil = User::at_the_shelf();
    pupil.run(Destination::Edit(packed.clone()));
    pupil.type_text("// my work\n");
    pupil.press("ctrl+s");
    let mut pupil = pupil.killed_and_relaunched();
    pupil.run(Destination::Edit(packed));
    assert!(pupil.text("main.rhai").contains("// my work"));
}

#[test]
fn a_cart_that_windows_cannot_hold_is_not_shared() {
    let mut user = User::editing(&[("main.rhai", "")]);
    if fs::write(user.path("cart/a*b.rhai"), "").is_ok() {
        user.wait_until("the file", |user| user.project().document("a*b.rhai").is_some());
        user.click("Share");
        user.click("Cartridge");
        user.wait_to_read("Windows cannot hold a file called `a*b.rhai`");
    }
    assert!(!user.path("shared/cart.png").exists());
}

#[test]
fn keys_save_a_screenshot_and_a_gif_and_list_the_keys() {
    let mut user = User::editing(&[("main.rhai", "fn draw() { pixel(frame(), 5, \"red\"); }")]);
    user.wait(90);
    user.press("f6 f12 f4");
    user.wait_until("the GIF", |user| user.model().dialog.is_none());
    let screenshot = image::read_png(&fs::read(user.path("shared/cart.screenshot.png")).unwrap());
    assert!(screenshot.unwrap().pixels() == user.session().screen().pixels());
    let gif = gif::Decoder::new(fs::File::open(user.path("shared/cart.gif")).unwrap()).unwrap();
    assert_eq!(
        gif.into_iter().count() as u64,
        user.open().game.playback.timeline().now.div_ceil(3)
    );
    user.press("f1");
    user.wait_to_read("slow motion");
}

#[test]
fn nothing_is_laid_out_while_nothing_happens() {
    let mut user = User::editing(&[("main.rhai", "let x = 0; fn update() { x += 1; }")]);
    let passes = |user: &mut User| (0..120).filter(|_| user.send(vec![], vec![], vec![])).count();
    user.wait(120);
    assert!(passes(&mut user) <= 30, "a running game needs no new layout for each of its frames");
    user.press("f6");
    user.wait(120);
    assert_eq!(passes(&mut user), 0);
    assert!(user.studio.is_idle());
    assert!(user.send(vec![egui::Event::Text("a".into())], Vec::new(), Vec::new()));
}

#[test]
fn a_check_that_never_ends_shows_its_progress_and_can_be_stopped() {
    let tests = "fn test_quick() { assert_eq(1, 1); }\nfn test_endless() { loop { step(1); } }";
    let mut user =
        User::editing(&[("main.rhai", "fn draw() { for i in 0..2000 {} }"), ("tests.rhai", tests)]);
    user.click("Checks");
    user.wait_to_read("Check 2 of 2");
    user.screenshot("checks");
    user.click("Stop");
    user.wait_to_read("You stopped the checks");
    assert_eq!(user.open().checks.passed(), 1);
    user.run(Command::SetText { file: "tests.rhai".into(), text: tests.replace("loop", "") });
    user.press("ctrl+s");
    user.wait_to_read("All 2 checks pass!");
}

#[test]
fn an_editors_refusal_goes_when_it_is_no_longer_true() {
    let mut user = User::editing(&[("main.rhai", ""), ("cart.yaml", "title: A\n")]);
    let wrong = Command::ChangeSettings(vec![Change::set(&["pieces"], 3)]);
    let right = Command::ChangeSettings(vec![Change::set(&["title"], "B")]);
    for then in [right, Command::ShowTab(Tab::Sounds), Command::UndoSettings] {
        user.run(wrong.clone());
        assert!(user.model().notices.all().iter().any(|notice| notice.is_problem));
        user.run(then);
        assert!(user.model().notices.all().is_empty());
    }
    assert_eq!(user.read("cart/cart.yaml"), "title: A\n");
}

#[test]
fn an_exported_game_is_on_its_own_shelf_unless_it_is_the_game_only() {
    let mut game = crate::cart::tests::files(&[("main.rhai", ""), ("cart.yaml", "title: Ours")]);
    game.name = "ours".into();
    for game_only in [false, true] {
        let mut user = User::at_the_shelf();
        user.studio.play_exported(game.clone(), game_only);
        user.press("f2");
        assert_eq!(user.has("Ours"), !game_only);
        user.press("f3");
        assert_eq!(user.open().is_editing, !game_only);
    }
}
