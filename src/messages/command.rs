//! What the commands say.

messages! {
    problems {
        no_such_cart(name, bundled);
        no_tests();
        no_such_language(code, known);
        same_file(path);
        cart_changed(path);
    }
    texts {
        what_a_cart_is(bundled);
        test_passed(name);
        test_failed(name);
        test_summary(passed, failed);
        edit_taken();
        no_mistakes();
        check_summary(errors, warnings);
    }
}
