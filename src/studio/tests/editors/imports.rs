//! Pictures that are dropped or picked.

use super::sprites::png;
use super::*;
use crate::gfx::{Canvas, Color, image};

fn drop(user: &mut User, name: &str, bytes: &[u8]) {
    std::fs::write(user.path(name), bytes).unwrap();
    user.signal(Signal::Dropped(user.path(name).to_string_lossy().into()));
}

fn names(user: &User) -> Vec<String> {
    settings(user).sprites.keys().cloned().collect()
}

#[test]
fn a_files_name_keeps_its_letters() {
    let mut user = in_tab("Sprites", "");
    drop(&mut user, "Großes Käse Stück.jpg", include_bytes!("../../../gfx/tests/photos/plain.jpg"));
    assert_eq!(names(&user), ["grosses_kase_stuck"]);
}

#[test]
fn a_picture_is_known_by_what_is_in_it_and_an_animation_gives_its_frames() {
    let mut user = in_tab("Sprites", "");
    let photo = include_bytes!("../../../gfx/tests/photos/plain.jpg");
    drop(&mut user, "cat.JPG", photo);
    drop(&mut user, "download", photo);
    let mut gif = image::Gif::new(Vec::new(), 2, 2).unwrap();
    for color in [Color::WHITE, Color::BLACK] {
        let mut frame = Canvas::new(2, 2);
        frame.fill_rect(0, 0, 2, 2, color);
        gif.add(&frame).unwrap();
    }
    let gif = gif.finish().unwrap();
    user.signal(Signal::Files(vec![("walk.png".into(), gif.clone()), ("walk.gif".into(), gif)]));
    assert_eq!(names(&user), ["cat", "download", "walk1", "walk2", "walk_2_1", "walk_2_2"]);
    assert_eq!(settings(&user).sprites["walk2"].get(1, 1), Some(Color::BLACK));
    drop(&mut user, "dog.webp", b"RIFF....WEBP");
    user.wait_to_read("dog.webp is not a PNG, a JPEG or a GIF");
}

#[test]
fn a_sheet_is_cut_into_tiles_as_one_undo_whatever_the_layout_of_cart_yaml() {
    // Its rows of tiles come twice.
    let sheet =
        png(432, 296, |x, y| (x / 16 * 0x090000 + y / 16 % 9 * 0x1c00 + x % 16 / 8 * 0xff) as u32);
    for before in [
        "sprites:   # mine\n    dot: {colors: {w: white}, rows: [w]}  # round\ntitle: Hi\n",
        "sprites: {dot: {colors: {w: white}, rows: [w]}}\n",
    ] {
        let mut user = in_tab("Sprites", before);
        drop(&mut user, "sheet.png", &sheet);
        user.wait_to_read("New sprites: 243. Empty or repeated tiles that are skipped: 243.");
        user.wait_to_read("0 at the right and 8 at the bottom");
        if before.contains('{') && before.lines().count() == 1 {
            user.run(Command::Speak(crate::messages::Language::find("de").unwrap()));
            user.screenshot("imports-sheet-de");
            user.run(Command::Speak(crate::messages::Language::find("en").unwrap()));
        }
        user.click("Import");
        assert_eq!(names(&user)[1..], Vec::from_iter((1..=243).map(|it| format!("sheet{it}"))));
        assert_eq!(settings(&user).sprites["sheet29"].get(8, 0), Some(Color(0x091cff)));
        assert_eq!(yaml(&user).matches(" # ").count(), before.matches(" # ").count());
        assert!(user.has("sheet1") && !user.has("sheet243"), "only what is in view is laid out");
        user.screenshot("imports-tiles");
        user.press("ctrl+z");
        assert_eq!(yaml(&user), before);
    }
}

#[test]
fn a_big_picture_is_made_smaller_or_left_out_and_a_small_one_can_be_cut_up() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.click("Sprites");
    let wide = png(400, 20, |x, _| if x < 200 { 0x123456 } else { 0xffffff });
    drop(&mut user, "left out.png", &wide);
    user.press("escape");
    drop(&mut user, "sky.png", &wide);
    user.click("Make it smaller");
    user.click("Height: less");
    user.screenshot("imports-smaller");
    user.click("Import");
    let sky = &settings(&user).sprites["sky"];
    assert_eq!((sky.width(), sky.height(), sky.get(0, 0)), (300, 15, Some(Color(0x123456))));
    user.click("Cut up");
    user.click("Tile size: more");
    user.click("Tile size: more");
    user.wait_to_read("New sprites: 2.");
    user.click("Import");
    assert_eq!(names(&user), ["sky", "sky1", "sky2"]);
}
