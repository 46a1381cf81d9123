// Blobs: four of a colour pop. What lay on them falls, and may pop too: that is a chain.
//
// This file has the numbers to play with, and the flow from screen to screen.
//   rules.rhai     how pairs move, fall apart, pop and score
//   screens.rhai   all the drawing

const WIDTH = 6;
const HEIGHT = 12;
const COLORS = ["red", "green", "blue", "yellow"];
const GROUP_SIZE = 4;           // this many of a colour pop

// Times are in frames. There are 60 in a second.
const FALL_FRAMES = [44, 37, 31, 25, 20, 16, 12, 9, 7, 5];   // for level 1, 2, 3, ...
const SOFT_DROP_FRAMES = 2;
const LOCK_FRAMES = 24;         // how long a landed pair can still be moved
const SLIDE_DELAY = 10;         // how long to hold a key before the pair slides
const SLIDE_FRAMES = 3;
const SETTLE_FRAMES = 2;        // for each row that a loose blob falls
const POP_FRAMES = 30;
const MAX_LIFTS = 4;            // turns that may push one pair up, so that it has to land

const BLOB_POINTS = 10;         // times the level, and times the bonus for the chain
const CHAIN_BONUS = [1, 4, 8, 16, 32, 64, 96, 128];   // for link 1, 2, 3, ... of a chain
const EMPTY_WELL_POINTS = 1000;
const DROP_POINTS = 1;          // for each row of a hard drop
const BLOBS_PER_LEVEL = 40;

let screen = "title";           // or "play", "paused", "over"
let field = new_field(WIDTH, HEIGHT);
let falling = ();               // the pair that you steer, if there is one
let coming = [];                // the next two pairs
let score = 0;
let popped = 0;
let level = 1;
let best_chain = 0;

fn update() {
    switch screen {
        "title" => if pressed("start") || pressed("mouse_left") { start_game(); },
        "play" => if pressed("pause") { pause(); } else { update_well(); },
        "paused" => if pressed("pause") || pressed("start") { resume(); },
        "over" => if high_scores_open() { high_scores_update(); } else { screen = "title"; },
    }
}

fn start_game() {
    field = new_field(WIDTH, HEIGHT);
    coming = [new_pair(), new_pair()];
    score = 0;
    popped = 0;
    level = 1;
    best_chain = 0;
    resume();
    next_pair();
}

fn pause() {
    pause_music();
    screen = "paused";
}

// The music hurries a little more at each level.
fn resume() {
    music("bubbles", #{ speed: min(1.5, 0.95 + 0.05 * level) });
    screen = "play";
}

fn end_game() {
    falling = ();
    stop_music();
    play("over");
    high_scores_submit("blobs", score);
    screen = "over";
}

// These two replace the high-score library's own.
fn high_scores_action() { "start" }
fn high_scores_color() { "foam" }
