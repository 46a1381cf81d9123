//! What grading says.

messages! {
    problems {
        no_hand_ins(place);
        no_cart_inside(files);
        nothing_inside();
        no_code(file);
        not_on_shelf(starter);
        other_lesson(file, lesson);
        other_starter(file, lesson);
        other_work(file);
        only_other_assignments();
        unchanged_starter();
        damaged(file);
        too_big(file, one, all);
        too_many_files(file);
        link(file);
        cannot_open(folder, why);
        defines_a_check(name);
        too_slow(seconds);
        test_stopped();
        test_crashed();
        roster_not_text(file);
        roster_unknown(file);
        roster_empty(file);
        marks_need_a_roster();
        no_maximum();
        used_twice(path);
    }
    texts {
        class_summary(whole, class);
        failed_by(count, test);
        out_of(count, class);
        name();
        passed();
        tests();
        first_failure();
        note();
        late();
        most_failed();
        hand_ins();
        screenshot();
        not_run();
        whole_term();
        feedback_for(pupil);
        nothing_handed_in();
        checks_passed(passed, all);
        in_lesson(lesson, what);
        and_more(names, count);
        chose_newest(file, others);
        chose_one(file, others);
        older_has_work();
        taken_for_the_lesson(file);
        unlike_the_lesson();
        no_lesson(files);
        unsaved_draft(files);
        not_read(why);
        identical(pupils);
        labelled(pupil);
        no_name();
        repeated_name(name);
        joined(file);
        namesake();
        working_files(folder);
        rows_skipped(file, count);
        not_in_roster();
        could_be(pupils);
        matched_in_part(name);
        other_id(id);
        marks_left_out(pupils);
        marks_left_blank(pupils);
        marks_replaced(pupils);
        marks_locked(pupils);
        no_comments_column();
        column_filled(exam, column);
        column_added(exam);
    }
}
