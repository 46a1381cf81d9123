// Workshop: a block game to invent pieces in.
//
// Each invention is one small file whose name ends in .piece.rhai. Copy one to make your own, or
// delete it to be rid of it. The same files work in every game that uses the piece_hooks library.
//
// This file has the numbers to play with, and the flow from screen to screen.
//   rules.rhai     how pieces move, land and score
//   title.rhai     the title screen
//   screens.rhai   the rest of the drawing
//   effects.rhai   flashes and sparks

const WIDTH = 10;
const HEIGHT = 20;

// Times are in frames. There are 60 in a second.
const FALL_FRAMES = [44, 37, 30, 24, 19, 15, 11, 8, 6, 4, 3, 2];   // for level 1, 2, 3, ...
const SOFT_DROP_FRAMES = 2;
const LOCK_FRAMES = 30;         // how long a landed piece can still be moved
const STALL_FRAMES = 180;       // a piece that gets no lower for this long is dropped
const SLIDE_DELAY = 10;         // how long to hold a key before the piece slides
const SLIDE_FRAMES = 3;

const ROW_POINTS = [0, 100, 300, 500, 800];   // for 0 to 4 rows at once
const EXTRA_ROW_POINTS = 200;                 // for each row beyond four
const DROP_POINTS = 2;                        // for each row of a hard drop
const LINES_PER_LEVEL = 10;
const BOARD = "normal";                       // the name of the high-score table

let screen = "title";           // or "play", "paused", "over"
let field = new_field(WIDTH, HEIGHT);
let bag = new_bag();
let falling = ();               // there is no piece until a game starts
let score = 0;
let lines = 0;
let level = 1;
let best = 0;

let demo = new_demo(WIDTH, HEIGHT);

// This file runs last, so every piece has been defined by now.
check_hooks();

fn update() {
    if screen != "paused" { update_effects(); }
    switch screen {
        "title" => update_title(),
        "play" => update_play(),
        "paused" => update_paused(),
        "over" => update_game_over(),
    }
}

fn update_play() {
    if pressed("pause") {
        pause_music();
        screen = "paused";
    } else {
        move_piece();
    }
}

fn update_paused() {
    if pressed("pause") || pressed("start") {
        music("theme");
        screen = "play";
    }
}

fn update_game_over() {
    high_scores_update();
    if !high_scores_open() { screen = "title"; }
}

// The high-score library asks which action closes its table.
fn high_scores_action() {
    "start"
}

fn draw() {
    draw_pegboard();
    if screen == "title" { draw_title(); } else { draw_game(); }
    draw_effects();
    if screen == "paused" { draw_pause(); }
    high_scores_draw();
}
