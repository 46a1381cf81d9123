WIDTH = 48
HEIGHT = 36

grid = [[(x * 7 + y * 13 + x * y) % 5 < 2 for x in range(WIDTH)] for y in range(HEIGHT)]
result = 0


def neighbours(x: int, y: int) -> int:
    count = 0
    for dy in range(-1, 2):
        for dx in range(-1, 2):
            if dx == 0 and dy == 0:
                continue
            if grid[(y + dy) % HEIGHT][(x + dx) % WIDTH]:
                count += 1
    return count


def update() -> None:
    global grid, result
    new_grid = []
    for y in range(HEIGHT):
        row = []
        for x in range(WIDTH):
            around = neighbours(x, y)
            alive = around == 3 or (around == 2 and grid[y][x])
            row.append(alive)
            if alive:
                result += 1
        new_grid.append(row)
    grid = new_grid
