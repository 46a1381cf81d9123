// The lessons' "does it fit?", with the field as an argument.

const WIDTH = 10;
const HEIGHT = 20;
const SHAPES = #{
    T: [[[1, 0], [0, 1], [1, 1], [2, 1]], [[1, 0], [1, 1], [2, 1], [1, 2]]],
    I: [[[0, 1], [1, 1], [2, 1], [3, 1]], [[2, 0], [2, 1], [2, 2], [2, 3]]],
};

let field = [];
let result = 0;

fn init() {
    for i in 0..WIDTH * HEIGHT {
        field.push(if i > 130 && i % 7 != 0 { "gray" } else { "" });
    }
}

fn piece_cells(name, x, y, turn) {
    let cells = [];
    for cell in SHAPES[name][turn] {
        cells.push([x + cell[0], y + cell[1]]);
    }
    return cells;
}

fn blocked(field, x, y) {
    if x < 0 || x >= WIDTH || y >= HEIGHT { return true; }
    if y < 0 { return false; }
    return field[y * WIDTH + x] != "";
}

fn fits(field, name, x, y, turn) {
    for cell in piece_cells(name, x, y, turn) {
        if blocked(field, cell[0], cell[1]) { return false; }
    }
    return true;
}

fn update() {
    result = 0;
    for name in ["T", "I"] {
        for turn in 0..2 {
            for x in -2..WIDTH {
                for y in 0..HEIGHT {
                    if fits(field, name, x, y, turn) { result += 1; }
                }
            }
        }
    }
}
