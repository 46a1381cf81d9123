// Lesson 2: Move with keys
// Look for the comments that start with "Step".

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;

// Step 1: change these numbers.
let piece_x = 4;        // the column, from 0 to 9
let piece_y = 0;        // the row, from 0 to 19

// The console runs update() and then draw(), 60 times a second.
fn update() {
    // Steps 3 and 5: the Right key.

    // Steps 4 and 5: the Left key.

    // Step 6: the Down key.

}

fn draw() {
    draw_background();
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    // Step 2: work out the place from piece_x and piece_y.
    fill_rect(150, 20, CELL, CELL, "red");
    guide();
}

// Yours: the colour and the pictures behind the game.
fn draw_background() {
    clear_screen("navy");
    text("MY GAME", 20, 20, "white");
}

// Shows what your steps do. You need not read it.
fn guide() {
    text(`piece_x ${piece_x}`, 230, 20, "silver");
    text(`piece_y ${piece_y}`, 230, 32, "silver");
}
