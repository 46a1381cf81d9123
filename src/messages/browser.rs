//! What only the browser version says.

messages! {
    problems {
        cart_gone(name);
        stored_file_damaged(name);
        nothing_to_open(name);
    }
    texts {
        on_one_line(message, hint);
        shelf_note();
        downloaded(name);
        saves_set_aside();
        saves_newer(format);
    }
}
