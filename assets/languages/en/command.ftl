### What the commands say.

no_such_cart = there is no cart called `{ $name }`
    .hint = give a folder, a .rhai file, a packed .png, a Hand in file, an exported page, a file that holds a cart as text, or one of: { $bundled }
no_such_language = Minobox does not speak `{ $code }`
    .hint = use one of: { $known }
same_file = `{ $path }` is named twice, so writing it would destroy what it holds
    .hint = give each file a name of its own; nothing was changed
no_tests = this cart has no tests
    .hint = write a `fn test_something() {"{"} ... {"}"}` in a file called tests.rhai
cart_changed = the cart has changed since `{ $path }` was recorded
    .hint = it may play out differently

what_a_cart_is = A cart is a folder, a .rhai file, a packed .png, a Hand in file, an exported page, a file that holds a cart as text, or one of the bundled ones: { $bundled }.
test_passed = ok    { $name }
test_failed = FAIL  { $name }
test_summary = { $passed } passed, { $failed } failed
edit_taken = The cart has been reloaded.
no_mistakes = No mistakes found.
check_summary = { $errors ->
    [one] 1 error
   *[other] { $errors } errors
}, { $warnings ->
    [one] 1 warning
   *[other] { $warnings } warnings
}

## Tracing

trace_too_long = frame { $frame } has too many steps to trace
    .hint = `minobox run --profile` shows which lines take the work
never_drawn = nothing has drawn at { $x },{ $y } by the end of frame { $frame }
    .hint = the screen starts black; try a later frame
no_such_variable = there is no top-level variable, or part of one, called `{ $name }`
    .hint = `minobox run --state` writes them all
trace_is_partial = The frame goes on. These are only its first { $count } statements.
in_frame = frame { $frame }
before_frame = at the start, before frame { $frame }
called_from = called from { $line }
not_a_pixel = write it like 160,120, with x from 0 to 319 and y from 0 to 239
costliest_lines = The costliest lines, with their share of the time:
misleading_ending = `{ $path }` was written as { $format }, which its name does not say. Use { $flag } for a file of that kind.
