// Mistake: the well's far corner is given instead of its size.

fn draw() {
    clear_screen("navy");
    fill_rect(110, 20, 210, 220, "black");
    fill_rect(150, 20, 10, 10, "red");
    fill_rect(200, 210, 10, 10, "yellow");
    text("MY GAME", 20, 20, "white");
}
