from dataclasses import dataclass


@dataclass
class Vector:
    x: int
    y: int


@dataclass
class Stats:
    health: int
    power: int


@dataclass
class Hero:
    pos: Vector
    hits: int


class Monster:
    def __init__(self, i: int) -> None:
        self.pos = Vector(i * 37 % 320, i * 53 % 240)
        self.speed = Vector(i % 5 - 2, i % 3 - 1)
        self.stats = Stats(20 + i % 30, 1 + i % 4)
        self.mood = "wander"
        self.timer = i % 20

    def distance_to(self, other: Hero) -> int:
        return abs(self.pos.x - other.pos.x) + abs(self.pos.y - other.pos.y)

    def think(self) -> None:
        self.timer += 1
        gap = self.distance_to(hero)
        if self.mood == "wander":
            if gap < 90:
                self.mood = "chase"
        elif self.mood == "chase":
            self.speed.x = 2 if hero.pos.x > self.pos.x else -2
            self.speed.y = 2 if hero.pos.y > self.pos.y else -2
            if gap < 12:
                self.fight()
        elif self.mood == "flee" and self.timer > 15:
            self.mood = "wander"

    def fight(self) -> None:
        hero.hits += self.stats.power
        self.stats.health -= 7
        self.speed = Vector(-self.speed.x * 3, -self.speed.y * 3)
        self.mood = "flee"
        self.timer = 0

    def walk(self) -> None:
        self.pos.x += self.speed.x
        self.pos.y += self.speed.y
        if self.pos.x < 0 or self.pos.x > 320:
            self.speed.x = -self.speed.x
        if self.pos.y < 0 or self.pos.y > 240:
            self.speed.y = -self.speed.y


monsters = [Monster(i) for i in range(600)]
hero = Hero(Vector(160, 120), 0)
result = 0


def update() -> None:
    global result
    hero.pos.x = (hero.pos.x + 3) % 320
    for i in range(len(monsters)):
        monsters[i].think()
        monsters[i].walk()
        if monsters[i].stats.health <= 0:
            monsters[i] = Monster(i)
    result = hero.hits
    for monster in monsters:
        result += monster.pos.x + monster.stats.health
