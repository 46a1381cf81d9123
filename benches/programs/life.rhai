// The game of life, on a grid of arrays that wraps round.

const WIDTH = 48;
const HEIGHT = 36;

let grid = [];
let result = 0;

fn init() {
    for y in 0..HEIGHT {
        let row = [];
        for x in 0..WIDTH {
            row.push((x * 7 + y * 13 + x * y) % 5 < 2);
        }
        grid.push(row);
    }
}

fn neighbours(x, y) {
    let count = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            if dx == 0 && dy == 0 { continue; }
            if grid[(y + dy + HEIGHT) % HEIGHT][(x + dx + WIDTH) % WIDTH] { count += 1; }
        }
    }
    count
}

fn update() {
    let next = [];
    for y in 0..HEIGHT {
        let row = [];
        for x in 0..WIDTH {
            let around = neighbours(x, y);
            let alive = around == 3 || (around == 2 && grid[y][x]);
            row.push(alive);
            if alive { result += 1; }
        }
        next.push(row);
    }
    grid = next;
}
