use super::*;

/// The hero comes first, and is bigger than the wall.
fn hero_and_wall() -> String {
    let square = |letter: &str, side| vec![letter.repeat(side); side].join(", ");
    let (hero, wall) = (square("r", 24), square("g", 8));
    format!(
        "sprites:\n  hero: {{colors: {{r: red}}, rows: [{hero}]}}\n  wall: {{colors: {{g: gray}}, rows: [{wall}]}}\n"
    )
}

fn tile_size(user: &User, map: &str) -> (usize, usize) {
    settings(user).tilemaps[map].tile_size()
}

fn new_map(user: &mut User) {
    user.click("New tilemap");
    user.answer("mine");
}

#[test]
fn a_new_maps_walls_touch_whatever_is_painted_first() {
    for order in [["hero", "wall"], ["wall", "hero"]] {
        let mut user = in_tab("Tilemaps", &hero_and_wall());
        new_map(&mut user);
        for sprite in order {
            user.click(&format!("Tile {sprite}"));
            user.paint(TILES, 20, if sprite == "hero" { &[(2, 2)] } else { &[(0, 5), (9, 5)] });
        }
        assert_eq!(tile_size(&user, "mine"), (8, 8), "{order:?}");
        user.screenshot("tilemaps-hero-and-wall");
    }
}

#[test]
fn the_tab_sets_the_tile_size_and_painting_leaves_that_alone() {
    let mut user = in_tab("Tilemaps", &hero_and_wall());
    new_map(&mut user);
    user.click("Tile size: more");
    user.paint(TILES, 20, &[(0, 0)]);
    assert_eq!(tile_size(&user, "mine"), (9, 9));
    user.click("Square");
    user.click("Tile height: less");
    assert!(yaml(&user).contains("tile_size: [9, 8]\n"), "{}", yaml(&user));
    user.click("Make tiles 24 by 24");
    assert_eq!(tile_size(&user, "mine"), (24, 24));
    user.click("Tile size: less");
    user.click("New tilemap");
    user.answer("next");
    assert_eq!(tile_size(&user, "next"), (23, 23));
}

#[test]
fn a_tile_size_that_makes_no_sense_is_explained() {
    for (size, words) in
        [("0", "1 to 240"), ("[8, 8, 8]", "a width and a height"), ("[321, 8]", "1 to 320")]
    {
        let user = in_tab(
            "Tilemaps",
            &format!("tilemaps: {{a: {{legend: {{}}, rows: [.], tile_size: {size}}}}}"),
        );
        assert!(user.screen_text().contains(words), "{}", user.screen_text());
    }
}

#[test]
fn a_big_sprite_that_is_painted_and_erased_leaves_all_as_it_was() {
    for map in [
        "{legend: {W: wall, P: ~}, rows: [...., WWWW]}",
        "\n    legend:\n      W: wall\n    rows: |\n      ....\n      WWWW",
    ] {
        let before = format!("{}tilemaps:\n  cave: {map}\n", hero_and_wall());
        let mut user = in_tab("Tilemaps", &before);
        user.click("Tile hero");
        user.paint(TILES, 4, &[(0, 0), (1, 0)]);
        assert_eq!(tile_size(&user, "cave"), (8, 8));
        user.click("Eraser");
        user.paint(TILES, 4, &[(0, 0)]);
        user.paint(TILES, 4, &[(1, 0)]);
        assert_eq!(yaml(&user), before);
        user.paint(TILES, 4, &[(0, 1), (3, 1)]);
        assert_eq!(yaml(&user), before.replace("WWWW", "...."), "the author's own letter stays");
    }
}

#[test]
fn letters_are_chosen_and_markers_come_and_go() {
    let mut user = with_code("Tilemaps", &hero_and_wall(), "let solid = \"w\";");
    new_map(&mut user);
    user.click("Tile wall");
    user.paint(TILES, 20, &[(0, 0), (1, 0)]);
    user.wait_to_read("w is wall");
    user.click("Letter");
    user.answer("#");
    user.wait_to_read("The code still has \"w\"");
    user.run(Command::DismissNotices);
    user.click("New marker");
    for (typed, refusal) in
        [("#", "already stands for wall"), (".", "type one letter"), ("ab", "type one letter")]
    {
        user.answer(typed);
        user.wait_to_read(refusal);
        user.press("ctrl+a");
    }
    user.answer("1");
    user.paint(TILES, 20, &[(2, 0)]);
    let top_row = |user: &User| {
        String::from_iter((0..4).map(|x| settings(user).tilemaps["mine"].letter(x, 0)))
    };
    assert_eq!(top_row(&user), "##1.");
    user.click("Remove");
    assert!(top_row(&user) == "##.." && !user.has("Marker 1"));
    user.click("Remove");
    assert_eq!(settings(&user).tilemaps["mine"].legend().count(), 0);
}

#[test]
fn a_new_map_in_hopper_is_a_level_and_the_game_says_what_it_lacks() {
    let mut user = in_copy("hopper", "Tilemaps");
    user.click("far_away");
    new_map(&mut user);
    user.paint(TILES, 20, &[(0, 13), (19, 13)]);
    let code = user.text("main.rhai").replace("[\"meadow\",", "[\"mine\", \"meadow\",");
    user.run(Command::SetText { file: "main.rhai".into(), text: code });
    user.run(Command::Save);
    user.run(Command::Restart);
    user.wait_to_read("Paint P, the start, in the tilemap mine.");
    user.screenshot("tilemaps-no-start");
    for (tile, place) in [("Marker P", (1, 12)), ("Tile flag", (4, 12))] {
        user.click(tile);
        user.paint(TILES, 20, &[place]);
    }
    user.run(Command::Restart);
    user.run(Command::PlayFullSize);
    user.press("enter");
    hold_right(&mut user);
    user.wait_until("the flag is reached", |user| user.variable("level") == 1);
}

#[test]
fn the_canvas_is_in_view_at_every_size_in_german() {
    let mut user = in_copy("hopper", "Sprites");
    user.click("Animation");
    user.click("Add a frame");
    user.run(Command::Speak(crate::messages::Language::find("de").unwrap()));
    for (width, height) in [(1366, 650), (1024, 768), (768, 1024)] {
        user.resize(width, height, 1.0);
        for (key, canvas) in [("4", "Die Pixel des Sprites"), ("9", "Die Kacheln der Karte")] {
            user.press(&format!("ctrl+{key}"));
            user.wait(10);
            user.screenshot(&format!("painters-{key}-{width}"));
            let canvas = user.place(canvas);
            assert!(
                canvas.height() >= 200.0 && canvas.bottom() < height as f32,
                "{key} at {width}: {canvas:?}"
            );
        }
    }
}

#[test]
fn the_manuals_platform_game_can_be_played() {
    let page = include_str!("../../../../docs/pictures.md");
    let block = |heading| {
        page.split("```")
            .find(|block| block.starts_with(heading))
            .unwrap()
            .split_once('\n')
            .unwrap()
            .1
    };
    let mut user = User::editing(&[
        ("cart.yaml", block("yaml\n# cart.yaml")),
        ("main.rhai", block("rhai\n// main.rhai")),
    ]);
    user.run(Command::PlayFullSize);
    user.wait(5);
    hold_right(&mut user);
    user.wait(30);
    user.press("space");
    user.wait(40);
    user.screenshot("tilemaps-manual");
    assert_eq!(user.variable("score"), 1, "{}", user.screen_text());
}

fn hold_right(user: &mut User) {
    let right = crate::input::Event::Down(crate::input::Key::named("right").unwrap());
    user.send(Vec::new(), vec![right], Vec::new());
}

#[test]
fn a_new_map_in_marathon_does_not_take_its_tile_size_from_the_logo() {
    let mut user = in_copy("marathon", "Tilemaps");
    new_map(&mut user);
    user.click("Tile stride");
    user.paint(TILES, 20, &[(0, 0), (3, 0)]);
    let stride = &settings(&user).sprites["stride"];
    assert_eq!(tile_size(&user, "mine"), (stride.width(), stride.height()));
}
