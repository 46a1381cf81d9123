### What only the browser version says.

cart_gone = `{ $name }` is no longer in this browser
    .hint = if you downloaded it, open that file
stored_file_damaged = the browser's copy of `{ $name }` is damaged
    .hint = if you downloaded the cart, open that file
nothing_to_open = there is no cart in `{ $name }`
    .hint = open a packed .png, a .rhai file, an exported .html, or a cart's folder or .zip

on_one_line = { $message }: { $hint }
shelf_note = Each folder here is a Minobox cart. To go on with them, give the whole zip to Open... in minobox.html.{"\u000A"}
downloaded = { $name } in your downloads
saves_set_aside = The saved data was damaged, so the game starts afresh. A copy is in Download all.
saves_newer = The game cannot save: its saved data is in format { $format }, which needs a newer Minobox.
