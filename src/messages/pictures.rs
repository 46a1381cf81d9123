//! What the editors for sprites and tilemaps say.

messages! {
    problems {
        tile_size_parts();
        not_a_letter();
        letter_is_a_tile(letter, sprite);
        letter_is_a_marker(letter);
        other_format(file);
        damaged(file);
        too_big(file, width, height, most);
        too_many_frames(file, most);
        no_tiles();
        too_many_tiles(most);
    }
    texts {
        named_tip(name, tip);
        line();
        line_tip();
        frame();
        filled_box();
        box_tip();
        select();
        select_tip();
        copy_selection();
        paste();
        paste_tip();
        delete_selection();
        hold_to_drag();
        tile_size();
        tile_width();
        tile_height();
        square();
        square_tip();
        fit_tiles(width, height);
        fit_tiles_tip(sprite);
        tile_again(sprite, letter);
        has_letter(sprite, letter);
        new_marker();
        new_marker_tip();
        name_the_marker();
        choose_letter();
        choose_letter_tip();
        name_the_letter(tile);
        remove_letter();
        remove_letter_tip();
        letter_in_code(letter);
        animate();
        animate_tip();
        next_frame();
        next_frame_tip(name);
        needs_a_frame(name);
        pace();
        preview(count);
        pace_tip(pace);
        copy_code();
        cut_up();
        cut_up_tip();
        import_title(name, width, height);
        cut_into_tiles();
        make_smaller();
        gap();
        border();
        import_preview();
        tiles_found(count, skipped);
        left_over(right, below);
        shrunk_to(count, width, height);
        import_now();
        sprites_added(count, first, last);
        is_a_marker(letter);
    }
}
