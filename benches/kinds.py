"""Seven kinds of plainly written script, beside their twins in the Python that runs this file."""

import json
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, floor, sin, sqrt
from typing import Any

from bench import HERE, Bench, Row, duration, side_by_side

FRAMES = 60
WIDTH = 10
HEIGHT = 20
NAMES = ["I", "O", "T", "S", "Z", "J", "L"]
SHAPES = {
    "T": [[[1, 0], [0, 1], [1, 1], [2, 1]], [[1, 0], [1, 1], [2, 1], [1, 2]]],
    "I": [[[0, 1], [1, 1], [2, 1], [3, 1]], [[2, 0], [2, 1], [2, 2], [2, 3]]],
}

Update = Callable[[], int]


def counting() -> Update:
    def update() -> int:
        total = 0
        for i in range(20000):
            if i % 3 == 0:
                continue
            total += i % 7
        n = 0
        while True:
            n += 1
            if n >= 10000:
                break
            total = total + n * 2 - 1
        return total

    return update


def calls() -> Update:
    result = 0

    def fib(n: int) -> int:
        if n < 2:
            return n
        return fib(n - 1) + fib(n - 2)

    def index(x: int, y: int) -> int:
        return y * WIDTH + x

    def add_score(points: int) -> None:
        nonlocal result
        result += points

    def update() -> int:
        nonlocal result
        result = fib(18)
        for y in range(500):
            for x in range(WIDTH):
                add_score(index(x, y))
        return result

    return update


def maths() -> Update:
    def update() -> int:
        total = 0.0
        for i in range(4000):
            angle = i * 0.01
            dx = sin(angle) * 40.0
            dy = cos(angle) * 30.0
            total += sqrt(dx * dx + dy * dy)
            total += abs(i - 2000) + min(i, 100) + floor(max(dx, 0.5))
        return int(total)

    return update


def records() -> Update:
    stars: list[dict[str, Any]] = [
        {"x": i % 320, "y": i % 240, "speed": 1 + i % 3, "life": 100, "color": "white"}
        for i in range(2000)
    ]

    def update() -> int:
        for i in range(len(stars)):
            stars[i]["y"] += stars[i]["speed"]
            if stars[i]["y"] >= 240:
                stars[i]["y"] = 0
                stars[i]["life"] -= 1
        for i in range(len(stars)):
            star = stars[i]
            star["x"] = (star["x"] + star["speed"]) % 320
            stars[i] = star
        result = 0
        for star in stars:
            result += star["x"] + star["y"] + star["life"]
        return result

    return update


def keys() -> Update:
    def update() -> int:
        visits: dict[str, int] = {}
        dealt: dict[str, int] = {}
        for i in range(4000):
            key = f"{i % 40},{i % 25}"
            if key in visits:
                visits[key] += 1
            else:
                visits[key] = 1
            name = NAMES[i % 7]
            if name in dealt:
                dealt[name] += 1
            else:
                dealt[name] = 1
        result = dealt["T"]
        for key, count in visits.items():
            result += count * len(key)
        return result

    return update


def closures() -> Update:
    """Python does it its own fastest way: with comprehensions, and a key to sort by."""
    scores: list[dict[str, Any]] = [
        {"name": f"player {i}", "points": i * 7919 % 1000} for i in range(1000)
    ]

    def update() -> int:
        least = 300
        good = [score for score in scores if score["points"] >= least]
        points = [score["points"] * 2 for score in good]
        even = [n + 1 for n in [n for n in points if n % 3 == 0]]
        points.sort(key=lambda n: -n)
        good.sort(key=lambda score: score["points"])
        return int(points[0] + good[0]["points"] + sum(even))

    return update


def fits() -> Update:
    the_field = ["gray" if i > 130 and i % 7 != 0 else "" for i in range(WIDTH * HEIGHT)]

    def piece_cells(name: str, x: int, y: int, turn: int) -> list[list[int]]:
        cells = []
        for cell in SHAPES[name][turn]:
            cells.append([x + cell[0], y + cell[1]])
        return cells

    def blocked(field: list[str], x: int, y: int) -> bool:
        if x < 0 or x >= WIDTH or y >= HEIGHT:
            return True
        if y < 0:
            return False
        return field[y * WIDTH + x] != ""

    def does_fit(field: list[str], name: str, x: int, y: int, turn: int) -> bool:
        for cell in piece_cells(name, x, y, turn):
            if blocked(field, cell[0], cell[1]):
                return False
        return True

    def update() -> int:
        result = 0
        for name in ["T", "I"]:
            for turn in range(2):
                for x in range(-2, WIDTH):
                    for y in range(HEIGHT):
                        if does_fit(the_field, name, x, y, turn):
                            result += 1
        return result

    return update


def ranking() -> Update:
    players = [{"level": i % 13, "score": i * 7919 % 1000, "x": i * 37 % 320} for i in range(500)]

    def update() -> int:
        players.sort(key=lambda player: -player["score"])
        players.sort(key=lambda player: abs(player["x"] - 160))
        players.sort(key=lambda player: (-player["level"], player["x"]))
        return players[0]["score"]

    return update


def survivors() -> Update:
    enemies: list[dict[str, Any]] = [
        {"x": i % 320, "y": i % 240, "speed": 1 + i % 3, "health": 3, "color": "red"}
        for i in range(1000)
    ]

    def moved(enemy: dict[str, Any]) -> dict[str, Any]:
        enemy["x"] = (enemy["x"] + enemy["speed"]) % 320
        return enemy

    def update() -> int:
        nonlocal enemies
        enemies = [moved(enemy) for enemy in enemies if enemy["health"] > 0]
        return len([enemy for enemy in enemies if enemy["x"] > 160])

    return update


def words() -> Update:
    all_words = [f"word{i * 31 % 400}" for i in range(3000)]

    def update() -> int:
        counts: dict[str, int] = {}
        for word in all_words:
            counts[word] = counts.get(word, 0) + 1
        return len(counts) + counts["word31"]

    return update


KINDS: dict[str, Callable[[], Update]] = {
    "A counting loop": counting,
    "Calls": calls,
    "Functions for numbers": maths,
    "Updating an array of maps": records,
    "Text keys in a map": keys,
    "`filter`, `map` and `sort` with closures": closures,
    '"Does it fit?", with the field as an argument': fits,
}
# The hardest ways of writing three of the kinds. They are left out of the mean.
OTHER_WAYS: dict[str, Callable[[], Update]] = {
    "`sort` with an `if` or a call in its closure": ranking,
    "Updating an array of maps by making a new one": survivors,
    "Counting words with `??`": words,
}


def frame_seconds(twin: Callable[[], Update]) -> float:
    update = twin()
    started = time.perf_counter()
    for _ in range(FRAMES):
        update()
    return (time.perf_counter() - started) / FRAMES


def compare(bench: Bench, what: str, twin: Callable[[], Update]) -> tuple[Row, float]:
    script = HERE / "kinds" / f"{twin.__name__}.rhai"
    cart = bench.cart(twin.__name__, script.read_text(encoding="utf-8"))
    bench.command("run", cart, "--headless", "--frames", 1, "--state", cart / "state.json")
    state = json.loads((cart / "state.json").read_text(encoding="utf-8"))
    if state["result"] != twin()():
        raise SystemExit(f"{script.name} and its twin do not get the same result")
    ours = partial(bench.probe, "scene", script, FRAMES)
    pair = side_by_side(ours, partial(frame_seconds, twin), rounds=9)
    measured = f"{duration(pair.first)} against {duration(pair.second)}: {pair.ratio:.2f} x"
    return Row(what, measured, "3 x", pair.ratio <= 3), pair.ratio


def beside_python(bench: Bench) -> Iterator[Row]:
    ratios = []
    for what, twin in KINDS.items():
        row, ratio = compare(bench, what, twin)
        ratios.append(ratio)
        yield row
    mean = statistics.geometric_mean(ratios)
    yield Row("Geometric mean", f"{mean:.2f} x", "1.5 x", mean <= 1.5)
    for what, twin in OTHER_WAYS.items():
        yield compare(bench, what, twin)[0]
