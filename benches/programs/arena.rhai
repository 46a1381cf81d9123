// Monsters that wander, chase and flee: nested maps, and functions that use `this`.

let monsters = [];
let hero = #{ pos: #{ x: 160, y: 120 }, hits: 0 };
let result = 0;

fn new_monster(i) {
    #{
        pos: #{ x: i * 37 % 320, y: i * 53 % 240 },
        speed: #{ x: i % 5 - 2, y: i % 3 - 1 },
        stats: #{ health: 20 + i % 30, power: 1 + i % 4 },
        mood: "wander",
        timer: i % 20,
    }
}

fn init() {
    for i in 0..600 { monsters.push(new_monster(i)); }
}

fn distance_to(other) {
    abs(this.pos.x - other.pos.x) + abs(this.pos.y - other.pos.y)
}

fn think() {
    this.timer += 1;
    let gap = this.distance_to(hero);
    switch this.mood {
        "wander" => if gap < 90 { this.mood = "chase"; },
        "chase" => {
            this.speed.x = if hero.pos.x > this.pos.x { 2 } else { -2 };
            this.speed.y = if hero.pos.y > this.pos.y { 2 } else { -2 };
            if gap < 12 { this.fight(); }
        }
        "flee" => if this.timer > 15 { this.mood = "wander"; },
    }
}

fn fight() {
    hero.hits += this.stats.power;
    this.stats.health -= 7;
    this.speed = #{ x: -this.speed.x * 3, y: -this.speed.y * 3 };
    this.mood = "flee";
    this.timer = 0;
}

fn walk() {
    this.pos.x += this.speed.x;
    this.pos.y += this.speed.y;
    if this.pos.x < 0 || this.pos.x > 320 { this.speed.x = -this.speed.x; }
    if this.pos.y < 0 || this.pos.y > 240 { this.speed.y = -this.speed.y; }
}

fn update() {
    hero.pos.x = (hero.pos.x + 3) % 320;
    for i in 0..monsters.len() {
        monsters[i].think();
        monsters[i].walk();
        if monsters[i].stats.health <= 0 { monsters[i] = new_monster(i); }
    }
    result = hero.hits;
    for monster in monsters { result += monster.pos.x + monster.stats.health; }
}
