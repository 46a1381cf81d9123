### Mistakes in how a script is written.

missing = a `{ $sign }` is missing here
    .hint = add `{ $sign }`
missing_block = a `{"{"}` is missing here
    .hint = the lines that belong to an `if`, a loop or a function go between `{"{"}` and `{"}"}`
unclosed = this `{ $open }` is never closed
    .hint = add the missing `{ $close }`
unopened = this `{ $close }` has nothing to close
    .hint = remove it, or add the bracket that should open it
unclosed_text = this text has no closing quote
    .hint = end it with " on the same line
cut_off = the file ends in the middle of something
    .hint = finish this line
unexpected = `{ $word }` is not expected here
    .hint = look for something missing or extra just before it
single_equals = `=` stores a value, and cannot be used here
    .hint = to compare two values, write `==`
single_quotes = single quotes hold just one character
    .hint = put text in double quotes: "like this"
curly_quotes = this is a curly quote, as word processors make
    .hint = type a straight one: "
odd_space = this is a no-break space, as web pages have
    .hint = delete it and type a plain space
stray_character = `{ $text }` cannot be used outside quotes
    .hint = names are made of the letters a to z, digits and `_`, and start with a letter
two_dashes = `--` means nothing in Rhai
    .hint = start a comment with `//`; to subtract one, write `-= 1`
hash_comment = `#` does not start a comment in Rhai
    .hint = start a comment with `//`; put a colour in quotes, like "#ff8800"
other_language = Rhai does not have `{ $word }`
    .hint = write `{ $ours }` instead
reserved_word = `{ $word }` is a word that Rhai keeps for itself
    .hint = choose another name, like `{ $word }_one` or `my_{ $word }`
name_expected = a name is needed here
    .hint = names are made of the letters a to z, digits and `_`, and start with a letter
name_twice = `{ $name }` is given twice
    .hint = remove or rename one of them
function_twice = the function `{ $name }` is defined twice in this file
    .hint = remove or rename one of them
function_brackets = the function `{ $name }` needs round brackets after its name
    .hint = write `fn { $name }() {"{"} ... {"}"}`
bad_number = `{ $number }` is not a number that Rhai can read
    .hint = write numbers like 12 or 0.5
bad_escape = `{ $escape }` means nothing inside text
    .hint = for a backslash, write two: \\
cannot_assign = this cannot be given a value
    .hint = only a variable, or a part of one, can stand before `=`
switch_case = a `switch` case must be written out, and cannot be a constant or a variable
    .hint = write the value itself, or use `if` and `else if`
map_without_hash = this `:` is not expected
    .hint = a map starts with `#{"{"}`, like #{"{"} x: 1 {"}"}; a block starts with `{"{"}` and no colon
outside_loop = `break` and `continue` only work inside a loop
    .hint = to leave a function, write `return`
needs_condition = this is not the kind of value that is needed here
    .hint = `if` and `while` need a question, like `x > 0`
too_complicated = this is nested or chained deeper than the limit
    .hint = split it into smaller steps or functions
