"""Runs the benchmarks and prints their tables. scripts/bench builds what it needs and calls it."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import cliffs
import headless
import kinds
import scaling
import studio
import windowed
from bench import Bench, Row

GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "frames": headless.frames,
    "scripts": kinds.beside_python,
    "cliffs": cliffs.pairs,
    "rewind": headless.rewind,
    "debugger": headless.debugger,
    "growth": headless.growth,
    "lab": headless.lab,
    "scaling": scaling.sizes,
    "testing": scaling.testing,
    "grading": scaling.grading,
    "launch": windowed.launch,
    "edit": windowed.edit,
    "idle": windowed.idle,
    "studio": studio.in_window,
    "page": studio.in_chromium,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measures Minobox.")
    parser.add_argument("--minobox", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--probe", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    options = parser.parse_args()
    for name in options.groups:
        if name not in GROUPS:
            parser.error(f"there is no group called {name}")

    # Pyxel changes the working folder.
    programs = options.minobox.resolve(), options.probe.resolve()
    for name in options.groups or GROUPS:
        print(f"\n## {name}\n\n| What | Measured | Target | |\n|---|---|---|---|", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            for row in GROUPS[name](Bench(*programs, Path(scratch))):
                print(row, flush=True)


if __name__ == "__main__":
    main()
