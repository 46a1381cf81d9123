//! The studio in the real window, with the real keyboard, mouse and clipboard.

use super::desktop::{Desktop, Picture};
use super::settled_cells;
use crate::support::{Folder, wait_for};

const ACCENT: u32 = 0xf8d33f;

/// Opens a cart of this one script, whose game must come to show `color`.
fn editing(script: &str, color: u32) -> Desktop {
    let folder = Folder::with(&[("cart/main.rhai", script)]);
    let desktop = Desktop::open(folder, "edit cart --carts carts", false);
    game_in(&desktop, color);
    desktop
}

/// Waits for a game with that background, and gives its left, top and scale in the window.
#[track_caller]
fn game_in(desktop: &Desktop, background: u32) -> [usize; 3] {
    wait_for("the game", || {
        let window = desktop.whole_window();
        let first = window.pixels.iter().position(|&pixel| pixel == background)?;
        let (left, top) = (first % window.width, first / window.width);
        let row = window.area(left..window.width, top..top + 1);
        let across = row.iter().rposition(|&pixel| pixel == background)? + 1;
        (across % 320 == 0).then_some([left, top, across / 320])
    })
}

fn cut_out(window: &Picture, [left, top, scale]: [usize; 3]) -> Picture {
    let pixel = |index: usize| window.at(left + index % 320 * scale, top + index / 320 * scale);
    Picture { width: 320, pixels: (0..320 * 240).map(pixel).collect() }
}

fn edit_kistris_while_it_plays(gpu: bool) {
    const EMPTY: u32 = 0x090b1a;
    const EDGE: u32 = 0x4a5690;
    let folder = Folder::new();
    folder.ok("new cart --from kistris");
    let screens = folder.read("cart/screens.rhai");
    let plain_wall = screens.replace("\"wall\"", "WALL").replace("\"wall_pattern\"", "WALL");
    folder.write("cart/screens.rhai", format!("const WALL = \"#440000\";\n{plain_wall}"));
    let mut desktop = Desktop::open(folder, "edit cart --carts carts --seed 1", gpu);
    let place = game_in(&desktop, 0x440000);
    let game = || cut_out(&desktop.whole_window(), place);
    // Each step waits for its picture, since a slow frame would take two keys at once.
    let play = |keys: &str, settled: usize| {
        desktop.xdotool(&format!("key --delay 150 {keys}"));
        wait_for(keys, || {
            let game = game();
            let cells = settled_cells(&game);
            let filled = cells.iter().filter(|&&cell| cell != EMPTY).count();
            (game.at(9, 8) == EDGE && filled == settled && !cells.contains(&0xffffff)).then_some(())
        });
    };
    play("F5 Return", 0);
    play("space", 4);
    play("Left Left Left Left space", 8);
    play("p", 8);
    let before = wait_for("the pause", || Some(game()).filter(|game| game.at(100, 90) == EDGE));

    desktop.xdotool("key --delay 150 F5 ctrl+f");
    desktop.xdotool("type --delay 60 440000");
    desktop.xdotool("key --delay 150 Escape");
    desktop.xdotool("type --delay 60 004400");
    desktop.xdotool("key ctrl+s");
    let after = wait_for("the edit", || Some(game()).filter(|game| game.at(3, 1) == 0x004400));
    assert_eq!(settled_cells(&after), settled_cells(&before));
    assert_eq!(after.area(11..95, 10..56), before.area(11..95, 10..56), "the score changed");
    assert_eq!(desktop.folder.read("cart/screens.rhai").matches("\"#004400\"").count(), 1);
    assert_eq!(desktop.close(), Some(0));
    assert_eq!(desktop.folder.read("err").contains("draws in software"), !gpu);
}

#[test]
fn kistris_is_played_and_edited_on_the_gpu() {
    edit_kistris_while_it_plays(true);
}

#[test]
fn kistris_is_played_and_edited_without_a_gpu() {
    edit_kistris_while_it_plays(false);
}

#[test]
fn a_game_is_copied_from_the_shelf_and_code_is_pasted() {
    let mut desktop = Desktop::open(Folder::new(), "edit --carts carts --seed 1", false);
    wait_for("the shelf", || desktop.whole_window().pixels.contains(&ACCENT).then_some(()));
    desktop.xdotool("key F3");
    wait_for("the copy", || {
        desktop.xdotool("getwindowname WINDOW").contains("istris").then_some(())
    });
    desktop.on_display("setxkbmap", "de");
    desktop.xdotool("key --delay 150 ctrl+1 ctrl+End");
    desktop.xdotool("type --delay 60 //Jörg{}");
    desktop.xdotool("key --delay 150 shift+Home ctrl+c End Return ctrl+v ctrl+s");
    desktop.wait_to_read("carts/my-kistris/main.rhai", "//Jörg{}\n//Jörg{}");
    assert_eq!(desktop.on_display("xclip", "-o -selection clipboard"), "//Jörg{}");
    assert_eq!(desktop.close(), Some(0));
}

#[test]
fn the_number_pad_and_dead_keys_type_and_closing_keeps_the_draft() {
    let mut desktop = editing("fn draw() { clear_screen(\"#440000\"); }\n//", 0x440000);
    // By their codes: Num Lock, then 1, 0, 4 and 5 on the number pad, then Num Lock again.
    desktop.xdotool("key --delay 100 ctrl+End 77 87 90 83 84 77 semicolon");
    desktop.on_display("setxkbmap", "de");
    desktop.xdotool("key --delay 100 at dead_acute e dead_grave space");
    assert_eq!(desktop.close(), Some(0));
    let draft = desktop.folder.read("cart/.minobox/draft-main.rhai");
    assert!(draft.ends_with("//1045;@é`"), "{draft}");
}

#[test]
fn the_mouse_reaches_the_game_in_its_own_pixels() {
    let script = "fn update() {
        clear_screen(\"#440000\");
        if pressed(\"mouse_left\") { save(\"click\", `at ${mouse().x} ${mouse().y}`); }
    }";
    let desktop = editing(script, 0x440000);
    let [left, top, scale] = game_in(&desktop, 0x440000);
    let (x, y) = (left + 200 * scale, top + 150 * scale);
    desktop.xdotool(&format!(
        "key F5 mousemove --window WINDOW {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mouseup 1"
    ));
    desktop.wait_to_read("data/minobox/saves/cart.yaml", "at 200 150");
}

#[test]
fn a_download_that_is_dropped_on_the_program_opens() {
    let folder = Folder::new();
    let script = b"fn draw() { clear_screen(\"#440000\"); }";
    let download = [("all-my-carts.md", &b""[..]), ("game/main.rhai", script)];
    folder.write("Work.ZIP", crate::classroom::zipped(&download));
    let desktop = Desktop::open(folder, "Work.ZIP --carts carts", false);
    game_in(&desktop, 0x440000);
    assert_eq!(desktop.folder.bytes("carts/game/main.rhai"), script);
}
