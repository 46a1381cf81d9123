from math import cos, floor, sin, sqrt

LEVEL = [
    "################",
    "#......#.......#",
    "#..##..#..###..#",
    "#..#.......#...#",
    "#......o.......#",
    "#..###....#..o.#",
    "#.........#....#",
    "################",
]

player = {"x": 5.5, "y": 3.5, "angle": 0.0}
result = 0


def tile_at(x: float, y: float) -> str:
    return LEVEL[int(y)][int(x)]


def wall_height(angle: float) -> int:
    dx = cos(angle) * 0.05
    dy = sin(angle) * 0.05
    x = player["x"]
    y = player["y"]
    while tile_at(x, y) == ".":
        x += dx
        y += dy
    distance = sqrt((x - player["x"]) ** 2 + (y - player["y"]) ** 2)
    height = 120.0 / max(distance * cos(angle - player["angle"]), 0.5)
    if tile_at(x, y) == "o":
        height /= 2.0
    return floor(height + 0.123)


def update() -> None:
    global result
    player["angle"] += 0.1
    for column in range(160):
        result += wall_height(player["angle"] + (column - 80) / 160.0)
