// Lesson 10: Invent a piece
// Look for the comments that start with "Step".

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster
const MAX_NAME = 14;    // the most letters in a name

// The points for clearing 0, 1, 2, 3 or 4 rows at once.
const ROW_POINTS = [0, 100, 300, 500, 800];

// Steps 1 and 2: define a piece of your own.

// Step 3: define a bomb.

let state = "title";    // or "play", "over" or "name"
let field = new_field(WIDTH, HEIGHT);
let bag = new_bag();
let falling = field.new_piece(bag.next());
let timer = 0;          // frames since the last fall
let score = 0;
let name = "";          // what the player has typed so far
let best_score = load("best_score", 0);
let best_name = load("best_name", "nobody");

fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    falling = moved;
    return true;
}

fn turn_piece() {
    falling = field.kicked(falling, 1);
}

fn start_game() {
    field = new_field(WIDTH, HEIGHT);
    bag = new_bag();
    score = 0;
    timer = 0;
    state = "play";
    next_piece();
}

fn end_game() {
    state = "over";
}

fn next_piece() {
    falling = field.new_piece(bag.next());
    if field.collides(falling) { end_game(); }
}

// Empties the cell at x, y and the eight cells round it.
fn blast(x, y) {
    // Steps 4 and 5: two loops, and mind the walls.

}

fn land() {
    field.lock(falling);
    // Step 6: if the piece explodes, blast each of its cells.

    let rows = field.clear_full_rows();
    score += ROW_POINTS[min(rows, 4)];
    after_landing();
    next_piece();
}

fn fall() {
    if !try_move(0, 1) { land(); }
}

fn update_title() {
    if pressed("enter") { start_game(); }
}

fn update_play() {
    if repeated("left", 10, 3) { try_move(-1, 0); }
    if repeated("right", 10, 3) { try_move(1, 0); }
    if pressed("up") { turn_piece(); }
    update_extras();

    timer += 1;
    if pressed("space") {
        falling = field.dropped(falling);
        land();
    } else if timer >= FALL_FRAMES || repeated("down", 10, 3) {
        timer = 0;
        fall();
    }
}

fn update_over() {
    if pressed("enter") {
        name = "";
        if score > best_score {
            state = "name";
        } else {
            state = "title";
        }
    }
}

fn update_name() {
    for letter in typed() {
        if name.len() < MAX_NAME { name += letter; }
    }
    if pressed("backspace") { name.pop(); }
    if pressed("enter") {
        best_score = score;
        best_name = name;
        save("best_score", best_score);
        save("best_name", best_name);
        state = "title";
    }
}

fn update() {
    if state == "title" {
        update_title();
    } else if state == "play" {
        update_play();
    } else if state == "over" {
        update_over();
    } else if state == "name" {
        update_name();
    }
}

fn draw_game() {
    draw_background();
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    draw_field(field, LEFT, TOP, CELL);
    draw_piece(falling, LEFT, TOP, CELL);
    text(`Score ${score}`, 20, 40, "yellow");
    text(`Best ${best_score}`, 20, 70, "silver");
    text(best_name, 20, 82, "silver");
    text("Next", 230, 20, "white");
    draw_preview(bag.peek(1)[0], 230, 35, 50, 40, CELL);
    draw_extras();
}

fn draw_message(heading, words) {
    fill_rect(90, 100, 140, 50, "slate");
    rect(90, 100, 140, 50, "white");
    text(heading, 160, 110, "yellow", #{ align: "center" });
    text(words, 160, 130, "white", #{ align: "center" });
}

fn draw() {
    draw_game();
    if state == "title" {
        draw_message("READY?", "Press Enter");
    } else if state == "over" {
        draw_message("GAME OVER", "Press Enter");
    } else if state == "name" {
        draw_message("A RECORD! YOUR NAME?", name + "_");
    }
    guide();
    sandbox();
}

// A place to practise. It is not checked, and it stays behind in this lesson.
fn sandbox() {
    // Steps 4 and 5: try things here.

}

// Yours: the colour and the pictures behind the game.
fn draw_background() {
    clear_screen("navy");
    text("MY GAME", 20, 20, "white");
}

// Yours: drawn on top. The left side is free from y 100 down.
fn draw_extras() {

}

// Yours: keys and rules of your own, in every frame of play.
fn update_extras() {

}

// Yours: what happens each time a piece lands.
fn after_landing() {

}

// Shows what your steps do. You need not read it.
fn guide() {
    let y = 90;
    for name in piece_names() {
        if name in ["I", "O", "T", "S", "Z", "J", "L"] { continue; }
        draw_preview(name, 220, y, 30, 24, 6);
        text(name, 255, y + 8, "silver");
        y += 28;
    }
}
