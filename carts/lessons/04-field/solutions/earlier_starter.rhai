// Lesson 4: The field
// Look for the comments that start with "Step".

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster

let field = empty_field();
let piece_x = 4;        // the column, from 0 to 9
let piece_y = 0;        // the row, from 0 to 19
let timer = 0;          // frames since the last fall

// Gives an array with "" for every cell of the well.
fn empty_field() {
    let cells = [];
    // Step 4: push WIDTH * HEIGHT empty cells.

    return cells;
}

fn set_cell(x, y, color) {
    // Step 6: store the colour at the right place in field.

}

fn get_cell(x, y) {
    // Step 7: give back what field holds there.
    return "";
}

fn next_piece() {
    piece_x = 4;
    piece_y = 0;
}

fn can_fall() {
    if piece_y == HEIGHT - 1 { return false; }
    // Step 11: give false if the cell below is filled.

    return true;
}

fn land() {
    // Step 10: leave a "cyan" cell where the block is.

    next_piece();
}

fn fall() {
    if can_fall() { piece_y += 1; } else { land(); }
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

// Draws one square, in column x and row y of the well.
fn draw_block(x, y, color) {
    let size = CELL - 1;    // leaves a thin gap between blocks
    fill_rect(LEFT + x * CELL, TOP + y * CELL, size, size, color);
}

fn draw_cells() {
    // Step 9: call draw_block for every filled cell.

}

fn draw() {
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text("MY GAME", 20, 20, "white");
    draw_cells();
    draw_block(piece_x, piece_y, "red");
    sandbox();
}

// A place to practise. It is not checked, and it stays behind in this lesson.
fn sandbox() {
    // Steps 1, 2, 3, 5 and 8: try things here.

}
