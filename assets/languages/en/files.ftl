### What goes wrong with a cart's files and with packed carts.

unreadable = `{ $path }` cannot be read: { $why }
    .hint = check its name, and that you may open it
not_a_file = `{ $path }` is not a plain file
    .hint = give the name of a file
not_a_cart = `{ $path }` is not a cart
    .hint = a cart is a folder with a main.rhai in it, one .rhai file, a packed .png, a Hand in file, an exported page, or a file that holds a cart as text
no_main = there is no main.rhai in `{ $folder }`
    .hint = every cart needs one; bring it back if it was deleted or renamed, or start a cart with `minobox new my-game`
no_main_but = there is no main.rhai in `{ $folder }`
    .hint = bring it back if it was deleted; or, if `{ $other }` is the game, rename it to main.rhai
txt_ending = `{ $name }` has `.txt` on the end of its name
    .hint = rename it to `{ $meant }`; in Notepad, save with the type "All files"
twin_files = the cart has both `{ $first }` and `{ $second }`
    .hint = keep one of them
link_out_of_cart = `{ $name }` is a link to something outside the cart
    .hint = copy the file into the cart's folder
file_too_big = `{ $path }` is bigger than the limit of { $megabytes } MB
    .hint = check that it is the file you meant
too_many_files = the cart has more than the limit of { $most } files
    .hint = join some of them
too_many_lines = the cart has { $lines } lines of script, and the limit is { $most }
    .hint = make it shorter
line_too_long = this line is longer than the limit of { $most } bytes
    .hint = break it into several lines
newer_format = this file is in format { $found }, and this Minobox reads up to format { $known }
    .hint = get a newer Minobox to open it
just_a_picture = `{ $file }` is only a picture, with no cart in it
    .hint = chat programs strip the cart out of a picture, so have it sent as a file
no_cart_inside = `{ $file }` has no cart in it
    .hint = give a Hand in file, a cartridge or an exported game
several_carts_inside = `{ $file }` holds several carts: { $carts }
    .hint = open it with `minobox edit`, or unzip it and give one of the folders
pack_damaged = `{ $file }` is cut off or damaged
    .hint = copy or download it again
pack_path = this packed cart has a file called `{ $name }`, which is not a plain file name
    .hint = nothing was written; ask for it to be packed again

bad_name = `{ $name }` cannot be the name of a file or a folder
    .hint = use letters, digits, - and _
not_portable = Windows cannot hold a file called `{ $name }`, so the cart was not packed
    .hint = rename it, with letters, digits, - and _; names such as aux, con and nul are taken
conflicted_copy = `{ $copy }` looks like a copy of `{ $original }`, such as OneDrive or Dropbox leaves
    .hint = keep the one that you want as `{ $original }`, and move the other out of the cart; `minobox edit` offers both
packed = Packed into { $path }. Send it as a file: chat programs strip the cart out of a picture.
folder_left_out = The folder `{ $name }` is left out: a cart has only files.
cart_made =
    Made { $path }. Play it with:

        minobox run { $path }

    Then change its main.rhai or cart.yaml and save: the game goes on with the change.
    Or use the editors inside the console:

        minobox edit { $path }
unwritable = `{ $path }` cannot be written: { $why }
    .hint = check that its folder exists, that you may write there, and that the disk has room
would_overwrite = `{ $path }` looks like a part of a cart, so it was not overwritten
    .hint = choose another name
not_your_shelf = `{ $path }` holds someone else's work, so it stays where it is
    .hint = choose that person first, or make a copy
folder_in_use = `{ $path }` already exists
    .hint = choose another name; nothing was changed
