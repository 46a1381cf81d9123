"""Frames beside Pyxel's, rewinding, memory, and the lab."""

import shutil
from collections.abc import Iterator
from functools import partial

import peer
from bench import HERE, Bench, Row, duration, megabytes, side_by_side

FRAME = 1 / 60
GAMES = ["kistris", "marathon", "pit", "workshop", "snake", "blobs", "versus", "hopper"]
PERFT_QUEUE = "I,O,L,J,S,Z"
PERFT_COUNT = 67_002_200
PIECE_SETS = {
    "the standard seven": "",
    "those and three pentominoes": "pieces: {U: {shape: [X.X, XXX]}, P: {shape: [XX., XXX]}, "
    "plus: {shape: [.X., XXX, .X.]}}",
    "a set that never loses, so every game runs to its end": "standard_pieces: false\n"
    "pieces: {dot: {shape: [X]}, domino: {shape: [XX]}, corner: {shape: [X., XX]}}",
}


def frames(bench: Bench) -> Iterator[Row]:
    peer.start()
    bare = partial(peer.frame_seconds, peer.Bare(), 20_000)
    particles = partial(peer.frame_seconds, peer.Particles(), 1000)
    tiles = partial(peer.frame_seconds, peer.Tilemap(), 1000)
    for what, probe, theirs in [
        ("A bare frame", ["scene", HERE / "scenes/bare.rhai", 20_000], bare),
        ("kistris in play, beside Pyxel's bare frame", ["play", "kistris", 3600], bare),
        ("marathon in play, beside Pyxel's bare frame", ["play", "marathon", 3600], bare),
        ("1,000 moving particles", ["scene", HERE / "scenes/particles.rhai", 1000], particles),
        ("A screen of tiles", ["scene", HERE / "scenes/tilemap", 1000], tiles),
    ]:
        yield Row(what, str(side_by_side(partial(bench.probe, *probe), theirs, rounds=15)))


def rewind(bench: Bench) -> Iterator[Row]:
    for game in GAMES:
        found = bench.probe("rewind", game)
        slowest, held = found["slowest_seconds"], found["bytes"]
        yield Row(
            game,
            f"{megabytes(held)} | {duration(slowest)}",
            "64 MB; 1 frame",
            held < 64 << 20 and slowest <= FRAME,
        )


def debugger(bench: Bench) -> Iterator[Row]:
    found = bench.probe("debugger", "kistris", "WIDTH")
    opening, searching = found["opening"], found["searching"]
    yield Row("Opening a frame of kistris", duration(opening), "50 ms", opening <= 0.05)
    yield Row("Searching five minutes for a variable", duration(searching), "2 s", searching <= 2)
    replaying = found["replaying"]
    yield Row("Searching them for a cell of the field", duration(replaying), "2 s", replaying <= 2)
    ratio = found["watched_frame"] / found["frame"]
    yield Row(
        "A frame while its lines are watched", f"{ratio:.2f} times as long", "1.05", ratio <= 1.05
    )


def growth(bench: Bench) -> Iterator[Row]:
    # The rewind history is full early in the first tenth, and then varies with what is on screen.
    tenths = bench.probe("growth", "kistris", 1_000_000)
    early, late = max(tenths[:5]), max(tenths[5:])
    yield Row(
        "kistris, a million frames: the most held in each half",
        f"{megabytes(early)}, then {megabytes(late)}",
        "no growth",
        late <= early * 1.02,
    )


def lab(bench: Bench) -> Iterator[Row]:
    def ours() -> float:
        text, seconds = bench.command(
            "lab", "marathon", "--perft", PERFT_QUEUE, RAYON_NUM_THREADS="1"
        )
        if int(text) != PERFT_COUNT:
            raise SystemExit(f"perft gave {text}")
        return PERFT_COUNT / seconds

    def plain() -> float:
        # The whole queue would take it a minute. This one ends on the same piece.
        found = bench.probe("plain-perft", "I,O,L,J,Z")
        return float(found["count"] / found["seconds"])

    pair = side_by_side(ours, plain, rounds=5)
    measured = f"{pair.first / 1e6:.0f} million; the plain search {pair.second / 1e6:.2f} million"
    yield Row("Perft, placements a second on one thread", measured, "25 x", pair.ratio >= 25)

    carts = {
        what: bench.cart(f"pieces-{number}", "", settings)
        for number, (what, settings) in enumerate(PIECE_SETS.items())
    }
    workshop = shutil.copytree(HERE.parent / "carts/workshop", bench.scratch / "workshop")
    for what, cart in (carts | {"the workshop, whose hooks run": workshop}).items():
        found = bench.probe("verdict", cart)
        seconds = found["first"]
        measured = (
            f"{duration(seconds)}; refined after {duration(found['refined'])}; "
            f"longest frame {duration(found['longest'])}"
        )
        yield Row(f"The studio's verdict on {what}", measured, "1 s", seconds <= 1)
