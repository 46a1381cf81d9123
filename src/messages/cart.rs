//! Mistakes in a cart's files, in cart.yaml and in input files.

problems! {
    // Files
    unreadable(path, why) = "`{path}` cannot be read: {why}", "check its name, and that you may open it";
    not_a_file(path) = "`{path}` is not a plain file", "give the name of a file";
    not_a_cart(path) = "`{path}` is not a cart", "a cart is a folder with a main.rhai in it, or one .rhai file";
    no_main(folder) = "there is no main.rhai in `{folder}`", "every cart needs one; `minobox new my-game` makes a cart to start from";
    no_main_but(folder, other) = "there is no main.rhai in `{folder}`", "if `{other}` is the game, rename it to main.rhai";
    txt_ending(name, meant) = "`{name}` has `.txt` on the end of its name", "rename it to `{meant}`; in Notepad, save with the type \"All files\"";
    twin_files(first, second) = "the cart has both `{first}` and `{second}`", "keep one of them";
    link_out_of_cart(name) = "`{name}` is a link to something outside the cart", "copy the file into the cart's folder";
    file_too_big(path, megabytes) = "`{path}` is bigger than the limit of {megabytes} MB", "check that it is the file you meant";
    too_many_files(most) = "the cart has more than the limit of {most} files", "join some of them";
    too_many_lines(lines, most) = "the cart has {lines} lines of script, and the limit is {most}", "make it shorter";
    line_too_long(most) = "this line is longer than the limit of {most} bytes", "break it into several lines";
    newer_format(found, known) = "this file is in format {found}, and this Minobox reads up to format {known}", "get a newer Minobox to open it";

    // Packed carts
    just_a_picture(file) = "`{file}` is only a picture, with no cart in it", "chat programs strip the cart out of a picture, so have it sent as a file";
    pack_damaged(file) = "`{file}` is cut off or damaged", "copy or download it again";
    pack_path(name) = "this packed cart has a file called `{name}`, which is not a plain file name", "nothing was written; ask for it to be packed again";

    // YAML
    cannot_edit(path) = "`{path}` in cart.yaml is written in a way that cannot be changed safely from here", "change it in the text of cart.yaml";
    yaml_tab() = "this line is indented with a tab", "YAML needs spaces: use two for each level";
    yaml_fence() = "these three backticks are not part of the file", "they came along with text that was copied; remove this line, and the one like it at the end";
    yaml_indent() = "this line does not fit with the ones above it", "things in one group must start in the same column";
    yaml_colon() = "this line has no `:` after its name", "write `name: value`, with a space after the colon";
    yaml_second_colon() = "this `:` is not expected", "put text that has a colon in \"quotes\", or check the indent and the `:` of the line above";
    yaml_unclosed() = "this bracket or quote is never closed", "close it, and put commas between the items";
    yaml_documents() = "`---` starts a second document", "remove this line";
    yaml_too_big() = "this YAML is over the limit: 500,000 values, counting each use of an alias, nested 100 deep", "make it smaller and flatter";
    yaml_other(detail) = "this cannot be read as YAML: {detail}", "if it is meant as text, put it in \"quotes\"";
    hash_starts_comment(value) = "in YAML a `#` starts a comment, so this would be lost", "put it in quotes: \"{value}\"";
    key_twice(name) = "`{name}` is given twice", "remove or rename one of them";
    unknown_setting(name, known) = "there is no setting called `{name}` here", "check the indent; the settings here are {known}";
    unknown_choice(word, known) = "`{word}` is not one of the choices", "use one of: {known}";
    value_missing(wanted) = "the value is missing", "this needs {wanted}";
    wrong_value(wanted, found) = "this should be {wanted}, but it is {found}", "write {wanted} here";
    bad_id(id) = "`{id}` cannot be an id, since the id names the save file", "use up to 100 letters, digits, `-` and `_`";

    // Colours and keys
    unknown_color(name) = "there is no colour called `{name}`", "add it to `palette` in cart.yaml, or use a colour like \"#ff8800\"";
    bad_hex_color(text) = "`{text}` is not a colour", "after the `#` come six of 0-9 and a-f, like \"#ff8800\"";
    unknown_key(name) = "there is no key called `{name}`", "keys have names like left, space, enter, z and pad_a";
    unknown_action(name) = "there is no key or action called `{name}`", "use a key like \"left\", \"space\" or \"z\", or add it to `controls` in cart.yaml";
    no_keys() = "this action has no keys", "list some, like [up, x, pad_a]";

    // Pieces
    unknown_piece(name, known) = "there is no piece called `{name}`", "the pieces are: {known}";
    too_many_pieces(most) = "there are more pieces than the limit of {most}", "remove some first";
    bad_piece_name(name, most) = "`{name}` cannot name a piece", "use 1 to {most} letters, not starting with a dot";
    piece_without_shape(name) = "the piece `{name}` has no shape", "give it one, like `shape: [.X., XXX]`";
    shape_and_rotations() = "a piece takes `shape` or `rotations`, not both", "remove one of them";
    shape_empty() = "this shape has no cells", "draw them with X, like [.X., XXX]";
    shape_mark(mark) = "a shape cannot have `{mark}` in it", "draw cells with X and gaps with a dot";
    shape_too_big(width, height, most) = "this shape is {width} wide and {height} high, and the limit is {most}x{most}", "make it smaller";
    rows_run_together() = "these rows would be read as one line", "start each row with `- `, and draw gaps with dots";
    rows_out_of_line() = "this row does not start in the same column as the first", "line the rows up, and draw gaps with dots, not spaces";
    rotation_count(count) = "`rotations` needs 1, 2 or 4 pictures, and this has {count}", "each picture is a list of rows; for a single picture that turns, use `shape`";
    rotation_sizes(size, first) = "this picture's box is {size} across, but the first one's is {first}", "fill them with dots to the same size";
    bad_turn(turn) = "`{turn}` is not a turn", "write the rotation before and after, from 0 to 3, like \"0>1\"";
    kick_count(count, most) = "a list of kicks needs 1 to {most} offsets, and this has {count}", "write them like [[0, 0], [-1, 0], [1, 0]]";

    // Sprites and sounds
    sprite_parts() = "a sprite needs both `colors` and `rows`", "for example `colors: {{r: red}}` and `rows: [.r., rrr]`";
    sprite_letter(name) = "`{name}` is not a single letter", "each letter of the picture gets a colour, like `r: red`";
    sprite_ink(letter) = "the letter `{letter}` in this sprite has no colour", "add it to `colors`, or use a dot for see-through";
    sprite_too_big(width, height) = "this sprite is bigger than the limit of {width}x{height}", "make it smaller";
    bad_note(word) = "`{word}` is not a note", "a note is a letter and an octave from 0 to 8, like C4, F#4 or Bb3; `-` holds it and `.` rests";
    no_notes() = "there are no notes here", "write some, like `C4 E4 G4`";
    no_channels() = "this has no channel to play", "give notes to `pulse`, `triangle`, `saw` or `noise`";
    looping_sound() = "a sound cannot loop", "put it under `music`";

    // Input files
    replay_line(word) = "a line of input starts with a frame number, not `{word}`", "for example `10 tap enter`";
    replay_number(word) = "a whole number is needed here, not `{word}`", "use digits only";
    replay_no_key(command) = "`{command}` needs a key", "for example `10 {command} left`";
    replay_extra(word) = "`{word}` is left over at the end of this line", "write one thing a line";
    replay_saved() = "the saved data on this line is damaged", "record again, or remove the line to start with none";
    replay_too_long(most) = "this frame is past the limit of {most}", "there are 60 frames in a second";
}
