//! What grading says.

messages! {
    problems {
        no_hand_ins(place);
        no_cart_inside();
        not_on_shelf(starter);
        defines_a_check(name);
        too_slow(seconds);
    }
    texts {
        class_summary(whole, class);
        failed_by(count, test);
        out_of(count, class);
        name();
        passed();
        tests();
        first_failure();
        most_failed();
        hand_ins();
        screenshot();
        not_run();
    }
}
