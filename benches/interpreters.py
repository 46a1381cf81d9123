"""The whole programs in programs/, beside their twins in Lua and in the Python that runs this."""

import json
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from bench import HERE, Bench, Row, duration, output

FRAMES = 60
ROUNDS = 9
PROGRAMS = {
    "life": "Cells on a grid of arrays",
    "maze": "A search with a queue of maps and text keys",
    "arena": "Entities with nested maps and `this`",
    "rays": "Decimals, and letters of rows of text",
    "noughts": "A recursive search that copies a board",
    "dialogue": "Text functions",
    "market": "Maps as tables, with `get`, `set` and `??`",
    "league": "Sorting with helper functions",
    "shooter": "`map`, `filter`, `some` and `reduce` with closures",
    "sparks": "Maps that are taken out of an array, changed and put back",
}
TWINS = {".py": sys.executable, ".lua": "lua5.4"}


def programs(bench: Bench) -> Iterator[Row]:
    to_python, to_lua = [], []
    for name, kind in PROGRAMS.items():
        script = HERE / "programs" / f"{name}.rhai"
        result = result_of(bench, script)
        rounds = [
            [bench.probe("scene", script, FRAMES), *(twin(script, it, result) for it in TWINS)]
            for _ in range(ROUNDS)
        ]
        seconds = statistics.median(ours for ours, _, _ in rounds)
        to_python.append(statistics.median(ours / python for ours, python, _ in rounds))
        to_lua.append(statistics.median(ours / lua for ours, _, lua in rounds))
        measured = f"{duration(seconds)} | {to_python[-1]:.2f} | {to_lua[-1]:.2f}"
        yield Row(f"`{name}` | {kind}", measured, "3 times CPython", to_python[-1] <= 3)
    python, lua = (statistics.geometric_mean(ratios) for ratios in (to_python, to_lua))
    yield Row("Geometric mean |", f"| {python:.2f} | {lua:.2f}", "1.5 times CPython", python <= 1.5)


def result_of(bench: Bench, script: Path) -> int:
    state = bench.scratch / "state.json"
    bench.command("run", script, "--headless", "--frames", FRAMES, "--state", state)
    return int(json.loads(state.read_text(encoding="utf-8"))["result"])


def twin(script: Path, suffix: str, result: int) -> float:
    """The seconds that a frame takes in the language of that suffix."""
    program = script.with_suffix(suffix)
    found = json.loads(output([TWINS[suffix], HERE / f"twin{suffix}", program, FRAMES]))
    if found["result"] != result:
        raise SystemExit(f"{program.name} gets {found['result']}, and {script.name} {result}")
    return float(found["seconds"])
