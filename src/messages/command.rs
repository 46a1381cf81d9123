//! What the commands and the window say.

use super::words::counted;

problems! {
    no_such_cart(name, bundled) = "there is no cart called `{name}`", "give a folder, a .rhai file, a packed .png, or one of: {bundled}";
    folder_in_use(path) = "`{path}` already exists", "choose another name; nothing was changed";
    unwritable(path, why) = "`{path}` cannot be written: {why}", "check that its folder exists, and that you may write there";
    would_overwrite(path) = "`{path}` looks like a part of a cart, so it was not overwritten", "choose another name";
    no_tests() = "this cart has no tests", "write a `fn test_something() {{ ... }}` in a file called tests.rhai";
    cart_changed(path) = "the cart has changed since `{path}` was recorded", "it may play out differently";
    no_display() = "there is no display to open a window on", "run this from a desktop, or use `minobox run CART --headless`";
    window_failed(why) = "the window failed: {why}", "`minobox run CART --headless` needs no window";
}

#[cfg(not(feature = "window"))]
problems! {
    built_without_window() = "this Minobox was built without its `window` feature", "add `--headless`, or build it with the default features";
}

phrases! {
    what_a_cart_is(bundled) = "A cart is a folder, a .rhai file, a packed .png, or one of the bundled ones: {bundled}.";
    cart_made(path) = "Made {path}. Play it with:\n\n    minobox run {path}\n\nThen change its main.rhai or cart.yaml and save: the game goes on with the change.\nOr use the editors inside the console:\n\n    minobox edit {path}";
    try_run(cart) = "to play it, use `minobox run {cart}`; to change it, `minobox edit {cart}`";
    packed(path) = "Packed into {path}. Send it as a file: chat programs strip the cart out of a picture.";
    folder_left_out(name) = "The folder `{name}` is left out: a cart has only files.";
    test_passed(name) = "ok    {name}";
    test_failed(name) = "FAIL  {name}";
    test_summary(passed, failed) = "{passed} passed, {failed} failed";
    edit_taken() = "The cart has been reloaded.";
    no_gpu() = "No GPU driver works here, so Minobox draws in software.";
    no_sound() = "No sound device works here, so Minobox plays silently.";
    old_version_runs() = "The last good version is still running.";
    waiting_for_edit() = "Fix it and save to go on. Ctrl+R restarts.";
    saves_unread(path, why) = "The game starts without its saved data: {why} ({path})";
    saves_unwritten(path, why) = "The game cannot save, but you can play on: {why} ({path})";
    saves_set_aside(path) = "The save file was damaged, so the game starts afresh. It is kept as the backup {path}";
    newer_saves(format) = "the save file is in format {format}, which needs a newer Minobox";
}

pub fn window_title(cart: String) -> String {
    if cart.is_empty() { "Minobox".into() } else { format!("{cart} - Minobox") }
}

pub fn check_summary(errors: usize, warnings: usize) -> String {
    match (errors, warnings) {
        (0, 0) => "No mistakes found.".into(),
        _ => format!(
            "{}, {}",
            counted(errors, "error", "errors"),
            counted(warnings, "warning", "warnings")
        ),
    }
}
