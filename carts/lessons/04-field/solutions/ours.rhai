// Lesson 4: a solution.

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
    for i in 0..WIDTH * HEIGHT { cells.push(""); }
    return cells;
}

fn set_cell(x, y, color) {
    field[y * WIDTH + x] = color;
}

fn get_cell(x, y) {
    return field[y * WIDTH + x];
}

fn next_piece() {
    piece_x = 4;
    piece_y = 0;
}

fn can_fall() {
    if piece_y == HEIGHT - 1 { return false; }
    if get_cell(piece_x, piece_y + 1) != "" { return false; }
    return true;
}

fn land() {
    set_cell(piece_x, piece_y, "cyan");
    after_landing();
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
    update_extras();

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
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let color = get_cell(x, y);
            if color != "" { draw_block(x, y, color); }
        }
    }
}

fn draw() {
    draw_background();
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    draw_cells();
    draw_block(piece_x, piece_y, "red");
    draw_extras();
    guide();
    sandbox();
}

// A place to practise. It is not checked, and it stays behind in this lesson.
fn sandbox() {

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
    text(`field.len() ${field.len()}`, 10, 216, "silver");
    for i in 0..field.len() {
        let color = if field[i] == "" { "gray" } else { "white" };
        fill_rect(10 + i + i / 2, 228, 1, 8, color);
    }
}
