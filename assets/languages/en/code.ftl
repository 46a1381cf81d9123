## Files

files = File
no_files = This cart has no files to edit. Choose New file in the File menu.
new_file = New file
rename_file = Rename { $file }
delete_file = Delete { $file }
restore_file = Bring back { $file }
open_file = Open { $file }
choose_file = Choose a file
code_of = Text of { $file }

## The menu

more = More
undo = Undo
redo = Redo
cut = Cut
copy = Copy
paste = Paste
select_all = Select all
comment_out = Comment out, or back in
offer_names = Offer names
go_to_bracket = Go to the matching bracket
go_to_definition = Go to the definition
go_back = Go back from the definition
find_and_replace = Find and replace

## Finding

find = Find
find_tip = look for text in every file
text_to_find = Text to find
previous = Previous
previous_tip = Shift+Enter: the place before this one
next = Next
next_tip = the next place
close = Close
close_tip = Escape: back to the code
match_case = Match case
whole_words = Whole words
this_file_only = This file only
replacing = Replace too
not_in_cart = Not in this cart
not_in_file = Not in this file
place_of = { $index } of { $count }
places =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
replace_with = Replace with
replace = Replace
replace_tip = Replace this one, and go to the next
replace_all = Replace all
replace_all_tip = Replace every place that was found
replaced =
    Replaced { $places ->
        [one] { $places } place
       *[other] { $places } places
    } in { $files ->
        [one] { $files } file
       *[other] { $files } files
    }.
undo_replacing = Undo in all files
undo_replacing_tip = Put back what Replace all changed

## Names and help

hint = Change something, then press Ctrl+S: the game goes on with the change. Put the cursor on a name to read about it, or on a number to drag it.
tab_leaves = Tab now goes on to the next control. Any other key goes on typing.
tab_key = Tab
take_offer = Write { $name }
made_at = This name is made in { $file }, on line { $line }.
no_name_here = Put the cursor on the name of a function or a variable first.
not_defined_in_code = `{ $name }` is not defined in this cart's scripts. The strip under the code says what it is.
in_library = This is in the library { $library }, which comes with Minobox.

## Mistakes

problem_at = { $file }:{ $line }: { $message }
problems =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
go_there = Go there
next_problem = Next one
go_to_problem = Go to the line
mend = Mend it
mend_tip = Make this change for me, and save. Ctrl+Z takes it back

## Numbers and colours

drag = drag
drag_number = Drag the number
drag_tip = Click a number, then drag it sideways and watch the game. { $up } and { $down } change it too.
pick_colour = Pick a colour
pick_colour_tip = The game changes as you pick
change_colour = Change the colour { $name }
done = Done
tidy_already = The indentation is tidy already.
more_offers = { $count } more
first_offers = To the top
show_more_offers = Show more names
rename_everywhere = Rename everywhere
tidy = Tidy the indentation
