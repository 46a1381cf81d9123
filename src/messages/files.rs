//! What goes wrong with a cart's files and with packed carts.

messages! {
    problems {
        unreadable(path, why);
        not_a_file(path);
        not_a_cart(path);
        no_main(folder);
        no_main_but(folder, other);
        txt_ending(name, meant);
        twin_files(first, second);
        link_out_of_cart(name);
        file_too_big(path, megabytes);
        too_many_files(most);
        too_many_lines(lines, most);
        line_too_long(most);
        newer_format(found, known);
        just_a_picture(file);
        no_cart_inside(file);
        several_carts_inside(file, carts);
        pack_damaged(file);
        pack_path(name);
        unwritable(path, why);
        would_overwrite(path);
        not_your_shelf(path);
        folder_in_use(path);
        bad_name(name);
        not_portable(name);
        conflicted_copy(copy, original);
    }
    texts {
        packed(path);
        folder_left_out(name);
        cart_made(path);
    }
}
