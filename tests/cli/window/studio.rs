//! The studio in the real window, with the real mouse and clipboard.

use super::desktop::Desktop;
use crate::support::{Folder, wait_for};

const ACCENT: u32 = 0xf8d33f;

#[test]
fn a_piece_is_drawn_and_code_is_pasted_in_a_copy_of_kistris() {
    let mut desktop = Desktop::open(Folder::new(), "edit --carts carts --seed 1", false);
    desktop.xdotool("windowsize --sync WINDOW 800 500");
    let see = |what: &str, x: usize, y: usize, color: u32| {
        wait_for(what, || (desktop.picture(800, 500).at(x, y) == color).then_some(()));
    };
    see("the shelf's logo", 15, 7, ACCENT);
    desktop.xdotool("key F3");
    see("the Code tab", 76, 2, ACCENT);
    desktop.xdotool("key --delay 60 ctrl+2 Return");
    see("the Pieces tab", 107, 2, ACCENT);
    desktop.xdotool("mousemove --window WINDOW 60 140 sleep 0.1 click 1");
    desktop.wait_to_read("carts/my-kistris/cart.yaml", "      - XXXX\n      - X...\n");
    see("the drawn cell", 60, 140, 0x3ccfe0);

    desktop.xdotool("key --delay 60 space ctrl+1 ctrl+End");
    desktop.xdotool("type --delay 40 //Zoë{}");
    desktop.xdotool("key --delay 60 shift+Home ctrl+c End Return ctrl+v ctrl+s");
    desktop.wait_to_read("carts/my-kistris/main.rhai", "//Zoë{}\n//Zoë{}");
    assert_eq!(desktop.on_display("xclip", "-o -selection clipboard"), "//Zoë{}");
    assert_eq!(desktop.close(), Some(0));
}
