// Rhai's functions for numbers.

let result = 0;

fn update() {
    let total = 0.0;
    for i in 0..4000 {
        let angle = i * 0.01;
        let dx = sin(angle) * 40.0;
        let dy = cos(angle) * 30.0;
        total += sqrt(dx * dx + dy * dy);
        total += abs(i - 2000) + min(i, 100) + max(dx, 0.5).floor();
    }
    result = total.to_int();
}
