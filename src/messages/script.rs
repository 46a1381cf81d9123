//! Mistakes in what a script does.

problems! {
    // Names
    unknown_variable(name) = "there is no variable called `{name}`", "make it first, with `let {name} = ...;`";
    forgot_quotes(name) = "there is no variable called `{name}`", "if you mean the text, put it in quotes: \"{name}\"";
    local_elsewhere(name) = "there is no variable called `{name}` here", "a variable made between {{ }} exists only there; to share it, put its `let` outside all functions";
    no_value_yet(name) = "`{name}` is used before its `let` or `const` has run", "move that higher up, or do this in `init()`; files run in name order, main.rhai last";
    unknown_function(name) = "there is no function called `{name}`", "check the spelling, or write it: `fn {name}(...) {{ ... }}`";
    defined_twice(name, first) = "`{name}` is defined twice: here, and at {first}", "remove or rename one of them";
    callback_spelling(name, callback) = "the console will never call `{name}`", "did you mean `{callback}`?";
    callback_parameters(callback) = "the console calls `{callback}` with nothing in the brackets", "write `fn {callback}()`; a frame is always 1/60 of a second";
    test_parameters(name) = "the test `{name}` cannot take values", "write `fn {name}()`, or give a helper a name that does not start with test_";
    only_in_tests(name) = "`{name}` can only be used in tests.rhai", "move it into a `fn test_...()` there, or write your own `{name}`";
    no_sleep(name) = "there is no `{name}`: a cart never waits", "count frames in `update()` instead; 60 make a second";
    no_clock(name) = "there is no `{name}`: a cart has no clock", "use `frame()`; 60 frames make a second";
    no_import(name) = "there is no `{name}` in a cart", "every .rhai file in the folder is already part of the game; name libraries under `use` in cart.yaml";
    no_eval() = "there is no `eval` in a cart", "write the code as a function, and call that";
    no_blob() = "there are no blobs in a cart", "use an array of numbers";

    // Calls
    argument_count(name, needed, given, usage) = "`{name}` needs {needed}, but was given {given}", "call it like `{usage}`";
    built_in_count(name, needed, given) = "`{name}` needs {needed}, but was given {given}", "check what is in the brackets";
    argument_types(name, types) = "`{name}` does not work on {types}", "use `print(type_of(x))` to see what kind of value `x` is";
    argument_type(name, param, wanted, found, usage) = "`{name}` needs {wanted} for `{param}`, but was given {found}", "call it like `{usage}`";
    argument_range(name, param, low, high, found) = "`{name}` needs `{param}` to be from {low} to {high}, but it is {found}", "check how it was worked out";
    needs_receiver(name, owner, usage) = "`{name}` needs {owner} before the dot", "call it like `{usage}`";
    not_a_method(name, usage) = "your function `{name}` cannot be called with a dot", "call it like `{usage}`";
    forgot_brackets(name, usage) = "`{name}` is a call, so it needs round brackets", "write `{usage}`";
    unknown_option(name, call, known) = "`{call}` has no option called `{name}`", "its options are {known}";
    never_called(name) = "this names `{name}`, but does not run it", "add round brackets: `{name}();`";
    changes_loop_copy(name) = "`{name}` is a copy of an item, so this does not change the array", "go through the array by number, like `for i in 0..list.len() {{ list[i].x += 1; }}`";
    closure_call(name) = "`{name}` is a variable, not a function", "if it holds a closure, write `{name}.call(...)`";
    result_unused(name) = "`{name}` makes a changed copy, and the copy is thrown away", "keep it, like `x = x.{name}(...);`";
    gives_nothing(name) = "`{name}` changes its value in place and gives back nothing, so this stores `()`", "write it on its own, like `x.{name}(...);`";

    // Values
    bad_operands(sign, left, right) = "`{sign}` does not work on {left} and {right}", "use `print(type_of(x))` to see what kind of value `x` is";
    bad_operand(sign, value) = "`{sign}` does not work on {value}", "use `print(type_of(x))` to see what kind of value `x` is";
    wrong_type(wanted, found) = "this should be {wanted}, but it is {found}", "use `print(...)` to see its value";
    needs_whole_number() = "this should be a whole number, but it is a decimal number", "add `.to_int()`; even `floor` and `round` give a decimal number";
    not_a_condition(found) = "this should be true or false, but it is {found}", "ask a question, like `x > 0` or `name != \"\"`";
    no_answer() = "this should be true or false, but it is nothing, `()`", "if it calls your function, check that every way through that function ends in `return true;` or `return false;`";
    not_iterable() = "`for` cannot go through this", "give it an array, or a range of whole numbers like `0..10`; for a map, use `.keys()`";
    not_indexable(found) = "[ ] cannot pick from {found}", "it works on arrays, maps and text; for a field, use `f.get(x, y)`";
    list_index(index, length, last) = "there is no item {index} in an array of {length}", "its items are numbered 0 to {last}";
    empty_list(index) = "there is no item {index}: the array is empty", "add items with `.push(...)` first";
    text_index(index, length) = "there is no character {index} in a text of {length}", "characters are numbered from 0";
    unknown_property(key) = "this map has no `{key}`", "give it one first, or ask `\"{key}\" in the_map`";
    empty_property() = "this map has no \"\", the empty text", "the name in the [ ] is empty; check that it was given a value first";
    no_property(owner, key) = "{owner} has no `{key}`", "check the spelling, and what stands before the dot";
    property_of_nothing(key) = "there is nothing, `()`, before `.{key}`", "give the variable a value first, or check that the function returns one";
    read_only_property(key, owner) = "the `{key}` of {owner} cannot be set", "a piece's colour and size come from `define_piece` or cart.yaml, and a field's size from `new_field`";
    divided_by_zero(sum) = "{sum} divides by zero", "check that the number is not 0 first";
    overflow(sum) = "{sum} is too big for a whole number", "keep it in range with `%` or `min`, or use a decimal number";
    whole_power(base, exponent) = "{base} ** {exponent} does not fit in a whole number", "use a decimal number, like {base}.0";
    bad_comparison(found) = "the function given to `sort` gave {found}", "it should give a number, like `|a, b| a - b`";
    assigns_constant(name) = "`{name}` is a constant, so it cannot change", "make it with `let` instead of `const`";
    changes_constant(call) = "`{call}` would change a constant", "make it with `let` instead of `const`, or copy it into a variable first";
    no_this() = "there is no `this` here", "`this` is what stands before the dot in a call like `enemy.walk()`";
    variable_in_use(name) = "`{name}` is used here while a dot call is still working on it", "work on a copy (`let copy = {name};`), or use a `for` loop and a plain function";
    value_in_use() = "a variable is used here while a dot call is still working on it", "work on a copy, or use a `for` loop and a plain function";
    thrown(value) = "{value}", "the cart stops itself here";
    other(detail) = "this does not work: {detail}", "check this part of the line";
    engine_fault() = "the script engine failed, which is a fault in Minobox", "please report it with the cart; writing the last change another way may get round it";

    // The console's calls
    field_size(width, height, most_wide, most_high) = "a field cannot be {width} by {height}", "the limits are 1 to {most_wide} wide and 1 to {most_high} high";
    ragged_field(row, length, width) = "row {row} has {length} cells, but the first row has {width}", "fill the rows to the same length with dots";
    outside_field(x, y, width, height, last_x, last_y) = "there is no cell {x}, {y} in a field of {width} by {height}", "x goes from 0 to {last_x} and y from 0 to {last_y}; `f.inside(x, y)` and `f.blocked(x, y)` are safe anywhere";
    outside_rows(y, height, last) = "there is no row {y} in a field {height} high", "rows go from 0 to {last}";
    piece_too_wide(name, width, field) = "the piece `{name}` is {width} wide, but the field is only {field}", "make the piece narrower or the field wider";
    empty_bag() = "the bag has 0 pieces to deal", "give `new_bag` some names, or define a piece whose `copies` is above 0";
    backwards_range(low, high) = "`random({low}, {high})` has the bigger number first", "swap them";
    nothing_to_pick() = "`random(0, -1)` has no number to pick from", "if it picks from an array, that array is empty";
    off_screen(x, y) = "there is no pixel {x}, {y}", "x goes from 0 to 319 and y from 0 to 239";
    unknown_sound(name) = "there is no sound called `{name}`", "add it to `sounds` in cart.yaml";
    unknown_music(name) = "there is no music called `{name}`", "add it to `music` in cart.yaml";
    unknown_sprite(name) = "there is no sprite called `{name}`", "add it to `sprites` in cart.yaml";
    not_data(found) = "{found} cannot be stored", "only numbers, text, true and false, arrays and maps can; for a field, store `f.rows()`";
    data_too_big() = "this would store more than the limit of 1 MB", "store less";
    data_too_deep(most) = "this is nested deeper than the limit of {most} for stored data", "make it flatter";

    // Limits
    out_of_work(millions) = "this did not finish within one frame's limit of {millions} million steps", "check that the loop can end; `update()` is already called every frame, so do a little each time";
    out_of_time(seconds) = "this did not finish within one frame's limit of {seconds} seconds", "check that the loop can end, and that it does not copy a big array on every turn";
    out_of_memory(megabytes) = "this needs more than the limit of {megabytes} MB of memory", "look for an array or a text that keeps growing";
    too_deep(most) = "calls went deeper than the limit of {most}", "a function that calls itself needs a case in which it stops";
    on_hold() = "this cart is on hold, since Minobox crashed while it ran", "mend it and save, or press Ctrl+R to run it as it is";
    nested_too_deep(name, most) = "`{name}` is nested deeper than the limit of {most}", "look for something that is put inside itself again and again";

    // Tests
    assertion(why) = "{why}", "this was false";
    not_equal(got, wanted) = "expected {wanted}, but got {got}", "these differ";
    test_too_long(frames, seconds) = "this test ran past the limit of {frames} frames or {seconds} seconds", "check that its loop can end";
}
