//! What the console's calls say when they are given something wrong.

messages! {
    problems {
        field_size(width, height, most_wide, most_high);
        ragged_field(row, length, width);
        outside_field(x, y, width, height, last_x, last_y);
        outside_rows(y, height, last);
        piece_too_wide(name, width, field);
        empty_bag();
        backwards_range(low, high);
        nothing_to_pick();
        off_screen(x, y);
        unknown_sound(name);
        unknown_music(name);
        unknown_sprite(name);
        unknown_tilemap(name);
        text_for_tilemap(name, param, given);
        outside_tilemap(x, y, width, height, last_x, last_y);
        unknown_tile(letter, known);
        tile_without_sprite();
        legend_key(key);
        row_length(length, width);
        paint_count(name, needed, given);
        backwards_limits(low, high);
        not_data(found);
        data_too_big();
        data_too_deep(most);
        assertion(why);
        not_equal(got, wanted);
        part_not_equal(part, got, wanted);
        test_too_long(frames, millions);
        test_timed_out();
        argument_type(name, param, wanted, found, usage);
        argument_range(name, param, low, high, found);
        argument_too_small(name, param, low, found);
        unknown_option(name, call, known);
        too_many_defined(most);
        data_for_no_cell(x, y);
    }
    texts {}
}
