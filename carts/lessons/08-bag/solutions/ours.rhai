// Lesson 8: a solution.

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster

// Where to try a turn: on the spot, then further to each side.
const KICKS = [0, -1, 1, -2, 2];

// The points for clearing 0, 1, 2, 3 or 4 rows at once.
const ROW_POINTS = [0, 100, 300, 500, 800];

// Each piece has four turns. Each turn is four [x, y] cells.
const SHAPES = #{
    O: [
        [[1, 0], [2, 0], [1, 1], [2, 1]],
        [[1, 0], [2, 0], [1, 1], [2, 1]],
        [[1, 0], [2, 0], [1, 1], [2, 1]],
        [[1, 0], [2, 0], [1, 1], [2, 1]],
    ],
    T: [
        [[1, 0], [0, 1], [1, 1], [2, 1]],
        [[1, 0], [1, 1], [2, 1], [1, 2]],
        [[0, 1], [1, 1], [2, 1], [1, 2]],
        [[1, 0], [0, 1], [1, 1], [1, 2]],
    ],
    L: [
        [[2, 0], [0, 1], [1, 1], [2, 1]],
        [[1, 0], [1, 1], [1, 2], [2, 2]],
        [[0, 1], [1, 1], [2, 1], [0, 2]],
        [[0, 0], [1, 0], [1, 1], [1, 2]],
    ],
    J: [
        [[0, 0], [0, 1], [1, 1], [2, 1]],
        [[1, 0], [2, 0], [1, 1], [1, 2]],
        [[0, 1], [1, 1], [2, 1], [2, 2]],
        [[1, 0], [1, 1], [0, 2], [1, 2]],
    ],
    S: [
        [[1, 0], [2, 0], [0, 1], [1, 1]],
        [[1, 0], [1, 1], [2, 1], [2, 2]],
        [[1, 1], [2, 1], [0, 2], [1, 2]],
        [[0, 0], [0, 1], [1, 1], [1, 2]],
    ],
    Z: [
        [[0, 0], [1, 0], [1, 1], [2, 1]],
        [[2, 0], [1, 1], [2, 1], [1, 2]],
        [[0, 1], [1, 1], [1, 2], [2, 2]],
        [[1, 0], [0, 1], [1, 1], [0, 2]],
    ],
    I: [
        [[0, 1], [1, 1], [2, 1], [3, 1]],
        [[2, 0], [2, 1], [2, 2], [2, 3]],
        [[0, 2], [1, 2], [2, 2], [3, 2]],
        [[1, 0], [1, 1], [1, 2], [1, 3]],
    ],
};

const COLORS = #{
    I: "cyan", O: "yellow", T: "purple", S: "green",
    Z: "red", J: "blue", L: "orange",
};

let field = empty_field();
let piece_name = "L";
let piece_turn = 0;     // the turn, from 0 to 3
let piece_x = 3;        // the top left corner of the piece's box
let piece_y = 0;
let timer = 0;          // frames since the last fall
let score = 0;
let bag = [];           // the names that are still to be dealt
let next_name = "";     // the piece that comes after this one

fn init() {
    next_name = deal();
    next_piece();
}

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

fn row_is_full(y) {
    for x in 0..WIDTH {
        if get_cell(x, y) == "" { return false; }
    }
    return true;
}

fn cut_row(y) {
    field.drain(y * WIDTH, WIDTH);
    for i in 0..WIDTH { field.insert(0, ""); }
}

// Cuts out every full row. Gives how many there were.
fn clear_rows() {
    let count = 0;
    for y in 0..HEIGHT {
        if row_is_full(y) {
            cut_row(y);
            count += 1;
        }
    }
    return count;
}

fn refill_bag() {
    bag = SHAPES.keys();
}

// Takes one name out of the bag, and gives it.
fn deal() {
    if bag.len() == 0 { refill_bag(); }
    let index = random(0, bag.len() - 1);
    return bag.remove(index);
}

// The cells that the piece covers, with its box at x, y.
fn piece_cells(x, y, turn) {
    let cells = [];
    for cell in SHAPES[piece_name][turn] {
        cells.push([x + cell[0], y + cell[1]]);
    }
    return cells;
}

// Is this cell in a wall, in the floor, or filled?
fn blocked(x, y) {
    if x < 0 || x >= WIDTH || y >= HEIGHT { return true; }
    if y < 0 { return false; }
    return get_cell(x, y) != "";
}

// Would the piece fit with its box at x, y, in this turn?
fn fits(x, y, turn) {
    for cell in piece_cells(x, y, turn) {
        if blocked(cell[0], cell[1]) { return false; }
    }
    return true;
}

// Moves the piece if it fits there. Gives true if it moved.
fn try_move(dx, dy) {
    if !fits(piece_x + dx, piece_y + dy, piece_turn) {
        return false;
    }
    piece_x += dx;
    piece_y += dy;
    return true;
}

fn turn_piece() {
    let turn = (piece_turn + 1) % 4;
    for kick in KICKS {
        if fits(piece_x + kick, piece_y, turn) {
            piece_x += kick;
            piece_turn = turn;
            return;
        }
    }
}

fn next_piece() {
    piece_name = next_name;
    next_name = deal();
    piece_turn = 0;
    piece_x = 3;
    piece_y = 0;
    if !fits(piece_x, piece_y, piece_turn) {
        field = empty_field();
        score = 0;
    }
}

fn land() {
    for cell in piece_cells(piece_x, piece_y, piece_turn) {
        set_cell(cell[0], cell[1], COLORS[piece_name]);
    }
    let rows = clear_rows();
    score += ROW_POINTS[rows];
    after_landing();
    next_piece();
}

fn fall() {
    if !try_move(0, 1) { land(); }
}

fn drop_piece() {
    while fits(piece_x, piece_y + 1, piece_turn) { piece_y += 1; }
    land();
}

fn update() {
    if repeated("left", 10, 3) { try_move(-1, 0); }
    if repeated("right", 10, 3) { try_move(1, 0); }
    if repeated("down", 10, 3) { fall(); }
    if pressed("up") { turn_piece(); }
    if pressed("space") { drop_piece(); }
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

fn draw_falling() {
    for cell in piece_cells(piece_x, piece_y, piece_turn) {
        draw_block(cell[0], cell[1], COLORS[piece_name]);
    }
}

// Shows the next piece, and what is left in the bag.
fn draw_next() {
    text("Next", 230, 20, "white");
    if next_name != "" {
        for cell in SHAPES[next_name][0] {
            draw_block(12 + cell[0], 2 + cell[1], COLORS[next_name]);
        }
    }
    text("In the bag", 230, 80, "white");
    let x = 230;
    for name in bag {
        text(name, x, 95, "silver");
        x += 10;
    }
}

fn draw() {
    draw_background();
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    text(`Score ${score}`, 20, 40, "yellow");
    draw_cells();
    draw_ghost();
    draw_falling();
    draw_next();
    draw_extras();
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

// Yours: the stretch task of lesson 6 draws a ghost here.
fn draw_ghost() {

}
