use super::*;
use crate::gfx::{Canvas, Color, Sprite, image};

#[test]
fn a_sprite_is_made_painted_erased_and_resized() {
    let mut user = in_tab(
        "Sprites",
        "sprites:\n  dot:\n    colors: {w: white}\n    rows: |\n      w.\n      ..\n",
    );
    user.click("Colour red");
    user.paint(PIXELS, 2, &[(0, 1), (1, 1)]);
    user.click("Eraser");
    user.paint(PIXELS, 2, &[(0, 0)]);
    user.click("Width: more");
    assert_eq!(
        yaml(&user),
        "sprites:\n  dot:\n    colors: {w: white, r: red}\n    rows: |\n      ...\n      rr.\n"
    );
    user.click("Height: less");
    user.wait_to_read("cut off");
    user.click("New sprite");
    user.answer("ship");
    assert!(!user.screen_text().contains("cut off"), "Ctrl+Z would no longer bring it back");
    user.click("Colour cyan");
    user.paint(PIXELS, 8, &[(0, 7), (3, 0), (7, 7)]);
    assert_eq!(settings(&user).sprites["ship"].get(3, 0), Some(Color(0x3ccfe0)));
}

#[test]
fn a_sprite_is_filled_flipped_and_painted_with_what_is_picked_up() {
    let before = "sprites:\n  dot: {colors: {w: white, o: \"#123456\"}, rows: [..w, .w., w.o]}\n";
    let mut user = in_tab("Sprites", before);
    user.click("Pick up");
    user.paint(PIXELS, 3, &[(2, 2)]);
    user.click("Fill");
    user.paint(PIXELS, 3, &[(0, 0)]);
    assert_eq!(yaml(&user), before.replace("..w, .w., w.o", "oow, ow., w.o"));
    user.click("Mirror");
    user.click("Flip");
    assert_eq!(yaml(&user), before.replace("..w, .w., w.o", "o.w, .wo, woo"));
}

#[test]
fn each_of_two_sprites_that_share_their_colours_takes_a_new_one() {
    for (painted, other) in [("stride", "step"), ("step", "stride")] {
        let mut user = in_copy("marathon", "Sprites");
        let before = settings(&user);
        user.click(painted);
        user.click("Colour lime");
        user.paint(PIXELS, 10, &[(0, 0)]);
        assert_eq!(settings(&user).sprites[painted].get(0, 0), before.palette.get("lime"));
        assert_eq!(settings(&user).sprites[other], before.sprites[other]);
        user.screenshot("editors-runner");
    }
}

pub fn png(width: usize, height: usize, color: impl Fn(i64, i64) -> u32) -> Vec<u8> {
    let mut canvas = Canvas::new(width, height);
    for (x, y) in (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| (x, y))) {
        canvas.fill_rect(x, y, 1, 1, Color(color(x, y)));
    }
    image::png_bytes(&canvas)
}

fn pixels(sprite: &Sprite) -> Vec<u32> {
    let spots = (0..sprite.height()).flat_map(|y| (0..sprite.width()).map(move |x| (x, y)));
    spots.map(|(x, y)| sprite.get(x, y).unwrap().0).collect()
}

#[test]
fn a_png_becomes_a_sprite_or_the_user_hears_why_not() {
    let mut user = in_tab("Sprites", "");
    let drop =
        |user: &mut User, name: &str, bytes| user.signal(Signal::Files(vec![(name.into(), bytes)]));
    let small = png(3, 2, |x, y| 0x102030 * (x + y) as u32);
    drop(&mut user, "My Hero.PNG", small.clone());
    drop(&mut user, "My Hero.PNG", small.clone());
    for name in ["my_hero", "my_hero2"] {
        assert_eq!(
            pixels(&settings(&user).sprites[name]),
            [0, 0x102030, 0x204060, 0x102030, 0x204060, 0x306090]
        );
    }
    drop(&mut user, "shades.png", png(16, 16, |x, y| (x * 16 + y) as u32));
    user.wait_to_read("too many colours");
    let wanted = (0..16).flat_map(|y| (0..16).map(move |x| x * 16 + y));
    assert!(
        pixels(&settings(&user).sprites["shades"])
            .into_iter()
            .zip(wanted)
            .all(|(got, wanted)| got.abs_diff(wanted) <= 4)
    );
    let before = yaml(&user);
    drop(&mut user, "wide.png", png(4097, 1, |_, _| 0));
    user.wait_to_read("wide.png is 4097 by 1 pixels");
    drop(&mut user, "torn.png", small[..45].to_vec());
    user.wait_to_read("torn.png");
    assert_eq!(yaml(&user), before);
}

#[test]
fn a_sprite_from_a_file_can_be_made_paintable() {
    let mut user = in_tab("Sprites", "");
    std::fs::write(user.path("cart/hero.png"), png(2, 1, |x, _| [0xffffff, 0x123456][x as usize]))
        .unwrap();
    user.write("cart/cart.yaml", "sprites:\n  hero: {image: hero.png}\n");
    user.wait_to_read("comes from hero.png");
    user.click("Paint it here");
    assert!(user.has(PIXELS) && !yaml(&user).contains("png"));
    assert_eq!(pixels(&settings(&user).sprites["hero"]), [0xffffff, 0x123456]);
}

#[test]
fn a_tilemap_is_painted_with_sprites_and_markers_and_the_game_follows() {
    let sprites = "sprites:\n  wall: {colors: {r: red}, rows: [rr, rr]}\n  coin: {colors: {y: \"#fe0\"}, rows: [y]}\n";
    let before = format!(
        "{sprites}tilemaps:\n  cave:\n    legend: {{W: wall, P: ~}}\n    rows:\n      - ...  # roof\n      - W\n"
    );
    let mut user = with_code(
        "Tilemaps",
        &before,
        "let map = tilemap(\"cave\"); fn draw() { draw_tilemap(map, 0, 0); }",
    );
    user.paint(TILES, 3, &[(1, 1), (2, 1)]);
    user.click("Marker P");
    user.paint(TILES, 3, &[(0, 0)]);
    user.click("Tile coin");
    user.click("Fill");
    user.paint(TILES, 3, &[(2, 0)]);
    assert_eq!(
        yaml(&user),
        before.replace("~", "~, c: coin").replace("...", "Pcc").replace("- W", "- WWW")
    );
    user.wait(2);
    assert_eq!(user.session().screen().get(2, 0), Some(Color(0xffee00)));
    user.screenshot("editors-tilemap");
    user.click("Sprites");
    user.click("Delete");
    user.wait_to_read("while cart.yaml uses it for cave");
}

#[test]
fn a_tap_that_lasts_less_than_a_frame_paints() {
    let before = "sprites:\n  dot: {colors: {w: white}, rows: [..]}\n";
    let mut user = in_tab("Sprites", before);
    let pos = user.place(PIXELS).right_center() - vec2(5.0, 0.0);
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    let finger = |pressed| egui::Event::PointerButton { pos, button, pressed, modifiers };
    let tap =
        vec![egui::Event::PointerMoved(pos), finger(true), finger(false), egui::Event::PointerGone];
    user.send(tap, Vec::new(), Vec::new());
    user.wait(3);
    assert_eq!(yaml(&user), before.replace("..", ".w"));
}

#[test]
fn a_stroke_does_not_undo_what_another_program_saves_meanwhile() {
    let before = "sprites:\n  dot: {colors: {w: white, r: red}, rows: [...]}\n";
    let mut user = in_tab("Sprites", before);
    let canvas = user.place(PIXELS);
    user.hold_through(&[canvas.left_center() + vec2(5.0, 0.0)]);
    user.write("cart/cart.yaml", &before.replace("...", "..r"));
    user.wait_until("the save is seen", |user| user.text("cart.yaml").contains("..r"));
    user.hover(canvas.center());
    user.let_go();
    assert!(yaml(&user).contains("wr]"), "{}", yaml(&user));
}

#[test]
fn the_largest_tilemap_scrolls_to_the_keyboard_and_is_filled() {
    let rows = format!("      {}\n", ".".repeat(256)).repeat(256);
    let before = format!(
        "sprites: {{wall: {{colors: {{r: red}}, rows: [r]}}}}\ntilemaps:\n  cave:\n    legend: {{W: wall}}\n    rows: |\n{rows}"
    );
    let mut user = in_tab("Tilemaps", &before);
    user.click("Fill");
    let top = user.place(TILES).top();
    tab_to(&mut user, TILES);
    user.press(&["down"; 40].join(" "));
    assert!(user.place(TILES).top() < top);
    user.press("space");
    assert_eq!(yaml(&user), before.replace('.', "W"));
    user.screenshot("editors-large-map");
}
