// Bullets and rocks, kept in order with closures: `map`, `filter`, `some` and `reduce`.

let bullets = [];
let rocks = [];
let ticks = 0;
let result = 0;

fn touches(a, b) {
    abs(a.x - b.x) < 6 && abs(a.y - b.y) < 6
}

fn update() {
    ticks += 1;
    for i in 0..3 {
        bullets.push(#{ x: (ticks * 31 + i * 101) % 320, y: 240, speed: 6 + i });
        rocks.push(#{ x: (ticks * 17 + i * 67) % 320, y: 0, size: 1 + (ticks + i) % 4 });
    }
    bullets.for_each(|| this.y -= this.speed);
    rocks = rocks.map(|rock| #{ x: rock.x, y: rock.y + 5, size: rock.size });

    let hit = rocks.filter(|rock| bullets.some(|bullet| touches(bullet, rock)));
    result += hit.reduce(|sum, rock| sum + rock.size * 10, 0);

    bullets = bullets.filter(|bullet| bullet.y > 0 && !hit.some(|rock| touches(bullet, rock)));
    rocks = rocks.filter(|rock| rock.y < 240 && !hit.contains(rock));
    result += rocks.filter(|rock| rock.y > 200).len();
}
