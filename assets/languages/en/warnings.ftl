### Things in a script that run, but are unlikely to be meant.

compares_only = `==` only compares, and the answer is thrown away
    .hint = to store a value in `{ $name }`, write `=`
works_out_only = `{ $sign }` only works out a value, and that is thrown away
    .hint = to change `{ $name }`, write `{ $ours }`
unused_answer = the result of this `{ $sign }` is thrown away
    .hint = store it in a variable, or ask it with `if`
backwards_assignment = `{ $word }` replaces the value, since Rhai reads it as `=` and a sign
    .hint = to change the value by that much, write `{ $ours }`
chained_comparison = two comparisons cannot be chained: the second gets the true or false of the first
    .hint = ask two questions: `{ $ours }`
needs_backticks = { $part } is shown just as it is written, since this text is in double quotes
    .hint = to fill in a value, put the text between backticks, like `Score ${"{"}score{"}"}`
needs_dollar = the braces round `{ $name }` are shown just as they are written
    .hint = to fill in its value, put a `$` before them
changes_parameter = `{ $name }` is a copy of what was given, so this change is lost
    .hint = write `this` in its place and call it with a dot, like `thing.{ $function }(...)`; or return `{ $name }` and store the result
changes_hiding_parameter = this changes the parameter `{ $name }`, and not the top-level variable of that name
    .hint = to change the top-level variable, take `{ $name }` out of the brackets or give the parameter another name
hides_variable = this `let` makes a second `{ $name }`, which nothing reads
    .hint = to change the top-level `{ $name }`, remove `let`
uses_nothing = `{ $name }` gives nothing back, but its result is used here
    .hint = end `{ $name }` with `return` and a value
drawn_too_early = what `{ $name }` draws here is never seen, since `draw` clears the screen at { $place }
    .hint = move it into `fn draw()`, after `clear_screen`
never_run = the console will never call `{ $name }`
    .hint = the function that it calls is `{ $callback }`
caret_for_power = `^` flips bits, and does not raise to a power
    .hint = for a square, write `** 2`
empty_block = `{"{"}{"}"}` is an empty block, which gives nothing
    .hint = for an empty map, write `#{"{"}{"}"}`
hidden_by_method = on { $kind }, `.{ $name }(...)` calls the console's method, and never this function
    .hint = give this function another name
sides_swapped = this stores in `{ $name }`, which nothing then uses: the sides of `=` are swapped
    .hint = what changes goes on the left: `{ $ours }`
replaces_parameter = `{ $name }` is a copy of what was given, so this change is lost
    .hint = to keep the value, store it in a variable from outside the function, or `return` it
never_reached = this never runs, since the `return` in line { $line } has left the function
    .hint = delete that `return`, or move this above it
one_round_only = every way through this loop ends in `return`, so it looks only at the first item
    .hint = the answer that needs all of them goes after the loop's `{"}"}`
result_dropped = `{ $name }` only gives a value back, and that is thrown away here
    .hint = store it in a variable with `=`, or use it after `return` or `if`
escape_in_backticks = between backticks, `{ $escape }` is shown just as it is written
    .hint = for a new line, join "{ $escape }" on in double quotes with `+`, or start a new line in the text itself
lone_text = "{ $text }" is written only here; elsewhere `{ $name }` goes with "{ $near }"
    .hint = texts are equal only if every letter is; write "{ $near }"
variable_in_quotes = "{ $name }" in quotes is only text, and nothing uses the variable `{ $name }`
    .hint = to use its value, take the quotes off
stores_what_is_taken = `{ $call }` gives back what it takes out, so this stores that in `{ $name }`
    .hint = it changes `{ $name }` by itself; remove `{ $name } =`
