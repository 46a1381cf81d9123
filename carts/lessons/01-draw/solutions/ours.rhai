// Lesson 1: a solution.

// Yours: the colour and the pictures behind the game.
fn draw_background() {
    clear_screen("navy");
    text("MY GAME", 20, 20, "white");
}

// The console follows the lines between { and }, from the top down.
fn draw() {
    draw_background();
    fill_rect(110, 20, 100, 200, "black");
    fill_rect(150, 20, 10, 10, "red");
    fill_rect(200, 210, 10, 10, "yellow");
}
