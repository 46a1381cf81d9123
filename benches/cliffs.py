"""Pairs of scripts that a reader would expect to cost the same."""

from collections.abc import Iterator
from functools import partial

from bench import Bench, Row, side_by_side

VALUES = """
let a = []; let m = #{}; let s = ""; let game = #{ score: 0, stars: [] };
fn init() { for i in 0..SIZE { a.push(i); m[`k${i}`] = i; s += "x"; } game.stars = a; }
fn scored(items) { game.score += 1; items[0] }
fn first(items) { items[0] }
fn place_in(items) { items.index_of(2, 1) }
fn update() { for turn in 0..2000 { USE } }
"""
USES = [
    '"k1" in m;',
    "len(a);",
    "a == ();",
    "1 in a;",
    "a.some(|x| x == 1);",
    "s[1];",
    "first(a);",
    "place_in(a);",
    "for x in a { break; }",
    "let b = a; b[1];",
    "scored(game.stars);",
]
SEARCH = """
fn weigh(i) { i % 7 }
fn search() { let n = 0; for i in 0..5000 { n += weigh(i); } #{ score: n } }
fn update() { BODY }
"""
PLAIN = "let found = search(); found.score;"
FORMS = {
    "A `const` in a function": "const K = 1; let found = search(); found.score;",
    "A key of a call's result": "search().score;",
    "A call inside `try`": "try { search(); } catch {}",
    "A call from one of Rhai's functions": "#{ a: 1 }.map(|key| search());",
}


def pairs(bench: Bench) -> Iterator[Row]:
    def compare(what: str, scripts: list[str], most: float) -> Row:
        paths = [bench.scratch / f"{number}.rhai" for number in range(2)]
        for path, script in zip(paths, scripts, strict=True):
            path.write_text(script, encoding="utf-8")
        first, second = (partial(bench.probe, "scene", path, 50) for path in paths)
        pair = side_by_side(first, second, rounds=5)
        return Row(what, str(pair), f"{most} x", pair.ratio <= most)

    for use in USES:
        sizes = [VALUES.replace("USE", use).replace("SIZE", size) for size in ["4000", "40"]]
        yield compare(f"`{use}` on 4,000 items, beside 40".replace("|", "\\|"), sizes, 2)
    for what, body in FORMS.items():
        forms = [SEARCH.replace("BODY", form) for form in [body, PLAIN]]
        yield compare(f"{what}, beside the plain form", forms, 1.2)
