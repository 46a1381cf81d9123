// Pit: a block game written as a state machine.
//
// The game is always in exactly one state. Each frame that state does its job, and may
// report an event. The TRANSITIONS table says which state the event leads to.
// Press Tab while you play to watch it happen.
//
//   states.rhai    what each state does
//   block.rhai     moving and turning the block
//   rows.rhai      full rows, and how the rest settle
//   hooks.rhai     lets blocks that you invent do something
//   screens.rhai   the pit and the signs
//   scenery.rhai   the sky, the earth and the miner
//   diagram.rhai   the picture behind Tab

const WIDTH = 8;
const DEPTH = 15;

// Times are in frames. There are 60 in a second.
const FALL_FRAMES = [45, 38, 32, 27, 22, 18, 15, 12, 10, 8, 6];   // for level 1, 2, 3, ...
const SOFT_DROP_FRAMES = 3;
const SLIDE_DELAY = 10;         // how long to hold a key before the block slides
const SLIDE_FRAMES = 3;
const VANISH_FRAMES = 18;       // how long cleared rows leave a gap
const NEWS_FRAMES = 70;
const MAX_LIFTS = 3;            // kicks that may push an invented block up, so that it has to land

const ROW_POINTS = 50;          // times the rows, times the rows again, times the level
const PIT_BONUS = 1000;         // for an empty pit, times the level
const DROP_POINTS = 2;          // for each row of a hard drop
const LINES_PER_LEVEL = 8;

// state: #{ event: the state that comes next }
const TRANSITIONS = #{
    cleanup:     #{ clean: "waiting" },
    waiting:     #{ start: "take_next" },
    take_next:   #{ taken: "place" },
    place:       #{ fits: "advance", overlaps: "game_over" },
    advance:     #{ landed: "take_next", full_row: "clear_lines", too_high: "game_over", reshaped: "place" },
    clear_lines: #{ vanished: "drop_rows" },
    drop_rows:   #{ settled: "take_next", full_row: "clear_lines", too_high: "game_over" },
    game_over:   #{ done: "cleanup" },
};

let state = "waiting";
let state_frames = 0;           // how long we have been in this state
let paused = false;             // not a state: it stops the whole machine, wherever it is

let field = new_field(WIDTH, DEPTH);
let score = 0;
let lines = 0;
let level = 1;

let demo = new_demo(WIDTH, DEPTH);

// This file runs last, so every block has been defined by now.
check_hooks();

fn update() {
    if pressed("show_states") { show_states = !show_states; }
    choose_direction();
    if playing() && (pressed("pause") || paused && pressed("start")) {
        toggle_pause();
    } else if !paused {
        run_machine();
    }
}

// The state changes here and nowhere else, so it changes at most once a frame.
// That is why one key press can never be used twice.
fn run_machine() {
    let event = run_state();
    state_frames += 1;
    if news.frames_left > 0 { news.frames_left -= 1; }
    if event == () { return; }

    let next_state = TRANSITIONS[state][event];
    light_arrow(state, next_state);
    state = next_state;
    state_frames = 0;
}

// Gives an event, or () to stay in this state.
fn run_state() {
    switch state {
        "cleanup" => clean_up(),
        "waiting" => wait_for_player(),
        "take_next" => take_next_block(),
        "place" => place_block(),
        "advance" => advance_block(),
        "clear_lines" => clear_lines(),
        "drop_rows" => drop_rows(),
        "game_over" => show_score(),
    }
}

fn playing() {
    state !in ["cleanup", "waiting", "game_over"]
}

fn toggle_pause() {
    paused = !paused;
    if paused { pause_music(); } else { music("work_song"); }
}

fn draw() {
    draw_scenery();
    if state == "waiting" { draw_title(); } else { draw_game(); }
    draw_lower_sign();
    if state == "game_over" { draw_game_over(); }
}
