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
    texts {
        // Help in the editor
        names_color();
        names_sound();
        names_tune();
        names_sprite();
        names_key();
        names_piece();
        names_tilemap();
        help_print();
        help_type_of();
        help_min();
        help_max();
        help_abs();
        help_sign();
        help_sqrt();
        help_sin();
        help_cos();
        help_tan();
        help_atan();
        help_hypot();
        help_floor();
        help_ceiling();
        help_round();
        help_range();
        help_parse_int();
        help_parse_float();
        help_to_int();
        help_to_float();
        help_to_radians();
        help_to_string();
        help_len();
        help_is_empty();
        help_push();
        help_pop();
        help_shift();
        help_insert();
        help_remove();
        help_append();
        help_clear();
        help_get();
        help_contains();
        help_index_of();
        help_pad();
        help_truncate();
        help_extract();
        help_reverse();
        help_sort();
        help_map();
        help_filter();
        help_retain();
        help_find();
        help_some();
        help_all();
        help_reduce();
        help_for_each();
        help_keys();
        help_values();
        help_to_upper();
        help_to_lower();
        help_trim();
        help_replace();
        help_split();
        help_sub_string();
        help_starts_with();
        help_ends_with();
        help_to_chars();
        help_call();
        help_let();
        help_const();
        help_fn();
        help_if();
        help_else();
        help_for();
        help_while();
        help_loop();
        help_break();
        help_continue();
        help_return();
        help_switch();
        help_this();
        help_true();
        help_false();
    }
}
