use super::*;

const SKY: &str = "palette:\n  sky: \"#102030\"  # night\n";
const DRAW: &str = "fn draw() {\n    clear_screen(\"sky\");\n}";

fn sky(user: &User) -> u32 {
    settings(user).palette.get("sky").unwrap().0
}

#[test]
fn the_game_shows_a_colour_while_it_is_dragged_and_the_file_gets_it_at_the_end() {
    let mut user = with_code("Colours", SKY, DRAW);
    user.click("sky");
    let rainbow = user.place("Rainbow");
    user.hold_through(&[rainbow.center(), rainbow.left_center() + egui::vec2(2.0, 0.0)]);
    assert_eq!((sky(&user), yaml(&user).as_str()), (0xff0000, SKY));
    user.let_go();
    assert_eq!(yaml(&user), SKY.replace("102030", "ff0000"));
    user.press("ctrl+z");
    assert_eq!(sky(&user), 0x102030);
}

#[test]
fn a_colour_is_typed_and_nudged_with_the_keyboard() {
    let mut user = with_code("Colours", SKY, DRAW);
    user.click("sky");
    user.click("Type a colour");
    user.answer("#12");
    user.wait_to_read("#12");
    user.press("ctrl+a");
    user.answer("#405060");
    tab_to(&mut user, "Green");
    user.press("right");
    assert_eq!(yaml(&user), SKY.replace("102030", "405160"));
}

#[test]
fn a_colour_that_cart_yaml_needs_stays_and_a_built_in_one_is_reset() {
    let before = "palette: {sky: blue, red: pink}\npieces: {T: {color: sky}}\n";
    let mut user = in_tab("Colours", before);
    user.click("sky");
    user.click("Delete");
    user.wait_to_read("while cart.yaml uses it for T");
    assert!(!user.has("Delete anyway"));
    user.click("Keep it");
    user.click("red");
    user.click("Reset");
    assert_eq!(yaml(&user), before.replace(", red: pink", ""));
}
