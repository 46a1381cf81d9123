//! Mistakes in how a script is written.

problems! {
    missing(sign) = "a `{sign}` is missing here", "add `{sign}`";
    missing_block() = "a `{{` is missing here", "the lines that belong to an `if`, a loop or a function go between `{{` and `}}`";
    unclosed(open, close) = "this `{open}` is never closed", "add the missing `{close}`";
    unopened(close) = "this `{close}` has nothing to close", "remove it, or add the bracket that should open it";
    unclosed_text() = "this text has no closing quote", "end it with \" on the same line";
    cut_off() = "the file ends in the middle of something", "finish this line";
    unexpected(word) = "`{word}` is not expected here", "look for something missing or extra just before it";
    single_equals() = "`=` stores a value, and cannot be used here", "to compare two values, write `==`";
    single_quotes() = "single quotes hold just one character", "put text in double quotes: \"like this\"";
    curly_quotes() = "this is a curly quote, as word processors make", "type a straight one: \"";
    odd_space() = "this is a no-break space, as web pages have", "delete it and type a plain space";
    stray_character(text) = "`{text}` cannot be used outside quotes", "names are made of the letters a to z, digits and `_`, and start with a letter";
    two_dashes() = "`--` means nothing in Rhai", "start a comment with `//`; to subtract one, write `-= 1`";
    hash_comment() = "`#` does not start a comment in Rhai", "start a comment with `//`; put a colour in quotes, like \"#ff8800\"";
    other_language(word, ours) = "Rhai does not have `{word}`", "write `{ours}` instead";
    reserved_word(word) = "`{word}` is a word that Rhai keeps for itself", "choose another name, like `{word}_one` or `my_{word}`";
    name_expected() = "a name is needed here", "names are made of the letters a to z, digits and `_`, and start with a letter";
    name_twice(name) = "`{name}` is given twice", "remove or rename one of them";
    function_twice(name) = "the function `{name}` is defined twice in this file", "remove or rename one of them";
    function_brackets(name) = "the function `{name}` needs round brackets after its name", "write `fn {name}() {{ ... }}`";
    bad_number(number) = "`{number}` is not a number that Rhai can read", "write numbers like 12 or 0.5";
    bad_escape(escape) = "`{escape}` means nothing inside text", "for a backslash, write two: \\\\";
    cannot_assign() = "this cannot be given a value", "only a variable, or a part of one, can stand before `=`";
    switch_case() = "a `switch` case must be written out, and cannot be a constant or a variable", "write the value itself, or use `if` and `else if`";
    map_without_hash() = "this `:` is not expected", "a map starts with `#{{`, like #{{ x: 1 }}; a block starts with `{{` and no colon";
    outside_loop() = "`break` and `continue` only work inside a loop", "to leave a function, write `return`";
    needs_condition() = "this is not the kind of value that is needed here", "`if` and `while` need a question, like `x > 0`";
    too_complicated() = "this is nested or chained deeper than the limit", "split it into smaller steps or functions";
}
