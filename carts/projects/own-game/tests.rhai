// The checks for this project. Each one starts with a fresh game.
// They ask only what is true of every game. Your teacher marks the rest.

// The keys of one row are pressed together.
const KEYS = [
    ["right", "d", "l", "pad_right"],
    ["up", "w", "i", "pad_up"],
    ["space", "pad_a"],
    ["enter", "pad_start"],
    ["left", "a", "j", "pad_left"],
    ["down", "s", "k", "pad_down"],
    ["mouse_left", "mouse_right"],
    ["x", "c", "e", "f", "g", "m", "o", "r", "t", "y", "1", "3", "5", "7", "9", "shift", "pad_b"],
    ["z", "v", "q", "b", "h", "n", "p", "u", "0", "2", "4", "6", "8", "ctrl", "tab", "pad_x", "pad_y"],
];
const TURN_FRAMES = 20;

// Step 3
fn test_the_player_can_change_what_happens() {
    let turns = 2 * KEYS.len();
    let left_alone = [];
    reboot();
    for turn in 0..turns {
        step(TURN_FRAMES + 1);
        left_alone.push(picture());
    }
    reboot();
    for turn in 0..turns {
        play_a_turn(turn);
        if picture() != left_alone[turn] { return; }
    }
    assert(false, "Expected the keys or the mouse to change something on the screen, but it looks the same as when nobody plays.");
}

// Step 7
fn test_it_plays_for_a_minute_without_an_error() {
    play_for_a_while();
}

fn play_a_turn(turn) {
    let keys = KEYS[turn % KEYS.len()];
    move_mouse(20 + turn * 67 % 280, 20 + turn * 41 % 200);
    for key in keys { hold(key); }
    step(TURN_FRAMES);
    for key in keys { release(key); }
    type_text("a");
}

// Every third pixel is enough to see a change.
fn picture() {
    let rows = [];
    for y in 0..240 {
        let row = "";
        for x in range(y % 3, 320, 3) { row += pixel_at(x, y); }
        rows.push(row);
    }
    rows
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    for turn in 0..3600 / TURN_FRAMES { play_a_turn(turn); }
}
