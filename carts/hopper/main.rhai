// Hopper: hop to the flag, eat the berries, and land on the beetles. The levels are in cart.yaml.
const LEVELS = ["meadow", "hills", "heights"];
const TILE = 16;
const SOLID = ["G", "D", "W"];  // the letters of grass, dirt and wood
const RUN_SPEED = 2.0;          // speeds are in pixels a frame
const JUMP_SPEED = 5.8;
const SPRING_SPEED = 8.6;
const GRAVITY = 0.3;
const GRACE_FRAMES = 6;         // a jump may come this much too early or too late

let screen = "title";           // or "play", "paused", "over"
let level = 0;
let world = ();                 // the level's tilemap
let frog = ();                  // its x and y are the point between its feet
let beetles = [];
let lives = 0;
let score = 0;

fn init() { new_game("title"); }
fn new_game(first_screen) {
    screen = first_screen;
    lives = 5;
    score = 0;
    start_level(0);
}

fn start_level(number) {
    level = number;
    world = tilemap(LEVELS[level]);
    beetles = world.places("B").map(|tile| #{ x: tile.x * TILE + 8, y: tile.y * TILE + TILE, dx: -0.5 });
    place_frog();
}

fn place_frog() {
    let tile = tile_of("P", "the start");
    frog = #{ x: tile.x * TILE + 8.0, y: tile.y * TILE + 16.0, dx: 0.0, dy: 0.0, left: false, air: 0, wish: 0 };
}

fn update() {
    switch screen {
        "title" => if pressed("start") || pressed("mouse_left") { new_game("play"); },
        "play" => if pressed("pause") { screen = "paused"; } else { update_play(); },
        "paused" => if pressed("pause") || pressed("start") { screen = "play"; },
        "over" => if high_scores_open() { high_scores_update(); } else { new_game("title"); },
    }
    if screen == "play" { music("hop"); } else { pause_music(); }
}

fn update_play() {
    if !fits(frog.x, frog.y) { frog.y -= TILE; }   // you have edited a wall on top of it
    run();
    jump_and_fall();
    touch_tile();
    for i in 0..beetles.len() { beetles[i].crawl(); }
    let near = beetles.index_of(|beetle| abs(beetle.x - frog.x) < 11 && abs(beetle.y - frog.y) < 10);
    if near >= 0 && frog.dy > 0 { stomp(near); } else if near >= 0 { lose_life(); }
}

// The frog is a box, so it fits if all four corners are free.
fn is_free(x, y) { world.at(x, y) !in SOLID }
fn fits(x, y) { is_free(x - 5, y - 12) && is_free(x + 5, y - 12) && is_free(x - 5, y - 0.1) && is_free(x + 5, y - 0.1) }

fn run() {
    let way = if held("left") == held("right") { 0 } else if held("left") { -1 } else { 1 };
    if way != 0 { frog.left = way < 0; }
    frog.dx = lerp(frog.dx, way * RUN_SPEED, 0.25);
    let x = clamp(frog.x + frog.dx, 6, world.width * TILE - 6);
    if fits(x, frog.y) { frog.x = x; } else { frog.dx = 0.0; }
}

fn jump_and_fall() {
    frog.air += 1;      // frames since it stood on something. `wish` counts down from a press.
    frog.wish = if pressed("jump") { GRACE_FRAMES } else { frog.wish - 1 };
    if frog.wish > 0 && frog.air <= GRACE_FRAMES { leap(JUMP_SPEED, "jump"); }
    if released("jump") && frog.dy < 0 && frog.dy > -JUMP_SPEED { frog.dy /= 2; }   // a short press, a short hop
    frog.dy = min(frog.dy + GRAVITY, JUMP_SPEED);
    if fits(frog.x, frog.y + frog.dy) { frog.y += frog.dy; } else if frog.dy > 0 { land(); } else { frog.dy = 0.0; }
}

fn leap(speed, sound) {
    frog.dy = -speed;
    frog.air = GRACE_FRAMES;
    play(sound);
}

fn land() {
    frog.y = floor((frog.y + frog.dy) / TILE) * TILE;   // exactly on top of the tile
    frog.dy = 0.0;
    frog.air = 0;
}

// A beetle turns round at a wall or an edge.
fn crawl() {
    let nose = this.x + this.dx * 16;
    if !is_free(nose, this.y - 4) || is_free(nose, this.y + 4) { this.dx = -this.dx; }
    this.x += this.dx;
}

fn touch_tile() {
    let tile = world.at(frog.x, frog.y - 6);
    if tile == "o" { eat((frog.x / TILE).to_int(), ((frog.y - 6) / TILE).to_int()); }
    if tile == "S" && frog.dy >= 0 { leap(SPRING_SPEED, "spring"); }
    if tile == "^" || frog.y > (world.height + 2) * TILE { return lose_life(); }
    if frog.x >= tile_of("F", "the flag").x * TILE { reach_flag(); }
}

fn tile_of(letter, what) { world.places(letter).get(0) ?? { throw `Paint ${letter}, ${what}, in the tilemap ${LEVELS[level]}.`; } }
fn eat(x, y) { world.set(x, y, ""); score += 10; play("berry"); }
fn stomp(number) { beetles.remove(number); score += 50; leap(JUMP_SPEED, "stomp"); }
fn end_game() { screen = "over"; high_scores_submit("hopper", score); }

fn lose_life() {
    lives -= 1;
    play("ouch");
    if lives > 0 { place_frog(); } else { end_game(); }
}

fn reach_flag() {
    score += 100 * lives;
    play("flag");
    if level + 1 < LEVELS.len() { start_level(level + 1); } else { end_game(); }
}
