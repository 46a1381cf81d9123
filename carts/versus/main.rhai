// Versus: clear two rows or more, and garbage rises in the other well. The last one standing wins.
//
// This file has the numbers to play with, and the flow from screen to screen.
//   player.rhai    one player: a well, a piece and the garbage that is on its way
//   keys.rhai      what a person or the bot presses in one frame
//   hooks.rhai     lets pieces that you invent do something, each for its own player
//   screens.rhai   all the drawing

const WIDTH = 10;
const HEIGHT = 20;
const GARBAGE_ROWS = [0, 0, 1, 2, 4];   // sent for 0 to 4 rows at once

// Times are in frames. There are 60 in a second.
const FALL_FRAMES = [50, 42, 34, 27, 21, 16, 12, 9, 6, 4, 3, 2];   // for level 1, 2, 3, ...
const SPEED_UP_FRAMES = 1200;   // how long a level lasts
const SOFT_DROP_FRAMES = 2;
const LOCK_FRAMES = 30;         // how long a landed piece can still be moved
const SLIDE_DELAY = 10;         // how long to hold a key before the piece slides
const SLIDE_FRAMES = 2;
const READY_FRAMES = 120;
const RESULT_FRAMES = 90;
const MAX_RESETS = 15;          // moves on the ground that restart the lock delay, for one piece
const MAX_LIFTS = 8;            // turns that may kick one piece upwards

const ROW_POINTS = 100;
const SENT_POINTS = 200;
const WIN_POINTS = 10000;

// A bot looks at each piece for `thinks` frames, and then presses a key every `pace` frames.
// It saves up for four rows at once while its stack is lower than `dares`.
const OPPONENTS = [
    #{ name: "Easy bot", bot: #{ strength: 40, thinks: 45, pace: 22, dares: 0 } },
    #{ name: "Fair bot", bot: #{ strength: 80, thinks: 26, pace: 13, dares: 7 } },
    #{ name: "Hard bot", bot: #{ strength: 100, thinks: 12, pace: 7, dares: 11 } },
    #{ name: "Two players", bot: () },
];

let screen = "title";           // or "ready", "play", "paused", "over"
let screen_frames = 0;          // how long we have been on this screen
let chosen = 0;                 // which of the OPPONENTS
let players = [];               // the left one and the right one
let wins = [0, 0];
let play_frames = 0;

// This file runs last, so every piece has been defined by now.
check_hooks();

fn opponent() { OPPONENTS[chosen] }

fn show(next_screen) {
    screen = next_screen;
    screen_frames = 0;
}

// A tap on a touch screen counts as a click.
fn start_pressed() {
    pressed("start") || pressed("mouse_left")
}

fn update() {
    screen_frames += 1;
    switch screen {
        "title" => update_title(),
        "ready" => update_countdown(),
        "play" => update_play(),
        "paused" => update_paused(),
        "over" => update_game_over(),
    }
}

fn update_title() {
    if pressed("mouse_left") { choose_under(mouse()); }
    if start_pressed() {
        start_game();
    } else if pressed("next") {
        choose(chosen + 1);
    } else if pressed("previous") {
        choose(chosen + OPPONENTS.len() - 1);
    }
}

fn choose_under(point) {
    for i in 0..OPPONENTS.len() {
        let box = choice_box(i);
        let is_inside = (point.x - box.x) in 0..box.width && (point.y - box.y) in 0..box.height;
        if is_inside && i != chosen { choose(i); }
    }
}

fn choose(number) {
    chosen = number % OPPONENTS.len();
    wins = [0, 0];
    play("turn");
}

// A copy of a bag deals the same pieces, so neither player is luckier.
fn start_game() {
    let bag = new_bag();
    if opponent().bot == () {
        players = [new_player("Left", "left", (), bag), new_player("Right", "right", (), bag)];
    } else {
        players = [new_player("You", "solo", (), bag), new_player(opponent().name, "", opponent().bot, bag)];
    }
    play_frames = 0;
    show("ready");
}

fn update_countdown() {
    if screen_frames % 40 == 1 { play("beep"); }
    if screen_frames < READY_FRAMES { return; }
    play("beep", #{ pitch: 12 });
    show("play");
}

// Garbage changes sides only after both have moved, so going first is no help.
fn update_play() {
    if pressed("pause") {
        pause_music();
        return show("paused");
    }
    play_frames += 1;
    for i in 0..2 {
        if play_frames % SPEED_UP_FRAMES == 0 { players[i].level_up(); }
        players[i].take_turn();
    }
    for i in 0..2 {
        players[1 - i].receive(players[i].sending);
        players[i].sending = 0;
    }
    let in_danger = players[0].field.row_count(5) + players[1].field.row_count(5) > 0;
    music("duel", #{ speed: if in_danger { 1.25 } else { 1.0 } });
    if players[0].lost || players[1].lost { end_round(); }
}

fn update_paused() {
    if pressed("pause") || pressed("start") {
        show("play");
    } else if pressed("quit") {
        stop_music();
        show("title");
    }
}

fn end_round() {
    for i in 0..2 {
        if players[i].lost { continue; }
        wins[i] += 1;
        players[i].score += WIN_POINTS;
    }
    stop_music();
    play(if players[0].lost && opponent().bot != () { "lose" } else { "win" });
    // Each bot has a high-score table. Two players just count their wins.
    if opponent().bot != () { high_scores_submit(opponent().name, players[0].score); }
    show("over");
}

fn update_game_over() {
    if high_scores_open() {
        high_scores_update();
        if !high_scores_open() { show("title"); }
    } else if screen_frames >= RESULT_FRAMES && start_pressed() {
        show("title");
    }
}

// These two replace the high-score library's own.
fn high_scores_action() { "start" }
fn high_scores_banner() { if players[0].lost { "YOU LOSE" } else { "YOU WIN!" } }
