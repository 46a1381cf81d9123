//! The tools that sprites and tilemaps share.

use super::*;

/// A sprite and a map with the same rows, of which `tab` shows one.
fn painting(tab: &str, rows: &str) -> User {
    let yaml = format!(
        "sprites:\n  w: {{colors: {{w: white, r: red}}, rows: [{rows}]}}\n  r: {{colors: {{w: red}}, rows: [..., ...]}}\n\
         tilemaps:\n  cave: {{legend: {{w: w, r: r}}, tile_size: 4, rows: [{rows}]}}\n"
    );
    in_tab(tab, &yaml)
}

fn rows(user: &User, section: &str, name: &str) -> String {
    let written = crate::cart::edit::Written::read(&yaml(user)).unwrap();
    let rows: Vec<String> =
        serde_json::from_value(written.get(&[section, name, "rows"]).unwrap()).unwrap();
    rows.join(", ")
}

const BOTH: [(&str, &str, &str, &str); 2] =
    [("Sprites", PIXELS, "sprites", "w"), ("Tilemaps", TILES, "tilemaps", "cave")];

#[test]
fn a_line_or_a_box_is_one_undo() {
    for (tab, canvas, section, name) in BOTH {
        let mut user = painting(tab, "...., ...., ....");
        for (tool, wanted) in [
            ("Line", "...w, ..w., .w.."),
            ("Box", ".www, .w.w, .www"),
            ("Filled box", ".www, .www, .www"),
        ] {
            user.click(tool);
            user.paint(canvas, 4, &[(3, 0), (0, 0), (1, 2)]);
            assert_eq!(rows(&user, section, name), wanted);
            user.press("ctrl+z");
            assert_eq!(rows(&user, section, name), "...., ...., ....");
        }
    }
}

#[test]
fn a_selection_gives_back_what_it_has_passed_over_and_what_hung_over_the_edge() {
    for (tab, canvas, section, name) in BOTH {
        let mut user = painting(tab, "wr.., ..ww");
        user.click("Select");
        user.paint(canvas, 4, &[(0, 0), (1, 0)]);
        for (from, to, wanted) in [
            ((0, 0), (2, 1), "...., ..wr"),
            ((2, 1), (3, 0), "...w, ..ww"),
            ((3, 0), (1, 0), ".wr., ..ww"),
        ] {
            user.paint(canvas, 4, &[from, to]);
            assert_eq!(rows(&user, section, name), wanted);
        }
        user.screenshot("painters-selection");
        user.click("Mirror");
        assert_eq!(rows(&user, section, name), ".rw., ..ww");
        user.click("Delete the selection");
        assert_eq!(rows(&user, section, name), "...., ..ww");
        user.press("ctrl+z ctrl+z ctrl+z");
        assert_eq!(rows(&user, section, name), "...w, ..ww");
    }
}

#[test]
fn the_keyboard_selects_moves_copies_and_deletes() {
    for (tab, canvas, section, name) in BOTH {
        let mut user = painting(tab, "wr.., ....");
        user.click("Select");
        tab_to(&mut user, canvas);
        for (keys, wanted) in [
            ("shift+right shift+down", "...., wr.."),
            ("ctrl+c ctrl+v shift+up shift+right", ".wr., wr.."),
            ("delete", "...., wr.."),
            ("ctrl+a ctrl+x", "...., ...."),
            ("ctrl+v", "...., wr.."),
        ] {
            user.press(keys);
            assert_eq!(rows(&user, section, name), wanted, "{keys}");
        }
    }
}

#[test]
fn what_is_pasted_into_another_sprite_keeps_its_colours() {
    let mut user = painting("Sprites", "wr");
    user.press("ctrl+a");
    user.click("Copy the selection");
    user.click("r");
    user.click("Paste");
    let sprites = &settings(&user).sprites;
    assert_eq!([0, 1].map(|x| sprites["r"].get(x, 0)), [0, 1].map(|x| sprites["w"].get(x, 0)));
}

/// Rests for that many frames at the first point, and goes through the others.
fn finger(user: &mut User, rest: usize, points: &[Pos2]) {
    let send = |user: &mut User, phase, pos| {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
        let mut events = vec![
            egui::Event::Touch { device_id, id, phase, pos, force: None },
            egui::Event::PointerMoved(pos),
        ];
        let (button, modifiers, pressed) =
            (egui::PointerButton::Primary, egui::Modifiers::NONE, phase == egui::TouchPhase::Start);
        events.extend((phase != egui::TouchPhase::Move).then_some(egui::Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        }));
        events.extend((phase == egui::TouchPhase::End).then_some(egui::Event::PointerGone));
        user.send(events, Vec::new(), Vec::new());
    };
    send(user, egui::TouchPhase::Start, points[0]);
    user.wait(rest);
    points[1..].iter().for_each(|at| send(user, egui::TouchPhase::Move, *at));
    send(user, egui::TouchPhase::End, points[points.len() - 1]);
    user.wait(3);
}

#[test]
fn where_a_grid_scrolls_a_swipe_scrolls_and_a_tap_or_a_rested_finger_writes() {
    let mut user = painting("Tilemaps", &vec![".".repeat(99); 60].join(", "));
    let (before, canvas) = (yaml(&user), user.place(TILES));
    let at = |x: f32, y: f32| canvas.min + vec2(x + 0.5, y + 0.5) * 16.0;
    finger(&mut user, 3, &[at(9.0, 5.0), at(8.8, 5.0), at(7.0, 4.0), at(5.0, 3.0)]);
    assert_eq!((yaml(&user), user.place(TILES).min), (before, canvas.min - vec2(64.0, 32.0)));
    finger(&mut user, 3, &[at(1.0, 1.0)]);
    finger(&mut user, 60, &[at(3.0, 1.0), at(4.0, 1.0), at(5.0, 1.0)]);
    assert!(rows(&user, "tilemaps", "cave").split(", ").nth(3).unwrap().starts_with(".....w.www."));
    user.screenshot("painters-touch");

    let mut user = in_tab("Sounds", "sounds: {beep: C3}\n");
    let name = crate::messages::editors::roll().to_string();
    let (before, roll) = (yaml(&user), user.place(&name));
    let start = pos2(roll.left() + 100.0, 520.0);
    finger(&mut user, 3, &[start, start - vec2(0.0, 20.0), start - vec2(0.0, 40.0)]);
    assert_eq!((yaml(&user), user.place(&name).top()), (before.clone(), roll.top() - 40.0));
    finger(&mut user, 3, &[start]);
    assert_ne!(yaml(&user), before);
}

#[test]
fn a_finger_paints_at_once_where_all_is_in_view() {
    let mut user = painting("Sprites", &["..."; 20].join(", "));
    let canvas = user.place(PIXELS).shrink(5.0);
    finger(&mut user, 1, &[canvas.left_top(), canvas.right_top()]);
    finger(&mut user, 1, &[canvas.left_bottom(), canvas.right_bottom()]);
    assert_eq!(rows(&user, "sprites", "w"), format!("www, {}www", "..., ".repeat(18)));
}

#[test]
fn an_animation_plays_only_while_it_shows_and_its_code_does_the_same() {
    for names in [["walk9", "walk10"], ["walk", "walk2"], ["run_01", "run_03"]] {
        let [first, second] = names;
        let cart = format!(
            "sprites:\n  {second}: {{colors: {{a: \"#000002\"}}, rows: [a]}}\n  {first}: {{colors: {{a: \"#000001\"}}, rows: [a]}}\n  walker1: {{colors: {{}}, rows: [.]}}\n"
        );
        let mut user = in_tab("Sprites", &cart);
        let passes = |user: &mut User| {
            user.hover(Pos2::ZERO);
            user.wait(60);
            (0..40).filter(|_| user.send(Vec::new(), Vec::new(), Vec::new())).count()
        };
        user.press("f6");
        user.click("Animation");
        let playing = passes(&mut user);
        let middle = user.place("An animation of 2 sprites").center();
        let shown = [8, 8].map(|frames| {
            user.wait(frames);
            user.picture().get(middle.x as i64, middle.y as i64).unwrap().0
        });
        assert_eq!(shown[0] + shown[1], 3);
        user.click("Copy the code");
        user.click("Colours");
        let hidden = passes(&mut user);
        assert!(playing >= 4 && hidden == 0, "{playing} and {hidden}");
        let code = format!("let x = 0; let y = 0; fn draw() {{ {} }}", user.copied);
        let mut user = User::editing(&[("main.rhai", &code), ("cart.yaml", &cart)]);
        let seen = [1, 8, 8].map(|frames| {
            user.wait(frames);
            user.session().screen().get(0, 0)
        });
        assert_eq!(seen.map(|color| color.unwrap().0), [1, 2, 1], "{code}");
    }
}
