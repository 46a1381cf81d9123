"""A class's game: kistris with thirty piece files."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from bench import HERE, Bench, Row, duration

PIECE_FILES = 30


def class_game(bench: Bench) -> Iterator[Row]:
    cart = shutil.copytree(HERE.parent / "carts/kistris", bench.scratch / "class")
    box = sorted((HERE.parent / "carts/workshop").glob("*.piece.rhai"))
    for index in range(PIECE_FILES):
        number, file = index // len(box), box[index % len(box)]
        (cart / f"{number}-{file.name}").write_text(renamed_piece(file, number), encoding="utf-8")
    loading = bench.probe("load", cart, 20)
    yield Row("Loading kistris with 30 piece files", duration(loading), "0.2 s", loading <= 0.2)

    shutil.copy(HERE / "scenes/living_cells.rhai", cart)
    main = (cart / "main.rhai").read_text(encoding="utf-8")
    main = main.replace("fn update() {", "fn update() {\n    keep_busy();")
    (cart / "main.rhai").write_text(main, encoding="utf-8")
    found = bench.probe("each-frame", cart, 89)
    for what, seconds in [
        ("A frame of it with 150 living cells", found["mean"]),
        ("The slowest such frame, in which a piece lands", found["slowest"]),
    ]:
        yield Row(what, duration(seconds), "2 ms", seconds < 0.002)


def renamed_piece(file: Path, number: int) -> str:
    """A piece file's script, with a number after the piece's name."""
    name = file.name.removesuffix(".piece.rhai").replace("_", " ")
    return re.sub(rf'(["`]{name})\b', rf"\1 {number}", file.read_text(encoding="utf-8"))
