"""A private X server whose pixels can be read, to time what a player would see."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench import output

WIDTH, HEIGHT = 800, 600
NO_GPU = dict.fromkeys(
    ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"], "/none"
)


@dataclass
class Desktop:
    env: dict[str, str]
    # The screen, as an XWD file.
    dump: mmap.mmap
    width: int

    def pixel(self, x: int, y: int) -> int:
        return int(struct.unpack_from("<I", self.dump, self.offset(x, y))[0]) & 0xFFFFFF

    def set_pixel(self, x: int, y: int, color: int) -> None:
        struct.pack_into("<I", self.dump, self.offset(x, y), color)

    def offset(self, x: int, y: int) -> int:
        header = struct.unpack_from(">25I", self.dump)
        return int(header[0] + 12 * header[19] + 4 * (y * self.width + x))

    def xdotool(self, words: str) -> None:
        output(["xdotool", *words.split()], **self.env)

    @contextmanager
    def run(self, *command: object, **env: str) -> Iterator[subprocess.Popen[bytes]]:
        with running([str(word) for word in command], self.env | env) as process:
            yield process


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=os.environ | env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def open_desktop(folder: Path, size: tuple[int, int] = (WIDTH, HEIGHT)) -> Iterator[Desktop]:
    """It is black, and with no window manager a window opens in its top-left corner."""
    flags = f"-displayfd 1 -nolisten tcp -noreset -nocursor -br -screen 0 {size[0]}x{size[1]}x24"
    with running(["Xvfb", *flags.split(), "-fbdir", str(folder)], {}) as server:
        assert server.stdout
        env = {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "WAYLAND_DISPLAY": "",
            "WINIT_X11_SCALE_FACTOR": "1",
            # Keeps the player's own saves, carts and speakers out of it.
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "no-sound.conf"),
        }
        with open(folder / "Xvfb_screen0", "r+b") as file, mmap.mmap(file.fileno(), 0) as dump:
            yield Desktop(env, dump, size[0])


def seconds_until(seen: Callable[[], bool], started: float) -> float:
    while not seen():
        if time.perf_counter() > started + 20:
            raise SystemExit("The window never showed what was expected.")
        time.sleep(0.0003)
    return time.perf_counter() - started
