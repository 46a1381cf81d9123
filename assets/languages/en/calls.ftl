# What each call does, for the studio's help and docs/api.md. An id is the call as it is written,
# without what may be left out.

## Pieces

define_piece-name-description = Adds or replaces a piece, at any time. The description has the same keys as a piece in cart.yaml. Bags deal it from their next refill.
remove_piece-piece_name = Stops a piece from being dealt. One that is falling or settled keeps its shape and colour.
piece_names = The names of the cart's pieces, in the order they were defined.
polyominoes-n = Every shape of `n` joined cells (1 to 8), each an array of rows. Turned copies count as one shape, and mirror images as two. The flattest come first, and the order never changes.
piece-piece_name = A piece at 0, 0 in rotation 0. To start one at the top of a field, use `f.new_piece`.
p-name = The piece's name.
set-p-name = Turns it into another piece, with the same position, rotation and data. Painted colours are lost.
p-x = The column of the left side of the piece's box.
set-p-x = Moves the piece to a column, with no collision test.
p-y = The row of the top of the piece's box.
set-p-y = Moves the piece to a row, with no collision test.
p-rotation = Quarter turns clockwise, from 0 to 3.
set-p-rotation = Sets the rotation, which wraps round to 0 to 3.
p-data = This piece's own map. It starts as a copy of the `data` in the piece's definition.
set-p-data = Changes this piece's map, whole or a key at a time.
p-color = The piece's colour, as its definition gives it.
p-size = The side of the piece's square box.
p-by = Who invented the piece, or `""`.
p-file = The piece file that defines the piece, or `""`.
p-copies = How many of this piece go in a bag.
p-kick = After `f.kicked`, the index of the kick test that fitted: 0 is a turn on the spot. It is -1 if none fitted, or once the piece has moved.
p-cells = The piece's cells as maps of `x` and `y`, in field coordinates and reading order. If the cells have colours of their own, each map has `color` too.
p-painted-colors = A copy with a colour for each cell, given in the reading order of rotation 0. The colours turn with the cells.
p-moved-dx-dy = A moved copy, with no collision test.
p-rotated-turns = A turned copy, with no kicks and no collision test. 1 is clockwise and -1 is back.

## Field

new_field-w-h = An empty field, up to 64 wide and 256 high.
field_from-rows = A field from an array of texts, top row first. `.` is empty, and any other character is a cell of that name.
field_from-rows-legend = The same, with a map that gives a longer name to some of the letters.
f-rows = The rows as texts, top first, with the first character of each cell's name.
f-width = The number of columns.
f-height = The number of rows.
f-get-x-y = The name in a cell, or `""`. The cell must be inside the field.
f-set-x-y-name = Fills a cell, or empties it with `""`. The cell must be inside the field.
f-inside-x-y = Whether the field has this cell.
f-blocked-x-y = True for a wall, the floor or a settled cell. Above the top is free. Safe anywhere.
f-new_piece-piece_name = A piece in rotation 0, centred, with its top cells in row 0.
f-collides-p = True if the piece overlaps a wall, the floor or a settled cell. Above the top is free.
f-kicked-p-turns = The turned piece at the first of its kicks that fits, or the piece unchanged if none does. See `p.kick`.
f-dropped-p = The piece where it would land.
f-lock-p = Settles the piece into the field. A cell gets the piece's name, or its own colour if it has one. False if a cell was above the top; such cells are lost.
f-row_count-y = How many cells of a row are filled; 0 above the top.
f-full_rows = The numbers of the full rows, top first.
f-is_empty = True if no cell is filled.
f-clear_row-y = Cuts a row out. The rows above it slide down.
f-clear_full_rows = Cuts out every full row, and gives how many went.
f-groups-least = The groups of at least `least` cells that have one name and are joined by their sides. Each is an array of maps of `x` and `y`. Groups and cells come in reading order.
f-settle = Lets every cell fall as far as it can, or by at most `rows`. Gives how many cells moved.
f-push_row-row = Adds a row at the bottom, written as in `field_from`, and moves the rest up. False if a cell was pushed off the top.
f-heights = For each column, how high its top cell is above the floor. An empty column has 0.
f-cell_data-x-y = A copy of the cell's own map, or an empty map. Safe anywhere.
f-set_cell_data-x-y-map = Replaces the map of a filled cell.
f-piece_at-x-y = The name of the piece that a cell came from, whatever its colour, or `""`. Safe anywhere.
f-cells_of-piece_name = All the settled cells of that piece, as maps of `x` and `y`, in reading order.
f-set_piece-x-y-piece_name = Makes a cell a settled one of that piece, with the piece's `cell_data`.
f-give_cell_data-piece_name = Gives the piece's `cell_data` to each cell that has only its name, as after `f.set`.
f-swap_cells-x-y-x2-y2 = Swaps two cells with all that they hold. Either may be empty.
f-mark_cell-x-y-on = Marks a filled cell, or takes its mark away. The mark moves with the cell. Safe anywhere.
f-take_marked_cell = Takes the mark off the first marked cell and gives its `x` and `y`, or `()`. So each cell gets one turn, however the cells move meanwhile.
f-to_data = The whole field as a map that `save` can store: `rows` of names, and `cells` for those that hold more.
field_from_data-data = The field that `f.to_data` described.
find_hook-piece_name-key-values = The function that this key of the piece's `data` names, if it takes that many values, or else `()`. A piece file's own function comes before the game's.
pieces_with-key = The names of the pieces whose `data` has this key. Removed pieces are among them, since their cells may still be in play.
f-placements-p = Every resting piece that `p` can reach by moving left, right and down and by kicked turns; one for each set of cells. Empty if `p` itself does not fit.
f-path-p-goal = A shortest array of `"left"`, `"right"`, `"down"`, `"turn"` and `"turn_back"` that brings `p` to the cells of `goal`, or `()` if there is no way. Where it can, it turns and slides before it goes down.
f-best_placement-p = The placement that the console's bot would choose, or `p` unchanged if it has none. The bot looks at one piece at a time, and likes a low, tidy stack without holes.
f-best_placement-p-options = The bot's choice, with options. `next` is an array of the pieces or names to come, which it plans for. `strength` goes from 0 to 100, the default; the lower it is, the worse the bot judges. The same question always gets the same answer.

## Bag

new_bag = A bag that deals in random order, then refills. It holds the cart's pieces as they are at each refill, `copies` times each, or exactly the names given.
b-next = Deals the next name.
b-peek-n = The next `n` names, across refills, without changing what is dealt.
b-put_first-names = Has the bag deal these pieces next, in this order, in place of any that were put first before.
b-queued = How many of the pieces from `put_first` are still to come.

## Input

held-key = True while it is down.
pressed-key = True in the frame in which it went down.
released-key = True in the frame in which it came up.
repeated-key-delay-every = True on the press, again `delay` frames later, and then every `every` frames while it is held.
typed = The printable text typed in this frame, in any keyboard layout.
mouse = Where the mouse is on the screen, as a map of `x` and `y`. Its buttons are keys: `"mouse_left"`.
bind-action-keys = Gives an action a new array of keys, or makes a new action. With `()` for `keys`, the action goes back to what cart.yaml says. It lasts until the cart starts again, so `save` what the player chooses.
keys_of-action = The names of an action's keys, as they are bound now.
last_key = The name of the key or button that went down last, or `""` before the first. It is the exact one, such as `"pad2_a"` or `"left_shift"`.
key_label-action = What to call an action's key on the screen, such as `"Enter"` or `"←"`. It names the keyboard's key, the pad's button or the touch button, whichever of them the player used last. `most` allows more than one, with spaces between.

## Drawing

clear_screen-color = Fills the whole screen.
pixel-x-y-color = Sets one pixel.
line-x1-y1-x2-y2-color = A line, with both its ends.
rect-x-y-w-h-color = The outline of a rectangle.
fill_rect-x-y-w-h-color = A filled rectangle.
circle-x-y-r-color = The outline of a circle round x, y.
fill_circle-x-y-r-color = A filled circle round x, y.
text-value-x-y-color = Writes text or a number with its top-left corner at x, y. Letters are 6 by 10 pixels, and `\n` in double quotes starts a new line. The font has accented Latin, Greek and Cyrillic letters, and `← → ↑ ↓ ♥ █`. Options: `size` (a whole number of times bigger) and `align` (`"left"`, `"center"` or `"right"` of x).
text_width-value = How many pixels wide `text` draws it, at size 1.
camera-x-y = Moves all later drawing by -x, -y, so that the point x, y is in the screen's top-left corner. It lasts until the end of the frame, or until `camera(0, 0)`.
clip-x-y-w-h = Keeps all later drawing, `clear_screen` included, inside a box of the screen. The camera does not move the box. It lasts until the end of the frame.
clip = Lets drawing reach the whole screen again.
sprite-picture-x-y = Draws one of the `sprites` of cart.yaml with its top-left corner at x, y. Options: `flip_x` and `flip_y` (`true` mirrors it), `turns` (quarter turns clockwise, after mirroring), `scale` (1 to 64 times as big) and `colors` (a map from a letter of the sprite, or from one of its colours, to a new colour). A number in place of the options is the scale.
define_sprite-name-description = Adds or replaces a sprite. The description has the same keys as a sprite in cart.yaml. A piece file's sprites are its own.
draw_field-f-x-y-size = Draws the filled cells, `size` pixels each, with the field's corner at x, y. Options: `style`, `ghost`, `color`, `first_row` and `tiles`.
draw_piece-p-x-y-size = Draws a piece where it stands in a field whose corner is at x, y. It takes the options of `draw_field`.
draw_preview-piece_name-x-y-w-h-size = Draws a piece in the middle of a box. Give its name, or the piece itself to show its painted colours. Its cells are `size` pixels, or smaller if it would not fit. It takes the options of `draw_field`.

## Tilemaps

tilemap-name = One of the `tilemaps` of cart.yaml, as it is written there.
draw_tilemap-t-x-y = Draws a tilemap with its top-left corner at x, y. Only the tiles that show cost any time.
t-width = The number of columns.
t-height = The number of rows.
t-tile_width = How many pixels wide a tile is.
t-tile_height = How many pixels high a tile is.
t-get-x-y = The letter of a tile, or `""`. The tile must be inside the map.
t-set-x-y-letter = Changes a tile to a letter of the legend, or empties it with `""`. The tile must be inside the map.
t-at-px-py = The letter of the tile at a pixel, counted from the map's top-left corner. It is `""` outside the map, so it is safe anywhere.
t-places-letter = Every tile with this letter, as maps of `x` and `y` in reading order.
t-rows = The rows as texts, top first, with a dot for an empty tile.

## Maths

clamp-value-lo-hi = `value` if it is between `lo` and `hi`, and else the nearer of the two. If any of the three is a decimal number, so is the result.
lerp-from-to-part = The decimal number that is `part` of the way from `from` to `to`: 0 gives `from`, 1 gives `to`, and 0.5 the middle.

## Sound

play-sound = Plays one of the cart's `sounds`. While it lasts, it takes over the channels that it uses.
define_sound-name-description = Adds or replaces a sound. The description is its notes, or has the same keys as a sound in cart.yaml. A piece file's sounds are its own.
play-sound-options = Plays a sound with options: `pitch` (semitones up, or down if it is negative; 12 make an octave) and `speed` (times as fast, from 0.05 to 20).
music-tune = Starts one of the cart's `music` tunes. If that tune is already playing, it goes on.
music-tune-options = Starts a tune with the options of `play`. If it is already playing, it goes on from where it is, at the new `speed` or `pitch`. They last until it is given others, or another tune starts.
pause_music = Silences the music. `music` with the same tune goes on from there.
stop_music = Stops the music.

## Chance, time and saves

random-lo-hi = A whole number from `lo` to `hi`, both included. If either is a decimal number, so is the result.
shuffled-items = A copy of an array in random order.
frame = The number of this frame. The first is 0, and there are 60 in a second.
save-name-value = Keeps a number, text, array or map under a name, for the next time the cart runs. Up to 1 MB in all.
load-name-fallback = What was saved under a name, or `fallback` if nothing was.
ask_before_leaving = Has the studio ask before it leaves the game, during this frame only. Call it while a score is waiting for its name.

## Tests

step-frames = Runs the game for a number of frames.
tap-key = Presses a key, or an action's first key, for one frame, and steps that frame. It types nothing.
type_text-words = Types text, and steps one frame.
hold-key = Puts a key down from the next frame on.
release-key = Lets a key up from the next frame on.
move_mouse-x-y = Puts the mouse somewhere from the next frame on.
reboot = Starts the cart again, keeping what it has saved.
pixel_at-x-y = The colour of a pixel, as `"#rrggbb"`.
assert-ok-why = Fails the test, with the message `why`, unless `ok` is true.
assert_eq-got-want = Fails the test, showing both values, unless they are equal.
