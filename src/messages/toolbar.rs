//! What the bar at the top says.

messages! {
    problems {
    }
    texts {
        mute();
        mute_tip();
        unmute_tip();
        set_the_volume();
        speaker_volume();
        sound_heading();
        #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only a window needs it"))]
        muted_in_studio();
    }
}
