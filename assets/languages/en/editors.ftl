### What the editors for pieces, sprites, sounds, colours and tilemaps say.

cannot_edit = `{ $path }` in cart.yaml is written in a way that cannot be changed safely from here
    .hint = change it in the text of cart.yaml
name_missing = it needs a name
name_taken = there is already one called `{ $name }`
    .hint = choose another name
script_defines = a script already defines a piece called `{ $name }`
    .hint = choose another name, or change that piece in its script
out_of_letters = `{ $name }` has used up its { $most } letters
    .hint = paint with something that it has already
game_calls_no_hooks = this game does not call pieces' behaviours, and has no `field.lock(falling);` to call them after
    .hint = add `use: [piece_hooks]` to cart.yaml, and write `run_hook("on_land");` where a piece lands
would_not_start = nothing was changed, because the game would have a mistake: { $mistake }
piece_is_here = this cart already has a piece called `{ $name }`

## In every editor

copy = Copy
copy_tip = Makes a second one like this, under a new name.
delete = Delete
delete_tip = Takes it out of the cart. Ctrl+Z brings it back.
is_in_use = { $name } is in use
code_would_stop = Without it, the game stops with an error when it gets to one of these lines.
settings_need_it = It cannot be deleted while cart.yaml uses it for { $users }.
keep_it = Keep it
delete_anyway = Delete anyway
was_deleted = { $name } is deleted. Ctrl+Z brings it back.
used_at =
    { $count ->
        [one] The code uses it in one place:
       *[other] The code uses it in { $count } places:
    }
less = { $name }: less
more = { $name }: more
swatch = Colour { $name }
close = Close

## Pieces

new_piece = New piece
new_piece_tip = Starts a piece with one cell.
name_the_piece = What is the new piece called?
deal = Deal it
deal_tip = Makes it the next piece out of the bag.
no_pieces = This cart has no pieces. Click New piece to draw one.
stays_out = { $name } comes with the console, so it stays in the list, but no bag deals it now.
cells = Cells
cells_tip = Click or drag on the grid to draw the piece.
copies = In each bag
piece_grid = The piece's cells
rotation = Rotation { $number }
needs_a_cell = A piece needs at least one cell, so this is not saved yet.
whole_piece = Whole piece
whole_piece_tip = A colour that you click becomes the piece's.
single_cells = Single cells
single_cells_tip = Click a colour, and then the cells that are to have it.
no_plain_cells = Every cell has a colour of its own. Click a cell to give it the piece's.
is_scripted = A script defines { $name }, so it is changed there:
comes_so_often =
    { $copies ->
        [0] No bag deals it.
        [one] It comes once in each bag.
       *[other] It comes { $copies } times in each bag.
    }
lab_says = The lab says
lab_is_playing = A bot is playing with these pieces: { $percent }%
cart_does_not_start = The pieces cannot be judged, because the cart does not start.

## Kicks

kicks = Kicks
kicks_tip = Where the piece tries to go when a turn does not fit.
kick_table = Table
turn = Turn
turn_tip = The turn from rotation { $from } to rotation { $to }
kick_grid = The tries of this turn
kicks_help = The turned piece tries each numbered place in order, until it fits. The middle is where it stands. Click a place to add or remove it.
needs_a_kick = A turn needs at least one place to try.
every_turn = Use for every turn
every_turn_tip = Gives all the piece's turns these tries.

## Behaviours

add_behaviour = Add a behaviour
add_behaviour_tip = Writes a function that the game calls for this piece, and opens it.
on_spawn = When it appears
on_turn = When it turns
on_fall = When it falls a row
on_land = When it lands
on_draw = When it is drawn
on_level = When a level starts
hook_not_called = This game never calls `{ $hook }`. The code of kistris shows where that goes.
function_missing = There is no such function.
behaviour_file = What the piece { $name } does.
hook_comment = The game calls this for `{ $hook }`. Change it to do what you like.
bring = From another cart
bring_tip = Copies a piece here, with its script and its sounds.
bring_title = Copy a piece from another cart
bring_piece = Copy { $name } here
choose_a_cart = Choose a cart to see its pieces.
other_cart_fails = That cart does not start: { $mistake }
piece_brought = { $name } is in this cart now, and comes next.
piece_brought_in_part = { $name } is in this cart now, but this game never calls { $hooks }. The code of kistris shows where that goes.

## Colours

piece_named = Piece { $name }
new_colour = New colour
new_colour_tip = Adds this colour to the palette, under a name that the code can use.
name_the_colour = What is the new colour called?
type_the_colour = Type a colour
reset_colour = Reset
reset_colour_tip = Goes back to the console's own colour of this name.
rainbow = Rainbow
red = Red
green = Green
blue = Blue
colour_usage = In the code: clear_screen("{ $name }");

## Sprites and tilemaps

pen = Pen
pen_tip = Click or drag to paint. With the keyboard: arrows move, Space paints, and Shift with an arrow draws a line.
fill = Fill
fill_tip = Paints a whole area that looks the same.
eraser = Eraser
eraser_tip = Makes places see-through.
pick = Pick up
pick_tip = Click the picture to go on painting with what is there.
flip_across = Mirror
flip_across_tip = Swaps left and right.
flip_down = Flip
flip_down_tip = Swaps top and bottom.
width = Width
height = Height
zoom_in = Zoom in
zoom_out = Zoom out
cells_cut = That cut off a part of the picture. Ctrl+Z brings it back.
new_sprite = New sprite
new_sprite_tip = Starts an empty picture of 8 by 8 pixels.
name_the_sprite = What is the new sprite called?
import = Import a picture
import_tip = Makes sprites of a PNG, a JPEG or a GIF. You can also drop the file here.
colors_reduced = The picture had too many colours for a painted sprite, so it now has { $most }.
comes_from_file = This sprite comes from { $file }.
make_paintable = Paint it here
make_paintable_tip = Copies its pixels into cart.yaml. The file is not changed.
no_sprites = This cart has no sprites. Click New sprite to paint one.
sprite_canvas = The sprite's pixels
sprite_usage = In the code: sprite("{ $name }", x, y);
new_tilemap = New tilemap
new_tilemap_tip = Starts an empty map of 20 by 15 tiles.
name_the_tilemap = What is the new tilemap called?
tiles_are_sprites = A tilemap is a level that is built of sprites. Paint a sprite first, such as a wall.
go_to_sprites = Go to Sprites
no_tilemaps = This cart has no tilemaps. Click New tilemap to build a level of its sprites.
tilemap_canvas = The map's tiles
tile_named = Tile { $name }
marker_named = Marker { $letter }
tilemap_usage = In the code: draw_tilemap(tilemap("{ $name }"), 0, 0);

## Sounds

new_sound = New sound
new_sound_tip = Starts a short effect, which plays once.
name_the_sound = What is the new sound called?
new_music = New tune
new_music_tip = Starts a piece of music, which goes round and round.
name_the_music = What is the new tune called?
tune_named = Tune: { $name }
no_sounds = This cart has no sounds. Click New sound to make one.
listen = Listen
listen_tip = Plays it, or stops it.
channel_in_use = This channel has notes. Click the roll for a note, and drag right to hold it.
channel_is_free = This channel has no notes yet. Click the roll for a note, and drag right to hold it.
clear_channel = Empty the channel
clear_channel_tip = Takes this channel out. Ctrl+Z brings it back.
steps = Steps
frames_a_step = Frames a step
volume = Volume
fade = Fade
fade_tip = Lets each note die away.
roll = The notes
sound_usage = In the code: play("{ $name }");
music_usage = In the code: music("{ $name }");
on_frame = In each frame of its fall
on_action = When the player presses use
on_tick = When a later piece lands
on_clear = When its row clears
on_draw_cell = When a settled cell is drawn
