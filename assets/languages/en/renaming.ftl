cannot_tidy = nothing was tidied, because this bracket or quote has no partner
    .hint = mend that first
mend_before_renaming = nothing can be renamed until this mistake is mended: { $mistake }
nothing_to_rename = there is nothing to rename here
    .hint = put the cursor on the name of a variable, function, piece, sprite, sound, tune or tilemap
belongs_to_console = the name `{ $name }` belongs to the console
console_calls = the console calls `{ $name }` by that name, so it has to keep it
library_needs = { $library } needs the name `{ $name }`, so it has to stay
    .hint = if your game does not use that library, take it out of `use:` in cart.yaml
lesson_needs = this lesson and its checks need the name `{ $name }`, so it has to stay
is_a_key = `{ $name }` is a key or a property, and other values may have one of that name too
    .hint = use Find and Replace, and look at each place
is_not_defined = this cart has no definition that spells out `{ $name }`
is_standard_piece = `{ $name }` is one of the console's seven pieces, and would come back beside the renamed one
    .hint = make a copy of it under the new name
not_an_identifier = `{ $name }` cannot be a name in the code
    .hint = use the letters a to z, digits and `_`, and start with a letter
not_a_name = a name has at most { $most } letters, no spaces at its ends, and no quotes, `\` or `$`
name_is_reserved = the language keeps `{ $name }` for itself
    .hint = choose another name
would_be_confused = at { $place }, `{ $name }` would then mean something else
    .hint = choose another name
would_change_tests = a function is a test only if its name starts with `test_`, so that would change which tests run
would_be_a_mistake = that name would cause a mistake: { $mistake }
cannot_follow = it is not certain which `{ $name }` is which in { $file }
    .hint = use Find and Replace, and look at each place
doubt_dot_call = What this calls depends on the value before the dot.
doubt_built = A name is put together here while the game runs, and cannot be changed for you.
doubt_read = The name may be shown or used as text here, and that would change with it.
doubt_kept = A name is stored or read back here. What is stored keeps the old name.
doubt_same_name = This has the same name, but may mean something else.
doubt_two_meanings = This text also names something else, which keeps its name.
doubt_new_name = This text has the new name already, and would come to mean it.
doubt_letters = A letter here may stand for the piece.
doubt_color = With no `color`, the colour follows from the name. It is { $color } now.
cannot_undo = the rename is undone in all its files at once, and { $file } has been changed since
    .hint = undo that change first, or rename it back
cannot_redo = the rename is made in all its files at once, and { $file } is no longer as it was
    .hint = rename it again
changed_meanwhile = nothing was renamed, because the cart has changed meanwhile
    .hint = start the rename again
rename_thing_tip = Gives it another name, and the code follows.
renamed_places = `{ $old }` is now `{ $new }` in { $count ->
        [one] { $count } place
       *[other] { $count } places
    }.
and_restarted = { $done } The game has started again.
rename_undone = The old name is back in every file.
rename_redone = The new name is back in every file.
rename_to = Rename { $old } to { $new }?
doubts_explained = The name will change in { $count ->
        [one] { $count } place
       *[other] { $count } places
    }. The lines below are not certain, so the game may behave differently afterwards. Where there is a box, tick it to rename there too.
rename_here = Rename in { $file }, line { $line }
look_first = Goes to this line, and renames nothing.
rename_anyway = Rename anyway
undo_tip = Undo the last change
redo_tip = Redo what was undone
gone_again = `{ $name }` is gone again.
