// Snake: eat the apples, and keep clear of the hedge and your own tail.
const WIDTH = 18;
const HEIGHT = 12;
const SLOW_FRAMES = 11;     // frames for each step at first; every five apples take one off
const FAST_FRAMES = 5;
const WAYS = #{ north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };
const OPPOSITE = #{ north: "south", south: "north", west: "east", east: "west" };

let screen = "title";       // or "play", "paused", "over"
let snake = [];             // its cells as [x, y], head first
let ways = [];              // the way it faces, then the turns that are waiting for a step
let food = ();
let score = 0;
let timer = 0;

fn init() { new_game("title"); }

fn new_game(first_screen) {
    screen = first_screen;
    snake = [[3, HEIGHT / 2], [2, HEIGHT / 2], [1, HEIGHT / 2]];
    ways = ["east"];
    score = 0;
    timer = 0;
    food = [WIDTH - 4, HEIGHT / 2];
}

fn update() {
    switch screen {
        "title" => if pressed("start") { new_game("play"); },
        "play" => if pressed("pause") { screen = "paused"; } else { steer_and_wait(); },
        "paused" => if pressed("pause") || pressed("start") { screen = "play"; },
        "over" => if high_scores_open() { high_scores_update(); } else { new_game("title"); },
    }
    if screen == "play" { music("garden"); } else { pause_music(); }
}

// A turn is compared with the turn before it, so two quick ones cannot double back.
fn steer_and_wait() {
    let way = WAYS.keys().find(|key| pressed(key) && key != ways[-1] && key != OPPOSITE[ways[-1]]);
    if way != () && ways.len() < 3 { ways.push(way); }
    timer += 1;
    if timer >= max(FAST_FRAMES, SLOW_FRAMES - score / 5) { crawl(); }
}

fn crawl() {
    timer = 0;
    if ways.len() > 1 { ways.shift(); }
    let head = [snake[0][0] + WAYS[ways[0]][0], snake[0][1] + WAYS[ways[0]][1]];
    let in_hedge = head[0] !in 0..WIDTH || head[1] !in 0..HEIGHT;
    // The tip of the tail is safe, because it moves away as the head arrives.
    if in_hedge || (head in snake && head != snake[-1]) { return end_game("crash"); }
    snake.insert(0, head);
    if head == food { eat(); } else { snake.pop(); }
}

// The next apple is picked from the free cells. If there are none, you have won.
fn eat() {
    score += 1;
    play("eat");
    let cells = [];
    for i in 0..WIDTH * HEIGHT { cells.push([i % WIDTH, i / WIDTH]); }
    food = shuffled(cells).find(|cell| cell !in snake);
    if food == () { end_game("win"); }
}

fn end_game(sound) {
    screen = "over";
    play(sound);
    high_scores_submit("snake", score);
}
