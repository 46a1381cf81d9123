### Mistakes in a cart's files, in cart.yaml and in input files.

## YAML

yaml_tab = this line is indented with a tab
    .hint = YAML needs spaces: use two for each level
yaml_fence = these three backticks are not part of the file
    .hint = they came along with text that was copied; remove this line, and the one like it at the end
yaml_indent = this line does not fit with the ones above it
    .hint = things in one group must start in the same column
yaml_colon = this line has no `:` after its name
    .hint = write `name: value`, with a space after the colon
yaml_second_colon = this `:` is not expected
    .hint = put text that has a colon in "quotes", or check the indent and the `:` of the line above
yaml_unclosed = this bracket or quote is never closed
    .hint = close it, and put commas between the items
yaml_documents = `---` starts a second document
    .hint = remove this line
yaml_too_big = this YAML is over the limit: 500,000 values, counting each use of an alias, nested 100 deep
    .hint = make it smaller and flatter
yaml_other = this cannot be read as YAML: { $detail }
    .hint = if it is meant as text, put it in "quotes"
hash_starts_comment = in YAML a `#` starts a comment, so this would be lost
    .hint = put it in quotes: "{ $value }"
key_twice = `{ $name }` is given twice
    .hint = remove or rename one of them
unknown_setting = there is no setting called `{ $name }` here
    .hint = check the indent; the settings here are { $known }
unknown_choice = `{ $word }` is not one of the choices
    .hint = use one of: { $known }
value_missing = the value is missing
    .hint = this needs { $wanted }
wrong_value = this should be { $wanted }, but it is { $found }
    .hint = write { $wanted } here
bad_id = `{ $id }` cannot be an id, since the id names the save file
    .hint = use up to 100 letters, digits, `-` and `_`

## Colours and keys

unknown_color = there is no colour called `{ $name }`
    .hint = add it to `palette` in cart.yaml, or use a colour like "#ff8800"
bad_hex_color = `{ $text }` is not a colour
    .hint = after the `#` come six of 0-9 and a-f, like "#ff8800"
unknown_key = there is no key called `{ $name }`
    .hint = keys have names like left, space, enter, z and pad_a
unknown_action = there is no key or action called `{ $name }`
    .hint = use a key like "left", "space" or "z", or add it to `controls` in cart.yaml
no_keys = this action has no keys
    .hint = list some, like [up, x, pad_a]

## Pieces

unknown_piece = there is no piece called `{ $name }`
    .hint = the pieces are: { $known }
too_many_pieces = there are more pieces than the limit of { $most }
    .hint = remove some first
bad_piece_name = `{ $name }` cannot name a piece
    .hint = use 1 to { $most } letters, not starting with a dot
piece_without_shape = the piece `{ $name }` has no shape
    .hint = give it one, like `shape: [.X., XXX]`
shape_and_rotations = a piece takes `shape` or `rotations`, not both
    .hint = remove one of them
shape_empty = this shape has no cells
    .hint = draw them with X, like [.X., XXX]
shape_mark = a shape cannot have `{ $mark }` in it
    .hint = draw cells with X and gaps with a dot
shape_too_big = this shape is { $width } wide and { $height } high, and the limit is { $most }x{ $most }
    .hint = make it smaller
rows_run_together = these rows would be read as one line
    .hint = start each row with `- `, and draw gaps with dots
rows_out_of_line = this row does not start in the same column as the first
    .hint = line the rows up, and draw gaps with dots, not spaces
rotation_count = `rotations` needs 1, 2 or 4 pictures, and this has { $count }
    .hint = each picture is a list of rows; for a single picture that turns, use `shape`
rotation_sizes = this picture's box is { $size } across, but the first one's is { $first }
    .hint = fill them with dots to the same size
bad_turn = `{ $turn }` is not a turn
    .hint = write the rotation before and after, from 0 to 3, like "0>1"
kick_count = a list of kicks needs 1 to { $most } offsets, and this has { $count }
    .hint = write them like [[0, 0], [-1, 0], [1, 0]]

## Sprites and sounds

sprite_parts = a sprite needs both `colors` and `rows`
    .hint = for example `colors: {"{"}r: red{"}"}` and `rows: [.r., rrr]`
sprite_letter = `{ $name }` is not a single letter
    .hint = each letter of the picture gets a colour, like `r: red`
sprite_ink = the letter `{ $letter }` in this sprite has no colour
    .hint = add it to `colors`, or use a dot for see-through
sprite_too_big = this sprite is bigger than the limit of { $width }x{ $height }
    .hint = make it smaller
bad_note = `{ $word }` is not a note
    .hint = a note is a letter and an octave from 0 to 8, like C4, F#4 or Bb3; `-` holds it and `.` rests
no_notes = there are no notes here
    .hint = write some, like `C4 E4 G4`
no_channels = this has no channel to play
    .hint = give notes to `pulse`, `triangle`, `saw` or `noise`
looping_sound = a sound cannot loop
    .hint = put it under `music`
