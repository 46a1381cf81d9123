//! What is said about invented pieces: their hooks, their files, and a class's game.

messages! {
    problems {
        unknown_hook(key, known);
        hook_without_function(key, function, heading);
        hook_parameters(key, heading);
        hook_has_brackets(function);
        hook_needs_quotes(function);
        hook_is_a_closure(key);
        hook_is_no_text(key);
        hook_never_called(key);
        defined_in_two_files(piece, first, second);
        works_only_here(piece, mistake);
        cannot_be_renamed(piece);
        changes_another_piece(piece);
        defines_no_piece();
        game_deals_no_inventions(game);
        nothing_to_mix();
        scene_cannot_be_kept();
        scene_has_no_outcome();
        hook_not_named(key);
    }
    texts {
        switched_off(piece, place, mistake);
        mistake_at(mistake, file, line);
        left_out(file, source, mistake);
        cart_not_searched(source, mistake);
        no_invention(source);
        piece_by(piece, inventor);
        hooks_unheard(file, hooks);
        mix_title();
        mix();
        mix_tip();
        mixing();
        play_the_mix();
        mix_is_on_the_shelf(name);
        piece_box();
        piece_box_tip();
        from_a_file();
        from_a_file_tip();
        share();
        share_tip();
        shared(piece, place);
        never_dealt(piece);
        refining(percent);
        chart_tip();
        try_it();
        try_it_tip();
        scene_grid();
        paint_with();
        plain_cells();
        cells_of(piece);
        clear_scene();
        queue();
        queue_piece(piece);
        queue_piece_tip();
        queued(number, piece);
        queued_tip();
        play_scene();
        play_scene_tip();
        leave_scene();
        leave_scene_tip();
        keep_scene();
        keep_scene_tip();
        name_the_test();
        scene_kept(test);
        no_scenes();
    }
}
