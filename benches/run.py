"""Runs the benchmarks and prints their tables. scripts/bench builds what it needs and calls it."""

import argparse
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import cliffs
import grading
import headless
import interpreters
import inventions
import language_server
import scaling
import studio
import windowed
from bench import HERE, Bench, Row

PAGE = HERE.resolve().parent / "docs/performance.md"
PLAIN = "What | Measured"
TENFOLD = "What | The smaller | The larger | Ratio"
# Each with the headings of its table.
GROUPS: dict[str, tuple[Callable[[Bench], Iterator[Row]], str]] = {
    "programs": (interpreters.programs, "Program | Kind | A frame | Times CPython | Times Lua"),
    "cliffs": (cliffs.pairs, "What | The first | The second | Ratio"),
    "frames": (headless.frames, "What | Minobox | Pyxel | Ratio"),
    "rewind": (headless.rewind, "Game | Memory | Slowest jump"),
    "growth": (headless.growth, PLAIN),
    "debugger": (headless.debugger, PLAIN),
    "pieces": (inventions.class_game, PLAIN),
    "lsp": (language_server.answers, "What | The median | The slowest"),
    "lab": (headless.lab, PLAIN),
    "scaling": (scaling.all_sizes, TENFOLD),
    "school": (grading.school, PLAIN),
    "gallery": (grading.gallery, PLAIN),
    "launch": (windowed.launch, "What | Minobox | An empty window | Ratio"),
    "edit": (windowed.edit, PLAIN),
    "idle": (windowed.idle, PLAIN),
    "studio": (studio.in_window, PLAIN),
    "page": (studio.in_chromium, PLAIN),
}


def measure(name: str, bench: Bench) -> str:
    """Prints a group's table a row at a time, and gives it."""
    rows, headings = GROUPS[name]
    lines = [f"| {headings} |", "|---" * len(headings.split("|")) + "|"]
    print(f"\n## {name}\n", *lines, sep="\n", flush=True)
    for row in rows(bench):
        lines.append(str(row))
        print(row, flush=True)
        if not row.met:
            print(f"  That misses its target of {row.target}.", file=sys.stderr)
    return "".join(f"{line}\n" for line in lines)


def put_on_page(name: str, table: str) -> None:
    """Replaces the table under the comment that names the group."""
    place = re.compile(rf"(<!-- scripts/bench {name} -->\n\n)(\|.*\n)*")
    page, count = place.subn(lambda found: found[1] + table, PAGE.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{PAGE} has no place for the table of {name}")
    PAGE.write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measures Minobox.")
    parser.add_argument("--minobox", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--probe", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--write", action="store_true", help=f"put the tables into {PAGE.name}")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    options = parser.parse_args()
    for name in options.groups:
        if name not in GROUPS:
            parser.error(f"there is no group called {name}")

    # Pyxel changes the working folder.
    programs = options.minobox.resolve(), options.probe.resolve()
    for name in options.groups or GROUPS:
        with tempfile.TemporaryDirectory() as scratch:
            table = measure(name, Bench(*programs, Path(scratch)))
        if options.write:
            put_on_page(name, table)


if __name__ == "__main__":
    main()
