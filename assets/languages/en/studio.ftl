### What the shelf and the studio say.

## Refusals

name_taken = there is already one called `{ $name }`
    .hint = choose another name
bad_ending = a cart has no use for a file called `{ $name }`
    .hint = a script's name ends in .rhai, and a text's in .md
last_file = `{ $name }` is the cart's only file
    .hint = to delete the whole cart, go to the shelf
version_gone = that version of `{ $file }` is no longer there
    .hint = choose another one
nothing_to_open = there is no cart in `{ $name }`
    .hint = open a packed .png, a .rhai file, an exported .html, or a cart's folder or .zip

## Buttons that several screens have

ok = OK
cancel = Cancel
close = Close
stop = Stop
dismiss = Notices: click to put them away
are_you_sure = Are you sure?
shelf = Shelf
shelf_tip = back to all the carts. Unsaved edits are kept.
play = Play
play_tip = save, and let the game fill the window
edit = Edit
edit_tip = change this cart while it plays
help = Help
help_tip = list the keys
settings = Settings
settings_tip = Size, contrast, sound, language and your name
smaller = A-
smaller_tip = make everything smaller
larger = A+
larger_tip = make everything larger
go_to_line = Go to { $file }, line { $line }
just_now = just now
minutes_ago = { $count ->
    [one] a minute ago
   *[other] { $count } minutes ago
}
hours_ago = { $count } hours ago
days_ago = { $count } days ago
rename_what = A new name for { $name }

## The shelf

carry_on = Carry on
games = Games
lessons = Lessons
carts_will_be_in = Choose a game or a lesson, or drop a cart on this window. Your own carts will be kept in { $folder }
new_cart = New
new_cart_tip = Start a cart of your own, from a small block game
open = Open…
open_tip = open a cartridge, a download or a cart's folder
open_title = Open a file or a folder
folder_above = Up
folder_path = Folder: type or paste a path, and press Enter
open_this_folder = Open this whole folder
nothing_in_folder = There is nothing to open in this folder.
download_all = Download all
download_all_tip = One zip with all your carts and high scores, to take to another computer
grade = Grade a class
grade_tip = For teachers: mark a download of hand-ins
start = Start
go_on = Go on
open_chosen_tip = open this cart
copy = Copy
copy_tip = Make a cart of your own from this one
rename = Rename
rename_tip = Give this cart another name
download = Download
download_tip = A zip with this cart, its versions and its high scores
delete = Delete
delete_tip = Put this cart in the bin, where you can get it back
bin = Bin
bin_tip = Get back a cart that you deleted
bin_is_empty = The bin is empty.
restore = Restore
erase = Delete for good
erase_what = { $name } will be gone for good, with all its versions.
name_the_cart = A name for the new cart
name_the_copy = A name for the copy
my_game = My game
copy_of = { $name } copy
card_is_broken = Has a mistake
card_is_done = Done
card_is_begun = Begun
card_is_new = Not begun yet
card_is_unsaved = Unsaved edits
card_progress = { $passed } of { $count } checks
card_chosen = Chosen: { $name }
choose_a_cart = Choose a cart.
card_fault = { $name } does not run. { $mistake }
cart_made = Your new cart is kept as { $place }
copy_made = This copy is yours to change, with high scores of its own: { $place }
earlier_copy = This is the copy that you made before: { $place }
cart_deleted = { $name } is in the bin. You can restore it from there.
cart_restored = It is back on the shelf: { $place }
carts_opened = { $count } carts are now on the shelf.
shelf_note = Each folder here is a Minobox cart. To go on with them, give the whole zip to Open… on the shelf.

## The editing screen

tabs = Tabs
code = Code
code_tip = the cart's files
pieces = Pieces
pieces_tip = draw a piece, and it drops into the game
colours = Colours
colours_tip = change the game's colours as it plays
sprites = Sprites
sprites_tip = paint small pictures
sounds = Sounds
sounds_tip = write sounds and music
tilemaps = Tilemaps
tilemaps_tip = build levels out of sprites
inspect = Inspect
inspect_tip = watch the variables change
checks = Checks
checks_tip = the cart's tests, run at every save
versions = Versions
versions_tip = bring back a file as it was
save = Save
save_tip = save, and the game goes on with the change
wide = Wide
wide_tip = more room for the code
lesson_width = The lesson's width
game_width = The game's width
the_game = The game
game_has_keys = The keys play. F5: back to the code
code_has_keys = To play, click the game or press F5
lesson = Lesson
log = Log
empty_log = What the cart prints shows here. Try print(frame());
mend_settings_first = cart.yaml has a mistake. Mend that first.
picture_missing = The picture { $file } cannot be shown. { $description }

## A lesson's steps

lesson_start = Intro
lesson_more = End
step_number = Step { $step }
the_goal = Where this lesson leads
previous_page = Previous
next_page = Next step
first_step = To step 1
to_the_end = To the end

## Files

name_the_file = A name for the new file
file_deleted = { $file } is deleted. You can bring it back under Versions.
main_is_deleted = The game starts in { $file }, and cannot run without it.
draft_restored = Your unsaved edits to { $file } are back. Ctrl+S saves them.
clash = Another program changed { $file } while you were editing it. Your edits are still here, and its version is under Versions.
other_windows_draft = Text that was typed in { $file } here, and that another window did not have, is under Versions.
cart_written_again = The cart had been moved or deleted, so all of it was written again, as { $place }
not_saved = Your work could not be saved
unwritten_explained = Some of it is in no file yet, and it will be lost if you leave now. Make some room and try again, or save a copy.
copy_the_text = Copy my text
text_copied = Your text is on the clipboard. Paste it somewhere safe, such as into a message to yourself.
try_again = Try again
save_a_copy = Save a copy
leave_anyway = Leave and lose it
looks_like_a_copy = { $copy } looks like a copy of { $original }, such as OneDrive or Dropbox leaves. Choose the one to go on with. The other is kept under Versions.
use_this_one = Use { $file }
copy_chosen = There is one { $file } again. The other text is under Versions.

## Versions

no_versions = Each time you save a file, the version before is kept here.
version_row = { $file }, { $reason }
kept_at_a_save = before a save
kept_from_a_clash = saved by another program
kept_unsaved = typed elsewhere and never saved
kept_deleted = when it was deleted
kept_from_other_copy = from the other copy
bring_back = Bring back
bring_back_tip = Use this version. The present one is kept too.
brought_back = That version of { $file } is back. The one that it replaced is in the list.
file_is_back = { $file } is back.
same_as_now = This is the same as the file now.
would_change = Lines with - will go, and lines with + will come back.
not_text = This is a picture, so there are no lines to compare.
line_number = line { $line }

## Checks

mark_passed = Passed
mark_failed = Failed
mark_waiting = Not run yet
all_pass = { $count ->
    [one] The check passes!
   *[other] All { $count } checks pass!
}
some_pass = { $passed } of { $count } checks pass
checking = Check { $number } of { $count }, frame { $frames }
starting_checks = Starting the checks
checks_stopped = You stopped the checks.
run_again = Run again
checks_cannot_run = The checks cannot run
save_to_check = Save (Ctrl+S) to check your newest changes.
see_it_fail = Watch it go wrong
playing_the_check = Playing the check again. Frames so far: { $frames }
lesson_done = Well done! Hand it in, try the stretch task, or go to the shelf (F2) for the next lesson.

## Sharing and handing in

share = Share
share_tip = Make a link, a text, a cartridge, a web page, a screenshot or a GIF
share_title = Share this cart
cartridge = Cartridge
cartridge_tip = A picture that holds the whole cart
web_page = Web page
web_page_tip = One file that plays in any browser
zip = Zip
zip_tip = The cart with its versions and high scores, to go on with on another computer
screenshot = Screenshot
screenshot_tip = The game as it is now ({ $keys })
gif = GIF
gif_tip = The last eight seconds ({ $keys })
making_a_gif = Making the GIF
exported = Saved as { $place }
has_a_mistake = The cart has a mistake in it. { $mistake }
hand_in = Hand in
hand_in_anyway = Hand in anyway
hand_in_tip = Save, and make the one file to give to your teacher
handed_in = This is the work of { $pupil }. Now give this file to your teacher: { $place }

## Settings

size = Size
percent = { $percent }%
high_contrast = High contrast
language = Language

## The list of keys

keys = Keys
ctrl = Ctrl
shift = Shift
space = Space
enter = Enter
tip_with_keys = { $keys }: { $tip }
keys_anywhere = Anywhere
keys_shelf = On the shelf
keys_time = Time
keys_editing = Editing
key_help = these keys
key_shelf = back to the shelf
key_edit = edit, or play full size
key_gif = save a GIF of the last seconds
key_full_screen = full screen
key_screenshot = save a screenshot
key_restart = restart the cart
key_zoom = everything larger, smaller, or as usual
key_buttons = to the buttons; Tab goes on to the next
key_open_chosen = open the chosen cart
key_open = open a file
key_pause = pause, or play on
key_step = one frame on, or back
key_slow = slow motion
key_replay = replay under the new code
key_line = one line on, or back
key_into = into a call, forwards or back
key_save = save: the game takes the change
key_focus = keys to the game, or to the code
key_tabs = the tabs
key_wide = more room for the code
key_undo = undo, redo
key_clipboard = cut, copy, paste
key_select_all = select all
key_find = find, replace
key_find_next = the next place, or the one before
key_definition = to where a name is made, and back
key_bracket = go to the matching bracket
key_comment = comment out, or back in
key_offer = offer names
key_indent = take the offer or indent; indent less
key_words = move by words
key_number = a number or the selected notes up, or down
key_leave = then Tab: out of the code
key_rename = rename everywhere
key_tidy = tidy the indentation
