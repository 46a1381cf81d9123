//! Every screen, at every size that the studio is made for.

use super::*;
use crate::classroom::lessons;
use crate::messages::{Language, Place, code, editors};
use crate::studio::model::{Dialog, Preferences};
use crate::studio::theme::{Colors, HIGH_CONTRAST, USUAL};
use egui::Color32;
use egui::accesskit::Role;

const TABS: [Tab; 9] = [
    Tab::Pieces,
    Tab::Colours,
    Tab::Sprites,
    Tab::Sounds,
    Tab::Tilemaps,
    Tab::Inspect,
    Tab::Checks,
    Tab::Versions,
    Tab::Code,
];

fn in_a_lesson() -> User {
    let mut user = User::pupil();
    user.run(Destination::Play(Which::BuiltIn(lessons::all().remove(5).files)));
    user.wait_until("the checks", |user| {
        user.open().checks.finished() > 0 && !user.open().checks.is_running()
    });
    user.click("Step 2");
    user
}

/// Every control has a name, and no button is cut off at the side of the window.
#[track_caller]
fn look_at(user: &mut User, name: &str) {
    user.wait(2);
    user.screenshot(name);
    assert_eq!(user.unnamed_controls(), [""; 0], "{name}");
    let width = f64::from(user.studio.context().content_rect().width());
    for node in user.nodes.iter().filter(|node| node.role() == Role::Button) {
        let is_inside = node.bounds().is_none_or(|it| it.x0 >= -0.5 && it.x1 <= width + 0.5);
        assert!(is_inside, "{name}: {:?} is at {:?}", node.label(), node.bounds());
    }
}

/// Calls `look` at each size, zoom, language and contrast, with a name for that.
fn in_every_setting(user: &mut User, look: impl Fn(&mut User, &str)) {
    for (width, height, density, zoom, language, high_contrast) in [
        (1366, 650, 1.0, 100, "en", false),
        (1366, 650, 1.0, 100, "de", false),
        (1366, 650, 1.0, 100, "es", true),
        (1024, 768, 1.0, 100, "de", false),
        (1920, 1080, 1.0, 100, "es", false),
        (2732, 1300, 2.0, 100, "en", false),
        (1366, 650, 1.0, 200, "de", false),
    ] {
        user.run(Command::Speak(Language::find(language).unwrap()));
        let preferences = Preferences { zoom, high_contrast, ..user.model().preferences.clone() };
        user.run(Command::Many(vec![Command::Prefer(preferences), Command::DismissNotices]));
        user.resize(width, height, density);
        look(user, &format!("{width}x{height}-{zoom}-{language}"));
    }
}

fn is_photographed() -> bool {
    std::env::var_os("MINOBOX_SCREENSHOTS").is_some()
}

#[test]
fn a_lesson_and_the_shelf_fit_at_every_size_and_in_every_language() {
    let mut user = in_a_lesson();
    let lesson = user.open().which.clone();
    in_every_setting(&mut user, |user, setting| {
        user.wait_until("the checks", |user| {
            !is_photographed() || !user.open().checks.is_running()
        });
        for tab in TABS {
            user.run(Command::ShowTab(tab));
            look_at(user, &format!("{setting}-lesson-{tab:?}"));
        }
        user.run(Command::PlayFullSize);
        look_at(user, &format!("{setting}-player"));
        user.run(Destination::Grading);
        look_at(user, &format!("{setting}-grading"));
        user.run(Destination::Shelf);
        user.wait_until("the pictures", |user| !is_photographed() || user.model().shelf.is_idle());
        look_at(user, &format!("{setting}-shelf"));
        user.run(Destination::Play(lesson.clone()));
    });
}

#[test]
fn a_games_editors_fit_at_every_size_and_in_every_language() {
    let mut user = User::editing_bundled("hopper");
    user.run(Command::SetText {
        file: "screens.rhai".into(),
        text: user.text("screens.rhai") + "\n",
    });
    user.press("ctrl+s f6");
    in_every_setting(&mut user, |user, setting| {
        for tab in TABS {
            user.run(Command::ShowTab(tab));
            look_at(user, &format!("{setting}-{tab:?}"));
        }
        user.click(&code::more().to_string());
        look_at(user, &format!("{setting}-menu"));
        user.press("escape ctrl+h");
        look_at(user, &format!("{setting}-find"));
        user.press("escape f10 ctrl+f10");
        look_at(user, &format!("{setting}-debugger"));
        user.press("f7");
        let text = user.text("cart.yaml");
        let line = text.lines().position(|line| line.contains("\"#")).unwrap() + 1;
        user.run(Command::GoTo(Place::new("cart.yaml", &text, line, usize::MAX / 2)));
        user.click(&code::pick_colour().to_string());
        look_at(user, &format!("{setting}-picker"));
        assert!(
            !user
                .place(&editors::rainbow().to_string())
                .intersects(user.studio.game_rect().unwrap())
        );
        user.press("escape");
    });
}

#[test]
fn the_dialogs_fit_at_every_size_and_in_every_language() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.give_name("María José Fernández de la Cruz");
    for name in ["Ben Okafor", "Cy", "Nguyễn Văn Hùng"] {
        user.run(PeopleCommand::AskNewPerson);
        user.run(Command::Answer(name.into()));
    }
    user.run(Destination::ShelfOf { shelf: String::new(), then: None });
    user.open_cart();
    in_every_setting(&mut user, |user, setting| {
        for (command, name) in [
            (Dialog::Help.into(), "help"),
            (Dialog::Share.into(), "share"),
            (Dialog::Settings.into(), "settings"),
            (Dialog::Bin.into(), "bin"),
            (Dialog::Unwritten(Destination::Shelf).into(), "unwritten"),
            (PeopleCommand::AskNewPerson.into(), "question"),
            (Dialog::Greeting.into(), "greeting"),
            (Dialog::People.into(), "people"),
            (Dialog::Partner.into(), "partner"),
            (Command::AskHandIn, "hand-in"),
            (Command::Browse(None), "open"),
        ] {
            user.run(command);
            look_at(user, &format!("{setting}-{name}"));
        }
        user.run(Command::CloseDialog);
    });
}

#[test]
fn a_school_laptop_shows_the_lesson_the_code_the_checks_and_the_game_at_once() {
    let mut user = in_a_lesson();
    let screen = Rect::from_min_max(Pos2::ZERO, pos2(1366.0, 650.0));
    let summary = format!(
        "{} of {} checks pass",
        user.open().checks.passed(),
        user.open().checks.names().len()
    );
    let places = ["Step 2", "The game", &summary].map(|name| user.place(name));
    assert!(places.iter().all(|place| screen.contains_rect(*place)));
    assert_eq!(places[1].size(), vec2(320.0, 240.0));
    let code = user.place("The game's width").left() - user.place("The lesson's width").right();
    assert!(code >= 620.0, "{code}");
    user.resize(1920, 1080, 1.0);
    assert_eq!(user.place("The game").size(), vec2(640.0, 480.0));
}

#[test]
fn zoom_contrast_language_and_panes_are_remembered() {
    let mut user = super::lessons::in_a_teachers_lesson();
    let edge = user.place("The lesson's width").center();
    user.drag(&[edge, edge - vec2(30.0, 0.0), edge - vec2(60.0, 0.0)]);
    assert_eq!(user.place("The lesson's width").center(), edge - vec2(60.0, 0.0));
    user.click("Settings");
    user.click("High contrast");
    user.click("Deutsch");
    user.click("Schließen");
    user.screenshot("high-contrast");
    (0..9).for_each(|_| user.press("ctrl+equals"));
    Language::ENGLISH.choose();

    let mut user = user.killed_and_relaunched();
    assert_eq!(user.studio.context().pixels_per_point(), 2.0);
    assert!(user.has("Hilfe") && user.picture().get(2, 300) == Some(crate::gfx::Color(0)));
    user.press("ctrl+0");
    user.open_cart();
    assert_eq!(user.place("Breite der Lektion").center().x, edge.x - 60.0);
}

#[test]
fn a_finger_presses_buttons_and_scrolls_the_shelf() {
    let mut user = User::pupil();
    let touch = |user: &mut User, phase, pos| {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
        let mut events = vec![egui::Event::Touch { device_id, id, phase, pos, force: None }];
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        let press = |pressed| egui::Event::PointerButton { pos, button, pressed, modifiers };
        events.extend(match phase {
            egui::TouchPhase::Start => vec![egui::Event::PointerMoved(pos), press(true)],
            egui::TouchPhase::Move => vec![egui::Event::PointerMoved(pos)],
            _ => vec![press(false), egui::Event::PointerGone],
        });
        user.send(events, Vec::new(), Vec::new());
        user.wait(4);
    };
    let before = user.place("1. Draw").center();
    touch(&mut user, egui::TouchPhase::Start, before);
    for moved in [20.0, 60.0, 100.0, 100.0, 100.0] {
        touch(&mut user, egui::TouchPhase::Move, before - vec2(0.0, moved));
    }
    touch(&mut user, egui::TouchPhase::End, before - vec2(0.0, 100.0));
    user.wait(60);
    assert!(user.place("1. Draw").center().y < before.y - 50.0);
    for name in ["1. Draw", "Start"] {
        let at = user.place(name).center();
        touch(&mut user, egui::TouchPhase::Start, at);
        touch(&mut user, egui::TouchPhase::End, at);
    }
    assert!(user.open().lesson.is_some());
}

/// By the Web Content Accessibility Guidelines' formula.
fn contrast(ink: Color32, ground: Color32) -> f32 {
    let light = |color: Color32| {
        let linear = egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    light(ink) / light(ground)
}

#[test]
fn every_ink_stands_out_from_its_ground() {
    for (colors, least) in [(&USUAL, 4.5), (&HIGH_CONTRAST, 7.0)] {
        let &Colors { text, quiet, faint, accent, good, bad, keyword, call, number, .. } = colors;
        for ink in [text, quiet, faint, accent, good, bad, keyword, call, number] {
            assert!(
                [colors.well, colors.panel].iter().all(|it| contrast(ink, *it) >= least),
                "{ink:?}"
            );
        }
        let &Colors { bar, tab, button, hover, selection, bad_ground, .. } = colors;
        for ground in [bar, tab, button, hover, selection, bad_ground] {
            assert!(contrast(text, ground) >= least, "{ground:?}");
        }
    }
}
