// Fireworks. Each spark is taken out of its array, changed and put back, and the dead are dropped.

const GRAVITY = 0.125;
const COLORS = ["red", "gold", "lime", "cyan"];

let sparks = [];
let ticks = 0;
let result = 0;

fn burst(x, y) {
    for i in 0..40 {
        sparks.push(#{
            x: x, y: y,
            dx: (i % 8 - 3.5) * 0.5, dy: (i / 8 - 4) * 0.75,
            life: 15 + i % 20, color: COLORS[i % 4],
        });
    }
}

fn update() {
    ticks += 1;
    burst(40.0 + ticks * 37 % 240, 200.0);
    for i in 0..sparks.len() {
        let spark = sparks[i];
        spark.dy += GRAVITY;
        spark.x += spark.dx;
        spark.y += spark.dy;
        if spark.y > 230.0 {
            spark.y = 230.0;
            spark.dy *= -0.5;
        }
        spark.life -= 1;
        if spark.life < 5 { spark.color = "gray"; }
        sparks[i] = spark;
    }
    sparks = sparks.filter(|spark| spark.life > 0);
    for spark in sparks {
        if spark.color != "gray" { result += spark.x.to_int() + spark.y.to_int(); }
    }
}
