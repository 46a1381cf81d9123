// What the player can change. The options library shows this list, and saves the choices.

fn options_list() {
    let choices = [
        #{ name: "slide_delay", label: "Frames before a slide", from: 1, to: 20, usual: SLIDE_DELAY },
        #{ name: "slide_frames", label: "Frames for each step", from: 0, to: 6, usual: SLIDE_FRAMES },
        #{ name: "soft_drop", label: "Soft-drop speed", values: [5, 10, 20, 40, 80, "instant"], usual: SOFT_DROP_SPEED },
        #{ name: "first_level", label: "Starting level", from: 1, to: FASTEST_LEVEL, usual: 1 },
        #{ name: "early_keys", label: "Early turn and hold", values: [false, true], usual: true },
        #{ action: "left", label: "Move left" },
        #{ action: "right", label: "Move right" },
        #{ action: "soft_drop", label: "Soft drop" },
        #{ action: "hard_drop", label: "Hard drop" },
        #{ action: "turn", label: "Turn" },
        #{ action: "turn_back", label: "Turn back" },
        #{ action: "half_turn", label: "Half turn" },
        #{ action: "hold", label: "Hold" },
        #{ action: "retry", label: "Retry" },
        #{ action: "pause", label: "Pause" },
        #{ action: "quit", label: "Quit, while paused" },
    ];
    if use_is_needed() { choices.push(#{ action: "use", label: "Use a piece" }); }
    choices
}

fn options_color() {
    "sun"
}
