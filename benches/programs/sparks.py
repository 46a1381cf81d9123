from typing import Any

GRAVITY = 0.125
COLORS = ["red", "gold", "lime", "cyan"]

sparks: list[dict[str, Any]] = []
ticks = 0
result = 0


def burst(x: float, y: float) -> None:
    for i in range(40):
        dx, dy = (i % 8 - 3.5) * 0.5, (i // 8 - 4) * 0.75
        sparks.append(
            {"x": x, "y": y, "dx": dx, "dy": dy, "life": 15 + i % 20, "color": COLORS[i % 4]}
        )


def update() -> None:
    global sparks, ticks, result
    ticks += 1
    burst(40.0 + ticks * 37 % 240, 200.0)
    for spark in sparks:
        spark["dy"] += GRAVITY
        spark["x"] += spark["dx"]
        spark["y"] += spark["dy"]
        if spark["y"] > 230.0:
            spark["y"] = 230.0
            spark["dy"] *= -0.5
        spark["life"] -= 1
        if spark["life"] < 5:
            spark["color"] = "gray"
    sparks = [spark for spark in sparks if spark["life"] > 0]
    for spark in sparks:
        if spark["color"] != "gray":
            result += int(spark["x"]) + int(spark["y"])
