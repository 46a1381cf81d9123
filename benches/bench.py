"""What every benchmark needs: the programs, a scratch folder, and fair comparison."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


@dataclass
class Row:
    """A row of a table in docs/performance.md. The target is not shown there."""

    what: str
    measured: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        return f"| {self.what} | {self.measured} |"


@dataclass
class Pair:
    """The medians of two measurements that took turns, and the median of their ratios."""

    first: float
    second: float
    ratio: float

    def __str__(self) -> str:
        return f"{duration(self.first)} | {duration(self.second)} | {self.ratio:.2f}"


@dataclass
class Bench:
    minobox: Path
    probe_path: Path
    scratch: Path

    def probe(self, *args: object) -> Any:  # noqa: ANN401 (it is JSON)
        return json.loads(output([self.probe_path, *args]))

    def command(self, *args: object, **env: str) -> tuple[str, float]:
        """The output of a `minobox` command, and the seconds that it took."""
        started = time.perf_counter()
        text = output([self.minobox, *args], **env)
        return text, time.perf_counter() - started

    def cart(self, name: str, script: str, settings: str = "") -> Path:
        folder = self.scratch / name
        folder.mkdir(parents=True)
        (folder / "main.rhai").write_text(script, encoding="utf-8")
        (folder / "cart.yaml").write_text(settings, encoding="utf-8")
        return folder


def output(command: list[object], **env: str) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, env=os.environ | env, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(words)} failed:\n{done.stderr}")
    return done.stdout


def side_by_side(first: Callable[[], float], second: Callable[[], float], rounds: int) -> Pair:
    """Takes turns, so that a machine that slows down or speeds up does so for both."""
    pairs = [(first(), second()) for _ in range(rounds)]
    return Pair(
        statistics.median(a for a, _ in pairs),
        statistics.median(b for _, b in pairs),
        statistics.median(a / b for a, b in pairs),
    )


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.1f} µs"
    return f"{seconds * 1e3:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def megabytes(count: int) -> str:
    return f"{count / 2**20:.2f} MB"
