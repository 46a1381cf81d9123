SIZE = 30
STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]]

walls = [[x % 2 == 1 and (x * 5 + y * 3) % 7 < 4 for x in range(SIZE)] for y in range(SIZE)]
turn = 0
result = 0


def is_open(x: int, y: int) -> bool:
    return 0 <= x < SIZE and 0 <= y < SIZE and not walls[y][x]


def distance(start: dict[str, int], goal: dict[str, int]) -> int:
    queue = [{"x": start["x"], "y": start["y"], "steps": 0}]
    seen = {f"{start['x']},{start['y']}": True}
    while queue:
        here = queue.pop(0)
        if here["x"] == goal["x"] and here["y"] == goal["y"]:
            return here["steps"]
        for step in STEPS:
            x = here["x"] + step[0]
            y = here["y"] + step[1]
            key = f"{x},{y}"
            if is_open(x, y) and key not in seen:
                seen[key] = True
                queue.append({"x": x, "y": y, "steps": here["steps"] + 1})
    return -1


def update() -> None:
    global turn, result
    turn += 1
    result += distance({"x": 0, "y": turn % SIZE}, {"x": SIZE - 2, "y": turn * 7 % SIZE})
