### What the window, the screen and the speaker say.

no_display = there is no display to open a window on
    .hint = run this from a desktop, or use `minobox run CART --headless`
window_failed = the window failed: { $why }
    .hint = `minobox run CART --headless` needs no window
built_without_window = this Minobox was built without its `window` feature
    .hint = add `--headless`, or build it with the default features
no_gpu = No GPU driver works here, so Minobox draws in software.
no_sound = No sound device works here, so Minobox plays silently.
window_title = { $cart } - Minobox
