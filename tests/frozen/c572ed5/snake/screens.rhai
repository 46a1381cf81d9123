// All the drawing. The lawn's corner is at 16, 32, and a cell is 16 pixels wide.
fn put(picture, cell) { sprite(picture, 16 + cell[0] * 16, 32 + cell[1] * 16, 2); }
fn say(words, y) { text(words, 160, y, "cream", #{ align: "center" }); }
fn high_scores_banner() { if food == () { "YOU WIN!" } else { "OUCH!" } }

fn draw() {
    draw_garden();
    if food != () { put("apple", food); }
    for (cell, i) in snake { put(if i == 0 { ways[0] } else { "body" }, cell); }
    if screen == "title" { return draw_title(); }
    say(if screen == "paused" { "PAUSED - P to go on" } else { `Apples: ${score}` }, 3);
    high_scores_draw();
}

fn draw_garden() {
    clear_screen("hedge");
    for x in -1..=WIDTH { for y in [-1, HEIGHT] { put("bush", [x, y]); } }
    for y in 0..HEIGHT { for x in [-1, WIDTH] { put("bush", [x, y]); } }
    for x in 0..WIDTH { fill_rect(16 + x * 16, 32, 16, HEIGHT * 16, ["lawn", "mown"][x % 2]); }
}

fn draw_title() {
    say("Arrows or W A S D steer, P pauses", 3);
    fill_rect(100, 38, 196, 168, "hedge");
    sprite("logo", 111, 45, 6);
    high_scores_draw_table("snake", 110, 83);
    if frame() % 60 < 40 { text("Press Enter to play", 141, 210, "cream"); }
}
