// Project: Bug hunt
// This game has five bugs. None of them gives an error or a warning.

const BASKET_Y = 196;
const GRASS_Y = 212;
const REACH = 22;       // from the middle of the basket to its rim
const CLAP_Y = 100;     // a clap scares the wasps below this height
const START_SPEED = 1;
const TOP_SPEED = 4;

let things = [];        // the apples and wasps in the air
let basket_x = 160;
let score = 0;
let streak = 0;         // apples caught in a row
let lives = 3;

fn start_game() {
    things = [];
    score = 0;
    streak = 0;
    lives = 3;
}

fn add_apple() {
    let kind = if random(1, 4) == 1 { "gold" } else { "apple" };
    things.push(#{ kind: kind, x: random(40, 280), y: 30 });
}

fn add_swarm() {
    let left = random(40, 220);
    for i in 0..4 { things.push(#{ kind: "wasp", x: left + i * 18, y: 30 }); }
}

fn fall_speed() {
    let speed = START_SPEED + score / 100;
    if speed > TOP_SPEED { return TOP_SPEED; }
    speed
}

fn move_things() {
    for i in 0..things.len() { things[i].y += fall_speed(); }
    for thing in things {
        if thing.y >= BASKET_Y { arrive(thing); }
    }
    things.retain(|thing| thing.y < BASKET_Y);
}

fn arrive(thing) {
    let in_basket = abs(thing.x - basket_x) <= REACH;
    if thing.kind == "wasp" {
        if in_basket { sting(); }
    } else if in_basket {
        collect(thing);
    } else {
        miss();
    }
}

fn collect(apple) {
    streak += 1;
    score += min(streak, 5);
    if apple.kind == "gold" {
        lives += 1;
    }
    play("crunch");
}

fn miss() {
    streak = 0;
}

fn sting() {
    lives = max(lives - 1, 0);
    play("sting");
}

fn is_scared(thing) {
    thing.kind == "wasp" && thing.y > CLAP_Y
}

fn clap() {
    play("clap");
    let i = 0;
    while i < things.len() {
        if is_scared(things[i]) {
            things.remove(i);
        } else {
            i += 1;
        }
    }
}

fn update() {
    if lives == 0 {
        if pressed("enter") { start_game(); }
        return;
    }
    if held("left") { basket_x = max(basket_x - 4, REACH); }
    if held("right") { basket_x = min(basket_x + 4, 320 - REACH); }
    if pressed("space") { clap(); }
    if frame() % 70 == 0 { add_apple(); }
    if frame() % 420 == 240 { add_swarm(); }
    move_things();
}

fn draw_shadow(x) {
    fill_rect(x - 6, GRASS_Y + 6, 12, 4, "shade");
}

fn draw_thing(thing) {
    let x = thing.x;
    let y = thing.y;
    draw_shadow(x);
    sprite(thing.kind, x - 6, y - 6, 2);
}

fn draw() {
    clear_screen("navy");
    fill_rect(0, GRASS_Y, 320, 240 - GRASS_Y, "green");
    line(0, CLAP_Y, 319, CLAP_Y, "slate");
    for thing in things { draw_thing(thing); }
    for i in 0..9 { fill_circle(i * 40, 4, 26, "green"); }
    fill_rect(basket_x - REACH, BASKET_Y, REACH * 2, 16, "brown");
    text(`Score ${score}   Streak ${streak}   Lives ${lives}`, 8, 4, "black");
    text("← → move   Space clap", 8, 228, "black");
    if lives == 0 { text("Stung! Press Enter.", 160, 120, "yellow", #{ align: "center" }); }
}
