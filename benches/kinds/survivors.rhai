// Updating an array of maps by making a new one.

let enemies = [];
let result = 0;

fn init() {
    for i in 0..1000 {
        enemies.push(#{ x: i % 320, y: i % 240, speed: 1 + i % 3, health: 3, color: "red" });
    }
}

fn moved(enemy) {
    enemy.x = (enemy.x + enemy.speed) % 320;
    return enemy;
}

fn update() {
    let alive = [];
    for enemy in enemies {
        if enemy.health > 0 { alive.push(moved(enemy)); }
    }
    enemies = alive;
    result = enemies.filter(|enemy| enemy.x > 160).len();
}
