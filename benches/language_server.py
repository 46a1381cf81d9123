"""The language server in a real cart of 2,000 lines, as an editor uses it."""

import json
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from bench import HERE, Bench, Row, duration
from inventions import renamed_piece

LINES = 2000
ROUNDS = 20
MOST_SECONDS = 0.05

Json = dict[str, Any]
WITH_DECLARATION = {"context": {"includeDeclaration": True}}
FOUR_SPACES = {"options": {"tabSize": 4, "insertSpaces": True}}


class Editor:
    """Has one file open."""

    def __init__(self, to_server: IO[bytes], from_server: IO[bytes], file: Path) -> None:
        self.to_server, self.from_server = to_server, from_server
        self.uri, self.version = file.as_uri(), 0
        self.request("initialize", {"capabilities": {}})
        self.send({"method": "initialized", "params": {}})
        document = {"uri": self.uri, "languageId": "rhai", "version": 0, "text": ""}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def send(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.to_server.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.to_server.flush()

    def wait_for(self, is_it: Callable[[Json], bool]) -> Json:
        while True:
            length = int(self.from_server.readline().split()[1])
            message: Json = json.loads(self.from_server.read(len("\r\n") + length))
            if is_it(message):
                return message

    def request(self, method: str, params: Json) -> Json:
        self.send({"id": 1, "method": method, "params": params})
        return self.wait_for(lambda message: "id" in message)

    def change(self, text: str) -> None:
        """A comment makes each version differ from the last."""
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        changes = [{"text": f"{text}// {self.version}\n"}]
        params = {"textDocument": document, "contentChanges": changes}
        self.send({"method": "textDocument/didChange", "params": params})

    def answer(self, method: str, text: str, more: Json) -> float:
        """The seconds from an edit to the answer. The cursor is at the `¦` of the text."""
        before = text.partition("¦")[0].split("\n")
        position = {"line": len(before) - 1, "character": len(before[-1])}
        params = {"textDocument": {"uri": self.uri}, "position": position, **more}
        started = time.perf_counter()
        self.change(text.replace("¦", ""))
        reply = self.request(f"textDocument/{method}", params)
        seconds = time.perf_counter() - started
        result = reply.get("result")
        if not result or (method == "completion" and not result["items"]):
            raise SystemExit(f"{method} gave nothing: {reply}")
        return seconds

    def diagnostics(self, text: str, count: int) -> float:
        started = time.perf_counter()
        self.change(text)
        news = self.wait_for(lambda it: it.get("params", {}).get("version") == self.version)
        seconds = time.perf_counter() - started
        if len(news["params"]["diagnostics"]) != count:
            raise SystemExit(f"there should be {count} mistakes: {news}")
        return seconds


def answers(bench: Bench) -> Iterator[Row]:
    main = large_cart(bench) / "main.rhai"
    text = main.read_text(encoding="utf-8")

    def typed(line: str) -> str:
        return text.replace("fn update() {\n", f"fn update() {{\n{line}\n")

    questions: list[tuple[str, str, str, Json]] = [
        ("Completion of every name", "completion", typed("¦"), {}),
        ("Completion after `field.`", "completion", typed("field.¦"), {}),
        ("Hover", "hover", typed("field.lo¦ck(falling);"), {}),
        ("Go to definition", "definition", typed("print(fie¦ld);"), {}),
        ("References to `field`", "references", typed("print(fie¦ld);"), WITH_DECLARATION),
        ("Renaming a variable", "rename", typed("print(scr¦een);"), {"newName": "stage"}),
        ("Renaming a sound", "rename", typed('play("ho¦ld");'), {"newName": "swap"}),
        ("Formatting", "formatting", text.replace("\n    ", "\n"), FOUR_SPACES),
    ]
    command = [str(bench.minobox), "lsp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        if server.stdin is None or server.stdout is None:
            message = "the server has no pipes"
            raise SystemExit(message)
        editor = Editor(server.stdin, server.stdout, main)
        for what, method, edited, more in questions:
            times = [editor.answer(method, edited, more) for _ in range(ROUNDS)]
            yield row(what, times, "50 ms", met=max(times) <= MOST_SECONDS)
        for what, edited, count in [
            ("Diagnostics, when there is no mistake", text, 0),
            ("Diagnostics of a misspelt name, with its tried fix", typed("print(scroe);"), 1),
            ("Diagnostics of a missing bracket, with its tried fix", typed("print(score;"), 1),
        ]:
            yield row(what, [editor.diagnostics(edited, count) for _ in range(5)])


def row(what: str, times: list[float], target: str = "", *, met: bool = True) -> Row:
    return Row(what, f"{duration(statistics.median(times))} | {duration(max(times))}", target, met)


def large_cart(bench: Bench) -> Path:
    """marathon with the workshop's pieces, and its game in one file, which is the slowest case."""
    cart = shutil.copytree(HERE.parent / "carts/marathon", bench.scratch / "large")
    helpers = sorted(set(cart.glob("*.rhai")) - {cart / "main.rhai", cart / "tests.rhai"})
    game = "".join(file.read_text(encoding="utf-8") for file in [*helpers, cart / "main.rhai"])
    for file in helpers:
        file.unlink()
    (cart / "main.rhai").write_text(game, encoding="utf-8")
    pieces = sorted((HERE.parent / "carts/workshop").glob("*.piece.rhai"))
    for number, file in enumerate(pieces * 2):
        if sum(it.read_bytes().count(b"\n") for it in cart.glob("*.rhai")) >= LINES:
            break
        (cart / f"{number}-{file.name}").write_text(renamed_piece(file, number), encoding="utf-8")
    return cart
