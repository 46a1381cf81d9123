// Lesson 3: A timer and falling
// Look for the comments that start with "Step".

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
    // Step 5: put the block back in column 4 of row 0.

}

fn fall() {
    // Step 6: when the block is on the floor, start the next one.
    if piece_y < HEIGHT - 1 {
        piece_y += 1;
    }
}

fn update() {
    if repeated("left", 10, 3) && piece_x > 0 { piece_x -= 1; }
    if repeated("right", 10, 3) && piece_x < WIDTH - 1 {
        piece_x += 1;
    }
    if repeated("down", 10, 3) { fall(); }

    // Step 2: count this frame.

    // Steps 3 and 4: fall when it is time.

}

fn draw() {
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text("MY GAME", 20, 20, "white");
    let x = LEFT + piece_x * CELL;
    let y = TOP + piece_y * CELL;
    fill_rect(x, y, CELL, CELL, "red");
}
