"""Grading a whole school with a roster, and the size of a gallery."""

import json
import os
import random
import subprocess
import time
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench import HERE, Bench, Row, duration, megabytes, side_by_side

LESSON = HERE.parent / "carts/lessons/03-falling"
KISTRIS = HERE.parent / "carts/kistris"
SYLLABLES = ["an", "bel", "co", "dí", "el", "fa", "gü", "hu", "is", "jo", "ka", "lu", "mar", "no"]
MOST_RATIO = 12
MOST_MEMORY = 200 << 20
MOST_GALLERY = 2 << 20


def school(bench: Bench) -> Iterator[Row]:
    peaks: list[int] = []

    def grade(folder: Path) -> float:
        outputs = [f"--{it}={folder}-{it}.out" for it in ("csv", "xlsx", "html", "marks")]
        command = [str(bench.minobox), "grade", str(folder), "--lesson=3", f"--roster={folder}.csv"]
        started = time.perf_counter()
        with subprocess.Popen(
            [*command, *outputs, f"--feedback={folder}-feedback.zip"], stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            message = f"minobox grade {folder} failed"
            raise SystemExit(message)
        peaks.append(usage.ru_maxrss << 10)
        return time.perf_counter() - started

    large, small = (hand_ins(bench, count, LESSON) for count in (3000, 300))
    pair = side_by_side(partial(grade, large), partial(grade, small), rounds=3)
    yield Row(
        "Grading 300 and 3,000 Hand in files of lesson 3, with a roster and every output",
        f"{duration(pair.second)} and {duration(pair.first)}: {pair.ratio:.1f} x",
        f"at most {MOST_RATIO} x",
        pair.ratio <= MOST_RATIO,
    )
    yield Row("The most memory in that", megabytes(max(peaks)), "200 MB", max(peaks) < MOST_MEMORY)


def gallery(bench: Bench) -> Iterator[Row]:
    wall, page = bench.scratch / "gallery.html", HERE.parent / "target/web/minobox.html"
    bench.command("gallery", hand_ins(bench, 30, KISTRIS), "-o", wall)
    more = wall.stat().st_size - page.stat().st_size
    what = "A gallery of 30 copies of kistris, beyond minobox.html"
    yield Row(what, megabytes(more), "2 MB", more <= MOST_GALLERY)


def hand_ins(bench: Bench, count: int, cart: Path) -> Path:
    """A folder of Hand in files, with a roster beside it. Some pupils type no accents."""
    folder = bench.scratch / f"class-of-{count}"
    folder.mkdir()
    chance = random.Random(count)
    names: dict[str, None] = {}
    while len(names) < count:
        first, last = ("".join(chance.choices(SYLLABLES, k=k)).title() for k in (2, 4))
        names[f"{first} {last}"] = None
    Path(f"{folder}.csv").write_text("\n".join(names), encoding="utf-8")
    scripts = sorted([cart / "main.rhai", *cart.glob("solutions/*.rhai")])
    for number, name in enumerate(names):
        typed = name.lower().replace("í", "i").replace("ü", "ue") if number % 10 == 0 else name
        people = [{"name": typed, "id": f"{number:016x}"}]
        label = {"format": 2, "people": people, "cart": "game", "seconds": 1_790_000_000}
        with zipfile.ZipFile(folder / f"{typed} - game.zip", "w", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr("minobox-hand-in.json", json.dumps(label))
            for file in filter(Path.is_file, cart.iterdir()):
                source = scripts[number % len(scripts)] if file.name == "main.rhai" else file
                packed.write(source, f"game/{file.name}")
    return folder
