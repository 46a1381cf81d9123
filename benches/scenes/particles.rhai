// A thousand particles that bounce off the edges. benches/peer.py does the same in Pyxel.

let particles = [];

fn init() {
    for i in 0..1000 {
        particles.push(#{
            x: random(0.0, 320.0),
            y: random(0.0, 240.0),
            dx: random(-2.0, 2.0),
            dy: random(-2.0, 2.0),
        });
    }
}

fn update() {
    for i in 0..particles.len() {
        particles[i].x += particles[i].dx;
        particles[i].y += particles[i].dy;
        if particles[i].x < 0.0 || particles[i].x > 320.0 { particles[i].dx = -particles[i].dx; }
        if particles[i].y < 0.0 || particles[i].y > 240.0 { particles[i].dy = -particles[i].dy; }
    }
}

fn draw() {
    clear_screen("black");
    for p in particles { pixel(p.x, p.y, "white"); }
}
