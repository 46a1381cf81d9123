// Casts a ray for each column of a view: decimals, and the letters of rows of text.

const LEVEL = [
    "################",
    "#......#.......#",
    "#..##..#..###..#",
    "#..#.......#...#",
    "#......o.......#",
    "#..###....#..o.#",
    "#.........#....#",
    "################",
];

let player = #{ x: 5.5, y: 3.5, angle: 0.0 };
let result = 0;

fn tile_at(x, y) {
    LEVEL[y.to_int()][x.to_int()]
}

fn wall_height(angle) {
    let dx = cos(angle) * 0.05;
    let dy = sin(angle) * 0.05;
    let x = player.x;
    let y = player.y;
    while tile_at(x, y) == '.' {
        x += dx;
        y += dy;
    }
    let distance = sqrt((x - player.x) ** 2 + (y - player.y) ** 2);
    let height = 120.0 / max(distance * cos(angle - player.angle), 0.5);
    if tile_at(x, y) == 'o' { height /= 2.0; }
    floor(height + 0.123).to_int()
}

fn update() {
    player.angle += 0.1;
    for column in 0..160 {
        result += wall_height(player.angle + (column - 80) / 160.0);
    }
}
