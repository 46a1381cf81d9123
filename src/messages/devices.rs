//! What the window, the screen and the speaker say.

messages! {
    problems {
        no_display();
        window_failed(why);
        #[cfg(not(feature = "window"))]
        built_without_window();
    }
    texts {
        no_gpu();
        no_sound();
        window_title(cart);
    }
}
