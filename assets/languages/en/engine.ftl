### The limits that a script can meet.

out_of_work = this did not finish within one frame's limit of { $millions } million steps
    .hint = check that the loop can end; `update()` is already called every frame, so do a little each time
out_of_time = this did not finish within one frame's limit of { $seconds } seconds
    .hint = check that the loop can end, and that it does not copy a big array on every turn
out_of_memory = this needs more than the limit of { $megabytes } MB of memory
    .hint = look for an array or a text that keeps growing
too_deep = calls went deeper than the limit of { $most }
    .hint = a function that calls itself needs a case in which it stops
on_hold = this cart is on hold, since Minobox crashed while it ran
    .hint = mend it and save, or press Ctrl+R to run it as it is
nested_too_deep = `{ $name }` is nested deeper than the limit of { $most }
    .hint = look for something that is put inside itself again and again
defined_twice = `{ $name }` is defined twice: here, and at { $first }
    .hint = remove or rename one of them
no_value_yet = `{ $name }` is used before its `let` or `const` has run
    .hint = move that higher up, or do this in `init()`; files run in name order, main.rhai last
variable_in_use = `{ $name }` is used here while a dot call is still working on it
    .hint = work on a copy (`let copy = { $name };`), or use a `for` loop and a plain function
value_in_use = a variable is used here while a dot call is still working on it
    .hint = work on a copy, or use a `for` loop and a plain function
engine_fault = the script engine failed, which is a fault in Minobox
    .hint = please report it with the cart; writing the last change another way may get round it
whole_power = { $base } ** { $exponent } does not fit in a whole number
    .hint = use a decimal number, like { $base }.0
bad_comparison = the function given to `sort` gave { $found }
    .hint = it should give a number, like `|a, b| a - b`
no_blob = there are no blobs in a cart
    .hint = use an array of numbers
