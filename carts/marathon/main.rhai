// Marathon: the modern rules, with hold, T-spins, combos and a 40-line sprint.
//
// This file has the numbers to play with, and the flow from screen to screen.
//   moves.rhai     how a piece moves, falls and locks
//   scoring.rhai   T-spins, combos, back-to-back and levels
//   settings.rhai  what the player can change
//   screens.rhai   the title, the well and the panels
//   scenery.rhai   the sunset and the runner
//   effects.rhai   flashes and call-outs

const WIDTH = 10;
const HEIGHT = 40;              // the top half is hidden: it is room for pieces to start in
const SHOWN_ROWS = 20;
const TOP_ROW = HEIGHT - SHOWN_ROWS;
const PREVIEWS = 5;

// Where the well is, in pixels. Cells shrink if you make the field bigger.
const CELL = min(100 / WIDTH, 200 / SHOWN_ROWS);
const WELL_WIDTH = WIDTH * CELL;
const WELL_HEIGHT = SHOWN_ROWS * CELL;
const WELL_X = 160 - WELL_WIDTH / 2;
const WELL_Y = 222 - WELL_HEIGHT;

// Times are in frames. There are 60 in a second.
const SLIDE_DELAY = 10;         // how long to hold a key before the piece slides (DAS), unless the player changes it
const SLIDE_FRAMES = 2;         // and how long each step takes after that (ARR); 0 goes straight to the wall
const LOCK_FRAMES = 30;         // how long a landed piece can still be moved
const GUARD_FRAMES = 6;         // after a piece locks by itself, a hard drop was meant for that one
const READY_FRAMES = 90;        // the countdown before a sprint

const PIECE_ACTIONS = ["left", "right", "soft_drop", "hard_drop", "turn", "turn_back", "half_turn", "hold"];
const MAX_RESETS = 15;          // moves on the ground that restart the lock delay
const MAX_LIFTS = 15;           // turns that may kick one piece upwards
const SOFT_DROP_SPEED = 20;     // times as fast as gravity
const MAX_ROWS_A_FRAME = 20;
const FASTEST_LEVEL = 20;
const LINES_PER_LEVEL = 10;
const SPRINT_LINES = 40;

// Points for 0, 1, 2, ... rows at once, by the kind of spin. All are times the level.
const CLEAR_POINTS = #{
    none: [0, 100, 300, 500, 800],
    mini: [100, 200, 400],
    full: [400, 800, 1200, 1600],
};
const EMPTY_FIELD_POINTS = [0, 800, 1200, 1800, 2000];
const EXTRA_ROW_POINTS = 200;   // for each row past the end of a list
const COMBO_POINTS = 50;
const BACK_TO_BACK_PERCENT = 150;

// Points for each row of a drop, at any level.
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

let screen = "title";           // or "ready", "play", "paused", "over"
let mode = "marathon";          // or "sprint". Each has a high-score board of that name.

let field = new_field(WIDTH, HEIGHT);
let bag = new_bag();
let falling = ();               // there is no piece until a game starts
let score = 0;
let lines = 0;
let level = 1;
let play_frames = 0;            // the stopwatch
let pieces = 0;                 // locked in this game
let key_presses = 0;
let countdown = 0;

let demo = new_demo(WIDTH, SHOWN_ROWS);

// This file runs last, so every piece has been defined by now.
check_hooks();

fn init() {
    options_load();
}

fn update() {
    if options_open() { return options_update(); }
    switch screen {
        "title" => update_title(),
        "ready" => update_countdown(),
        "play" => update_play(),
        "paused" => update_paused(),
        "over" => update_game_over(),
    }
}

fn draw() {
    draw_scenery();
    if screen == "title" { draw_title(); } else { draw_game(); }
    switch screen {
        "ready" => draw_countdown(),
        "paused" => draw_pause_menu(),
        "over" => high_scores_draw(),
    }
    options_draw();
}

fn update_title() {
    demo.update_demo();
    if pressed("mouse_left") && mode_under(mouse()) != "" {
        mode = mode_under(mouse());
        play("turn");
    } else if pressed("start") || pressed("mouse_left") {
        start_game();
    } else if pressed("options") {
        options_show();
    } else if pressed("change_mode") {
        mode = if mode == "marathon" { "sprint" } else { "marathon" };
        play("turn");
    }
}

fn start_game() {
    field = new_field(WIDTH, HEIGHT);
    bag = new_bag();
    falling = ();
    on_hold = "";
    hold_data = #{};
    play_frames = 0;
    pieces = 0;
    key_presses = 0;
    guard_timer = 0;
    stop_music();
    reset_score();
    clear_effects();
    // In a race every moment counts, so a sprinter gets a look at the previews first.
    if mode == "sprint" {
        countdown = READY_FRAMES;
        screen = "ready";
    } else {
        begin_play();
    }
}

fn update_countdown() {
    if countdown == 0 {
        play("pistol");
        begin_play();
    } else {
        if countdown % 30 == 0 { play("beep"); }
        countdown -= 1;
    }
}

fn begin_play() {
    resume();
    start_hooks(bag.peek(1)[0]);
    next_piece();
}

fn resume() {
    music("second_wind");
    screen = "play";
}

fn update_play() {
    if pressed("pause") {
        pause_music();
        screen = "paused";
    } else if pressed("retry") {
        start_game();
    } else {
        play_frames += 1;
        count_key_presses();
        update_effects();
        move_piece();
    }
}

fn count_key_presses() {
    for action in PIECE_ACTIONS {
        if pressed(action) { key_presses += 1; }
    }
}

fn update_paused() {
    if pressed("pause") || pressed("start") {
        resume();
    } else if pressed("retry") {
        start_game();
    } else if pressed("quit") {
        screen = "title";
    } else if pressed("options") {
        options_show();
    }
}

fn sprint_is_won() {
    mode == "sprint" && lines >= SPRINT_LINES
}

fn end_game() {
    stop_music();
    play(if sprint_is_won() { "finish" } else { "over" });
    high_scores_submit(mode, result());
    screen = "over";
}

// What goes on the board. An unfinished sprint has no time, and the board leaves out a 0.
fn result() {
    if mode == "marathon" { return score; }
    if sprint_is_won() { play_frames } else { 0 }
}

fn update_game_over() {
    update_effects();
    // A score that is still waiting for its name must not be thrown away.
    if pressed("retry") && !high_scores_wants_name() { return start_game(); }
    high_scores_update();
    if !high_scores_open() { screen = "title"; }
}

fn high_scores_action() {
    "start"
}

// These three replace the high-score library's own, because a sprint's score is a time.
fn high_scores_beats(board, mine, other) {
    if board == "sprint" { mine < other } else { mine > other }
}

fn high_scores_text(board, value) {
    if board == "sprint" { time_text(value.to_int()) } else { `${value}` }
}

fn high_scores_banner() {
    if sprint_is_won() { "FINISH!" } else { "GAME OVER" }
}
