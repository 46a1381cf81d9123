//! What the tools for an outside editor say.

messages! {
    problems {
        no_such_test(text, nearest);
        nothing_to_watch(cart);
        not_editable(cart);
        damaged_text(file, encoding);
        schema_needs_folder(cart);
    }
    texts {
        watching();
        tidied(file);
        would_be_tidied(file);
        already_tidy();
        schema_written(file);
        server_waits();
        rename_doubts(name, places);
        not_renamed_here(old, new);
        rename_here_too();
        leave_it();
        key_format();
        key_id();
        key_title();
        key_author();
        key_description();
        key_use();
        key_palette();
        key_kicks();
        key_standard_pieces();
        key_pieces();
        key_failing_pieces();
        key_controls();
        key_sprites();
        key_tilemaps();
        key_sounds();
        key_music();
        key_shape();
        key_rotations();
        key_color();
        key_colors();
        key_piece_kicks();
        key_from();
        key_copies();
        key_data();
        key_hook();
        key_hint();
        key_cell_data();
        key_passes();
        key_tile();
        key_by();
        key_sprite_rows();
        key_image();
        key_area();
        key_legend();
        key_tilemap_rows();
        key_step();
        key_loop();
        key_volume();
        key_fade();
        key_notes();
        key_duty();
        key_tile_size();
    }
}
