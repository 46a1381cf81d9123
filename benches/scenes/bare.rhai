// The bare frame. benches/peer.py draws the same in Pyxel.

let field = new_field(10, 20);
let count = 0;

fn init() {
    let names = piece_names();
    for y in 10..20 {
        for x in 0..10 { field.set(x, y, names[(x + y) % 7]); }
    }
}

fn update() {
    count += 1;
}

fn draw() {
    clear_screen("black");
    draw_field(field, 120, 40, 8);
    text(`SCORE ${count * 10}`, 10, 40, "white");
    text(`LINES ${count}`, 10, 52, "white");
    text(`LEVEL ${count % 100}`, 10, 64, "white");
    text(`TIME ${count + 1}`, 10, 76, "white");
    text(`BEST ${count * 7}`, 10, 88, "white");
    text(`COMBO ${count % 10}`, 10, 100, "white");
}
