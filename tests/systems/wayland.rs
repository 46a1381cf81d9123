//! The studio under Weston, which shows its one screen as a window of Xvfb.

use crate::desktop::{Desktop, hide_gpu, start};
use crate::live_edit::{SCRIPT, play_type_and_save};
use crate::support::{Folder, wait_for};
use std::process::Command;

const WESTON: &str = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \
                      --socket=wayland --width=1200 --height=650";

fn edit_under_wayland(gpu: bool) {
    let folder = Folder::with(&[("cart/main.rhai", SCRIPT)]);
    let mut weston = folder.set_up(Command::new("weston"), WESTON);
    weston.env("XDG_RUNTIME_DIR", folder.path(""));
    let desktop = Desktop::showing(folder, weston, "Weston");
    let socket = desktop.folder.path("wayland");
    wait_for("Weston's socket", || socket.exists().then_some(()));

    // It is given no X display to fall back on.
    let mut minobox = desktop.folder.command("edit cart --carts carts");
    minobox.env("WAYLAND_DISPLAY", socket).env("XDG_RUNTIME_DIR", desktop.folder.path(""));
    minobox.env("ALSA_CONFIG_PATH", desktop.folder.path("alsa.conf"));
    if !gpu {
        hide_gpu(&mut minobox);
    }
    let _studio = start(&mut minobox);
    play_type_and_save(&desktop, "cart/main.rhai");
}

#[test]
fn the_studio_starts_and_takes_typing_on_the_gpu() {
    edit_under_wayland(true);
}

#[test]
fn the_studio_starts_and_takes_typing_without_a_gpu() {
    edit_under_wayland(false);
}
