from typing import Any

METALS = ["iron", "gold", "bone", "glass", "oak", "silver", "stone", "jade"]
THINGS = ["sword", "shield", "ring", "cup", "key", "helmet", "arrow", "lamp"]

seed = 1
result = 0


def roll(sides: int) -> int:
    global seed
    seed = (seed * 1103515245 + 12345) % 2147483648
    return seed // 65536 % sides


prices = {metal + " " + thing: 5 + roll(40) for metal in METALS for thing in THINGS}
traders: list[dict[str, Any]] = [{"coins": 500, "bag": {}} for _ in range(12)]


def update() -> None:
    global result
    sold: dict[str, int] = {}
    for _ in range(600):
        trader = traders[roll(len(traders))]
        item = METALS[roll(8)] + " " + THINGS[roll(8)]
        price = prices[item]
        owned = trader["bag"].get(item, 0)
        if owned > 0 and roll(2) == 0:
            trader["coins"] += price
            trader["bag"][item] = owned - 1
            if owned == 1:
                del trader["bag"][item]
        elif trader["coins"] >= price:
            trader["coins"] -= price
            trader["bag"][item] = owned + 1
            sold[item] = sold.get(item, 0) + 1
    for item, price in prices.items():
        prices[item] = max(1, price + sold.get(item, -1))
        result += prices[item]
    for trader in traders:
        trader["coins"] += 200
