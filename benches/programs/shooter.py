Thing = dict[str, int]

bullets: list[Thing] = []
rocks: list[Thing] = []
ticks = 0
result = 0


def touches(a: Thing, b: Thing) -> bool:
    return abs(a["x"] - b["x"]) < 6 and abs(a["y"] - b["y"]) < 6


def update() -> None:
    global bullets, rocks, ticks, result
    ticks += 1
    for i in range(3):
        bullets.append({"x": (ticks * 31 + i * 101) % 320, "y": 240, "speed": 6 + i})
        rocks.append({"x": (ticks * 17 + i * 67) % 320, "y": 0, "size": 1 + (ticks + i) % 4})
    for bullet in bullets:
        bullet["y"] -= bullet["speed"]
    rocks = [{"x": rock["x"], "y": rock["y"] + 5, "size": rock["size"]} for rock in rocks]

    hit = [rock for rock in rocks if any(touches(bullet, rock) for bullet in bullets)]
    result += sum(rock["size"] * 10 for rock in hit)

    bullets = [b for b in bullets if b["y"] > 0 and not any(touches(b, rock) for rock in hit)]
    rocks = [rock for rock in rocks if rock["y"] < 240 and rock not in hit]
    result += len([rock for rock in rocks if rock["y"] > 200])
