// Lesson 4: another way to do it.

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

fn empty_field() {
    let cells = [];
    cells.pad(WIDTH * HEIGHT, "");
    cells
}

fn place(x, y) { x + WIDTH * y }

fn set_cell(x, y, color) { field.set(place(x, y), color); }

fn get_cell(x, y) { field.get(place(x, y)) }

fn next_piece() {
    piece_x = 4;
    piece_y = 0;
}

fn can_fall() {
    piece_y + 1 < HEIGHT && get_cell(piece_x, piece_y + 1) == ""
}

fn land() {
    let colors = ["cyan", "lime", "pink"];
    field[place(piece_x, piece_y)] = colors[random(0, 2)];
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

// One loop, which turns each index back into a column and a row.
fn draw_cells() {
    for (color, i) in field {
        if color == "" { continue; }
        draw_block(i % WIDTH, i / WIDTH, color);
    }
}

fn draw() {
    clear_screen("navy");
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text("MY GAME", 20, 20, "white");
    draw_cells();
    draw_block(piece_x, piece_y, "red");
}
