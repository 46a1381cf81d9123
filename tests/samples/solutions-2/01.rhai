// Lesson 1: a solution.

fn draw() {
    clear_screen("navy");
    fill_rect(110, 20, 100, 200, "black");
    fill_rect(150, 20, 10, 10, "red");
    fill_rect(200, 210, 10, 10, "yellow");
    text("MY GAME", 20, 20, "white");
}
