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
        yaml_other(detail);
        hash_starts_comment(value);
        key_twice(name);
        unknown_setting(name, known);
        unknown_choice(word, known);
        value_missing(wanted);
        wrong_value(wanted, found);
        bad_id(id);

        // Colours and keys
        unknown_color(name);
        bad_hex_color(text);
        unknown_key(name);
        unknown_action(name);
        no_keys();

        // Pieces
        unknown_piece(name, known);
        too_many_pieces(most);
        bad_piece_name(name, most);
        piece_without_shape(name);
        shape_and_rotations();
        shape_empty();
        shape_mark(mark);
        shape_too_big(width, height, most);
        rows_run_together();
        rows_out_of_line();
        rotation_count(count);
        rotation_sizes(size, first);
        bad_turn(turn);
        kick_count(count, most);

        // Sprites and sounds
        sprite_parts();
        sprite_letter(name);
        sprite_ink(letter);
        sprite_too_big(width, height);
        bad_note(word);
        no_notes();
        no_channels();
        looping_sound();
    }
    texts {}
}
