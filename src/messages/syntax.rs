//! Mistakes in how a script is written.

messages! {
    problems {
        missing(sign);
        missing_block();
        unclosed(open, close);
        unopened(close);
        unclosed_text();
        cut_off();
        unexpected(word);
        single_equals();
        single_quotes();
        curly_quotes();
        odd_space();
        stray_character(text);
        two_dashes();
        hash_comment();
        other_language(word, ours);
        reserved_word(word);
        name_expected();
        name_twice(name);
        function_twice(name);
        function_brackets(name);
        bad_number(number);
        bad_escape(escape);
        cannot_assign();
        switch_case();
        map_without_hash();
        outside_loop();
        needs_condition();
        too_complicated();
    }
    texts {}
}
