// Lesson 3: a solution.

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster

let piece_x = 4;        // the column, from 0 to 9
let piece_y = 0;        // the row, from 0 to 19
let timer = 0;          // frames since the last fall

fn next_piece() {
    piece_x = 4;
    piece_y = 0;
}

fn fall() {
    if piece_y < HEIGHT - 1 {
        piece_y += 1;
    } else {
        next_piece();
    }
}

fn update() {
    if repeated("left", 10, 3) && piece_x > 0 { piece_x -= 1; }
    if repeated("right", 10, 3) && piece_x < WIDTH - 1 {
        piece_x += 1;
    }
    if repeated("down", 10, 3) { fall(); }

    timer += 1;
    if timer >= FALL_FRAMES {
        timer = 0;
        fall();
    }
}

fn draw() {
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text("MY GAME", 20, 20, "white");
    let x = LEFT + piece_x * CELL;
    let y = TOP + piece_y * CELL;
    fill_rect(x, y, CELL, CELL, "red");
}
