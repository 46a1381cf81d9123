//! What the commands say.

messages! {
    problems {
        no_such_cart(name, bundled);
        no_tests();
        no_such_language(code, known);
        same_file(path);
        cart_changed(path);
        trace_too_long(frame);
        never_drawn(x, y, frame);
        no_such_variable(name);
    }
    texts {
        what_a_cart_is(bundled);
        test_passed(name);
        test_failed(name);
        test_summary(passed, failed);
        edit_taken();
        no_mistakes();
        check_summary(errors, warnings);
        trace_is_partial(count);
        in_frame(frame);
        before_frame(frame);
        called_from(line);
        not_a_pixel();
        costliest_lines();
        misleading_ending(path, format, flag);
    }
}
