### Advice that has been tried, and what is certain where none works.

made_later = `{ $name }` is not made yet here: its `let` comes later, in line { $line }
    .hint = make it before the line that uses it
outside_its_braces = `{ $name }` exists only inside the {"{"} {"}"} that start in line { $line }, and this is outside them
    .hint = a line that uses `{ $name }` must stand before their `{"}"}`
of_another_function = there is no variable called `{ $name }` here
    .hint = the `{ $name }` of another function exists only in there; here you can use { $known }, or make one with `let` or `for`
write_instead = write `{ $ours }` in place of `{ $theirs }`
in_quotes = it is meant as text, so put it in quotes: "{ $name }"
without_quotes = in quotes it is only text; take them off: `{ $code }`
other_order = the values are in the wrong order; write `{ $ours }`
move_into_loop = move this into the loop of line { $line }, before its `{"}"}`
move_into_braces = move this inside the braces of line { $line }, before their `{"}"}`
make_top_level = the `{ $name }` of line { $line } exists only in `init`; to share it, put its `let` outside all functions
variables_here = here you can use { $known }; a text needs quotes, like "{ $name }", and a new variable needs `let`
functions_here = check the name, and the values that it takes; this cart has { $known }
was_called = this was called `{ $name }` before, and other lines still use that name
was_deleted = it was made by `{ $code }`, which is gone; change this line too, or put that back
put_back = `{ $code }` has been deleted after this line; with it, the error does not come
from_this_change = it does not come without this change of yours, so check the values here, and where they come from
file_gone = { $file } has gone from this cart; bring it back, and this works again
no_settings = this cart has no cart.yaml; bring it back if it was deleted, or make one with `use: [{ $library }]` in it
constant_stays = it is meant to stay as it is; what stands before the `=` or the dot is what gets changed
ends_up_as_color = this `{ $code }` ends up there as the colour; a colour is a text, like "cyan"
one_index = to pick from an array, work out one whole number, and put it between [ ]
check_this = check this part of the line
check_the_call = check the values that this gives to `{ $usage }`, and their order
check_the_kinds = check what stands on each side of the sign; a number in quotes is text
in_function = { $message } (in `{ $function }`, at { $file }:{ $line })
in_line = { $message } (at { $file }:{ $line })
with_values = it goes wrong when { $values }; { $hint }
is = `{ $code }` is { $value }
the_array = the array { $items }
array_of = an array of { $length }
map_with = a map with { $keys }
the_text = the text { $text }
empty_text = empty text, ""
works_on_map = `{ $code }` is { $value }; pick from it by one of those names, like `{ $example }`, or get them all with `.keys()`
works_on_array = `{ $code }` is { $value }; pick an item by its number, like `{ $code }[0]`
works_on_function = `{ $code }` is a function; call it with round brackets, like `{ $code }(...)`
works_on_object = `{ $code }` is { $value }; after its dot you can write: { $known }
works_on_single = `{ $code }` is { $value }: a single value, and not an array or a map
still_being_made = this runs in order to make `{ $name }`, so it cannot use `{ $name }` yet; work on a variable of its own, and `return` that
is_a_function = `{ $name }` is a function, and nothing is stored in it; call it like `{ $usage }`
compare_its_result = that is what `{ $name }` gives back; a comparison, like `... != ""`, makes true or false of it, here or in its `return`
or_make_it = { $hint }; if `{ $name }` is to hold that, make it first with `let`
