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
        variable_in_use(name);
        value_in_use();
        engine_fault();
        whole_power(base, exponent);
        bad_comparison(found);
        no_blob();
    }
    texts {}
}
