//! What only the browser version says. The page's own words are in its index.html.

problems! {
    cart_gone(name) = "`{name}` is no longer in this browser", "if you downloaded it, open that file";
    stored_file_damaged(name) = "the browser's copy of `{name}` is damaged", "if you downloaded the cart, open that file";
    nothing_to_open(name) = "there is no cart in `{name}`", "open a packed .png, a .rhai file, an exported .html, or a cart's folder or .zip";
}

phrases! {
    on_one_line(message, hint) = "{message}: {hint}";
    shelf_note() = "Each folder here is a Minobox cart. To go on with them, give the whole zip to Open... in minobox.html.\n";
    downloaded(name) = "{name} in your downloads";
    saves_set_aside() = "The saved data was damaged, so the game starts afresh. A copy is in Download all.";
    saves_newer(format) = "The game cannot save: its saved data is in format {format}, which needs a newer Minobox.";
}
