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
    particles.for_each(|| {
        this.x += this.dx;
        this.y += this.dy;
        if this.x < 0.0 || this.x > 320.0 { this.dx = -this.dx; }
        if this.y < 0.0 || this.y > 240.0 { this.dy = -this.dy; }
    });
}

fn draw() {
    clear_screen("black");
    particles.for_each(|| pixel(this.x, this.y, "white"));
}
