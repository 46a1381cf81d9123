//! Mistakes in a cart's files, in cart.yaml and in input files.

messages! {
    problems {
        // YAML
        yaml_tab();
        yaml_fence();
        yaml_indent();
        yaml_colon();
        yaml_second_colon();
        yaml_unclosed();
        yaml_documents();
        yaml_too_big();
        yaml_tag();
        yaml_other(detail);
        hash_starts_comment(value);
        key_twice(name);
        unknown_setting(name, known);
        unknown_choice(word, known);
        value_missing(wanted);
        wrong_value(wanted, found);
        bad_id(id);

        // Colours and keys
        unknown_color(name, known);
        bad_hex_color(text);
        unknown_key(name);
        unknown_action(name);
        no_keys();
        bad_action_name(name, most);
        too_many_actions(most);

        // Pieces
        unknown_piece(name, known);
        too_many_pieces(most);
        bad_piece_name(name, most);
        piece_without_shape(name);
        shape_and_rotations();
        shape_empty();
        shape_mark(mark);
        piece_letter(name);
        shape_too_big(width, height, most);
        rows_run_together();
        rows_out_of_line();
        rotation_count(count);
        rotation_sizes(size, first);
        bad_turn(turn);
        kick_count(count, most);

        // Sprites, tilemaps and sounds
        sprite_parts();
        sprite_letter(name);
        sprite_ink(letter);
        sprite_too_big(width, height);
        sprites_too_big(millions);
        image_and_rows();
        area_without_image();
        area_parts();
        area_outside(file, width, height);
        area_too_big(width, height, most_wide, most_high);
        picture_in_folder(file);
        picture_ending(file);
        picture_missing(file);
        picture_not_png(file);
        picture_damaged(file);
        picture_too_big(file, width, height, most);
        pictures_too_big(millions);
        tilemap_parts();
        tilemap_size(width, height, most);
        tilemap_letter(letter, x, y);
        too_many_tilemaps(most);
        legend_letter(name);
        legend_too_long(most);
        bad_note(word);
        no_notes();
        no_channels();
        looping_sound();
        goes_in_data(key);
        unknown_key_in_map(name, known);
        top_row_set_in();
    }
    texts {}
}
