//! What exporting and the browser version say. The page's own words are in its index.html.

problems! {
    no_runtime() = "this copy of Minobox was built without the web runtime", "run `scripts/build-web` in the source folder and build Minobox again, or put a minobox.html beside the program";
    runtime_damaged() = "minobox.html is damaged, or is some other page", "run `scripts/build-web` in the source folder for a new one";
    on_hold() = "this cart is on hold, since Minobox crashed while it ran", "mend it and save, or press Ctrl+R to run it as it is";
    cart_gone(name) = "`{name}` is no longer in this browser", "if you downloaded it, open that file";
    stored_file_damaged(name) = "the browser's copy of `{name}` is damaged", "if you downloaded the cart, open that file";
    nothing_to_open(name) = "there is no cart in `{name}`", "open a packed .png, a .rhai file, an exported .html, or a cart's folder or .zip";
}

phrases! {
    exported(path) = "Exported to {path}. It plays in any browser, with no network.";
    on_one_line(message, hint) = "{message}: {hint}";
    downloaded(name) = "{name} in your downloads";
    browser_saves_set_aside() = "The saved data was damaged, so the game starts afresh. A copy is in Download all.";
    browser_saves_newer(format) = "The game cannot save: its saved data is in format {format}, which needs a newer Minobox.";
}
