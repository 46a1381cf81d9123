// Lesson 2: another way to do it.

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;

let piece_x = 4;        // the column, from 0 to 9
let piece_y = 0;        // the row, from 0 to 19

// Move first, then step back if that went too far.
fn update() {
    if repeated("left", 10, 3) { piece_x = piece_x - 1; }
    if repeated("right", 10, 3) { piece_x = piece_x + 1; }
    if repeated("down", 10, 3) { piece_y = piece_y + 1; }
    if piece_x == -1 { piece_x = 0; }
    if piece_x == 10 { piece_x = 9; }
    piece_y = min(piece_y, 19);
}

fn draw() {
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text("MY GAME", 20, 20, "white");
    fill_rect(10 * (piece_x + 11), 10 * (piece_y + 2), 9, 9, "lime");
}
