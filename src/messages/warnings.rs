//! Things in a script that run, but are unlikely to be meant.

messages! {
    problems {
        compares_only(name);
        works_out_only(name, sign, ours);
        unused_answer(sign);
        backwards_assignment(word, ours);
        chained_comparison(ours);
        needs_backticks(part);
        needs_dollar(name);
        changes_parameter(name, function);
        changes_hiding_parameter(name);
        hides_variable(name);
        uses_nothing(name);
        drawn_too_early(name, place);
        never_run(name, callback);
        hidden_by_method(name, kind);
        caret_for_power();
        empty_block();
        sides_swapped(name, ours);
        replaces_parameter(name);
        never_reached(line);
        one_round_only();
        result_dropped(name);
        escape_in_backticks(escape);
        variable_in_quotes(name);
        stores_what_is_taken(call, name);
        lone_text(text, name, near);
    }
    texts {}
}
