//! What passing a cart on as a text or a link says.

messages! {
    problems {
        cut_off();
        altered();
        newer_text(found, known);
        several_carts();
        unpacks_to_too_much(megabytes);
        no_cart_in_text();
        no_address(address);
        link_too_long(length, most);
        not_a_picture_name(path);
    }
    texts {
        stops_at_start();
        copy_as_text();
        copy_as_text_tip(length);
        text_is_copied();
        copy_link();
        copy_link_tip(page);
        link_is_copied();
        only_here();
        address_explained();
        address();
        make_a_link();
        qr_code();
        qr_code_tip();
        no_qr_code(length);
        scan_to_play();
        share_piece_title();
        piece_file();
        piece_file_tip();
        paste_a_link();
        paste_a_link_tip();
        paste_title();
        paste_explained();
        paste_tip();
        a_piece();
        add_the_piece(name);
        add_it();
        try_it();
    }
}
