//! The real window, with real keys, under Xvfb.

mod desktop;
mod studio;

use crate::support::{Folder, wait_for};
use desktop::{Desktop, Picture};
use std::io::Read;
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// The colour in the middle of each cell in the lower half of kistris's field.
fn settled_cells(picture: &Picture) -> Vec<u32> {
    (12..20)
        .flat_map(|y| (0..10).map(move |x| picture.at(105 + 11 * x + 5, 10 + 11 * y + 5)))
        .collect()
}

fn edit_kistris_while_it_plays(gpu: bool) {
    const EMPTY: u32 = 0x090b1a;
    let folder = Folder::new();
    folder.ok("new cart --from kistris");
    let mut desktop =
        Desktop::open(folder, "run cart --seed 1 --state state.json --record keys.txt", gpu);
    desktop.wait_to_see("the title", |picture| picture.at(25, 15) == 0xe8424f);
    desktop.xdotool("key --delay 60 Return space Left Left Left Left space p");
    let paused = desktop.wait_to_see("the pause", |picture| {
        picture.at(100, 90) == 0x4a5690
            && picture.at(9, 8) == 0x4a5690
            && !settled_cells(picture).contains(&0xffffff)
    });
    let before = settled_cells(&paused);
    assert_eq!(before.iter().filter(|&&cell| cell != EMPTY).count(), 8);

    let folder = &desktop.folder;
    let old = *before.iter().find(|&&cell| cell != EMPTY).unwrap();
    folder.write(
        "cart/cart.yaml",
        folder.read("cart/cart.yaml").replace(&format!("#{old:06x}"), "#ff00ff"),
    );
    folder.write(
        "cart/screens.rhai",
        folder
            .read("cart/screens.rhai")
            .replace("clear_screen(\"wall\")", "clear_screen(\"#004400\")"),
    );
    let recoloured: Vec<u32> =
        before.iter().map(|&cell| if cell == old { 0xff00ff } else { cell }).collect();
    let edited = desktop.wait_to_see("both edits", |picture| {
        picture.at(3, 1) == 0x004400 && settled_cells(picture) == recoloured
    });
    assert_eq!(edited.area(11..95, 10..56), paused.area(11..95, 10..56), "the score changed");

    assert_eq!(desktop.close(), Some(0));
    let folder = &desktop.folder;
    assert_eq!(folder.read("err").contains("draws in software"), !gpu, "{}", folder.read("err"));
    assert_eq!(folder.read("err").matches("plays silently").count(), 1);
    assert!(!folder.read("err").contains("ALSA"), "{}", folder.read("err"));
    folder.ok("run kistris --headless --input keys.txt --state unedited.json");
    assert!(folder.json("state.json")["score"].as_i64() > Some(0));
    assert_eq!(folder.json("state.json"), folder.json("unedited.json"));
}

#[test]
fn kistris_is_edited_while_it_plays_on_the_gpu() {
    edit_kistris_while_it_plays(true);
}

#[test]
fn kistris_is_edited_while_it_plays_without_a_gpu() {
    edit_kistris_while_it_plays(false);
}

#[test]
fn every_way_of_saving_is_taken_and_errors_lose_nothing() {
    let script = |body: &str| {
        format!(
            "let presses = 0; fn update() {{ if pressed(\"x\") {{ presses += 1; save(\"n\", presses); }} {body} }}"
        )
    };
    let paint = |color: u32| {
        script(&format!("clear_screen(\"#{color:06x}\"); pixel(presses, 0, \"white\");"))
    };
    let mut desktop =
        Desktop::open(Folder::with(&[("cart/main.rhai", &paint(1))]), "run cart", false);
    let shows = |color: u32, presses: usize| {
        desktop.wait_to_see("the edit", |p| p.at(300, 230) == color && p.at(presses, 0) == 0xffffff)
    };
    let folder = &desktop.folder;
    shows(1, 0);
    desktop.xdotool("key x");
    for color in 2..5 {
        folder.write("cart/.draft", paint(color));
        std::fs::rename(folder.path("cart/.draft"), folder.path("cart/main.rhai")).unwrap();
        shows(color, 1);
    }
    folder.write("cart/main.rhai", "");
    std::thread::sleep(Duration::from_millis(200));
    folder.write("cart/main.rhai", paint(5));
    shows(5, 1);
    for (mistake, words) in [("if {", "main.rhai:1:"), ("loop {}", "one frame's limit")] {
        folder.write("cart/main.rhai", script(mistake));
        desktop.wait_to_read("err", words);
        shows(0x241420, 1);
        folder.write("cart/main.rhai", paint(6));
        shows(6, 1);
    }
    desktop.xdotool("key ctrl+r");
    shows(6, 0);
    assert_eq!(desktop.close(), Some(0));
    assert!(desktop.folder.read("data/minobox/saves/cart.yaml").contains("n: 1"));
}

const ECHO: &str = r#"fn update() {
    clear_screen("white");
    if typed() != "" { print(`typed ${typed()}`); }
    for key in ["left", "z", "4", "numpad_4", "left_shift", "right_shift"] {
        if pressed(key) { print(`pressed ${key}`); }
        if released(key) { print(`released ${key}`); }
    }
    if pressed("mouse_left") { print(`click ${mouse().x} ${mouse().y}`); }
}
print("booted");"#;

fn echo(gpu: bool) -> Desktop {
    let desktop =
        Desktop::open(Folder::with(&[("main.rhai", ECHO)]), "run . --record keys.txt", gpu);
    desktop.wait_to_see("the first frame", |picture| picture.at(0, 0) == 0xffffff);
    desktop
}

#[test]
fn a_german_keyboard_and_the_mouse_reach_the_cart() {
    let desktop = echo(false);
    desktop.on_display("setxkbmap", "de");
    desktop.xdotool(
        "key --delay 100 z at dead_acute e bracketleft mousemove --window WINDOW 201 101 click 1",
    );
    desktop.wait_to_read("out", "click 100 50");
    let out = desktop.folder.read("out");
    assert_eq!(
        out.lines().filter_map(|line| line.strip_prefix("typed ")).collect::<String>(),
        "z@é["
    );
    assert_eq!([out.matches("pressed z").count(), out.matches("booted").count()], [1, 1]);
}

#[test]
fn the_number_pad_and_each_shift_key_reach_the_cart() {
    let desktop = echo(false);
    // By their codes: Num Lock, 4 on the number pad, Num Lock, that 4 again, and the right Shift.
    desktop.xdotool("key --delay 100 77 83 77 83 62");
    desktop.wait_to_read("out", "released right_shift");
    let out = desktop.folder.read("out");
    let pressed: Vec<_> = out.lines().filter_map(|line| line.strip_prefix("pressed ")).collect();
    assert_eq!(pressed, ["4", "numpad_4", "left", "right_shift"]);
}

#[test]
fn the_window_follows_a_corner_that_is_dragged() {
    let script = "fn draw() { clear_screen(if held(\"x\") { \"#004400\" } else { \"white\" }); pixel(frame() % 300, 9, \"red\"); }";
    let mut desktop = Desktop::open(Folder::with(&[("main.rhai", script)]), "run .", true);
    desktop.wait_to_see("the first frame", |picture| picture.at(0, 0) == 0xffffff);
    let step =
        |step: usize| format!("windowsize WINDOW {} {} sleep 0.008", 400 + 2 * step, 300 + step);
    desktop.xdotool(&(0..200).map(step).collect::<Vec<_>>().join(" "));
    desktop.xdotool("keydown x");
    desktop.wait_to_see("the picture at its new size", |picture| {
        [picture.at(0, 0), picture.at(319, 239)] == [0x004400; 2]
    });
    desktop.xdotool("keyup x");
    assert_eq!(desktop.close(), Some(0));
    assert!(!desktop.folder.read("err").contains("draws in software"));
}

#[test]
fn the_window_survives_being_minimised_resized_and_made_fullscreen() {
    for gpu in [true, false] {
        let mut desktop = echo(gpu);
        desktop.xdotool("keydown Left");
        desktop.wait_to_read("out", "pressed left");
        desktop.xdotool("windowminimize --sync WINDOW keyup Left windowactivate --sync WINDOW");
        desktop.wait_to_read("out", "released left");
        desktop.xdotool(
            "windowsize --sync WINDOW 1 1 sleep 0.2 windowsize --sync WINDOW 700 500 key F11",
        );
        wait_for("fullscreen", || (desktop.geometry() == [0, 0, 1280, 720]).then_some(()));
        desktop.wait_to_see("the picture at three times its size", |picture| {
            picture.pixels.iter().all(|&pixel| pixel == 0xffffff)
        });
        assert_eq!(desktop.picture(1280, 720).area(159..161, 0..1), [0, 0xffffff]);
        assert_eq!(desktop.close(), Some(0), "{}", desktop.folder.read("err"));
    }
}

/// Makes a sound device, which reports each cycle of a wave that it plays.
fn plug_in_speaker(folder: &Folder) -> Receiver<()> {
    let pipe = folder.path("speaker");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    folder.write(
        "alsa.conf",
        format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        ),
    );
    let (cycles, heard) = std::sync::mpsc::channel();
    // The device has no clock, so it goes as fast as this reads.
    std::thread::spawn(move || {
        let (mut was_low, mut chunk) = (false, [0; 4096]);
        while let Ok(mut pipe) = std::fs::File::open(&pipe) {
            while pipe.read_exact(&mut chunk).is_ok() {
                for sample in chunk
                    .as_chunks()
                    .0
                    .iter()
                    .map(|bytes| f32::from_le_bytes(*bytes))
                    .filter(|sample| sample.abs() > 0.01)
                {
                    if std::mem::replace(&mut was_low, sample < 0.0) && sample > 0.0 {
                        cycles.send(()).ok();
                    }
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    });
    heard
}

fn cart_that_plays_a4_when(condition: &str) -> Folder {
    Folder::with(&[
        ("main.rhai", &format!("fn update() {{ if {condition} {{ play(\"a\"); }} }}")),
        ("cart.yaml", "sounds: {a: {step: 60, triangle: A4}}"),
    ])
}

#[test]
fn a_sound_device_that_is_plugged_in_late_is_used() {
    let mut desktop = Desktop::open(cart_that_plays_a4_when("frame() % 60 == 0"), "run .", false);
    desktop.wait_to_read("err", "plays silently");
    let heard = plug_in_speaker(&desktop.folder);
    heard.recv_timeout(Duration::from_secs(60)).expect("no sound");
    assert_eq!(desktop.close(), Some(0));
}

#[test]
fn the_sound_device_gets_the_carts_note() {
    let folder = cart_that_plays_a4_when("pressed(\"x\")");
    let heard = plug_in_speaker(&folder);
    let mut desktop = Desktop::open(folder, "run .", false);
    desktop.xdotool("key x");
    heard.recv_timeout(Duration::from_secs(60)).expect("no sound");
    let count = 1 + std::iter::from_fn(|| heard.recv_timeout(Duration::from_secs(1)).ok()).count();
    assert!((400..=441).contains(&count), "{count} cycles in a second of A4");
    assert_eq!(desktop.close(), Some(0));
}

#[test]
fn a_game_says_that_the_studio_has_muted_it_and_its_wav_stays_the_same() {
    let folder = Folder::with(&[
        ("cart/main.rhai", "music(\"hum\"); fn draw() { clear_screen(\"white\"); }"),
        ("cart/cart.yaml", "music:\n  hum:\n    pulse: C4 - - -\n"),
        ("Minobox/.preferences.json", r#"{"muted": true}"#),
    ]);
    folder.ok("run cart --headless --frames 1 --wav headless.wav");
    let mut desktop = Desktop::open(folder, "run cart --wav window.wav", false);
    desktop.wait_to_see("the first frame", |picture| picture.at(0, 0) == 0xffffff);
    desktop.wait_to_read("err", "The sound is off.");
    assert_eq!(desktop.close(), Some(0));
    let [first_frame, whole] = ["headless.wav", "window.wav"].map(|it| desktop.folder.bytes(it));
    const HEADER: usize = 44;
    assert!(first_frame[HEADER..].iter().any(|byte| *byte != 0));
    assert!(whole[HEADER..].starts_with(&first_frame[HEADER..]));
}
