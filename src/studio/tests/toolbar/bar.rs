use super::*;
use crate::messages::{Language, Text, studio as say, toolbar};
use crate::studio::tests::lessons::in_a_teachers_lesson;
use egui::accesskit::Role;

const NAME: &str = "María José Fernández de la Cruz";

/// The buttons above the panes.
fn buttons(user: &User) -> Vec<Rect> {
    let bottom = f64::from(user.place(&say::game_width().to_string()).top());
    let all = user.nodes.iter().filter(|node| node.role() == Role::Button);
    let above = all.filter_map(|node| node.bounds()).filter(|it| it.y1 <= bottom && it.y0 >= 0.0);
    let point = |x: f64, y: f64| pos2(x as f32, y as f32);
    above.map(|it| Rect::from_min_max(point(it.x0, it.y0), point(it.x1, it.y1))).collect()
}

#[track_caller]
fn check(user: &mut User, name: &str, most_rows: usize, needed: &[Text]) {
    user.screenshot(&format!("bar-{name}"));
    let (all, screen) = (buttons(user), user.studio.context().content_rect());
    for (index, it) in all.iter().enumerate() {
        assert!(screen.contains_rect(*it), "{name}: {it:?}");
        assert!(!all[..index].iter().any(|other| other.shrink(0.5).intersects(*it)), "{name}");
    }
    let rows = 1 + all.windows(2).filter(|two| two[1].top() >= two[0].bottom()).count();
    assert!(rows <= most_rows, "{name} has {rows} rows");
    let always = [say::shelf(), say::save(), say::settings(), toolbar::mute()];
    for label in always.iter().chain(needed).map(Text::to_string) {
        assert!(user.has(&label), "{name} has no {label}");
    }
}

/// Sizes in points, and whether the tabs are side by side.
const SIZES: [(usize, usize, usize, bool); 5] = [
    (1366, 650, 1, true),
    (1024, 768, 2, true),
    (768, 1024, 2, true),
    (683, 325, 1, false),
    (390, 700, 2, false),
];

fn check_every_size(user: &mut User, what: &str, also: fn() -> Vec<Text>) {
    for language in Language::all() {
        user.run(Command::Many(vec![Command::Speak(language), Command::DismissNotices]));
        for (width, height, rows, has_tabs) in SIZES {
            user.resize(width, height, 1.0);
            let tabs = if has_tabs { say::versions() } else { say::tabs() };
            let needed = [vec![say::play(), say::share(), tabs], also()].concat();
            check(user, &format!("{what}-{width}-{}", language.code()), rows, &needed);
        }
    }
}

fn tap(user: &mut User, name: &str) {
    let (pos, device_id, id) =
        (user.place(name).center(), egui::TouchDeviceId(0), egui::TouchId(0));
    let touch = |phase| vec![egui::Event::Touch { device_id, id, phase, pos, force: None }];
    user.hold_through(&[pos]);
    user.send(touch(egui::TouchPhase::Start), Vec::new(), Vec::new());
    user.send(touch(egui::TouchPhase::End), Vec::new(), Vec::new());
    user.let_go();
}

#[test]
fn the_bar_is_one_row_on_a_laptop_and_at_most_two_elsewhere() {
    let mut user = User::editing(&[("main.rhai", "")]);
    check_every_size(&mut user, "game", Vec::new);
}

#[test]
fn the_bar_holds_a_lessons_hand_in_and_a_long_name_too() {
    let mut user = in_a_teachers_lesson();
    user.give_name(NAME);
    assert!(user.has("María José Fernández..."));
    check(&mut user, "few", 1, &[say::hand_in()]);
    user.click("All tools");
    prefer(&mut user, |it| (it.high_contrast, it.is_muted) = (true, true));
    check_every_size(&mut user, "lesson", || vec![say::hand_in()]);
}

#[test]
fn the_buttons_grow_for_fingers_but_never_from_under_one() {
    let mut user = User::editing(&[("main.rhai", "")]);
    let before = buttons(&user);
    tap(&mut user, "Colours");
    assert_eq!((user.open().tab, buttons(&user)), (Tab::Colours, before));
    tap(&mut user, "Play");
    assert_eq!(user.place("Mute").size(), vec2(40.0, 40.0));
    tap(&mut user, "Edit");
    for name in ["Shelf", "Play", "Save", "Code", "Share", "Mute", "Settings"] {
        assert!(user.place(name).size().min_elem() >= 40.0, "{name}");
    }
    check_every_size(&mut user, "fingers", Vec::new);
}

#[test]
fn a_small_window_has_the_tabs_in_a_menu_and_no_tab_moves_the_bar() {
    let mut user = User::editing(&[("main.rhai", "")]);
    prefer(&mut user, |it| it.zoom = 200);
    let before = buttons(&user);
    user.click("Tabs");
    user.screenshot("bar-menu");
    user.click("Tilemaps");
    assert_eq!((user.open().tab, buttons(&user)), (Tab::Tilemaps, before));
    assert!(!user.has("Versions"));
}
