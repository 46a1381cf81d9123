//! What lessons say.

messages! {
    problems {
        no_such_lesson(number, count);
        project_starts_afresh();
    }
    texts {
        lesson_made(path);
        lesson_title(number, title);
        how_to_start();
        game_carried(came);
        game_partly_carried(came, stayed, file);
        game_not_carried(stayed, file);
        left_behind(lesson);
        left_behind_explained();
        lesson_has_its_own();
        only_for_practice();
        no_place_here();
        gives_an_error(error);
        breaks_the_game();
        is_unfinished(lesson);
        no_time_to_try();
        hint_for_step(step, hint);
        used_show_me(count, steps);
        first_hint();
        next_hint();
        show_me();
        show_me_is_recorded();
        show_me_title(step);
        show_me_explained();
        your_lines();
        lines_of_step();
        lines_afterwards();
        put_them_in();
        step_again();
        step_again_explained();
        take_it_back();
        step_is_untouched();
        bring_game(lesson);
        bring_game_explained();
        bring_it();
        nothing_to_bring(lesson);
        more_to_bring(lesson);
        plain_starter();
        plain_starter_explained();
        start_afresh();
        is_the_plain_starter();
        show_left_behind();
        help_with_step(step);
        lesson_break();
        all_tools();
        all_tools_tip();
        projects();
        new_lesson();
        new_lesson_tip();
        name_the_lesson();
        my_lesson();
        has_the_lines();
        later_step_would_go(step, later);
        own_would_go(names, lesson);
    }
}
