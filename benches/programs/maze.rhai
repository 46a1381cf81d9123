// Finds the way through a maze, with a queue of maps and text keys.

const SIZE = 30;
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

let walls = [];
let turn = 0;
let result = 0;

fn init() {
    for y in 0..SIZE {
        let row = [];
        for x in 0..SIZE { row.push(x % 2 == 1 && (x * 5 + y * 3) % 7 < 4); }
        walls.push(row);
    }
}

fn is_open(x, y) {
    x >= 0 && y >= 0 && x < SIZE && y < SIZE && !walls[y][x]
}

fn distance(start, goal) {
    let queue = [#{ x: start.x, y: start.y, steps: 0 }];
    let seen = #{};
    seen[`${start.x},${start.y}`] = true;
    while queue.len() > 0 {
        let here = queue.shift();
        if here.x == goal.x && here.y == goal.y { return here.steps; }
        for step in STEPS {
            let x = here.x + step[0];
            let y = here.y + step[1];
            let key = `${x},${y}`;
            if is_open(x, y) && !(key in seen) {
                seen[key] = true;
                queue.push(#{ x: x, y: y, steps: here.steps + 1 });
            }
        }
    }
    -1
}

fn update() {
    turn += 1;
    result += distance(#{ x: 0, y: turn % SIZE }, #{ x: SIZE - 2, y: turn * 7 % SIZE });
}
