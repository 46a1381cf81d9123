use super::*;

fn scale(user: &User) -> f32 {
    user.place("The game").width() * user.studio.context().pixels_per_point() / 320.0
}

/// In Code, Sprites and Inspect.
fn scales(user: &mut User) -> [f32; 3] {
    [Tab::Code, Tab::Sprites, Tab::Inspect].map(|tab| {
        user.run(Command::ShowTab(tab));
        (scale(user) * 100.0).round() / 100.0
    })
}

#[test]
fn the_game_grows_by_whole_pixels_where_a_tab_leaves_room() {
    let mut user = User::editing(&[("main.rhai", "let a = 1;")]);
    for (width, height, density, expected) in [
        (1366, 650, 1.0, [1.0, 1.0, 2.0]),
        // What a browser's own bar leaves of that.
        (1366, 615, 1.0, [1.0, 1.0, 2.0]),
        (1366, 580, 1.0, [1.0, 1.0, 1.0]),
        (1920, 1080, 1.0, [3.0, 2.0, 3.0]),
        (1920, 1100, 1.25, [3.0, 2.0, 3.0]),
        (2048, 1536, 2.0, [2.0, 2.0, 3.0]),
    ] {
        user.resize(width, height, density);
        assert_eq!(scales(&mut user), expected, "{width}x{height}");
        let screen = user.studio.context().content_rect();
        assert!(screen.contains_rect(user.place("Line by line")), "{width}x{height}");
    }
}

#[test]
fn a_dragged_width_holds_in_every_tab_until_it_is_put_back() {
    let mut user = User::editing(&[("main.rhai", "")]);
    let edge = user.place("The game's width").center();
    user.drag(&[edge, edge - vec2(20.0, 0.0), edge - vec2(40.0, 0.0)]);
    assert_eq!(scales(&mut user), [1.0; 3]);
    assert_eq!(user.place("The game's width").center().x, edge.x - 40.0);
    user.double_click("The game's width");
    assert_eq!(scales(&mut user), [1.0, 1.0, 2.0]);
}

#[test]
fn the_games_column_stays_under_the_pointer_when_a_click_there_changes_the_tab() {
    let mut user = User::editing(&[("main.rhai", "let a = 1;\nfn update() {\n    a += 1;\n}\n")]);
    user.click("Inspect");
    let game = user.place("The game");
    user.click("Line by line");
    user.wait_until("the code", |user| user.open().tab == Tab::Code);
    assert_eq!(user.place("The game"), game);
    user.hover(pos2(200.0, 300.0));
    assert_eq!(scale(&user), 1.0);
}

#[test]
fn a_large_games_log_and_news_show_under_the_tab() {
    let mut user = User::editing(&[("main.rhai", "print(\"hello\");")]);
    user.click("Checks");
    user.press("left right");
    user.press("f6 shift+f7 shift+f7 shift+f7 shift+f7 f6 up");
    user.screenshot("log-under-tab");
    assert!(user.place("Bring back the play I replaced").right() < user.place("The game").left());
    let log = user.place("hello");
    assert!(log.right() < user.place("The game").left() && log.bottom() < 650.0);
}
