### Mistakes in what a script does.

## Names

unknown_variable = there is no variable called `{ $name }`
    .hint = make it first, with `let { $name } = ...;`
forgot_quotes = there is no variable called `{ $name }`
    .hint = if you mean the text, put it in quotes: "{ $name }"
local_elsewhere = there is no variable called `{ $name }` here
    .hint = a variable made between {"{"} {"}"} exists only there; to share it, put its `let` outside all functions
unknown_function = there is no function called `{ $name }`
    .hint = check the spelling, or write it: `fn { $name }(...) {"{"} ... {"}"}`
callback_spelling = the console will never call `{ $name }`
    .hint = did you mean `{ $callback }`?
callback_parameters = the console calls `{ $callback }` with nothing in the brackets
    .hint = write `fn { $callback }()`; a frame is always 1/60 of a second
test_parameters = the test `{ $name }` cannot take values
    .hint = write `fn { $name }()`, or give a helper a name that does not start with test_
only_in_tests = `{ $name }` can only be used in tests.rhai
    .hint = move it into a `fn test_...()` there, or write your own `{ $name }`
no_sleep = there is no `{ $name }`: a cart never waits
    .hint = count frames in `update()` instead; 60 make a second
no_clock = there is no `{ $name }`: a cart has no clock
    .hint = use `frame()`; 60 frames make a second
no_import = there is no `{ $name }` in a cart
    .hint = every .rhai file in the folder is already part of the game; name libraries under `use` in cart.yaml
no_eval = there is no `eval` in a cart
    .hint = write the code as a function, and call that

## Calls

argument_count = `{ $name }` needs { $needed }, but was given { $given }
    .hint = call it like `{ $usage }`
built_in_count = `{ $name }` needs { $needed }, but was given { $given }
    .hint = check what is in the brackets
argument_types = `{ $name }` does not work on { $types }
    .hint = use `print(type_of(x))` to see what kind of value `x` is
needs_receiver = `{ $name }` needs { $owner } before the dot
    .hint = call it like `{ $usage }`
not_a_method = your function `{ $name }` cannot be called with a dot
    .hint = call it like `{ $usage }`
forgot_brackets = `{ $name }` is a call, so it needs round brackets
    .hint = write `{ $usage }`
never_called = this names `{ $name }`, but does not run it
    .hint = add round brackets: `{ $name }();`
changes_loop_copy = `{ $name }` is a copy of an item, so this does not change the array
    .hint = go through the array by number, like `for i in 0..list.len() {"{"} list[i].x += 1; {"}"}`
closure_call = `{ $name }` is a variable, not a function
    .hint = if it holds a closure, write `{ $name }.call(...)`
result_unused = `{ $name }` makes a changed copy, and the copy is thrown away
    .hint = keep it, like `x = x.{ $name }(...);`
gives_nothing = `{ $name }` changes its value in place and gives back nothing, so this stores `()`
    .hint = write it on its own, like `x.{ $name }(...);`

## Values

bad_operands = `{ $sign }` does not work on { $left } and { $right }
    .hint = use `print(type_of(x))` to see what kind of value `x` is
bad_operand = `{ $sign }` does not work on { $value }
    .hint = use `print(type_of(x))` to see what kind of value `x` is
wrong_type = this should be { $wanted }, but it is { $found }
    .hint = use `print(...)` to see its value
needs_whole_number = this should be a whole number, but it is a decimal number
    .hint = add `.to_int()`; even `floor` and `round` give a decimal number
not_a_condition = this should be true or false, but it is { $found }
    .hint = ask a question, like `x > 0` or `name != ""`
no_answer = this should be true or false, but it is nothing, `()`
    .hint = if it calls your function, check that every way through that function ends in `return true;` or `return false;`
not_iterable = `for` cannot go through this
    .hint = give it an array, or a range of whole numbers like `0..10`; for a map, use `.keys()`
not_indexable = [ ] cannot pick from { $found }
    .hint = it works on arrays, maps and text; for a field, use `f.get(x, y)`
list_index = there is no item { $index } in an array of { $length }
    .hint = its items are numbered 0 to { $last }
empty_list = there is no item { $index }: the array is empty
    .hint = add items with `.push(...)` first
text_index = there is no character { $index } in a text of { $length }
    .hint = characters are numbered from 0
unknown_property = this map has no `{ $key }`
    .hint = give it one first, or ask `"{ $key }" in the_map`
empty_property = this map has no "", the empty text
    .hint = the name in the [ ] is empty; check that it was given a value first
no_property = { $owner } has no `{ $key }`
    .hint = check the spelling, and what stands before the dot
property_of_nothing = there is nothing, `()`, before `.{ $key }`
    .hint = give the variable a value first, or check that the function returns one
read_only_property = the `{ $key }` of { $owner } cannot be set
    .hint = a piece's colour and size come from `define_piece` or cart.yaml, and a field's size from `new_field`
divided_by_zero = { $sum } divides by zero
    .hint = check that the number is not 0 first
overflow = { $sum } is too big for a whole number
    .hint = keep it in range with `%` or `min`, or use a decimal number
assigns_constant = `{ $name }` is a constant, so it cannot change
    .hint = make it with `let` instead of `const`
changes_constant = `{ $call }` would change a constant
    .hint = make it with `let` instead of `const`, or copy it into a variable first
no_this = there is no `this` here
    .hint = `this` is what stands before the dot in a call like `enemy.walk()`
thrown = { $value }
    .hint = the cart stops itself here
other = this does not work: { $detail }
    .hint = check this part of the line
