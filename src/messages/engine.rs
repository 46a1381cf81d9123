//! The limits that a script can meet.

messages! {
    problems {
        out_of_work(millions);
        out_of_time(seconds);
        out_of_memory(megabytes);
        too_deep(most);
        on_hold();
        nested_too_deep(name, most);
        defined_twice(name, first);
        no_value_yet(name);
        this_is_gone();
        changed_twice();
        value_too_deep(most);
        too_much_script(most);
        too_many_keys(most);
        too_many_variables(most);
        too_many_closures(most);
        not_json(line, column);
        value_in_use();
        engine_fault();
        whole_power(base, exponent);
        bad_comparison(found);
        no_blob();
    }
    texts {}
}
