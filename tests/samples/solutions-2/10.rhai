// Lesson 10: a solution.

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster
const MAX_NAME = 14;    // the most letters in a name

// The points for clearing 0, 1, 2, 3 or 4 rows at once.
const ROW_POINTS = [0, 100, 300, 500, 800];

define_piece("cup", #{
    shape: ["X.X", "XXX"],
    color: "pink",
});

define_piece("bomb", #{
    shape: ["X"],
    color: "white",
    data: #{ explodes: true },
});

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
    for dy in -1..2 {
        for dx in -1..2 {
            if field.inside(x + dx, y + dy) {
                field.set(x + dx, y + dy, "");
            }
        }
    }
}

fn land() {
    field.lock(falling);
    if "explodes" in falling.data {
        for cell in falling.cells() { blast(cell.x, cell.y); }
    }
    let rows = field.clear_full_rows();
    score += ROW_POINTS[min(rows, 4)];
    next_piece();
}

fn update_title() {
    if pressed("enter") { start_game(); }
}

fn update_play() {
    if repeated("left", 10, 3) { try_move(-1, 0); }
    if repeated("right", 10, 3) { try_move(1, 0); }
    if pressed("up") { falling = field.kicked(falling, 1); }

    timer += 1;
    if pressed("space") {
        falling = field.dropped(falling);
        land();
    } else if timer >= FALL_FRAMES || repeated("down", 10, 3) {
        timer = 0;
        if !try_move(0, 1) { land(); }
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
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    draw_field(field, LEFT, TOP, CELL);
    draw_piece(falling, LEFT, TOP, CELL);
    text("MY GAME", 20, 20, "white");
    text(`Score ${score}`, 20, 40, "yellow");
    text(`Best ${best_score}`, 20, 70, "silver");
    text(best_name, 20, 82, "silver");
    text("Next", 230, 20, "white");
    draw_preview(bag.peek(1)[0], 230, 35, 50, 40, CELL);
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
        draw_message("MY GAME", "Press Enter");
    } else if state == "over" {
        draw_message("GAME OVER", "Press Enter");
    } else if state == "name" {
        draw_message("A RECORD! YOUR NAME?", name + "_");
    }
}
