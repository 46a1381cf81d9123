//! One session in the studio, which must go the same way on each system.

use crate::desktop::Desktop;
use crate::support::wait_for;

/// The mark that X leaves shows whether the game went on or started again.
pub const SCRIPT: &str = r##"let presses = 0;
fn update() { if pressed("x") { presses += 1; } }
fn draw() { clear_screen("#440000"); if presses > 0 { pixel(9, 9, "#123456"); } }
"##;
const MARK: u32 = 0x123456;

#[track_caller]
pub fn wait_for_game(desktop: &Desktop, background: u32, marked: bool) {
    wait_for(&format!("a game of #{background:06x}"), || {
        let pixels = desktop.whole_window().pixels;
        let filled = pixels.iter().filter(|&&pixel| pixel == background).count() > 320 * 200;
        // The code shows the mark's colour too, but not on this background.
        let has_mark = pixels.windows(2).any(|pair| pair == [background, MARK]);
        (filled && has_mark == marked).then_some(())
    });
}

/// The studio has `SCRIPT` open, from `file`.
pub fn play_type_and_save(desktop: &Desktop, file: &str) {
    wait_for_game(desktop, 0x440000, false);
    desktop.xdotool("key --delay 200 F5 x");
    wait_for_game(desktop, 0x440000, true);

    desktop.xdotool("key --delay 200 F5 ctrl+f");
    desktop.xdotool("type --delay 100 440000");
    desktop.xdotool("key --delay 200 Escape");
    desktop.xdotool("type --delay 100 004400");
    desktop.xdotool("key --delay 200 ctrl+End");
    desktop.xdotool("type --delay 100 //Ana{}");
    desktop.xdotool("key --delay 200 shift+Home ctrl+x ctrl+v ctrl+v ctrl+s");
    wait_for_game(desktop, 0x004400, true);
    desktop
        .wait_to_read(file, &format!("{}//Ana{{}}//Ana{{}}", SCRIPT.replace("440000", "004400")));

    // Another editor saves the file.
    desktop.folder.write(file, SCRIPT.replace("440000", "000044"));
    wait_for_game(desktop, 0x000044, true);
}
