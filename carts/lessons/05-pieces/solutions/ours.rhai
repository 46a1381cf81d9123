// Lesson 5: a solution.

const WIDTH = 10;       // columns in the well
const HEIGHT = 20;      // rows in the well
const CELL = 10;        // pixels along the side of a cell
const LEFT = 110;       // where the well is on the screen
const TOP = 20;
const FALL_FRAMES = 30; // smaller is faster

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

// The console runs init() once, at the start.
fn init() {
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

// The cells that the piece covers, with its box at x, y.
fn piece_cells(x, y, turn) {
    let cells = [];
    for cell in SHAPES[piece_name][turn] {
        cells.push([x + cell[0], y + cell[1]]);
    }
    return cells;
}

fn turn_piece() {
    piece_turn = (piece_turn + 1) % 4;
}

fn next_piece() {
    let names = SHAPES.keys();
    piece_name = names[random(0, names.len() - 1)];
    piece_turn = 0;
    piece_x = 3;
    piece_y = 0;
}

fn can_fall() {
    for cell in piece_cells(piece_x, piece_y + 1, piece_turn) {
        if cell[1] >= HEIGHT { return false; }
        if get_cell(cell[0], cell[1]) != "" { return false; }
    }
    return true;
}

fn land() {
    for cell in piece_cells(piece_x, piece_y, piece_turn) {
        if cell[1] < HEIGHT {
            set_cell(cell[0], cell[1], COLORS[piece_name]);
        }
    }
    after_landing();
    next_piece();
}

fn fall() {
    if can_fall() { piece_y += 1; } else { land(); }
}

fn update() {
    // For now, the piece's whole box stays between the walls.
    if repeated("left", 10, 3) && piece_x > 0 { piece_x -= 1; }
    if repeated("right", 10, 3) && piece_x < WIDTH - 4 {
        piece_x += 1;
    }
    if repeated("down", 10, 3) { fall(); }
    if pressed("up") { turn_piece(); }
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

fn draw() {
    draw_background();
    fill_rect(LEFT, TOP, WIDTH * CELL, HEIGHT * CELL, "black");
    draw_cells();
    draw_falling();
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
    let y = 40;
    for name in ["O", "T", "L"] {
        text(name, 8, y, "silver");
        for turn in 0..4 {
            let x = 20 + turn * 22;
            try {
                for cell in SHAPES[name][turn] {
                    fill_rect(x + cell[0] * 5, y + cell[1] * 5, 4, 4, "white");
                }
            } catch {
                text("?", x, y, "gray");
            }
        }
        y += 20;
    }
}
