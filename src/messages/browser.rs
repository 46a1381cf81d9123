//! What only the browser version says. Those that start with `page_` stand in its index.html.

messages! {
    problems {
        cart_gone(name);
        name_taken(name);
        stored_file_damaged(name);
    }
    texts {
        on_one_line(message, hint);
        downloaded(name);
        offered(name);
        work_is_here();
        work_is_with_the_file();
        saves_set_aside();
        saves_newer(format);

        page_toolbar();
        page_open();
        page_download_all();
        page_type();
        page_full_screen();
        page_ok();
        page_try_again();
        page_screen();
        page_typing();
        page_unsupported();
        page_blocked();
        page_full();
        page_newer();
        page_restarted();
        page_stopped();
        page_reminder();
        page_framed();
        page_unzipped();
        page_too_much();
        page_no_folders();
        page_not_opened();
        page_paste();
        page_paste_here();
        page_copy_here();
    }
}
