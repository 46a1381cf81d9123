"""The studio at a school laptop's size, in the real window and in Chromium."""

import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench import HERE, Bench, Row, duration, output
from desktop import NO_GPU, Desktop, open_desktop, seconds_until
from windowed import cpu_seconds

SIZE = (1366, 650)
FRAME = 1 / 60
WATCH_SECONDS = 5
PAGE = HERE.parent / "target/web/minobox.html"
SCREENS = [("pixels", {}), ("softbuffer", NO_GPU)]


def in_window(bench: Bench) -> Iterator[Row]:
    with open_desktop(bench.scratch, (1400, 800)) as desktop, desktop.run("openbox"):
        time.sleep(1)
        for what, env in SCREENS:
            yield frame_row(f"with {what}", frame_in_window(desktop, env, bench.minobox))
        for what, env in SCREENS:
            with editing(desktop, env, bench.minobox, long_cart(bench)):
                yield key_row(f"with {what}", key_in_window(desktop))


def in_chromium(bench: Bench) -> Iterator[Row]:
    size = PAGE.stat().st_size
    yield Row("minobox.html", f"{size / 1e6:.2f} MB", "7 MB", size <= 7e6)
    shelf = statistics.median(measure_page("shelf", PAGE) for _ in range(5))
    yield Row("From opening the page to the shelf", duration(shelf), "1.5 s", shelf <= 1.5)
    crowded = statistics.median(measure_page("crowded", PAGE) for _ in range(3))
    yield Row("The same with 30 people's work stored", duration(crowded), "1.5 s", crowded <= 1.5)
    yield from link_rows(bench)
    yield frame_row("in Chromium", measure_page("frame", PAGE))
    yield key_row("in Chromium", measure_page("key", PAGE, long_cart(bench) / "main.rhai"))
    idle = measure_page("idle", PAGE)
    yield Row("The shelf, idle, in Chromium", f"{idle:.1%} of a core", "2%", idle < 0.02)


def link_rows(bench: Bench) -> Iterator[Row]:
    copy, text = bench.scratch / "linked", bench.scratch / "linked.txt"
    output([bench.minobox, "new", copy, "--from", "kistris"])
    text.write_text(output([bench.minobox, "pack", copy, "--text"]))
    link = output([bench.minobox, "pack", copy, "--link", "https://example.org/minobox.html"])
    length = len(link.strip())
    yield Row("A link to a copy of kistris", f"{length:,} characters", "20,000", length < 20_000)
    wait = statistics.median(measure_page("link", PAGE, text) for _ in range(5))
    yield Row("From opening that link to the game", duration(wait), "2 s", wait <= 2)


def frame_row(where: str, seconds: float) -> Row:
    return Row(f"A frame of kistris beside its code, {where}", duration(seconds))


def key_row(where: str, wait: float) -> Row:
    return Row(f"A key in a file of 2,000 lines, {where}", duration(wait), "16.7 ms", wait <= FRAME)


def long_cart(bench: Bench) -> Path:
    function = (
        "// Moves thing {n} along.\nfn move_{n}(x) {{\n"
        "    if x > {n} {{ x - 1 }} else {{ x + {n} % 7 }}\n}}\n\n"
    )
    shutil.rmtree(bench.scratch / "long", ignore_errors=True)
    return bench.cart("long", "".join(function.format(n=n) for n in range(400)))


@contextmanager
def editing(desktop: Desktop, env: dict[str, str], program: Path, cart: object) -> Iterator[int]:
    """Gives the studio's process id."""
    carts = tempfile.mkdtemp(dir=desktop.env["HOME"])
    with desktop.run(program, "edit", cart, "--carts", carts, "--seed", 1, **env) as process:
        window = "search --sync --onlyvisible --name Minobox"
        desktop.xdotool(f"{window} windowmove 0 0 windowsize {SIZE[0]} {SIZE[1]} sleep 2")
        yield process.pid


def frame_in_window(desktop: Desktop, env: dict[str, str], program: Path) -> float:
    """The processor time of all its threads, over the frames that were due."""
    with editing(desktop, env, program, "kistris") as pid:
        desktop.xdotool("key --delay 400 F5 Return sleep 6")
        before = cpu_seconds(pid)
        time.sleep(WATCH_SECONDS)
        return (cpu_seconds(pid) - before) / (WATCH_SECONDS / FRAME)


def key_in_window(desktop: Desktop) -> float:
    """A new first line moves all the others, which is watched well away from the cursor."""
    desktop.xdotool("key F6 sleep 6")

    def band() -> bytes:
        return desktop.dump[desktop.offset(0, 400) : desktop.offset(0, 420)]

    env = os.environ | desktop.env
    with subprocess.Popen(["xdotool", "-"], env=env, stdin=subprocess.PIPE, bufsize=0) as keyboard:

        def wait_for(key: str) -> float:
            assert keyboard.stdin
            time.sleep(random.uniform(0.2, 0.3))
            before, started = band(), time.perf_counter()
            keyboard.stdin.write(f"key --delay 0 {key}\n".encode())
            return seconds_until(lambda: band() != before, started)

        return statistics.median(wait_for(key) for key in ["Return", "BackSpace"] * 10)


def measure_page(measurement: str, page: Path, *more: object) -> float:
    script = HERE.parent / "tests/web/measure.js"
    browser = os.environ.get("CHROMIUM") or shutil.which("chromium") or "chromium"
    return float(json.loads(output(["node", script, page, measurement, *more], CHROMIUM=browser)))
