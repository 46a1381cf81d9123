"""The benchmark scenes in Pyxel, without a window. Each is the twin of a file in scenes/."""

import random
import time
from typing import Protocol

import pyxel

WHITE = 7


class Scene(Protocol):
    def update(self) -> None: ...
    def draw(self) -> None: ...


class Bare:
    """The field is a tilemap of 8x8 blocks, which is the fastest way that Pyxel has."""

    def __init__(self) -> None:
        self.count = 0
        for kind in range(1, 8):
            pyxel.images[0].rect(8 * kind, 0, 8, 8, kind + 7)
            pyxel.images[0].rectb(8 * kind, 0, 8, 8, kind)
        for y in range(10, 20):
            for x in range(10):
                pyxel.tilemaps[0].pset(x, y, (1 + (x + y) % 7, 0))

    def update(self) -> None:
        self.count += 1

    def draw(self) -> None:
        count = self.count
        pyxel.cls(0)
        pyxel.bltm(120, 40, 0, 0, 0, 80, 160)
        pyxel.text(10, 40, f"SCORE {count * 10}", WHITE)
        pyxel.text(10, 52, f"LINES {count}", WHITE)
        pyxel.text(10, 64, f"LEVEL {count % 100}", WHITE)
        pyxel.text(10, 76, f"TIME {count + 1}", WHITE)
        pyxel.text(10, 88, f"BEST {count * 7}", WHITE)
        pyxel.text(10, 100, f"COMBO {count % 10}", WHITE)


class Tilemap:
    """The tiles have the outlines of those in cart.yaml, so as many pixels are see-through."""

    def __init__(self) -> None:
        self.count = 0
        coin = ["00999900", "09aaaa90", "9aaaaaa9", "9aa99aa9"]
        brick = ["444d4444"] * 3 + ["dddddddd"] + ["4444444d"] * 3 + ["dddddddd"]
        pyxel.images[0].set(0, 8, brick)
        pyxel.images[0].set(8, 8, coin + coin[::-1])
        for y in range(30):
            for x in range(48):
                pyxel.tilemaps[1].pset(x, y, ((x + y) % 2, 1))

    def update(self) -> None:
        self.count += 1

    def draw(self) -> None:
        pyxel.bltm(0, 0, 1, self.count % 64, 0, 320, 240, 0)


class Particle:
    def __init__(self) -> None:
        self.x = random.uniform(0, 320)
        self.y = random.uniform(0, 240)
        self.dx = random.uniform(-2, 2)
        self.dy = random.uniform(-2, 2)


class Particles:
    def __init__(self) -> None:
        self.particles = [Particle() for _ in range(1000)]

    def update(self) -> None:
        for p in self.particles:
            p.x += p.dx
            p.y += p.dy
            if p.x < 0.0 or p.x > 320.0:
                p.dx = -p.dx
            if p.y < 0.0 or p.y > 240.0:
                p.dy = -p.dy

    def draw(self) -> None:
        pyxel.cls(0)
        for p in self.particles:
            pyxel.pset(p.x, p.y, WHITE)


def start() -> None:
    pyxel.init(320, 240, headless=True)


def frame_seconds(scene: Scene, frames: int) -> float:
    """Calls the scene directly, so none of Pyxel's own work between frames is counted."""
    started = time.perf_counter()
    for _ in range(frames):
        scene.update()
        scene.draw()
    return (time.perf_counter() - started) / frames
