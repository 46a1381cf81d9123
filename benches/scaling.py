"""What ten times as much costs."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bench import HERE, Bench, Pair, Row, duration, side_by_side

LESSON = HERE.parent / "carts/lessons/07-clear-rows"
# Room for noise, and for data that has outgrown the processor's cache.
IN_PROPORTION = 15

Cart = tuple[str, str]


def functions(lines: int) -> Cart:
    part = "let n{0} = {0};\nfn f{0}(x) {{\n    if x > n{0} {{ n{0} += 1; }}\n    x * 2\n}}\n"
    return "".join(part.format(number) for number in range(lines // 5)), ""


def pieces(count: int) -> Cart:
    listed = "".join(f"  P{number}:\n    shape: [X.X, XXX]\n" for number in range(count))
    return "", f"pieces:\n{listed}"


def keys(count: int) -> Cart:
    return "let m = #{\n" + "".join(f"    k{number}: 0,\n" for number in range(count)) + "};", ""


def variables(count: int) -> Cart:
    lets = "".join(f"    let v{number} = {number};\n" for number in range(count))
    return f"fn init() {{\n{lets}}}", ""


def closures(count: int) -> Cart:
    pushes = "".join(f"    all.push(|x| x + {number});\n" for number in range(count))
    return f"fn init() {{\n    let all = [];\n{pushes}}}", ""


def saves(keys: int) -> Cart:
    return f"fn update() {{ for i in 0..{keys} {{ save(`key${{i}}`, [i, frame()]); }} }}", ""


def pushes(count: int) -> Cart:
    return f"fn update() {{ let list = []; for i in 0..{count} {{ list.push(i); }} }}", ""


def particles(count: int) -> Cart:
    script = (HERE / "scenes/particles.rhai").read_text(encoding="utf-8")
    return script.replace("0..1000", f"0..{count}"), ""


def field(cells: int) -> Cart:
    script = f"""
        let f = new_field(10, {cells // 10});
        fn update() {{
            for y in 0..f.height {{ for x in 0..10 {{ f.set(x, y, "T"); }} }}
            draw_field(f, 0, 0, 1);
            f.clear_full_rows();
            f.best_placement(f.new_piece("T"));
        }}"""
    return script, ""


def all_sizes(bench: Bench) -> Iterator[Row]:
    for rows in (sizes, testing, grading):
        yield from rows(bench)


def sizes(bench: Bench) -> Iterator[Row]:
    cases: list[tuple[str, Callable[[int], Cart], int, str]] = [
        ("Loading {} lines of script", functions, 1000, "load"),
        ("Loading {} pieces", pieces, 100, "load"),
        ("Loading a map of {} keys", keys, 100, "load"),
        ("Loading a function of {} variables", variables, 100, "load"),
        ("Loading a function of {} closures", closures, 100, "load"),
        ("A frame that saves {} keys", saves, 20, "scene"),
        ("A frame that builds a list of {} numbers", pushes, 10_000, "scene"),
        ("A frame of {} particles", particles, 1000, "scene"),
        ("A frame that fills, draws, clears and searches {} cells", field, 200, "scene"),
    ]
    for what, make, usual, probe in cases:
        large, small = (
            partial(bench.probe, probe, bench.cart(f"{make.__name__}-{size}", *make(size)), 20)
            for size in (10 * usual, usual)
        )
        yield row(what.format(f"{usual:,} and {10 * usual:,}"), side_by_side(large, small, 7))


def testing(bench: Bench) -> Iterator[Row]:
    def with_tests(count: int) -> Path:
        cart = bench.cart(f"tests-{count}", "let x = 0;")
        tests = (f"fn test_{number}() {{ assert_eq(x, 0); }}\n" for number in range(count))
        (cart / "tests.rhai").write_text("".join(tests), encoding="utf-8")
        return cart

    def test(cart: Path) -> float:
        return bench.command("test", cart)[1]

    pair = side_by_side(partial(test, with_tests(10_000)), partial(test, with_tests(1000)), 3)
    yield row("Running 1,000 and 10,000 tests", pair)


def grading(bench: Bench) -> Iterator[Row]:
    def hand_in(count: int) -> Path:
        work = sorted([LESSON / "main.rhai", *LESSON.glob("solutions/*.rhai")])
        folder = bench.scratch / f"class-of-{count}"
        folder.mkdir()
        for number in range(count):
            shutil.copy(work[number % len(work)], folder / f"pupil-{number}.rhai")
        return folder

    def grade(folder: Path) -> float:
        outputs = ["--csv", bench.scratch / "marks.csv", "--html", bench.scratch / "marks.html"]
        return bench.command("grade", folder, "--lesson", 7, *outputs)[1]

    pair = side_by_side(partial(grade, hand_in(300)), partial(grade, hand_in(30)), rounds=3)
    yield row("Grading 30 and 300 hand-ins of lesson 7, with `--csv` and `--html`", pair)


def row(what: str, pair: Pair) -> Row:
    measured = f"{duration(pair.second)} | {duration(pair.first)} | {pair.ratio:.1f}"
    return Row(what, measured, "about 10 x", pair.ratio <= IN_PROPORTION)
