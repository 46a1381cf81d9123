// Lesson 1: another way to do it.

fn draw() {
    // The well is what is left between four purple walls.
    clear_screen("black");
    fill_rect(0, 0, 110, 240, "purple");
    fill_rect(210, 0, 110, 240, "purple");
    fill_rect(0, 0, 320, 20, "purple");
    fill_rect(0, 220, 320, 20, "purple");
    rect(109, 19, 102, 202, "white");
    text("Drop it!", 8, 150, "lime", #{ size: 2 });
    fill_rect(210 - 10, 220 - 10, 10, 10, "yellow");
    fill_rect(150, 20, 10, 5, "red");
    fill_rect(150, 25, 10, 5, "red");
}
