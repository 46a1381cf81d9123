use super::*;
use crate::cart::{archive, folder};
use crate::messages::old_studio as say;

/// From the shelf to a game of kistris under way, in the user's own copy.
fn playing_own_kistris() -> User {
    let mut user = User::at_the_shelf();
    user.click("Kistris");
    user.click("Edit");
    user.click("Pieces");
    user.press("enter");
    assert_eq!(user.variable("screen"), "play");
    user
}

fn in_docs(file: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("docs").join(file)
}

fn draw_a_cup(user: &mut User, pause: usize) {
    user.click("New");
    user.answer("U");
    for cell in [(2, 3), (4, 3), (2, 2), (4, 2)] {
        user.wait(pause);
        user.paint(say::GRID_TIP, 8, &[cell]);
    }
}

#[test]
fn a_cart_is_copied_changed_broken_mended_rewound_packed_and_opened_again() {
    let mut user = playing_own_kistris();
    let original = user.read("my-kistris/cart.yaml");
    draw_a_cup(&mut user, 0);
    let cup = "  U:\n    shape:\n      - X.X\n      - XXX\n";
    assert_eq!(user.read("my-kistris/cart.yaml").replace(cup, ""), original);
    user.press("space");
    assert_eq!(user.variable("falling")["name"], "U");
    user.wait_to_read("a bot lasts");
    user.screenshot("pieces");
    user.press("space");
    user.wait(30);
    let (field, score) = (user.variable("field"), user.variable("score"));
    assert_eq!(field["rows"].to_string().matches('U').count(), 5);

    user.click("Colours");
    user.click("piece U");
    let shown = user.session().cell_color("U").to_string();
    user.click(&shown);
    user.answer("#ff00ff");
    assert!(user.shows_color(0xff00ff));
    user.screenshot("colours");

    user.click("Code");
    user.find("screen_frames += 1");
    user.type_text("screen_framse += 1");
    user.press("ctrl+s");
    user.wait_to_read("did you mean `screen_frames`?");
    user.screenshot("error");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(in_docs("studio.png"), image::png_bytes(user.studio.picture())).unwrap();
    }
    user.find("framse");
    user.type_text("frames");
    user.press("ctrl+s");
    assert!(user.session().problem().is_none());
    assert_eq!((user.variable("field"), user.variable("score")), (field.clone(), score));

    let bar = user.place(say::TIMELINE_TIP);
    user.drag(&[(bar.x, bar.y + 4)]);
    assert_eq!(user.variable("screen"), "title");
    user.drag(&[(bar.x + bar.w - 1, bar.y + 4)]);
    assert_eq!(user.variable("field"), field);

    user.click("Share");
    user.screenshot("share");
    user.click("Cartridge");
    let packed = user.path("shared/my-kistris.png");
    let unpacked = archive::unpack("", &std::fs::read(&packed).unwrap()).unwrap();
    assert!(unpacked == folder::read(&user.path("my-kistris")).unwrap());

    let mut friend = User::at_the_shelf();
    friend.send(&[], &[Signal::Dropped(packed.to_string_lossy().into())]);
    assert_eq!(friend.session().cell_color("U").0, 0xff00ff);
    friend.screenshot("player");
    friend.press("f3");
    assert_eq!(
        friend.read("my-kistris/cart.yaml"),
        user.read("my-kistris/cart.yaml")
            .replace(user.session().cart().unwrap().id(), friend.session().cart().unwrap().id())
    );
}

/// With UPDATE_DOCS set, this films the README's GIF.
#[test]
fn a_colour_shows_on_the_game_during_the_drag_and_is_saved_at_its_end() {
    let mut user = playing_own_kistris();
    user.press("left left left space right right right space space");
    user.wait(8 * 60);
    user.film = std::env::var_os("UPDATE_DOCS").map(|_| Vec::new());
    user.wait(30);
    draw_a_cup(&mut user, 20);
    for keys in ["space", "up", "up", "left", "left", "left", "space"] {
        user.wait(24);
        user.press(keys);
    }
    user.wait(30);
    user.click("Colours");
    user.click("wall");
    let (saved, rainbow) = (user.read("my-kistris/cart.yaml"), user.place(say::RAINBOW_TIP));
    let wall = |user: &User| user.session().screen().get(3, 1).unwrap().to_string();
    let first = wall(&user);
    user.hold_through(&Vec::from_iter(
        (0..120).map(|step| (rainbow.x + 20 + 2 * step, rainbow.y + rainbow.h * 3 / 4)),
    ));
    user.wait(4);
    let dragged = wall(&user);
    assert_ne!(dragged, first);
    assert_eq!(user.read("my-kistris/cart.yaml"), saved);
    user.let_go();
    assert_eq!(user.read("my-kistris/cart.yaml"), saved.replace(&first, &dragged));
    user.wait(60);
    if let Some(film) = &user.film {
        let file = std::fs::File::create(in_docs("live-edit.gif"));
        let mut gif = image::Gif::new(file.unwrap(), Studio::SIZE.0, Studio::SIZE.1).unwrap();
        film.iter().for_each(|picture| gif.add(picture).unwrap());
        gif.finish().unwrap();
    }
}

const WALKER: &str = "let x = 0;\nlet field = new_field(4, 4);\nfn update() {\n    if pressed(\"right\") { x -= 1; field.set(0, 0, \"T\"); }\n}\n";

#[test]
fn a_replay_shows_the_same_keys_under_the_mended_code() {
    let mut user = User::editing(&[("main.rhai", WALKER)]);
    user.press("f5 right right right f6 f5");
    assert_eq!(user.variable("x"), -3);
    user.find("-=");
    user.type_text("+=");
    user.press("ctrl+s f9");
    user.wait(200);
    assert_eq!(user.variable("x"), 3);
}

#[test]
fn time_is_paused_stepped_slowed_and_played_on_from_the_past() {
    let mut user =
        User::editing(&[("main.rhai", "let count = 0; fn update() { count += 1; print(count); }")]);
    user.wait(50);
    user.click("Pause");
    let count = |user: &User| user.variable("count").as_i64().unwrap();
    let paused = count(&user);
    user.wait(10);
    user.wait_to_read(&format!("{} {paused}", paused - 1));
    user.press("f7 f7");
    assert_eq!(count(&user), paused + 2);
    user.press("shift+f7 shift+f7 shift+f7");
    assert_eq!(count(&user), paused - 1);
    user.press("f8 f6");
    let slowed = count(&user);
    user.wait(60);
    assert_eq!(count(&user), slowed + 10);
}

#[test]
fn the_inspector_marks_what_the_last_frame_changed() {
    let mut user = User::editing(&[("main.rhai", WALKER)]);
    user.click("Inspect");
    user.press("f6");
    let is_marked = |user: &User, text: &str| {
        let place = user.place(text);
        let mut points =
            (0..place.w).flat_map(|x| (0..place.h).map(move |y| (place.x + x, place.y + y)));
        points.any(|(x, y)| {
            user.studio.picture().get(x, y) == Some(crate::old_studio::ui::theme::ACCENT)
        })
    };
    assert!(!is_marked(&user, "x = 0"));
    user.press("right f7");
    assert!(is_marked(&user, "x = -1") && is_marked(&user, "field"));
    user.screenshot("inspect");
    user.press("f7");
    assert!(!is_marked(&user, "x = -1") && !is_marked(&user, "field"));
}

#[test]
fn a_lesson_has_its_text_beside_the_code_and_its_checks_tick_at_a_save() {
    let mut user = User::at_the_shelf();
    user.click("1. Draw");
    user.press("enter");
    user.wait_to_read("Expected a coloured background");
    user.screenshot("lesson");
    user.studio.workspace.copy(include_str!("../../../carts/lessons/01-draw/solutions/ours.rhai"));
    user.press("ctrl+a ctrl+v ctrl+s");
    user.wait_to_read("All 5 checks pass!");
    user.click("Checks");
    user.screenshot("checks");
    user.press("f2");
    user.screenshot("shelf");
    assert_eq!(user.studio.workspace.carts().len(), 1);
}

#[test]
fn a_new_cart_is_made_and_editing_a_bundled_one_twice_makes_one_copy() {
    let mut user = User::at_the_shelf();
    for _ in 0..2 {
        user.click("Snake");
        user.click("Edit");
        user.click("Shelf");
    }
    user.click("New");
    user.answer("Zoë's game");
    assert!(user.path("Zoë's game/main.rhai").exists() && user.session().problem().is_none());
    assert_eq!(user.studio.workspace.carts().len(), 2);
}

#[test]
fn keys_save_a_screenshot_and_a_gif_and_list_the_keys() {
    let mut user = User::editing(&[("main.rhai", "fn draw() { pixel(frame(), 5, \"red\"); }")]);
    user.wait(90);
    user.press("f6 f12 f4");
    let screenshot =
        image::read_png(&std::fs::read(user.path("shared/cart.screenshot.png")).unwrap());
    assert!(screenshot.unwrap().pixels() == user.session().screen().pixels());
    let gif =
        gif::Decoder::new(std::fs::File::open(user.path("shared/cart.gif")).unwrap()).unwrap();
    assert_eq!(gif.into_iter().count() as u64, user.session().timeline().1.div_ceil(3));
    user.press("f1");
    user.wait_to_read("slow motion");
    user.screenshot("help");
}

#[test]
fn nothing_is_drawn_while_nothing_happens() {
    let mut user = User::editing(&[("main.rhai", WALKER)]);
    user.press("f6");
    user.wait(120);
    assert!((0..120).all(|_| !user.send(&[], &[])));
    assert!(user.send(&[Event::Text("a".into())], &[]));
}

#[test]
fn an_edit_shows_during_a_pause_and_moves_nothing() {
    let script = "let drawn = 0; fn draw() { drawn += 1; clear_screen(\"red\"); }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.press("f6");
    let before = (user.variable("drawn"), user.session().timeline());
    user.find("red");
    user.type_text("#123456");
    user.press("ctrl+s");
    assert!(user.shows_color(0x123456));
    assert_eq!((user.variable("drawn"), user.session().timeline()), before);
}

#[test]
fn a_right_fix_that_meets_an_old_bad_value_points_to_restart() {
    let script = "let turn = 0; fn update() { [1, 2][turn]; turn = turn + 1; }";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait_to_read("no item 2");
    user.press("ctrl+s");
    assert!(!user.screen_text().contains("press Restart"));
    user.find("turn + 1");
    user.type_text("(turn + 1) % 2");
    user.press("ctrl+s");
    user.wait_to_read("press Restart");
    user.click("Restart");
    user.wait(10);
    assert!(user.session().problem().is_none());
}

#[test]
fn a_packed_cart_is_shared_with_a_word_on_its_mistake_and_opens_the_same_copy_twice() {
    let mut user = User::editing(&[("main.rhai", "fn later() { play(\"nope\"); }")]);
    user.click("Share");
    user.click("Cartridge");
    user.wait_to_read("no sound called `nope`");
    let packed = Which::Stored(user.path("shared/cart.png").to_string_lossy().into());
    let mut pupil = User::at_the_shelf();
    pupil.studio.edit(packed.clone());
    pupil.type_text("// my work\n");
    pupil.press("ctrl+s");
    let mut pupil = pupil.killed_and_relaunched();
    pupil.studio.edit(packed);
    pupil.wait_to_read("// my work");
}
