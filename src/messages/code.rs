//! What the code editor says.

messages! {
    problems {}
    texts {
        files();
        no_files();
        new_file();
        rename_file(file);
        delete_file(file);
        restore_file(file);
        open_file(file);
        choose_file();
        code_of(file);
        more();
        undo();
        redo();
        cut();
        copy();
        paste();
        select_all();
        comment_out();
        offer_names();
        go_to_bracket();
        go_to_definition();
        go_back();
        find_and_replace();
        find();
        find_tip();
        text_to_find();
        previous();
        previous_tip();
        next();
        next_tip();
        close();
        close_tip();
        match_case();
        whole_words();
        this_file_only();
        replacing();
        not_in_cart();
        not_in_file();
        place_of(index, count);
        places(count);
        replace_with();
        replace();
        replace_tip();
        replace_all();
        replace_all_tip();
        replaced(places, files);
        undo_replacing();
        undo_replacing_tip();
        hint();
        tab_leaves();
        tab_key();
        take_offer(name);
        made_at(file, line);
        no_name_here();
        not_defined_in_code(name);
        in_library(library);
        problem_at(file, line, message);
        problems(count);
        go_there();
        next_problem();
        go_to_problem();
        mend();
        mend_tip();
        drag();
        drag_number();
        drag_tip();
        pick_colour();
        pick_colour_tip();
        change_colour(name);
        done();
    }
}
