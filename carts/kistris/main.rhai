// Kistris: fill a row and it clears.
//
// This file has the numbers to play with, and the flow from screen to screen.
//   rules.rhai     how pieces move, land and score
//   scores.rhai    the high-score table and name entry
//   screens.rhai   all the drawing
//   effects.rhai   flashes and sparks

const WIDTH = 10;
const HEIGHT = 20;

// Times are in frames. There are 60 in a second.
const FALL_FRAMES = [48, 40, 33, 27, 21, 16, 12, 9, 7, 5, 4, 3, 2];   // for level 1, 2, 3, ...
const SOFT_DROP_FRAMES = 2;
const LOCK_FRAMES = 30;         // how long a landed piece can still be moved
const SLIDE_DELAY = 10;         // how long to hold a key before the piece slides
const SLIDE_FRAMES = 3;
const GAME_OVER_FRAMES = 90;
const MAX_LIFTS = 3;            // turns that may push one piece up, so that it has to land

const ROW_POINTS = [0, 100, 300, 500, 800];   // for 0 to 4 rows at once
const EXTRA_ROW_POINTS = 200;                 // for each row beyond four
const DROP_POINTS = 2;                        // for each row of a hard drop
const LINES_PER_LEVEL = 10;

let screen = "title";           // or "play", "paused", "over", "name"
let screen_frames = 0;          // how long we have been on this screen

let field = new_field(WIDTH, HEIGHT);
let bag = new_bag();
let falling = ();               // there is no piece until a game starts
let score = 0;
let lines = 0;
let level = 1;

let demo = new_demo(WIDTH, HEIGHT);

// This file runs last, so every piece has been defined by now.
check_hooks();

fn show(next_screen) {
    screen = next_screen;
    screen_frames = 0;
}

fn update() {
    screen_frames += 1;
    count_quiet_frames();
    update_effects();
    switch screen {
        "title" => update_title(),
        "play" => update_play(),
        "paused" => update_paused(),
        "over" => update_game_over(),
        "name" => update_name_entry(),
    }
}

// A tap on a touch screen counts as a click.
fn start_pressed() {
    pressed("start") || pressed("mouse_left")
}

fn update_title() {
    demo.update_demo();
    if start_pressed() { start_game(); }
}

fn update_play() {
    if pressed("pause") {
        pause_music();
        show("paused");
    } else {
        move_piece();
    }
}

fn update_paused() {
    if pressed("pause") || pressed("start") {
        music("theme");
        show("play");
    }
}

fn update_game_over() {
    if is_high_score() { ask_before_leaving(); }
    if screen_frames < GAME_OVER_FRAMES { return; }
    if is_high_score() {
        start_name_entry();
    } else if start_pressed() {
        show("title");
    }
}

fn draw() {
    draw_wall();
    if screen == "title" { draw_title(); } else { draw_game(); }
    switch screen {
        "paused" => draw_message("PAUSED", `${key_label("pause")} to go on`),
        "over" => draw_game_over(),
        "name" => draw_name_entry(),
    }
}
