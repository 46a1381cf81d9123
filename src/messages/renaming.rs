//! What renaming, tidying and undoing say.

messages! {
    problems {
        cannot_tidy();
        mend_before_renaming(mistake);
        nothing_to_rename();
        belongs_to_console(name);
        console_calls(name);
        library_needs(name, library);
        lesson_needs(name);
        is_a_key(name);
        is_not_defined(name);
        is_standard_piece(name);
        not_an_identifier(name);
        not_a_name(most);
        name_is_reserved(name);
        would_be_confused(name, place);
        would_change_tests();
        would_be_a_mistake(mistake);
        cannot_follow(name, file);
        cannot_undo(file);
        cannot_redo(file);
        changed_meanwhile();
    }
    texts {
        doubt_dot_call();
        doubt_built();
        doubt_read();
        doubt_kept();
        doubt_same_name();
        doubt_two_meanings();
        doubt_new_name();
        doubt_letters();
        doubt_color(color);
        rename_thing_tip();
        renamed_places(old, new, count);
        and_restarted(done);
        rename_undone();
        rename_redone();
        rename_to(old, new);
        doubts_explained(count);
        rename_here(file, line);
        look_first();
        rename_anyway();
        undo_tip();
        redo_tip();
        gone_again(name);
    }
}
