// The checks for this lesson. Each one starts with a fresh game.

const BLACK = "#000000";

// Step 1
fn test_the_background_has_a_colour() {
    step(1);
    let corners = [pixel_at(0, 0), pixel_at(319, 0), pixel_at(0, 239), pixel_at(319, 239)];
    assert(corners.some(|color| color != BLACK),
        "Expected a coloured background, but it is black. Change the colour in clear_screen.");
}

// Step 3
fn test_the_well_is_in_the_middle() {
    expect_box("black", 110, 20, 100, 200);
}

// Step 4
fn test_a_red_block_is_at_the_top() {
    expect_box("red", 150, 20, 10, 10);
}

// Step 5
fn test_a_yellow_block_is_in_the_corner() {
    expect_box("yellow", 200, 210, 10, 10);
}

// Step 6
fn test_the_name_is_left_of_the_well() {
    step(1);
    let background = pixel_at(0, 0);
    for y in range(0, 240, 5) {
        for x in 0..105 {
            if pixel_at(x, y) != background { return; }
        }
    }
    assert(false, "Expected some text left of the well, but there is only background. " +
        "Give text an x under 100, and a colour that shows.");
}

// Measures the patch of one colour that lies round the middle of the box.
fn expect_box(color, x, y, w, h) {
    pixel(0, 0, color);
    let wanted = pixel_at(0, 0);
    pixel(0, 0, BLACK);
    step(1);

    let mid_x = x + w / 2 + w / 4;
    let mid_y = y + h / 2;
    let expected = `Expected a ${color} box at x ${x}, y ${y}, ${w} wide and ${h} high`;
    assert(pixel_at(mid_x, mid_y) == wanted,
        `${expected}, but that place is not ${color}. Is it missing, elsewhere, or painted over?`);

    let left = mid_x - reach(mid_x, mid_y, -1, 0);
    let top = mid_y - reach(mid_x, mid_y, 0, -1);
    let wide = mid_x + reach(mid_x, mid_y, 1, 0) - left + 1;
    let high = mid_y + reach(mid_x, mid_y, 0, 1) - top + 1;
    assert([left, top, wide, high] == [x, y, w, h],
        `${expected}, but the ${color} is at x ${left}, y ${top}, ${wide} wide and ${high} high.`);
}

// How many more pixels of the same colour there are in one direction.
fn reach(x, y, dx, dy) {
    let color = pixel_at(x, y);
    for count in 0..320 {
        x += dx;
        y += dy;
        if x < 0 || x >= 320 || y < 0 || y >= 240 || pixel_at(x, y) != color { return count; }
    }
}
