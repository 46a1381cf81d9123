"""Launching, live editing and idling, in the real window."""

import os
import random
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench import Bench, Row, side_by_side
from desktop import HEIGHT, NO_GPU, WIDTH, Desktop, open_desktop, seconds_until

IDLE_SECONDS = 5
# Not black in any first frame. In kistris it is on the wall.
CORNER = (2, 2)
MARK = 0x123456


def launch(bench: Bench) -> Iterator[Row]:
    with open_desktop(bench.scratch) as desktop:

        def first_frame(*command: object) -> float:
            seconds_until(lambda: desktop.pixel(*CORNER) == 0, time.perf_counter())
            started = time.perf_counter()
            with desktop.run(*command):
                return seconds_until(lambda: desktop.pixel(*CORNER) != 0, started)

        empty = partial(first_frame, bench.probe_path, "empty-window")
        for what, args in [("kistris", ["run", "kistris"]), ("the shelf", [])]:
            pair = side_by_side(partial(first_frame, bench.minobox, *args), empty, rounds=15)
            yield Row(f"Launch to {what}", str(pair), "1.25 x", pair.ratio <= 1.25)


def edit(bench: Bench) -> Iterator[Row]:
    cart = bench.scratch / "game"
    bench.command("new", cart, "--from", "kistris")
    file = cart / "screens.rhai"
    script = file.read_text(encoding="utf-8")
    with open_desktop(bench.scratch) as desktop:

        def frames_to_show(color: int) -> float:
            # Saves fall anywhere between two frames.
            time.sleep(random.uniform(0.1, 0.2))
            edited = script.replace('clear_screen("wall")', f'clear_screen("#{color:06x}")')
            started = time.perf_counter()
            file.write_text(edited, encoding="utf-8")
            return 60 * seconds_until(lambda: desktop.pixel(*CORNER) == color, started)

        for what, env in [("pixels", {}), ("softbuffer", NO_GPU)]:
            file.write_text(script, encoding="utf-8")
            seconds_until(lambda: desktop.pixel(*CORNER) == 0, time.perf_counter())
            with desktop.run(bench.minobox, "run", cart, **env):
                seconds_until(lambda: desktop.pixel(*CORNER) != 0, time.perf_counter())
                frames = [frames_to_show(0xFF0000 + 4 * n) for n in range(40)]
            measured = f"median {statistics.median(frames):.1f} frames; slowest {max(frames):.1f}"
            yield Row(f"Save to changed frame, with {what}", measured, "3 frames", max(frames) <= 3)


def idle(bench: Bench) -> Iterator[Row]:
    kistris = ["run", "kistris"]
    with open_desktop(bench.scratch) as desktop, desktop.run("openbox"):
        time.sleep(1)
        for what, args, action in [
            ("kistris, paused", kistris, "key --delay 200 Return p"),
            ("kistris, minimised", kistris, "getactivewindow windowminimize"),
            ("The shelf", [], "mousemove 0 0"),
            ("The studio, with its game paused", ["edit", "kistris"], "key F6"),
        ]:
            with desktop.run(bench.minobox, *args) as process:
                time.sleep(2)
                desktop.xdotool(action)
                # Long enough for a notice to go.
                time.sleep(8)
                yield watch(what, desktop, process.pid)


def watch(what: str, desktop: Desktop, pid: int) -> Row:
    """Any drawing would paint over the mark."""
    desktop.set_pixel(WIDTH // 2, HEIGHT // 2, MARK)
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    share = (cpu_seconds(pid) - before) / IDLE_SECONDS
    still = desktop.pixel(WIDTH // 2, HEIGHT // 2) == MARK
    measured = f"{share:.1%} of a core; {'not redrawn' if still else 'redrawn'}"
    return Row(what, measured, "2%; not redrawn", still and share < 0.02)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
