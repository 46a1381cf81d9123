// A screenful of 8x8 tiles that scrolls. Every second tile has see-through corners.
// benches/peer.py draws the same in Pyxel.

let level = tilemap("level");

fn draw() {
    camera(frame() % 64, 0);
    draw_tilemap(level, 0, 0);
}
