//! Mistakes in what a script does.

messages! {
    problems {
        // Names
        unknown_variable(name);
        forgot_quotes(name);
        local_elsewhere(name);
        unknown_function(name);
        callback_spelling(name, callback);
        callback_parameters(callback);
        test_parameters(name);
        only_in_tests(name);
        no_sleep(name);
        no_clock(name);
        no_import(name);
        no_eval();

        // Calls
        argument_count(name, needed, given, usage);
        built_in_count(name, needed, given);
        argument_types(name, types);
        needs_receiver(name, owner, usage);
        not_a_method(name, usage);
        forgot_brackets(name, usage);
        never_called(name);
        changes_loop_copy(name);
        closure_call(name);
        result_unused(name);
        gives_nothing(name);

        // Values
        bad_operands(sign, left, right);
        bad_operand(sign, value);
        wrong_type(wanted, found);
        needs_whole_number();
        not_a_condition(found);
        no_answer();
        not_iterable();
        not_indexable(found);
        list_index(index, length, last);
        empty_list(index);
        text_index(index, length);
        unknown_property(key);
        empty_property();
        no_property(owner, key);
        property_of_nothing(key);
        read_only_property(key, owner);
        divided_by_zero(sum);
        overflow(sum);
        assigns_constant(name);
        changes_constant(call);
        no_this();
        thrown(value);
        other(detail);
    }
    texts {}
}
