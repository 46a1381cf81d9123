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
    step(1);
    let black = 0;
    for y in range(25, 220, 10) {
        for x in range(115, 210, 10) {
            if pixel_at(x, y) == BLACK { black += 1; }
        }
    }
    assert(black > 0,
        "Expected a black well in the middle, but nothing there is black. Is it missing, or painted over?");
    let has_edges = is_edge(110, 25, 1, 0) && is_edge(209, 25, -1, 0)
        && is_edge(115, 20, 0, 1) && is_edge(115, 219, 0, -1);
    if black > 100 && has_edges { return; }

    let across = black_part(0, 125, 1, 0, 320);
    let down = black_part(185, 0, 0, 1, 240);
    assert(across != [110, 100] || down != [20, 200],
        "Expected the well to be black, but something is drawn over much of it.");
    assert(false,
        `Expected a well at x 110, y 20, 100 wide and 200 high, but the black is at x ${across[0]}, y ${down[0]}, ${across[1]} wide and ${down[1]} high.`);
}

// Step 4
fn test_a_red_block_is_at_the_top() {
    expect_block("red", 150, 20, "Expected a red block at x 150, y 20, 10 wide and 10 high");
}

// Step 5
fn test_a_yellow_block_is_in_the_corner() {
    expect_block("yellow", 200, 210, "Expected a yellow block, 10 by 10, in the bottom right corner of the well");
}

// Along a row, letters change colour several times in a short way. A box does not.
// Step 6
fn test_the_name_is_left_of_the_well() {
    play_for_a_while();
    for y in range(0, 240, 3) {
        let changes = [];
        let before = pixel_at(0, y);
        for x in 1..110 {
            let color = pixel_at(x, y);
            if color == before { continue; }
            before = color;
            changes.push(x);
            if changes.len() >= 4 && x - changes[-4] <= 30 { return; }
        }
    }
    assert(false,
        "Expected a name left of the well, but there are no letters. Give text an x under 100, and a colour that shows.");
}

// Does the black begin here? dx and dy point into the well. A grid line may lie on the edge.
fn is_edge(x, y, dx, dy) {
    let right = 0;
    for i in 0..10 {
        let inside = pixel_at(x, y);
        let outside = pixel_at(x - dx, y - dy);
        let is_dark = inside == BLACK || pixel_at(x + dx, y + dy) == BLACK;
        if is_dark && outside != BLACK && outside != inside { right += 1; }
        x += abs(dy) * 10;
        y += abs(dx) * 20;
    }
    right > 5
}

// Where the black starts along a line, and how far it reaches.
fn black_part(x, y, dx, dy, length) {
    let black = [];
    for i in 0..length {
        if pixel_at(x + i * dx, y + i * dy) == BLACK { black.push(i); }
    }
    if black.is_empty() { [0, 0] } else { [black[0], black[-1] - black[0] + 1] }
}

// Letters and grid lines may cross a block, but the well must not show through it.
fn expect_block(color, left, top, expected) {
    pixel(0, 0, color);
    let wanted = pixel_at(0, 0);
    pixel(0, 0, BLACK);
    step(1);

    let inside = [];
    let spilt = 0;
    for y in top - 1..=top + 10 {
        for x in left - 1..=left + 10 {
            let found = pixel_at(x, y);
            if x in left..left + 10 && y in top..top + 10 {
                inside.push(found);
            } else if found == wanted {
                let in_well = x < 210 && y in 20..220;
                if in_well || pixel_at(210, 125) != wanted { spilt += 1; }
            }
        }
    }
    assert(inside.filter(|found| found == wanted).len() >= 30,
        `${expected}, but it is not there. Is it missing, elsewhere, or painted over?`);
    assert(spilt < 10, `${expected}, but its colour reaches further. Is it too big, or a little out of place?`);
    assert(!inside.contains(BLACK), `${expected}, but a part of it is black. Is it too small, or a little out of place?`);
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    step(120);
}
